#pragma once

#include <QString>

namespace pw {

bool isGuid(const QString &text);

/// Whether the text is a role's ARN on "aws", a service account's email on "gcp" or a GUID on "azure".
/// Anything passes on another provider.
bool isIdentityOn(const QString &provider, const QString &text);

} // namespace pw
