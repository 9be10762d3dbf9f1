#include "yaml/Syntax.h"

#include "base/Limits.h"
#include "base/Tr.h"
#include "base/Utf8.h"
#include "yaml/SyntaxAdvice.h"

#include <QHash>
#include <QScopeGuard>

#include <yaml.h>

#include <optional>

namespace pw {
namespace {

const char *characters(const yaml_char_t *text)
{
    return reinterpret_cast<const char *>(text);
}

SyntaxNode::Tag tagOf(const yaml_char_t *tag)
{
    if (tag == nullptr)
        return SyntaxNode::Tag::None;
    const std::string_view name = characters(tag);
    if (name == "tag:yaml.org,2002:binary")
        return SyntaxNode::Tag::Binary;
    const bool typed = name == YAML_INT_TAG || name == YAML_FLOAT_TAG || name == YAML_BOOL_TAG || name == YAML_NULL_TAG
                       || name == "tag:yaml.org,2002:merge";
    return typed ? SyntaxNode::Tag::Typed : SyntaxNode::Tag::Text;
}

SyntaxNode::Style styleOf(yaml_scalar_style_t style)
{
    switch (style) {
    case YAML_SINGLE_QUOTED_SCALAR_STYLE:
        return SyntaxNode::Style::SingleQuoted;
    case YAML_DOUBLE_QUOTED_SCALAR_STYLE:
        return SyntaxNode::Style::DoubleQuoted;
    case YAML_LITERAL_SCALAR_STYLE:
    case YAML_FOLDED_SCALAR_STYLE:
        return SyntaxNode::Style::BlockScalar;
    default:
        return SyntaxNode::Style::Plain;
    }
}

class SyntaxBuilder {
public:
    SyntaxBuilder(const QByteArray &text, const LineIndex &lines, const SourcePtr &source)
        : m_text(text), m_lines(lines), m_source(source)
    {}

    Result<Syntax> build()
    {
        // Helm 4 ends the last line itself, which gives a final block scalar its line break.
        const QByteArray input = m_text.endsWith('\n') ? m_text : m_text + '\n';
        constexpr qsizetype bytesPerNode = 8;
        m_syntax.nodes.reserve(static_cast<size_t>(std::min<qsizetype>(m_text.size() / bytesPerNode, limits::nodes)));
        yaml_parser_t parser;
        yaml_parser_initialize(&parser);
        const auto cleanUp = qScopeGuard([&] { yaml_parser_delete(&parser); });
        yaml_parser_set_encoding(&parser, YAML_UTF8_ENCODING);
        yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char *>(input.constData()),
                                     static_cast<size_t>(input.size()));
        for (bool ended = false; !ended && !m_error;) {
            yaml_event_t event;
            if (yaml_parser_parse(&parser, &event) == 0)
                return failure(errorOf(parser));
            ended = event.type == YAML_STREAM_END_EVENT;
            take(event);
            yaml_event_delete(&event);
        }
        if (m_error)
            return failure(*m_error);
        return std::move(m_syntax);
    }

private:
    /// What a node amounts to once its aliases are written out.
    struct Extent {
        int node = -1;
        qint64 weight = 1;
        int height = 0;
        bool isComplete = true;
    };
    struct Open {
        Extent extent;
        QByteArray anchor;
    };

    [[nodiscard]] int byteOf(const yaml_mark_t &mark) const
    {
        return m_lines.byteOfCharacter(static_cast<int>(mark.index));
    }
    [[nodiscard]] Origin originAt(int byte) const { return {m_source, m_lines.restOfLine(byte), {}}; }

    [[nodiscard]] Error errorOf(const yaml_parser_t &parser) const
    {
        SyntaxProblem problem{QString::fromUtf8(parser.problem), QString::fromUtf8(parser.context),
                              byteOf(parser.problem_mark), byteOf(parser.context_mark)};
        if (parser.error == YAML_READER_ERROR) {
            problem.isEncoding = true;
            problem.byte = std::min(static_cast<int>(parser.problem_offset), static_cast<int>(m_text.size()));
        }
        return explainSyntaxProblem(problem, m_text, m_lines, m_source);
    }

    void take(const yaml_event_t &event)
    {
        switch (event.type) {
        case YAML_DOCUMENT_START_EVENT:
            m_anchors.clear();
            break;
        case YAML_SCALAR_EVENT:
            addScalar(event);
            break;
        case YAML_ALIAS_EVENT:
            addAlias(event);
            break;
        case YAML_SEQUENCE_START_EVENT:
            open(event, SyntaxNode::Kind::Sequence, event.data.sequence_start.anchor, event.data.sequence_start.tag,
                 event.data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE);
            break;
        case YAML_MAPPING_START_EVENT:
            open(event, SyntaxNode::Kind::Mapping, event.data.mapping_start.anchor, event.data.mapping_start.tag,
                 event.data.mapping_start.style == YAML_FLOW_MAPPING_STYLE);
            break;
        case YAML_SEQUENCE_END_EVENT:
        case YAML_MAPPING_END_EVENT:
            close(event);
            break;
        default:
            break;
        }
    }

    /// Skips an anchor and a tag, with the blanks and comments after them.
    [[nodiscard]] int afterProperties(int byte, int properties, int limit) const
    {
        const auto isBlank = [this](int at) { return QByteArrayView(" \t\r\n").contains(m_text[at]); };
        for (; properties > 0; --properties) {
            while (byte < limit && !isBlank(byte))
                ++byte;
            for (bool inComment = false; byte < limit; ++byte) {
                inComment = m_text[byte] == '#' || (inComment && m_text[byte] != '\n');
                if (!inComment && !isBlank(byte))
                    break;
            }
        }
        return byte;
    }

