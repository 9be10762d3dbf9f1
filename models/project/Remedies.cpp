#include "project/Remedies.h"

#include "base/Tree.h"
#include "chart/values/LayerEdit.h"
#include "checks/Fixing.h"
#include "scheduling/PlatformMarks.h"

namespace pw {

Result<Environment> withRemedy(Environment environment, const Values &values, const Remedy &remedy)
{
    if (const auto pool = std::ranges::find(environment.pools, remedy.pool, &NodePool::name);
        pool != environment.pools.end()) {
        return NodePool::from(withPoolField(pool->written, remedy.path, remedy.value))
            .map([&](const NodePool &changed) {
                *pool = changed;
                environment.pools = withGkeGpuTaints(environment.pools);
                return environment;
            });
    }
    const int writer = values.layerOf(nearestOrigin(values.user, remedy.path));
    const bool isWritten = writer >= 0 && !values.user.at(remedy.path.parent()).isAbsent();
    const int layer = isWritten ? writer : static_cast<int>(values.layers.size()) - 1;
    LayerEdit edit(values, layer);
    edit.assign(remedy.path, remedy.value);
    return withFix(environment.values.layers, {remedy.title, layer, edit.edits(), {}})
        .map([&](const std::vector<ValuesSource> &layers) {
            environment.values.layers = layers;
            return environment;
        });
}

} // namespace pw
