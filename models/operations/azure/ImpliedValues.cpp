#include "operations/azure/ImpliedValues.h"

#include "base/Text.h"
#include "base/Tree.h"
#include "chart/values/KeyCatalogue.h"

namespace pw {
namespace {

const Path workloadAccountPath = Path::dotted("workloads.serviceAccount.name");

} // namespace

std::vector<Assignment> impliedValues(const CloudResource &resource)
{
    std::vector<Assignment> values;
    const auto add = [&](const char *key, const QString &text, bool applies = true) {
        if (!applies || !text.isEmpty())
            values.push_back({Path::dotted(key), applies ? Value(text) : Value()});
    };
    add("global.cloudDeploymentId", resource.id);
    add("global.cloudProvider", resource.provider.toLower());
    add("global.controlPlaneURL", resource.console(), resource.console() != anyscaleControlPlane);
    add("global.aws.region", resource.region, resource.knownProvider() == Provider::Aws);
    add("global.auth.iamIdentity", resource.operatorIdentity(), resource.knownProvider() != Provider::Generic);
    add("global.auth.audience", azureTokenAudience, resource.isAzure() && resource.isInArm());
    values.push_back({workloadAccountPath, operatorName});
    return values;
}

std::vector<Assignment> impliedValues(const CloudResource &resource, const Value &present, Layout layout)
{
    std::vector<Assignment> values = impliedValues(resource);
    if (present.at(pathInLayout(workloadAccountPath, layout)).isSet())
        std::erase_if(values, [](const Assignment &each) { return each.path == workloadAccountPath; });
    return values;
}

Target impliedTarget(const CloudResource &resource, Target target)
{
    const bool usesExtension = resource.isAzure() && resource.isInArm();
    target.kind = usesExtension ? Target::Kind::AksExtension : Target::Kind::Helm;
    if (usesExtension && !resource.aksCluster.isEmpty())
        target.aksCluster = resource.aksCluster;
    return target;
}

CloudResource impliedResource(const Values &values, Provider provider)
{
    const QString called = withoutTrailingSlashes(values.get("global.controlPlaneURL").string());
    const QString plane = !called.isEmpty()             ? called
                          : provider == Provider::Azure ? azureControlPlane
                                                        : anyscaleControlPlane;
    return {.provider = resourceSpelling(provider), .controlPlane = plane == azureControlPlane ? QString() : plane};
}

CloudResource impliedResource(const Values &values, const std::optional<CloudResource> &neighbour)
{
    if (!neighbour)
        return impliedResource(values, values.provider().value_or(Provider::Azure));
    return {.cloudName = neighbour->cloudName,
            .location = neighbour->location,
            .provider = resourceSpelling(Provider::Azure),
            .cloudId = neighbour->cloudId,
            .controlPlane = neighbour->controlPlane};
}

QString operatorAccountIn(const Values &values)
{
    const Value &name = values.get("operator.serviceAccount.name");
    return name.isSet() ? name.display() : operatorName;
}

QString subjectOf(const QString &kubernetesNamespace, const QString &account)
{
    return "system:serviceaccount:" + kubernetesNamespace + u':' + account;
}

Value treeOf(const std::vector<Assignment> &assignments)
{
    Value tree = Map();
    for (const auto &[path, value] : assignments) {
        if (!value.isAbsent())
            tree = withValue(tree, path, value);
    }
    return tree;
}

} // namespace pw
