#pragma once

#include <QStringList>

namespace pw {

bool isGuid(const QString &text);

/// Whether the text is a role's ARN on "aws", a service account's email on "gcp" or a GUID on "azure".
/// Anything passes on another provider.
bool isIdentityOn(const QString &provider, const QString &text);

/// What isIdentityOn() asks for, as a sentence. On Azure it speaks of the client ID, which the operator takes.
QString identityRuleOn(const QString &provider);

/// The one of `providers` that a slip or a product's name, such as EKS, stands for; empty if there is none.
QString meantProvider(const QString &text, const QStringList &providers);

} // namespace pw
