#include "operations/azure/Job.h"

#include "base/Tr.h"

#include "chart/analysis/Analysis.h"
#include "scheduling/WorkloadSpec.h"
#include <algorithm>

namespace pw {
namespace {

QString objectionToResource(const JobResource &resource)
{
    if (resource.minWorkers < 0 || resource.minWorkers > resource.maxWorkers)
        return Tr::tr("The minimum number of workers is above the maximum.");
    if (resource.maxWorkers < 1)
        return Tr::tr("max_nodes must be at least 1.");
    for (const QString &name :
         {resource.headType, resource.workerType.isEmpty() ? resource.headType : resource.workerType}) {
        if (name.isEmpty() || (resource.types && !resource.types->contains(name)))
            return Tr::tr("There is no instance type “%1”.").arg(name);
    }
    return {};
}

QString objectionToJob(const JobSpec &job)
{
    QStringList names;
    std::ranges::transform(job.resources, std::back_inserter(names), &JobResource::name);
    if (job.name.trimmed().isEmpty() || job.entrypoint.trimmed().isEmpty())
        return Tr::tr("A job needs a name and an entrypoint.");
    if (names.isEmpty() || names.contains(QString()))
        return Tr::tr("A job needs at least one cloud resource, by its name.");
    if (names.removeDuplicates() > 0)
        return Tr::tr("The cloud resources to fall back across must differ.");
    if (names.size() > 1 && job.cloud.isEmpty())
        return Tr::tr("Falling back across resources needs the cloud: on Azure its ARM ID, elsewhere its name.");
    if (names.size() > 1 && !secondsIn(job.timeout))
        return Tr::tr("“%1” is not a duration such as 15m.").arg(job.timeout);
    for (const JobResource &resource : job.resources) {
        if (const QString objection = objectionToResource(resource); !objection.isEmpty())
            return names.size() > 1 ? Tr::tr("%1: %2").arg(resource.name, objection) : objection;
    }
    return {};
}

} // namespace

JobResource JobResource::suggested(const QString &name, const std::vector<InstanceType> &types)
{
    const auto rank = [](const InstanceType &type) {
        static const Quantity headMemory = Quantity::parse("8Gi").value_or(Quantity());
        const Result<Shape> shape = type.shape();
        return shape ? std::tuple(!shape->devices.empty(), shape->memory < headMemory, shape->cpu)
                     : std::tuple(true, true, Quantity());
    };
    JobResource resource{.name = name};
    std::ranges::transform(types, std::back_inserter(resource.types.emplace()), &InstanceType::name);
    if (!types.empty())
        resource.headType = resource.workerType = std::ranges::min_element(types, {}, rank)->name;
    return resource;
}

JobResource JobResource::movedTo(const QString &other, const Environments &environments) const
{
    JobResource moved = *this;
    moved.name = other;
    moved.types.reset();
    const int place = environments.empty() ? -1 : environments.front().workloads.placeOf(other);
    if (place < 0 || environments.size() < 2)
        return moved;
    const JobResource own = suggested(other, Analysis(environments[static_cast<size_t>(place)].values).instanceTypes());
    moved.types = own.types;
    for (QString *type : {&moved.headType, &moved.workerType}) {
        if (!type->isEmpty() && !own.types.value_or(QStringList()).contains(*type))
            *type = own.headType;
    }
    return moved;
}

JobSpec JobSpec::suggested(const CloudResource &resource, const std::vector<InstanceType> &types)
{
    return {.cloud = resource.cloudForProgram().value_or(QString()),
            .resources = {JobResource::suggested(resource.name, types)}};
}

Result<Value> jobDocument(const JobSpec &job)
{
    if (const QString objection = objectionToJob(job); !objection.isEmpty())
        return failure("invalid-job", objection);
    List configs;
    for (const JobResource &resource : job.resources) {
        const Value workers = Map{{"instance_type", resource.workerType},
                                  {"min_nodes", resource.minWorkers},
                                  {"max_nodes", resource.maxWorkers}};
        configs.emplace_back(Map{{"cloud_resource", resource.name},
                                 {"head_node", Map{{"instance_type", resource.headType}}},
                                 {"worker_nodes", resource.workerType.isEmpty() ? List() : List{workers}}});
    }
    const Value flags =
        Map{{"cloud_resource_strategy", "input_order"}, {"cloud_resource_starting_timeout", job.timeout}};
    const Value fallback = Map{{"cloud", job.cloud}, {"flags", flags}, {"configs", configs}};
    return Value(Map{{"name", job.name},
                     {"entrypoint", job.entrypoint},
                     {"working_dir", job.workingDir.isEmpty() ? Value() : Value(job.workingDir)},
                     {"compute_config", configs.size() == 1 ? configs.front() : fallback}});
}

} // namespace pw
