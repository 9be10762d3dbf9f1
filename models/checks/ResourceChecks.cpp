#include "base/Text.h"
#include "base/Tr.h"
#include "checks/Checks.h"
#include "checks/ResourceRules.h"
#include "checks/UserSetting.h"

namespace pw {
namespace {

/// Whether the resource's own rules let the field pass, so that the values can be held against it.
bool isSoundField(const Findings &faults, const char *key)
{
    return std::ranges::none_of(
        faults, [&](const Finding &fault) { return fault.severity == Severity::Error && fault.path == Path{key}; });
}

void compareIdentity(Report &report, const CloudResource &resource)
{
    const UserSetting identity(report, "global.auth.iamIdentity");
    const QString wanted = resource.operatorIdentity();
    if (resource.knownProvider() == Provider::Generic || report.covers(identity.path))
        return;
    if (!identity.value.isSet()) {
        if (report.covers(identity.path, Severity::Warning)
            || report.values.get("global.auth.anyscaleCliToken").isSet())
            return;
        Report::Entry entry = report.warning(
            "resource-mismatch", identity.path,
            Tr::tr("%1 is not set, so the operator cannot present the resource's anyscaleOperatorIamIdentity.")
                .arg(identity.name));
        if (!wanted.isEmpty())
            entry.fixTo(wanted);
    } else if (resource.isAzure() && sameInArm(identity.text, resource.identity)) {
        Report::Entry entry = report.error(
            "resource-mismatch", identity.path,
            Tr::tr("%1 and the resource's anyscaleOperatorIamIdentity are both %2, so one is wrong. The operator takes "
                   "the managed identity's client ID, and the resource its principal ID.")
                .arg(identity.name, identity.text));
        if (!wanted.isEmpty() && !sameInArm(wanted, identity.text))
            entry.fixTo(wanted);
    } else if (resource.isAzure() && !wanted.isEmpty() && !sameInArm(identity.text, wanted)) {
        report
            .error("resource-mismatch", identity.path,
                   Tr::tr("%1 is %2, but the client ID of the resource's managed identity is %3.")
                       .arg(identity.name, identity.text, wanted))
            .fixTo(wanted);
    } else if (!resource.isAzure() && identity.text != wanted) {
        // Either side may be the wrong one, so there is no fix.
        report.error("resource-mismatch", identity.path,
                     Tr::tr("%1 is %2, but the resource's anyscaleOperatorIamIdentity is %3, so the operator cannot "
                            "register. Make them the same.")
                         .arg(identity.name, identity.text, wanted));
    }
}

void compareControlPlane(Report &report, const CloudResource &resource)
{
    const UserSetting url(report, "global.controlPlaneURL");
    if (!resource.isInArm()) {
        const QString called = url.value.isSet() ? withoutTrailingSlashes(url.text) : anyscaleControlPlane;
        if (!report.covers(url.path) && !sameInArm(called, resource.console()))
            report
                .error("control-plane-url", url.path,
                       Tr::tr("The resource is registered at %1, but the operator calls %2, which does not know it.")
                           .arg(resource.console(), called))
                .fixTo(resource.console());
        return;
    }
    if (!report.covers(url.path) && !sameInArm(url.text, azureControlPlane)) {
        report
            .error("control-plane-url", url.path,
                   Tr::tr("The resource is in a cloud on Azure, so %1 must be %2. No other control plane knows it.")
                       .arg(url.name, azureControlPlane))
            .fixTo(azureControlPlane);
    }
    const UserSetting audience(report, "global.auth.audience");
    if (audience.path.isEmpty() || report.covers(audience.path, Severity::Warning))
        return;
    if (resource.isAzure() && audience.text != azureTokenAudience
        && !report.values.get("global.auth.anyscaleCliToken").isSet()) {
        report
            .warning("audience", audience.path,
                     Tr::tr("On AKS with Azure's control plane the operator needs %1 to sign in. Set it to %2.")
                         .arg(audience.name, azureTokenAudience))
            .fixTo(azureTokenAudience);
    }
}

void compareRegion(Report &report, const CloudResource &resource)
{
    const bool isNestedAws = resource.knownProvider() == Provider::Aws && report.values.layout() == Layout::Nested;
    const UserSetting region(report, isNestedAws ? "global.aws.region" : "global.region");
    if (region.isOpen && region.text != resource.region) {
        report.warning("resource-mismatch", region.path,
                       Tr::tr("%1 is %2, but the resource's region is %3. Both name where the cluster runs.")
                           .arg(region.name, region.text, resource.region));
    }
}

} // namespace

void compareWithResource(Report &report, const CloudResource &resource)
{
    const Findings faults = checkResourceFields(resource.stored());
    compareControlPlane(report, resource);
    if (const UserSetting id(report, "global.cloudDeploymentId");
        id.isOpen && !resource.id.isEmpty() && id.text != resource.id) {
        report
            .error("resource-mismatch", id.path,
                   Tr::tr("%1 is %2, but the resource %3 has the ID %4.")
                       .arg(id.name, id.text, resource.name, resource.id))
            .fixTo(resource.id)
            .asGuess();
    }
    if (!isSoundField(faults, "provider"))
        return;
    const UserSetting provider(report, "global.cloudProvider");
    if (provider.isOpen && report.values.provider() != resource.knownProvider()) {
        report.error(
            "resource-mismatch", provider.path,
            Tr::tr("%1 is %2, but the resource's provider is %3, so the operator cannot register as it. Set it "
                   "to %4, with that provider's identity.")
                .arg(provider.name, provider.text, resource.provider, resource.provider.toLower()));
        return;
    }
    if (isSoundField(faults, "anyscaleOperatorIamIdentity"))
        compareIdentity(report, resource);
    if (isSoundField(faults, "region"))
        compareRegion(report, resource);
}

void checkCloudResource(Report &report)
{
    const CloudResources &resources = report.surroundings.cloudResources;
    if (const int index = resourceOfValues(resources, report.values); index >= 0)
        compareWithResource(report, resources[static_cast<size_t>(index)]);
}

} // namespace pw
