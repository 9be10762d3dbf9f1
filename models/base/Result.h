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

} // namespace pw
