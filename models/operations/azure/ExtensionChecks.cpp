#include "operations/azure/ExtensionChecks.h"

#include "base/Tr.h"
#include "operations/azure/ManualCommands.h"

namespace pw {

Result<std::optional<Extension>> findExtension(const ArmClient &arm, const ArmId &cluster, const Task &task)
{
    const Result<List> listed = emptyOn(u"not-found", arm.list(Extension::listPathOn(cluster), task));
    if (!listed)
        return failure(listed.error());
    std::vector<Extension> found;
    for (const Value &item : *listed) {
        if (const Extension extension = Extension::fromArm(item); extension.isOperator())
            found.push_back(extension);
    }
    if (found.size() > 1)
        return failure("several-extensions",
                       Tr::tr("The operator is installed twice on %1, as %2 and as %3.")
                           .arg(cluster.name, found[0].name, found[1].name),
                       Tr::tr("Remove the one that you do not want, for example: %1")
                           .arg(manual::line(manual::removeExtension(cluster, found[1].name))));
    if (!found.empty())
        return found.front();
    // Azure answers alike for a missing extension and a missing cluster. Rights on extensions alone are enough to go
    // on.
    return emptyOn(u"forbidden", arm.get(armPath(cluster), task)).map([](const Value &) {
        return std::optional<Extension>();
    });
}

Verdict marketplaceTerms(const ArmClient &arm, const ArmId &cluster, const ExtensionSpec &spec, const Task &task)
{
    const Map plan = spec.marketplacePlan();
    const QString path = subscriptionPath(cluster.subscription)
                         + QStringLiteral("/providers/Microsoft.MarketplaceOrdering/offerTypes/virtualmachine/"
                                          "publishers/%1/offers/%2/plans/%3/agreements/current")
                               .arg(plan["publisher"].string(), plan["product"].string(), plan["name"].string());
    const Result<Value> agreement = arm.get(armPath(path, "2021-01-01"), task);
    const QString command = manual::line(manual::acceptTerms(cluster.subscription, spec));
    if (!agreement)
        return {"marketplace-terms", Verdict::Status::Unknown,
                Tr::tr("The marketplace terms could not be read. %1 If the subscription has not accepted them, run: %2")
                    .arg(agreement.error().message, command)};
    const Value &terms = (*agreement)["properties"];
    if (terms["accepted"].toBool())
        return {"marketplace-terms", Verdict::Status::Ok,
                Tr::tr("The subscription has accepted the marketplace terms.")};
    QStringList links{terms["licenseTextLink"].string(), terms["marketplaceTermsLink"].string()};
    links.removeAll(QString());
    return {"marketplace-terms", Verdict::Status::Failed,
            Tr::tr("The subscription has not accepted the marketplace terms (%1). If you agree to them, run: %2")
                .arg(links.join(", "), command)};
}

} // namespace pw
