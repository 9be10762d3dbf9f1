#pragma once

#include "base/Result.h"
#include "base/Value.h"
#include "chart/patches/Pointer.h"

namespace pw {

const QStringList &patchOperationNames();

/// One RFC 6902 operation in the operator's dialect (evanphx/json-patch with EnsurePathExistsOnAdd):
/// `add` creates missing parents, negative indexes count from the end, and an absent value is null.
/// It is read once, because a check applies it to hundreds of pods.
class JsonOperation {
public:
    struct Applied {
        Value document;
        /// False for an `add` of a new key or of a last item.
        bool overwrites = true;
    };

    explicit JsonOperation(const Value &spec);

    /// The nodes that it writes are its own, so Value::identity() tells which operation wrote a field.
    [[nodiscard]] Result<Applied> appliedTo(const Value &document) const;

private:
    Value m_spec;
    /// The parts of the path, or why the operation fails on every document.
    Result<std::vector<PointerPart>> m_path;
    Value m_value;
};

/// For an operation that is applied only once.
[[nodiscard]] Result<Value> applyOperation(const Value &document, const Value &operation);

} // namespace pw
