#include "cloud/ArmId.h"

#include "base/Tr.h"
#include "cloud/CloudResource.h"

#include <QHash>
#include <QRegularExpression>
#include <QUrl>

namespace pw {
namespace {

QString urlSegment(const QString &name)
{
    return QString::fromLatin1(QUrl::toPercentEncoding(name, "()"));
}

} // namespace

Result<ArmId> ArmId::parse(const QString &text, const char *type)
{
    static const QRegularExpression form(
        R"(\A/?subscriptions/([\w-]+)/resourceGroups/([\w().-]*[\w()-])/providers/([\w.]+/\w+)/(\w[\w.-]*)/?\z)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = form.match(text.trimmed());
    if (match.hasMatch() && sameInArm(match.captured(3), type))
        return ArmId{match.captured(1), match.captured(2), type, match.captured(4)};
    return failure("usage", Tr::tr("“%1” is not the ARM ID of a resource of the type %2.").arg(text, type),
                   Tr::tr("It looks like /subscriptions/ID/resourceGroups/GROUP/providers/%1/NAME.").arg(type));
}

const char *ArmId::apiVersionOf(const QString &type)
{
    static const QHash<QString, const char *> versions{{cloudType, CloudResource::apiVersion},
                                                       {clusterType, "2024-09-01"},
                                                       {identityType, "2023-01-31"},
                                                       {storageType, "2023-05-01"}};
    return versions.value(type);
}

QString ArmId::text() const
{
    return "/subscriptions/" + subscription + "/resourceGroups/" + group + "/providers/" + type + u'/' + name;
}

QString ArmId::groupPath() const
{
    return subscriptionPath(subscription) + "/resourceGroups/" + urlSegment(group);
}

QString ArmId::path() const
{
    return groupPath() + "/providers/" + type + u'/' + urlSegment(name);
}

QString ArmId::childPath(const char *collection, const QString &child) const
{
    return path() + u'/' + collection + u'/' + urlSegment(child);
}

bool ArmId::operator==(const ArmId &other) const
{
    return sameInArm(text(), other.text());
}

QString subscriptionPath(const QString &subscription)
{
    return "/subscriptions/" + urlSegment(subscription);
}

bool sameInArm(const QString &a, const QString &b)
{
    return a.compare(b, Qt::CaseInsensitive) == 0;
}

} // namespace pw
