#pragma once

#include "base/Result.h"
#include "base/Value.h"

namespace pw {

/// A Kubernetes label selector. The operator tests it against an object's annotations.
struct Selector {
    enum class Test { In, NotIn, Exists, Absent, Greater, Less };

    struct Term {
        QString key;
        Test test = Test::In;
        QStringList values;

        /// `pairs` is a map of annotations or labels.
        [[nodiscard]] bool matches(const Value &pairs) const;
        [[nodiscard]] QString text() const;
        bool operator==(const Term &) const = default;
    };

    /// All must hold. None matches everything.
    std::vector<Term> terms;

    [[nodiscard]] static Result<Selector> parse(const QString &text);

    /// The first term that does not hold, or null.
    [[nodiscard]] const Term *firstMismatch(const Value &pairs) const;
    [[nodiscard]] QString text() const;
};

} // namespace pw
