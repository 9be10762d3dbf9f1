#include "cloud/IdentityForms.h"

#include "base/Spelling.h"
#include "base/Tr.h"

#include <QHash>
#include <QRegularExpression>

namespace pw {

bool isGuid(const QString &text)
{
    static const QRegularExpression guid(R"(\A[0-9A-Fa-f]{8}(-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}\z)");
    return guid.match(text).hasMatch();
}

bool isIdentityOn(Provider provider, const QString &text)
{
    static const QRegularExpression role(R"(\Aarn:aws[a-z-]*:iam::\d{12}:role/[\w+=,.@/-]+\z)");
    static const QRegularExpression account(
        R"(\A[a-z0-9.-]+@([a-z0-9.-]+\.iam|developer|appspot)\.gserviceaccount\.com\z)");
    switch (provider) {
    case Provider::Azure:
        return isGuid(text);
    case Provider::Aws:
        return role.match(text).hasMatch();
    case Provider::Gcp:
        return account.match(text).hasMatch();
    case Provider::Generic:
        return true;
    }
    Q_UNREACHABLE();
}

QString identityRuleOn(Provider provider)
{
    switch (provider) {
    case Provider::Aws:
        return Tr::tr("On AWS it is a role's ARN: arn:aws:iam::ACCOUNT:role/NAME, with 12 digits for the account.");
    case Provider::Gcp:
        return Tr::tr("On Google Cloud it is a service account's email: NAME@PROJECT.iam.gserviceaccount.com.");
    case Provider::Azure:
        return Tr::tr("On Azure it is the managed identity's client ID, a GUID.");
    case Provider::Generic:
        return {};
    }
    Q_UNREACHABLE();
}

QString meantProvider(const QString &text, const QStringList &providers)
{
    static const QHash<QString, QString> aliases{{"eks", "aws"}, {"amazon", "aws"}, {"aks", "azure"},
                                                 {"gke", "gcp"}, {"google", "gcp"}, {"gce", "gcp"}};
    return nearestSpelling(aliases.value(text.toLower(), text), providers);
}

} // namespace pw
