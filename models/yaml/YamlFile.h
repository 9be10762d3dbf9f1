#pragma once

#include "base/Value.h"
#include "yaml/Syntax.h"

namespace pw {

struct Carrier;

/// A key that a map has twice. The later one replaces the earlier one whole.
struct DuplicateKey {
    Path path;
    Value earlier;
    Value later;
};

/// YAML text with everything that was read from it. Never changes once parsed.
struct YamlFile {
    enum class Dialect {
        /// One map folded from all documents, refused wherever Helm refuses it; or the values in a Carrier.
        HelmValues,
        /// Any documents, with Helm's scalar types: manifests, catalogues.
        Manifests,
        /// For editing: of such documents, only the one that is a Carrier counts.
        Carrier,
    };

    QByteArray text;
    SourcePtr source;
    Dialect dialect = Dialect::HelmValues;
    Syntax syntax;
    std::vector<Value> documents;
    /// The folded values, or the first document that is not empty.
    Value value;
    std::vector<DuplicateKey> duplicateKeys;
    /// Null unless the values lie inside a manifest.
    std::shared_ptr<const pw::Carrier> carrier;

    /// The text that a key node stands for: `yes` is the key "true".
    [[nodiscard]] QString keyOf(int node) const;
    /// What the span covers, as it was typed.
    [[nodiscard]] QString textOf(const Span &span) const;
};
using YamlFilePtr = std::shared_ptr<const YamlFile>;

/// `utf8` has no byte order mark: see decodeText().
[[nodiscard]] Result<YamlFilePtr> parseYaml(const QByteArray &utf8, const SourcePtr &source,
                                            YamlFile::Dialect dialect = YamlFile::Dialect::HelmValues);

} // namespace pw
