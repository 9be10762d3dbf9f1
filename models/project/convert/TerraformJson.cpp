#include "project/convert/TerraformJson.h"

#include "base/Tree.h"

namespace pw {
namespace {

void collectModule(const Value &module, std::vector<TerraformResource> &resources)
{
    for (const Value &each : module["resources"].list()) {
        if (each["mode"] != "data")
            resources.push_back(
                {each["address"].string(), each["type"].string(), each["values"], each["sensitive_values"]});
    }
    for (const Value &child : module["child_modules"].list())
        collectModule(child, resources);
}

} // namespace

std::vector<TerraformResource> TerraformResource::allIn(const Value &shown)
{
    std::vector<TerraformResource> resources;
    collectModule(shown[shown["planned_values"].isMap() ? "planned_values" : "values"]["root_module"], resources);
    QHash<QString, Value> changes;
    for (const Value &each : shown["resource_changes"].list())
        changes.insert(each["address"].string(), each["change"]);
    for (TerraformResource &resource : resources) {
        const Value change = changes.value(resource.address);
        // A plan's own list lacks the marks that come from the provider's schema.
        if (change["after_sensitive"].isSet())
            resource.sensitive = merged(resource.sensitive, change["after_sensitive"]);
        walk(change["after_unknown"], [&](const Path &path, const Value &mark) {
            if (mark.toBool() && !path.isEmpty())
                resource.values = withValue(resource.values, path, unknown);
            return true;
        });
    }
    return resources;
}

bool TerraformResource::isSensitive(const Path &path) const
{
    for (int depth = 0; depth <= path.size(); ++depth) {
        if (sensitive.at(path.first(depth)).toBool())
            return true;
    }
    return false;
}

} // namespace pw
