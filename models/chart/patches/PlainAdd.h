#pragma once

#include "base/Value.h"

#include <optional>

namespace pw {

/// Nearly every operation is an `add` of a new key or of a last item, and a check runs each on hundreds of pods.
/// This reads such an operation once and applies it in one pass, with the same result as applyOperation().
class PlainAdd {
public:
    explicit PlainAdd(const Value &operation);

    /// Absent for any other operation, and wherever this one would overwrite, fail or meet an oddity of the library.
    [[nodiscard]] Value appliedTo(const Value &document) const;

private:
    struct Part {
        QString key;
        std::optional<int> index;
        bool isEscaped = false;
    };

    [[nodiscard]] Value addedBelow(const Value &node, size_t depth) const;

    std::vector<Part> m_parts;
    Value m_value;
};

} // namespace pw
