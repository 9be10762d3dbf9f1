#include "base/Tr.h"
#include "checks/ResourceRules.h"
#include "operations/setup/Setup.h"
#include "scheduling/Fit.h"

namespace pw {
namespace {

QString firstError(const Findings &findings, const QStringList &prefixes)
{
    const auto found = std::ranges::find_if(findings, [&](const Finding &finding) {
        return finding.severity == Severity::Error && std::ranges::any_of(prefixes, [&](const QString &prefix) {
                   return finding.path.text().startsWith(prefix);
               });
    });
    return found == findings.end() ? QString() : found->message;
}

QString resourceObjection(const Setup &setup, const Findings &findings)
{
    const CloudResource &resource = setup.resource;
    if (setup.source == Setup::Source::Pasted)
        return resource.id.isEmpty() ? Tr::tr("Paste the cloud resource ID.")
                                     : firstError(findings, {"global.cloudDeploymentId", "global.controlPlaneURL"});
    if (setup.source == Setup::Source::Existing)
        return resource.id.isEmpty() ? Tr::tr("Pick a cloud and one of its resources.") : QString();
    if (setup.source == Setup::Source::Register && resource.isInArm())
        return Tr::tr("The anyscale program cannot register in a cloud on Azure. Create the resource there instead.");
    if (setup.source == Setup::Source::Register && (resource.cloudName.isEmpty() || resource.name.isEmpty()))
        return Tr::tr("Name the resource, and the Anyscale cloud: one that exists, or a new one.");
    if (resource.cloudName.isEmpty())
        return Tr::tr("Pick the Anyscale cloud, or type its name.");
    return firstError(checkResourceFields(resource.toValue()),
                      {"resourceName", "cloudName", "location", "region", "controlPlane"});
}

QString identityObjection(const Setup &setup, const Environment &input, const Findings &findings)
{
    if (setup.preparesAccess()) {
        const Result<void> sound = setup.access(input).validate();
        return sound ? QString() : sound.error().sentence();
    }
    const auto lack = std::ranges::find(findings, "no-credentials", &Finding::rule);
    if (setup.source == Setup::Source::Pasted && lack != findings.end())
        return lack->message;
    if (setup.source != Setup::Source::Pasted && setup.resource.isAzure() && setup.resource.clientId.isEmpty())
        return Tr::tr("Pick the managed identity, so that its client ID is known.");
    const QString fault =
        setup.makesResource() ? firstError(checkResourceFields(setup.resource.toValue()), {""}) : QString();
    return fault.isEmpty() ? firstError(findings, {"global", "workloads.serviceAccount"}) : fault;
}

QString trafficObjection(const Setup &setup, const Findings &findings)
{
    if (const Result<List> patches = setup.loadBalancerPatches(); !patches)
        return patches.error().sentence();
    if (setup.traffic == Setup::Traffic::Gateway && !setup.installsGateway() && setup.address.isEmpty())
        return Tr::tr("Give the address of your gateway's load balancer.");
    return firstError(findings, {"networking"});
}

} // namespace

Findings Setup::relevant(Findings findings) const
{
    const Setup later = anticipated();
    std::erase_if(findings, [&](const Finding &finding) {
        const QString key = finding.path.text();
        const bool awaitsIdentity = later.resource.identity != resource.identity;
        return (awaitsIdentity
                && (key == u"global.auth.iamIdentity" || finding.rule == u"no-credentials"
                    || finding.rule.startsWith("resource-")))
               || (makesResource() && later.resource.id != resource.id && key == u"global.cloudDeploymentId")
               || (later.address != address
                   && (key == u"networking.gateway.hostname" || key == u"networking.ingress.address"));
    });
    return findings;
}

bool Setup::lacksToken(const Analysis &analysis) const
{
    return needsToken() && !analysis.values().get("global.auth.anyscaleCliToken").isSet();
}

QString Setup::objection(const Environment &input, const Analysis &analysis, const Findings &findings) const
{
    if (stage >= Stage::Identity && stage < Stage::Verify && lacksToken(analysis))
        return Tr::tr("Type the Anyscale CLI token. It is not stored, so a resumed set-up asks for it again.");
    switch (stage) {
    case Stage::Cluster:
        if (!isOffline && (examined.isEmpty() || examined != input.target.context))
            return Tr::tr("Connect to a cluster, or choose to work offline.");
        if (const Result<void> named = input.target.checkNames(); !named)
            return named.error().sentence();
        if (resource.provider.isEmpty() || resource.region.isEmpty())
            return Tr::tr("Say where the cluster runs: the provider and the region.");
        return workerPools(input.pools).empty() ? Tr::tr("Add at least one node pool.") : QString();
    case Stage::Resource:
        return resourceObjection(*this, findings);
    case Stage::Identity:
        return identityObjection(*this, input, relevant(findings));
    case Stage::Types:
        return analysis.instanceTypes().empty()
                   ? Tr::tr("Keep at least one instance type. If none fits, add a pool that is larger, or that has the "
                            "labels which the pods select.")
                   : QString();
    case Stage::Networking:
        return trafficObjection(*this, relevant(findings));
    case Stage::Review:
        return firstError(relevant(findings), {""});
    case Stage::Deploy:
        return writtenFolder.isEmpty() ? Tr::tr("Deploy, or export the folder.") : QString();
    default:
        return {};
    }
}

} // namespace pw
