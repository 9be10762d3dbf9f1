#pragma once

#include "operations/setup/Setup.h"

namespace pw {

/// The input with every secret taken out of its last file.
Environment withoutSecrets(Environment input);
/// What withoutSecrets() takes out, as values; an empty map if there is nothing.
Value secretsOf(const Environment &input);

/// A set-up that is under way, as text to resume it from.
struct StoredSetup {
    Setup setup;
    Environment input;

    /// JSON, without secrets.
    [[nodiscard]] QString text() const;
    /// Nothing if the text is empty or damaged.
    static std::optional<StoredSetup> from(const QString &text);
};

} // namespace pw
