#include "yaml/YamlFile.h"

#include "base/Limits.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "yaml/CarriedValues.h"
#include "yaml/HelmDialect.h"
#include "yaml/Scalars.h"

#include <QSet>

#include <cmath>
#include <optional>

namespace pw {
namespace {

Value scalarOf(const SyntaxNode &node, Origin origin)
{
    if (node.tag == SyntaxNode::Tag::Binary)
        return {QString::fromUtf8(QByteArray::fromBase64(node.text.toLatin1())), std::move(origin)};
    const bool isPlain = node.style == SyntaxNode::Style::Plain && node.tag == SyntaxNode::Tag::None;
    if (isPlain || node.tag == SyntaxNode::Tag::Typed)
        return plainScalar(node.text, std::move(origin));
    return {node.text, std::move(origin)};
}

/// Turns syntax into values: types the scalars, follows aliases and applies merge keys.
class ValueComposer {
public:
    ValueComposer(YamlFile &file, const LineIndex &lines) : m_file(file), m_lines(lines) {}

    Value compose(int index, const Span &keySpan = {})
    {
        const SyntaxNode &node = m_file.syntax[index];
        Origin origin{m_file.source, spanOf(node), keySpan};
        Value value;
        if (node.kind == SyntaxNode::Kind::Alias) {
            // An anchored key is not composed until an alias asks for it.
            const Value anchored = m_anchored.value(node.target);
            value = (anchored.isAbsent() ? compose(node.target) : anchored).withOrigin(std::move(origin));
        } else if (node.kind == SyntaxNode::Kind::Mapping) {
            value = Value(composeMap(node), std::move(origin));
        } else if (node.kind == SyntaxNode::Kind::Sequence) {
            value = Value(composeList(node), std::move(origin));
        } else {
            value = composeScalar(node, std::move(origin));
        }
        if (node.hasAnchor)
            m_anchored.insert(index, value);
        return value;
    }

    std::optional<Error> error;

private:
    [[nodiscard]] Span spanOf(const SyntaxNode &node) const
    {
        return m_lines.span(std::min(node.contentBegin, node.end), node.end);
    }

    void fail(const SyntaxNode &node, const QString &message, const QString &hint)
    {
        if (!error)
            error = Error{"yaml-syntax", message, hint, {m_file.source, spanOf(node), {}}};
    }

    Value composeScalar(const SyntaxNode &node, Origin origin)
    {
        Value value = scalarOf(node, std::move(origin));
        if (!std::isfinite(value.number())) {
            fail(node, Tr::tr("%1 is not a finite number, which Helm cannot read.").arg(node.text),
                 Tr::tr("Quote it, or write a number."));
        } else if (node.tag == SyntaxNode::Tag::Typed && value.isString()) {
            fail(node, Tr::tr("The value does not have the type that its tag names."), Tr::tr("Remove the tag."));
        }
        return value;
    }

    List composeList(const SyntaxNode &node)
    {
        List list;
        list.reserve(node.children.size());
        for (const int child : node.children) {
            m_path.push(static_cast<int>(list.size()));
            list.push_back(compose(child));
            m_path.pop();
        }
        return list;
    }

    Map composeMap(const SyntaxNode &node)
    {
        Map map;
        QSet<QString> mergedIn;
        for (size_t i = 0; i + 1 < node.children.size(); i += 2) {
            const SyntaxNode &keyNode = m_file.syntax[node.children[i]];
            if (keyNode.isMergeKey()) {
                mergeInto(map, mergedIn, node.children[i + 1]);
                continue;
            }
            const QString key = checkedKey(node.children[i]);
            m_path.push(key);
            Value value = compose(node.children[i + 1], spanOf(keyNode));
            if (!mergedIn.remove(key) && map.contains(key))
                m_file.duplicateKeys.push_back({m_path, map[key], value});
            m_path.pop();
            map.set(key, std::move(value));
        }
        return map;
    }

    QString checkedKey(int index)
    {
        const SyntaxNode &key = m_file.syntax.resolved(index);
        QString text = m_file.keyOf(index);
        if (key.kind != SyntaxNode::Kind::Scalar) {
            fail(key, Tr::tr("A map or a list stands where a key belongs, as it does with an unquoted {{ … }}."),
                 Tr::tr("Put the whole value in quotes. Helm does not expand templates in values files."));
        } else if (text.isEmpty() && scalarOf(key, {}).isNull()) {
            fail(key, Tr::tr("A key cannot be null."), Tr::tr("Name the key, or quote it."));
        }
        return text;
    }

