#include "domain/cloud/IdentityForms.h"

#include <QRegularExpression>

namespace pw {

bool isGuid(const QString &text)
{
    static const QRegularExpression guid(R"(\A[0-9A-Fa-f]{8}(-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}\z)");
    return guid.match(text).hasMatch();
}

bool isIdentityOn(const QString &provider, const QString &text)
{
    static const QRegularExpression role(R"(\Aarn:aws[a-z-]*:iam::\d{12}:role/[\w+=,.@/-]+\z)");
    static const QRegularExpression account(
        R"(\A[a-z0-9.-]+@([a-z0-9.-]+\.iam|developer|appspot)\.gserviceaccount\.com\z)");
    if (provider == u"aws" || provider == u"gcp")
        return (provider == u"aws" ? role : account).match(text).hasMatch();
    return provider != u"azure" || isGuid(text);
}

} // namespace pw
