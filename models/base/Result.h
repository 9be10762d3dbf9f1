#pragma once

#include "base/Origin.h"

#include <tl/expected.hpp>

namespace pw {

struct Error {
    /// Stable and never translated: scripts match on it.
    QString code;
    QString message;
    /// What to do about it.
    QString hint;
    Origin origin;

    [[nodiscard]] QString sentence() const { return hint.isEmpty() ? message : message + u' ' + hint; }
    /// "values.yaml:14: cause. Remedy."
    [[nodiscard]] QString text() const { return origin.isUsers() ? origin.text() + ": " + sentence() : sentence(); }
};

template<class T>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> failure(Error error)
{
    return tl::unexpected<Error>(std::move(error));
}

inline tl::unexpected<Error> failure(const QString &code, const QString &message, const QString &hint = {},
                                     const Origin &origin = {})
{
    return failure(Error{code, message, hint, origin});
}

/// The failure with this code becomes an empty value: "not-found" for what need not exist.
template<class T>
Result<T> emptyOn(QStringView code, Result<T> result)
{
    return !result && result.error().code == code ? Result<T>() : std::move(result);
}

} // namespace pw
