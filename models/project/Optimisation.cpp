#include "project/Optimisation.h"

#include "base/Tr.h"
#include "chart/instancetypes/TypeEdits.h"
#include "checks/Fixing.h"
#include "checks/workloads/WorkloadChecks.h"

#include <QFileInfo>

namespace pw {

Result<Optimum> optimumFor(const Environment &environment, const Analysis &analysis, const OptimiserOptions &options,
                           const std::stop_token &stop)
{
    std::vector<ComputeConfig> configs;
    QStringList notes;
    for (const ValuesSource &file : environment.workloads.files) {
        const WorkloadDocument document = WorkloadDocument::read(file);
        if (const auto fault = std::ranges::find(document.findings, Severity::Error, &Finding::severity);
            fault != document.findings.end())
            return failure("workload-file", fault->message, {}, fault->origin);
        if (const ComputeConfig *config = configFor(document.spec, environment.workloads))
            configs.push_back(*config);
        else
            notes << Tr::tr("%1 is left out: it has no compute config for this environment.")
                         .arg(QFileInfo(file.name).fileName());
    }
    if (configs.empty())
        return failure("no-proposal", Tr::tr("There is no workload to find pools for."), notes.join(u' '));
    return optimise(analysis, configs, environment.pools, environment.prices(analysis.values()), options, stop)
        .map([&](Optimum optimum) {
            optimum.notes << notes;
            return optimum;
        });
}

Result<Environment> withOptimum(Environment environment, const Values &values, const Optimum &optimum)
{
    std::erase_if(environment.pools, [&](const NodePool &pool) {
        return std::ranges::count(optimum.replaced, pool.name, &NodePool::name) > 0;
    });
    List descriptions = descriptionsOf(environment.pools);
    std::ranges::copy(descriptionsOf(optimum.pools), std::back_inserter(descriptions));
    const int layer = static_cast<int>(values.layers.size()) - 1;
    LayerEdit edit(values, layer);
    TypeEdits types(edit);
    for (const auto &[name, spec] : optimum.instanceTypes) {
        if (types.types()[name] != spec)
            types.change(name, spec);
    }
    return NodePool::listFrom(descriptions)
        .and_then([&](const NodePools &pools) {
            environment.pools = pools;
            return withFix(environment.values.layers, {{}, layer, edit.edits(), {}});
        })
        .map([&](const std::vector<ValuesSource> &layers) {
            environment.values.layers = layers;
            return environment;
        });
}

} // namespace pw