    void mergeInto(Map &map, QSet<QString> &mergedIn, int index)
    {
        const Value source = compose(index);
        const List maps = m_file.syntax[index].kind == SyntaxNode::Kind::Sequence ? source.list() : List{source};
        // Of several merged maps the first wins, so it is written last.
        for (auto each = maps.rbegin(); each != maps.rend(); ++each) {
            if (!each->isMap()) {
                fail(m_file.syntax[index], Tr::tr("The merge key << takes a map or a list of maps."),
                     Tr::tr("Point it at an anchored map."));
            }
            for (const auto &[key, value] : each->map()) {
                map.set(key, value);
                mergedIn.insert(key);
            }
        }
    }

    YamlFile &m_file;
    const LineIndex &m_lines;
    QHash<int, Value> m_anchored;
    Path m_path;
};

Result<Value> foldedValues(const YamlFile &file)
{
    Value folded(Map(), {file.source, {1, 1, 1, 1, 0, 0}, {}});
    for (const Value &document : file.documents) {
        if (document.isMap()) {
            folded = merged(folded, document);
        } else if (!document.isNull()) {
            return failure(
                "yaml-syntax", Tr::tr("The top level is %1, but Helm needs a map of keys.").arg(document.typeName()),
                Tr::tr("Start each line with a key, a colon and a space, such as “global: ”."), document.origin());
        }
    }
    return folded;
}

} // namespace

QString YamlFile::keyOf(int node) const
{
    const SyntaxNode &key = syntax.resolved(node);
    // Only these can be anything but text; the rest are spared a look.
    if (key.text.size() > 5 && key.text.front().isLetter() && key.tag == SyntaxNode::Tag::None)
        return key.text;
    const Value value = scalarOf(key, {});
    const bool writtenAsFloat = value.isNumber() && !key.text.contains(u'x', Qt::CaseInsensitive)
                                && (key.text.contains(u'.') || key.text.contains(u'e', Qt::CaseInsensitive));
    return writtenAsFloat ? value.text() : value.display();
}

QString YamlFile::textOf(const Span &span) const
{
    return QString::fromUtf8(text.mid(span.beginByte, span.endByte - span.beginByte));
}

Result<YamlFilePtr> parseYaml(const QByteArray &utf8, const SourcePtr &source, YamlFile::Dialect dialect)
{
    if (utf8.size() > limits::fileBytes)
        return failure(limits::tooLarge({source, {1, 1, 1, 1, 0, 0}, {}}));
    const LineIndex lines(utf8);
    Result<Syntax> syntax = parseSyntax(utf8, lines, source);
    if (!syntax)
        return failure(syntax.error());

    auto file = std::make_shared<YamlFile>(YamlFile{utf8, source, dialect, std::move(*syntax)});
    ValueComposer composer(*file, lines);
    for (const int root : file->syntax.documents)
        file->documents.push_back(composer.compose(root));
    if (composer.error)
        return failure(*composer.error);

    if (dialect == YamlFile::Dialect::Manifests) {
        const auto first = std::ranges::find_if(file->documents, [](const Value &each) { return !each.isNull(); });
        file->value = first == file->documents.end() ? Value::null({source, {}, {}}) : *first;
        return file;
    }
    const Result<std::optional<Carrier>> found = Carrier::among(file->documents);
    if (!found)
        return failure(found.error());
    const std::optional<Carrier> &carrier = *found;
    if (carrier && dialect == YamlFile::Dialect::HelmValues)
        return carriedValues(std::move(*file), *carrier);
    if (carrier) {
        const auto place = static_cast<size_t>(carrier->document);
        file->value = file->documents[place];
        std::ranges::fill(file->documents, Value::null());
        file->documents[place] = file->value;
        return file;
    }
    if (const std::optional<Error> objection = helmObjection(*file, lines))
        return failure(*objection);
    return foldedValues(*file).map([&](const Value &values) -> YamlFilePtr {
        file->value = values;
        return file;
    });
}

} // namespace pw
