#include "yaml/Splicer.h"

#include "yaml/Scalars.h"

#include <algorithm>

namespace pw {
namespace {

using Kind = SyntaxNode::Kind;
using Style = SyntaxNode::Style;

Quoting quotingOf(const SyntaxNode &node)
{
    // Quotes around nothing are a necessity, not a preference.
    if (node.text.isEmpty())
        return Quoting::Plain;
    return node.style == Style::SingleQuoted   ? Quoting::Single
           : node.style == Style::DoubleQuoted ? Quoting::Double
                                               : Quoting::Plain;
}

} // namespace

QByteArray spliced(const QByteArray &text, Splices splices)
{
    std::ranges::stable_sort(splices, {}, &Splice::begin);
    QByteArray result;
    qsizetype copied = 0;
    for (const Splice &splice : splices) {
        result += text.mid(copied, std::max<qsizetype>(splice.begin - copied, 0)) + splice.text;
        copied = std::max<qsizetype>(copied, splice.end);
    }
    return result + text.mid(copied);
}

Splicer::Splicer(const YamlFile &file, int headerEnd) : m_headerEnd(headerEnd), m_text(file.text), m_syntax(file.syntax)
{
    const int firstEnd = lineEnd(0);
    if (firstEnd < m_text.size())
        m_newline = m_text.mid(firstEnd, nextLine(firstEnd) - firstEnd);
    if (!m_syntax.nodes.empty() && m_syntax[0].style == Style::Flow && !m_syntax[0].children.empty())
        m_isJson = m_syntax[m_syntax[0].children.front()].style == Style::DoubleQuoted;
    learnStyle();
}

void Splicer::learnStyle()
{
    bool knowsMaps = false;
    bool knowsLists = false;
    for (const SyntaxNode &node : m_syntax.nodes) {
        for (size_t i = 1; node.kind == Kind::Mapping && i < node.children.size(); i += 2) {
            const SyntaxNode &member = m_syntax[node.children[i]];
            bool &known = member.kind == Kind::Mapping ? knowsMaps : knowsLists;
            if (member.style != Style::Block || std::exchange(known, true))
                continue;
            const int step = columnOf(member.contentBegin) - columnOf(node.contentBegin);
            if (member.kind == Kind::Mapping)
                m_style.indent = std::clamp(step, 1, 8);
            else
                m_style.indentsLists = step > 0;
        }
        if (knowsMaps && knowsLists)
            return;
    }
}

int Splicer::memberCount(int collection) const
{
    return static_cast<int>(m_syntax[collection].children.size()) / (isMapping({collection, 0}) ? 2 : 1);
}

int Splicer::keyNode(Slot slot) const
{
    return m_syntax[slot.collection].children[2 * static_cast<size_t>(slot.position)];
}

int Splicer::valueNode(Slot slot) const
{
    const auto position = static_cast<size_t>(slot.position);
    return m_syntax[slot.collection].children[isMapping(slot) ? 2 * position + 1 : position];
}

bool Splicer::isMapping(Slot slot) const
{
    return m_syntax[slot.collection].kind == Kind::Mapping;
}

bool Splicer::isFlow(Slot slot) const
{
    return m_syntax[slot.collection].style == Style::Flow;
}

int Splicer::lineStart(int byte) const
{
    while (byte > 0 && m_text[byte - 1] != '\n' && m_text[byte - 1] != '\r')
        --byte;
    return byte;
}

int Splicer::lineEnd(int byte) const
{
    while (byte < m_text.size() && m_text[byte] != '\n' && m_text[byte] != '\r')
        ++byte;
    return byte;
}

int Splicer::nextLine(int byte) const
{
    const int end = lineEnd(byte);
    return std::min(end + (m_text.mid(end, 2) == "\r\n" ? 2 : 1), static_cast<int>(m_text.size()));
}

bool Splicer::startsLine(int byte) const
{
    return m_text.mid(lineStart(byte), columnOf(byte)).trimmed().isEmpty();
}

/// The next byte that is neither blank nor in a comment.
int Splicer::nextToken(int byte) const
{
    while (byte < m_text.size() && QByteArrayView(" \t\r\n#").contains(m_text[byte]))
        byte = m_text[byte] == '#' ? lineEnd(byte) : byte + 1;
    return byte;
}

/// The key, the dash, or in brackets the item itself.
int Splicer::memberBegin(Slot slot) const
{
    if (isFlow(slot))
        return m_syntax[isMapping(slot) ? keyNode(slot) : valueNode(slot)].begin;
    if (slot.position == 0 && !isMapping(slot))
        return m_syntax[slot.collection].contentBegin;
    if (slot.position == 0)
        return std::min(m_syntax[slot.collection].contentBegin, m_syntax[keyNode(slot)].begin);
    return nextToken(m_syntax[valueNode({slot.collection, slot.position - 1})].end);
}

/// Just after the colon or dash, or after the value's anchor, which edits keep.
int Splicer::afterIndicator(Slot slot) const
{
    const SyntaxNode &value = m_syntax[valueNode(slot)];
    if (value.hasAnchor && value.tag == SyntaxNode::Tag::None) {
        int byte = value.begin;
        while (byte < value.end && !QByteArrayView(" \t\r\n").contains(m_text[byte]))
            ++byte;
        return byte;
    }
    const int indicator = isMapping(slot) ? nextToken(m_syntax[keyNode(slot)].end) : memberBegin(slot);
    return std::min(indicator + 1, static_cast<int>(m_text.size()));
}

/// The end of a block member's last line. Comments indented below the member are part of it.
int Splicer::endOfMemberLines(Slot slot) const
{
    const int column = columnOf(memberBegin(slot));
    int end = lineEnd(m_syntax[valueNode(slot)].end);
    for (int line = nextLine(end); line < m_text.size(); line = nextLine(line)) {
        const QByteArray text = m_text.mid(line, lineEnd(line) - line);
        if (text.trimmed().isEmpty())
            continue;
        if (!text.trimmed().startsWith('#') || text.indexOf('#') <= column)
            break;
        end = lineEnd(line);
    }
    return end;
}

int Splicer::startOfLeadingComments(Slot slot) const
{
    const int floor = slot.position > 0 ? endOfMemberLines({slot.collection, slot.position - 1}) : m_headerEnd;
    int start = lineStart(memberBegin(slot));
    if (!startsLine(memberBegin(slot)))
        return start;
    while (start > floor) {
        const int above = lineStart(start - (m_text.mid(start - 2, 2) == "\r\n" ? 2 : 1));
        if (above < floor || !m_text.mid(above, start - above).trimmed().startsWith('#'))
            break;
        start = above;
    }
    return start;
}

/// The first line is not indented and the last not ended.
QByteArray Splicer::blockText(const Value &value, int column, YamlStyle style) const
{
    QByteArray text;
    for (const YamlLine &line : yamlLines(value, style)) {
        if (!text.isEmpty())
            text += m_newline + QByteArray(line.text.isEmpty() ? 0 : column, ' ');
        text += line.text.toUtf8();
    }
    return text;
}

QByteArray Splicer::inlineText(const Value &value, const SyntaxNode &old, bool inFlow) const
{
    if (value.isCollection() || m_isJson)
        return toFlowYaml(value, m_isJson).toUtf8();
    return scalarText(value, quotingOf(old), inFlow).toUtf8();
}

Splices Splicer::replaceValue(Slot slot, const Value &value) const
{
    const SyntaxNode &old = m_syntax[valueNode(slot)];
    const bool inFlow = isFlow(slot);
    const bool staysInBrackets = old.style == Style::Flow && !old.children.empty() && value.isCollection();
    YamlStyle style = m_style;
    if (!inFlow) {
        // A block scalar would swallow a comment that is indented below it.
        style.allowsBlockScalars = endOfMemberLines(slot) == lineEnd(old.end);
        if (needsLines(value, style) && !staysInBrackets)
            return replaceWithLines(slot, value, style);
    }

    const QByteArray text = inlineText(value, old, inFlow);
    if (old.style == Style::Block || old.style == Style::BlockScalar) {
        const int from = afterIndicator(slot);
        if (lineEnd(from) >= old.contentBegin)
            return {{from, lineEnd(old.end), ' ' + text}};
        return {{from, from, ' ' + text}, {lineEnd(from), lineEnd(old.end), {}}};
    }
    if (!old.isEmptyScalar())
        return {{old.tag == SyntaxNode::Tag::None ? old.contentBegin : old.begin, old.end, text}};
    const int keyEnd = isMapping(slot) ? m_syntax[keyNode(slot)].end : 0;
    if (inFlow && isMapping(slot) && m_text[nextToken(keyEnd)] != ':')
        return {{keyEnd, keyEnd, ": " + text}};
    if (inFlow && !isMapping(slot))
        return {{old.begin, old.end, text}};
    return {{afterIndicator(slot), std::max(afterIndicator(slot), old.end), ' ' + text}};
}

Splices Splicer::replaceWithLines(Slot slot, const Value &value, YamlStyle style) const
{
    const SyntaxNode &old = m_syntax[valueNode(slot)];
    const int from = afterIndicator(slot);
    const int headEnd = lineEnd(from);
    const bool keepsAnchor = old.hasAnchor && old.tag == SyntaxNode::Tag::None;

    // Written as the member of a stand-in parent, whose own text is then cut off.
    const bool underKey = isMapping(slot) || keepsAnchor;
    style.indentsLists = style.indentsLists || !isMapping(slot);
    const QByteArray text =
        blockText(underKey ? Value(Map{{"k", value}}) : Value(List{value}), columnOf(memberBegin(slot)), style)
            .mid(underKey ? 2 : 1);
    const qsizetype firstBreak = text.contains(m_newline) ? text.indexOf(m_newline) : text.size();

    // A comment on the first line stays there.
    const bool oldStartsBelow = old.contentBegin > headEnd && old.tag == SyntaxNode::Tag::None;
    const int headContentEnd = oldStartsBelow ? from : std::clamp(old.end, from, headEnd);
    return {{from, headContentEnd, text.left(firstBreak)},
            {headEnd, std::max(headEnd, lineEnd(old.end)), text.mid(firstBreak)}};
}

Splices Splicer::renameKey(Slot slot, const QString &key) const
{
    const SyntaxNode &old = m_syntax[keyNode(slot)];
    return {{old.contentBegin, old.end, inlineText(key, old, isFlow(slot))}};
}

Splices Splicer::remove(Slot slot) const
{
    if (isFlow(slot))
        return removeFromFlow(slot);
    const bool isRoot = std::ranges::count(m_syntax.documents, slot.collection) > 0;
    if (memberCount(slot.collection) == 1 && !isRoot)
        return emptyBlock(slot);
    const int begin = memberBegin(slot);
    const int end = endOfMemberLines(slot);
    // The first key of a list item shares its line with the dash: the next key moves up.
    if (!startsLine(begin) && slot.position + 1 < memberCount(slot.collection)) {
        const int next = memberBegin({slot.collection, slot.position + 1});
        const bool commentBetween = m_text.mid(end, next - end).contains('#');
        return {{commentBetween ? begin - 1 : begin, commentBetween ? end : next, {}}};
    }
    const int start = lineStart(begin);
    if (end == m_text.size() && start >= m_newline.size())
        return {{start - static_cast<int>(m_newline.size()), end, {}}};
    return {{start, nextLine(end), {}}};
}

/// A key with nothing below it would be null, which deletes the chart's defaults: leave `{}` or `[]`.
Splices Splicer::emptyBlock(Slot slot) const
{
    const QByteArray empty = isMapping(slot) ? "{}" : "[]";
    const int begin = memberBegin(slot);
    const int end = endOfMemberLines(slot);
    if (!startsLine(begin))
        return {{begin, end, empty}};
    int parent = slot.collection - 1;
    while (std::ranges::count(m_syntax[parent].children, slot.collection) == 0)
        --parent;
    const std::vector<int> &siblings = m_syntax[parent].children;
    const int child = static_cast<int>(std::ranges::find(siblings, slot.collection) - siblings.begin());
    const int from = afterIndicator({parent, isMapping({parent, 0}) ? child / 2 : child});
    const int start = lineStart(begin);
    const int previousEnd = start - (m_text.mid(start - 2, 2) == "\r\n" ? 2 : 1);
    const bool hasTag = m_syntax[slot.collection].tag != SyntaxNode::Tag::None;
    return {{from, hasTag ? lineEnd(from) : from, ' ' + empty}, {previousEnd, end, {}}};
}

Splices Splicer::removeFromFlow(Slot slot) const
{
    const int begin = memberBegin(slot);
    const int end = m_syntax[valueNode(slot)].end;
    const int after = nextToken(end);
    Splices splices;
    int removedEnd = end;
    if (m_text[after] == ',') {
        removedEnd = after + 1;
        while (m_text[removedEnd] == ' ' && m_text[removedEnd + 1] != '#')
            ++removedEnd;
    } else if (slot.position > 0) {
        const int comma = nextToken(m_syntax[valueNode({slot.collection, slot.position - 1})].end);
        if (lineEnd(comma) > begin)
            return {{comma, end, {}}};
        splices.push_back({comma, comma + 1, {}});
    }
    const bool ownsLines = startsLine(begin) && nextToken(removedEnd) > lineEnd(removedEnd);
    splices.push_back(ownsLines ? Splice{lineStart(begin), nextLine(removedEnd), {}} : Splice{begin, removedEnd, {}});
    return splices;
}

Splices Splicer::insert(Slot slot, const Value &members) const
{
    if (isFlow(slot))
        return insertIntoFlow(slot, members);
    const int column = columnOf(memberBegin({slot.collection, 0}));
    const QByteArray margin(column, ' ');
    if (slot.position > 0) {
        const int end = endOfMemberLines({slot.collection, slot.position - 1});
        return {{end, end, m_newline + margin + blockText(members, column, m_style)}};
    }
    YamlStyle style = m_style;
    style.allowsBlockScalars = false;
    const QByteArray text = blockText(members, column, style);
    const int begin = memberBegin(slot);
    if (!startsLine(begin))
        return {{begin, begin, text + m_newline + margin}};
    const int start = startOfLeadingComments(slot);
    return {{start, start, margin + text + m_newline}};
}

Splices Splicer::insertIntoFlow(Slot slot, const Value &members) const
{
    const QByteArray text = toFlowYaml(members, m_isJson).toUtf8().mid(1).chopped(1);
    const int count = memberCount(slot.collection);
    if (count == 0) {
        const int inside = m_syntax[slot.collection].contentBegin + 1;
        return {{inside, inside, text}};
    }
    const Slot neighbour{slot.collection, std::min(slot.position, count - 1)};
    const int begin = memberBegin(neighbour);
    const QByteArray gap = startsLine(begin) ? m_newline + m_text.mid(lineStart(begin), columnOf(begin)) : " ";
    if (slot.position < count)
        return {{begin, begin, text + ',' + gap}};
    const int end = m_syntax[valueNode(neighbour)].end;
    // A comment after the last member stays with that member.
    if (startsLine(begin) && nextToken(end) > lineEnd(end) && m_text[nextToken(end)] != ',')
        return {{end, end, ","}, {lineEnd(end), lineEnd(end), gap + text}};
    return {{end, end, ',' + gap + text}};
}

Splices Splicer::swapWithNext(Slot slot) const
{
    const Slot next{slot.collection, slot.position + 1};
    const auto extent = [&](Slot each) -> Splice {
        const bool ownLines = !isFlow(each) && startsLine(memberBegin(slot));
        const int begin = ownLines ? startOfLeadingComments(each) : memberBegin(each);
        const int end = isFlow(each) ? m_syntax[valueNode(each)].end : endOfMemberLines(each);
        return {begin, end, m_text.mid(begin, end - begin)};
    };
    Splices splices{extent(slot), extent(next)};
    std::swap(splices[0].text, splices[1].text);
    return splices;
}

std::optional<MemberText> Splicer::textOf(Slot slot) const
{
    const int begin = memberBegin(slot);
    if (isFlow(slot) || !isMapping(slot) || !startsLine(begin))
        return std::nullopt;
    const int comments = startOfLeadingComments(slot);
    const int afterColon = nextToken(m_syntax[keyNode(slot)].end) + 1;
    return MemberText{m_text.mid(comments, lineStart(begin) - comments),
                      m_text.mid(afterColon, endOfMemberLines(slot) - afterColon), columnOf(begin)};
}

Splices Splicer::removeWithComments(Slot slot) const
{
    Splices splices = remove(slot);
    splices.back().begin =
        std::max(splices.back().begin - (lineStart(memberBegin(slot)) - startOfLeadingComments(slot)), 0);
    return splices;
}

Splices Splicer::replaceText(Slot slot, const MemberText &text) const
{
    const int begin = memberBegin(slot);
    const int shift = columnOf(begin) - text.column;
    const auto shifted = [&](const QByteArray &block, qsizetype firstLine) {
        QByteArrayList lines = block.split('\n');
        for (auto line = lines.begin() + firstLine; line != lines.end(); ++line) {
            const qsizetype margin = std::ranges::find_if(*line, [](char c) { return c != ' '; }) - line->begin();
            if (!line->trimmed().isEmpty())
                *line = QByteArray(std::max<qsizetype>(margin + shift, 0), ' ') + line->mid(margin);
        }
        return lines.join('\n');
    };
    return {{lineStart(begin), lineStart(begin), shifted(text.commentsAbove, 0)},
            {nextToken(m_syntax[keyNode(slot)].end) + 1, m_syntax[valueNode(slot)].end, shifted(text.afterColon, 1)}};
}

Splices Splicer::startDocument(const Value &entries) const
{
    const QByteArray text = blockText(entries, 0, m_style);
    if (!m_syntax.documents.empty()) {
        const SyntaxNode &root = m_syntax[m_syntax.documents.back()];
        if (!root.isEmptyScalar())
            return {{root.begin, root.end, text}};
    }
    const int end = static_cast<int>(m_text.size());
    return {{end, end, (lineStart(end) == end ? QByteArray() : m_newline) + text + m_newline}};
}

} // namespace pw
