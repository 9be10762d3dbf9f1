#include "operations/azure/ImpliedValues.h"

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
    add("global.controlPlaneURL", azureControlPlane);
    add("global.aws.region", resource.region, resource.provider == u"AWS");
    add("global.auth.iamIdentity", resource.operatorIdentity(), resource.provider != u"Generic");
    add("global.auth.audience", azureTokenAudience, resource.isAzure());
    values.push_back({workloadAccountPath, operatorName});
    return values;
}

void assignAll(LayerEdit &edit, const std::vector<Assignment> &assignments)
{
    for (const auto &[nested, value] : assignments) {
        // A flat chart has one region for every provider.
        const bool isFlatRegion = edit.layout() == Layout::Flat && nested == Path{"global", "aws", "region"};
        const Path path = pathInLayout(isFlatRegion ? Path{"global", "region"} : nested, edit.layout());
        const Value present = edit.current().at(path);
        if (!path.isEmpty() && (value.isAbsent() ? present.isSet() : present != value))
            edit.assign(path, value);
    }
}

void assignImpliedValues(LayerEdit &edit, const CloudResource &resource)
{
    std::vector<Assignment> values = impliedValues(resource);
    if (edit.current().at(pathInLayout(workloadAccountPath, edit.layout())).isSet())
        std::erase_if(values, [](const Assignment &each) { return each.path == workloadAccountPath; });
    assignAll(edit, values);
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
