#include "operations/CloudIdentity.h"

#include "base/Tr.h"

namespace pw {

CloudIdentity CloudIdentity::of(const Value &values)
{
    const auto stated = [&](const char *key) {
        return (values["global"][key].isSet() ? values["global"][key] : values[key]).display();
    };
    return {stated("cloudProvider"), stated("cloudDeploymentId")};
}

CloudIdentity CloudIdentity::ofDeployment(const Value &deployment)
{
    QStringList arguments;
    for (const Value &container : deployment["spec"]["template"]["spec"]["containers"].list())
        arguments << stringsOf(container["args"]);
    const auto given = [&](const char *option) { return arguments.filter(option).value(0).section(u'=', 1); };
    return {given("--cloud-provider="), given("--cloud-deployment-id=")};
}

std::optional<Hazard> CloudIdentity::replacementBy(const CloudIdentity &next) const
{
    QStringList changes;
    const auto compare = [&](const QString &old, const QString &now, const QString &sentence) {
        if (!old.isEmpty() && !now.isEmpty() && old != now)
            changes << sentence.arg(old, now);
    };
    compare(provider, next.provider, Tr::tr("The provider changes from %1 to %2."));
    compare(resourceId, next.resourceId, Tr::tr("The cloud resource ID changes from %1 to %2."));
    if (changes.isEmpty())
        return {};
    return Hazard{.changes = changes,
                  .consequence = Tr::tr("The operator would stop serving the cloud resource that it serves now."),
                  .consent = Tr::tr("Replace the cloud resource that this operator serves"),
                  .code = "replaces-cloud-resource",
                  .hint = Tr::tr("Check that these values are meant for this cluster. If they are, add "
                                 "--replace-cloud-resource, or allow it in the review on the Deploy page.")};
}

void guardCloudResource(Proposal &proposal, const CloudIdentity &now, const CloudIdentity &next, bool isAllowed)
{
    std::optional<Hazard> hazard = now.replacementBy(next);
    if (!hazard)
        return;
    hazard->isAllowed = isAllowed;
    proposal.warnings.prepend(hazard->text());
    proposal.hazard = hazard;
}

} // namespace pw