    SyntaxNode &addNode(const yaml_event_t &event, SyntaxNode::Kind kind, const yaml_char_t *anchor,
                        const yaml_char_t *tag)
    {
        const int index = static_cast<int>(m_syntax.nodes.size());
        if (m_open.empty())
            m_syntax.documents.push_back(index);
        else
            m_syntax.nodes[static_cast<size_t>(m_open.back().extent.node)].children.push_back(index);
        SyntaxNode &node = m_syntax.nodes.emplace_back();
        node.kind = kind;
        node.tag = tagOf(tag);
        node.hasAnchor = anchor != nullptr;
        node.begin = byteOf(event.start_mark);
        node.end = byteOf(event.end_mark);
        const int limit = kind == SyntaxNode::Kind::Scalar ? node.end : static_cast<int>(m_text.size());
        node.contentBegin = afterProperties(node.begin, (node.hasAnchor ? 1 : 0) + (tag != nullptr ? 1 : 0), limit);
        if (index >= limits::nodes)
            m_error = limits::tooManyNodes(originAt(node.begin));
        return node;
    }

    [[nodiscard]] int lastIndex() const { return static_cast<int>(m_syntax.nodes.size()) - 1; }

    void addScalar(const yaml_event_t &event)
    {
        const auto &scalar = event.data.scalar;
        SyntaxNode &node = addNode(event, SyntaxNode::Kind::Scalar, scalar.anchor, scalar.tag);
        node.style = styleOf(scalar.style);
        node.text = exactText({characters(scalar.value), static_cast<qsizetype>(scalar.length)});
        if (node.style == SyntaxNode::Style::BlockScalar)
            node.end = endOfBlockScalar(node);
        const Extent extent{lastIndex(), 1 + node.text.size() / 64};
        if (scalar.anchor != nullptr)
            m_anchors.insert(characters(scalar.anchor), extent);
        countInParent(extent);
    }

    /// libyaml counts the blank lines after a block scalar in; they are content only with `|+`.
    [[nodiscard]] int endOfBlockScalar(const SyntaxNode &node) const
    {
        const bool keepsBlankLines = node.text.endsWith("\n\n");
        int end = node.end;
        while (end > node.contentBegin && QByteArrayView(" \r\n").contains(m_text[end - 1])) {
            if (m_text[--end] == '\n' && keepsBlankLines)
                return m_text[end - 1] == '\r' ? end - 1 : end;
        }
        return m_lines.restOfLine(end).endByte;
    }

    void addAlias(const yaml_event_t &event)
    {
        SyntaxNode &node = addNode(event, SyntaxNode::Kind::Alias, nullptr, nullptr);
        node.text = QString::fromUtf8(characters(event.data.alias.anchor));
        const Extent extent = m_anchors.value(characters(event.data.alias.anchor));
        const Origin origin{m_source, m_lines.span(node.begin, node.end), {}};
        node.target = extent.node;
        m_expansion += extent.weight;
        if (extent.node < 0) {
            m_error = {"yaml-syntax", Tr::tr("The alias *%1 has no anchor.").arg(node.text),
                       Tr::tr("Define &%1 above it in the same document, or quote the text.").arg(node.text), origin};
        } else if (!extent.isComplete) {
            m_error = {"yaml-syntax", Tr::tr("The alias *%1 stands inside its own anchor.").arg(node.text),
                       Tr::tr("Move it outside the anchored value."), origin};
        } else if (m_expansion > limits::aliasExpansion) {
            m_error = limits::tooManyAliases(origin);
        } else if (std::ssize(m_open) + extent.height > limits::nesting) {
            m_error = limits::tooDeep(origin);
        }
        countInParent(extent);
    }

    void open(const yaml_event_t &event, SyntaxNode::Kind kind, const yaml_char_t *anchor, const yaml_char_t *tag,
              bool isFlow)
    {
        SyntaxNode &node = addNode(event, kind, anchor, tag);
        node.style = isFlow ? SyntaxNode::Style::Flow : SyntaxNode::Style::Block;
        constexpr size_t usualChildren = 6;
        node.children.reserve(usualChildren);
        m_open.push_back({{lastIndex(), 1, 1, false}, QByteArray(characters(anchor))});
        if (anchor != nullptr)
            m_anchors.insert(m_open.back().anchor, m_open.back().extent);
        if (std::ssize(m_open) > limits::nesting)
            m_error = limits::tooDeep(originAt(node.begin));
    }

    void close(const yaml_event_t &event)
    {
        Open done = std::move(m_open.back());
        m_open.pop_back();
        SyntaxNode &node = m_syntax.nodes[static_cast<size_t>(done.extent.node)];
        const bool hasBracket = byteOf(event.end_mark) > byteOf(event.start_mark);
        node.end = hasBracket || node.children.empty() ? byteOf(event.end_mark) : m_syntax[node.children.back()].end;
        done.extent.isComplete = true;
        if (node.hasAnchor && m_anchors.value(done.anchor).node == done.extent.node)
            m_anchors.insert(done.anchor, done.extent);
        countInParent(done.extent);
    }

    void countInParent(const Extent &child)
    {
        if (m_open.empty())
            return;
        Extent &parent = m_open.back().extent;
        parent.weight += child.weight;
        parent.height = std::max(parent.height, child.height + 1);
    }

    const QByteArray &m_text;
    const LineIndex &m_lines;
    const SourcePtr &m_source;
    Syntax m_syntax;
    std::vector<Open> m_open;
    QHash<QByteArray, Extent> m_anchors;
    qint64 m_expansion = 0;
    std::optional<Error> m_error;
};

} // namespace

Result<Syntax> parseSyntax(const QByteArray &utf8, const LineIndex &lines, const SourcePtr &source)
{
    return SyntaxBuilder(utf8, lines, source).build();
}

} // namespace pw
