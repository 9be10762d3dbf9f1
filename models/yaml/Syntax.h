#pragma once

#include "base/LineIndex.h"
#include "base/Result.h"

#include <QByteArray>

#include <vector>

namespace pw {

/// One node of YAML as it was written. Offsets are bytes into the text.
struct SyntaxNode {
    enum class Kind : quint8 { Scalar, Alias, Sequence, Mapping };
    enum class Style : quint8 { Plain, SingleQuoted, DoubleQuoted, BlockScalar, Block, Flow };
    enum class Tag : quint8 { None, Text, Typed, Binary };

    Kind kind = Kind::Scalar;
    Style style = Style::Plain;
    Tag tag = Tag::None;
    bool hasAnchor = false;
    /// Where the anchor or tag starts, if there is one; else equal to `contentBegin`.
    int begin = 0;
    int contentBegin = 0;
    /// After the last character of content: trailing comments and blank lines are outside.
    int end = 0;
    /// For an alias, the node it stands for.
    int target = -1;
    QString text;
    /// A mapping alternates keys and values.
    std::vector<int> children;

    [[nodiscard]] bool isEmptyScalar() const { return kind == Kind::Scalar && contentBegin == end; }
    [[nodiscard]] bool isMergeKey() const
    {
        return kind == Kind::Scalar && style == Style::Plain && tag != Tag::Text && text == u"<<";
    }
};

struct Syntax {
    /// In the order they start in the text.
    std::vector<SyntaxNode> nodes;
    /// The root node of each `---` document.
    std::vector<int> documents;

    const SyntaxNode &operator[](int index) const { return nodes[static_cast<size_t>(index)]; }
    /// The node itself, or what it stands for if it is an alias.
    [[nodiscard]] const SyntaxNode &resolved(int index) const
    {
        return (*this)[(*this)[index].target >= 0 ? (*this)[index].target : index];
    }
};

/// Reads libyaml's events, within the limits of base/Limits.h.
[[nodiscard]] Result<Syntax> parseSyntax(const QByteArray &utf8, const LineIndex &lines, const SourcePtr &source);

} // namespace pw
