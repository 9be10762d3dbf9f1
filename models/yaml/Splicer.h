#pragma once

#include "yaml/YamlFile.h"
#include "yaml/YamlWriter.h"

#include <optional>

namespace pw {

/// Replaces the bytes from `begin` up to `end`.
struct Splice {
    int begin = 0;
    int end = 0;
    QByteArray text;
};
using Splices = std::vector<Splice>;

/// The splices must not overlap. Those at one place are applied in the order given.
QByteArray spliced(const QByteArray &text, Splices splices);

/// One member of a mapping or a sequence, counted in the order of the text.
struct Slot {
    int collection = -1;
    int position = -1;
};

/// A block mapping's member as it was written, to be put elsewhere.
struct MemberText {
    /// Whole lines.
    QByteArray commentsAbove;
    QByteArray afterColon;
    int column = 0;
};

/// Makes the smallest change of text for one change of structure, in the file's own style.
/// It knows nothing of aliases or repeated keys: YamlEdit sees to what the text then means.
class Splicer {
public:
    /// Comments before `headerEnd` speak of the file, not of the key below them.
    Splicer(const YamlFile &file, int headerEnd);

    [[nodiscard]] int memberCount(int collection) const;
    [[nodiscard]] int keyNode(Slot slot) const;
    [[nodiscard]] int valueNode(Slot slot) const;

    [[nodiscard]] Splices replaceValue(Slot slot, const Value &value) const;
    [[nodiscard]] Splices renameKey(Slot slot, const QString &key) const;
    [[nodiscard]] Splices remove(Slot slot) const;
    /// Puts the entries of a map, or the items of a list, before `slot`, which may be one past the end.
    [[nodiscard]] Splices insert(Slot slot, const Value &members) const;
    /// Swaps a list item with the next one, together with the comments above each.
    [[nodiscard]] Splices swapWithNext(Slot slot) const;
    [[nodiscard]] std::optional<MemberText> textOf(Slot slot) const;
    [[nodiscard]] Splices removeWithComments(Slot slot) const;
    /// Gives a block mapping's member this text in place of its one-line value.
    [[nodiscard]] Splices replaceText(Slot slot, const MemberText &text) const;
    /// For a file that has no map yet.
    [[nodiscard]] Splices startDocument(const Value &entries) const;

private:
    [[nodiscard]] bool isMapping(Slot slot) const;
    [[nodiscard]] bool isFlow(Slot slot) const;
    [[nodiscard]] int lineStart(int byte) const;
    [[nodiscard]] int lineEnd(int byte) const;
    [[nodiscard]] int nextLine(int byte) const;
    [[nodiscard]] int columnOf(int byte) const { return byte - lineStart(byte); }
    [[nodiscard]] bool startsLine(int byte) const;
    [[nodiscard]] int nextToken(int byte) const;
    [[nodiscard]] int memberBegin(Slot slot) const;
    [[nodiscard]] int afterIndicator(Slot slot) const;
    [[nodiscard]] int endOfMemberLines(Slot slot) const;
    [[nodiscard]] int startOfLeadingComments(Slot slot) const;
    [[nodiscard]] QByteArray blockText(const Value &value, int column, YamlStyle style) const;
    [[nodiscard]] QByteArray inlineText(const Value &value, const SyntaxNode &old, bool inFlow) const;
    [[nodiscard]] Splices replaceWithLines(Slot slot, const Value &value, YamlStyle style) const;
    [[nodiscard]] Splices emptyBlock(Slot slot) const;
    [[nodiscard]] Splices removeFromFlow(Slot slot) const;
    [[nodiscard]] Splices insertIntoFlow(Slot slot, const Value &members) const;
    void learnStyle();

    int m_headerEnd;
    const QByteArray &m_text;
    const Syntax &m_syntax;
    QByteArray m_newline = "\n";
    YamlStyle m_style;
    bool m_isJson = false;
};

} // namespace pw
