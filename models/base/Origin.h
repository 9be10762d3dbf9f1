#pragma once

#include <QString>

#include <memory>

namespace pw {

/// A stretch of text. Lines and columns count characters from 1; the end is exclusive.
struct Span {
    int line = 0;
    int column = 0;
    int endLine = 0;
    int endColumn = 0;
    int beginByte = 0;
    int endByte = 0;

    [[nodiscard]] bool isValid() const { return line > 0; }
    bool operator==(const Span &) const = default;
};

struct Source {
    enum class Kind { File, ChartDefault, SetFlag };
    Kind kind = Kind::File;
    /// The file as the user spelt it, or the flag's name.
    QString name;
};
using SourcePtr = std::shared_ptr<const Source>;

SourcePtr makeSource(Source::Kind kind, const QString &name);

/// Where a value was written. Empty for values that Podwright made up.
struct Origin {
    SourcePtr source;
    Span span;
    /// The key that holds the value, if it is a map's member.
    Span keySpan;

    [[nodiscard]] bool isFile() const { return source && source->kind == Source::Kind::File; }
    [[nodiscard]] bool isUsers() const { return source && source->kind != Source::Kind::ChartDefault; }
    [[nodiscard]] QString file() const { return isFile() ? source->name : QString(); }
    /// The same origin, pointing at the key where there is one.
    [[nodiscard]] Origin atKey() const;
    /// "values.yaml:14", "--set" or "chart default".
    [[nodiscard]] QString text() const;
    /// The same without the file's folder, for where space is short.
    [[nodiscard]] QString shortText() const { return text().section(u'/', -1); }
};

} // namespace pw
