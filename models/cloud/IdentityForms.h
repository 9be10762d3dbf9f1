#pragma once

#include "chart/values/Provider.h"

#include <QStringList>

namespace pw {

bool isGuid(const QString &text);

/// Whether the text is a role's ARN on AWS, a service account's email on GCP or a GUID on Azure.
/// Anything passes on Generic.
bool isIdentityOn(Provider provider, const QString &text);

/// What isIdentityOn() asks for, as a sentence. On Azure it speaks of the client ID, which the operator takes.
/// Empty on Generic.
QString identityRuleOn(Provider provider);

/// The one of `providers` that a slip or a product's name, such as EKS, stands for; empty if there is none.
QString meantProvider(const QString &text, const QStringList &providers);

} // namespace pw
