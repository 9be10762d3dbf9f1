#include "operations/azure/Job.h"

#include "base/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace pw {
namespace {

QString objectionToJob(const JobSpec &job, const std::vector<InstanceType> &types)
{
    static const QRegularExpression duration(R"(\A(\d+[hms])+\z)");
    if (job.name.trimmed().isEmpty() || job.entrypoint.trimmed().isEmpty())
        return Tr::tr("A job needs a name and an entrypoint.");
    if (job.resources.isEmpty() || job.resources.contains(QString()))
        return Tr::tr("A job needs at least one cloud resource, by its name.");
    if (QStringList(job.resources).removeDuplicates() > 0)
        return Tr::tr("The cloud resources to fall back across must differ.");
    if (job.resources.size() > 1 && job.cloudId.isEmpty())
        return Tr::tr("Falling back across resources needs the cloud's ARM ID.");
    if (job.resources.size() > 1 && !duration.match(job.timeout).hasMatch())
        return Tr::tr("“%1” is not a duration such as 15m.").arg(job.timeout);
    if (job.minWorkers < 0 || job.minWorkers > job.maxWorkers)
        return Tr::tr("The minimum number of workers is above the maximum.");
    for (const QString &name : {job.headType, job.workerType.isEmpty() ? job.headType : job.workerType}) {
        if (std::ranges::count(types, name, &InstanceType::name) == 0)
            return Tr::tr("There is no instance type “%1”.").arg(name);
    }
    return {};
}

} // namespace

JobSpec JobSpec::suggested(const CloudResource &resource, const std::vector<InstanceType> &types)
{
    const auto rank = [](const InstanceType &type) {
        static const Quantity headMemory = Quantity::parse("8Gi").value_or(Quantity());
        const Result<Shape> shape = type.shape();
        return shape ? std::tuple(!shape->devices.empty(), shape->memory < headMemory, shape->cpu)
                     : std::tuple(true, true, Quantity());
    };
    JobSpec job{.cloudId = resource.cloudId, .resources = {resource.name}};
    if (!types.empty())
        job.headType = job.workerType = std::ranges::min_element(types, {}, rank)->name;
    return job;
}

Result<Value> jobDocument(const JobSpec &job, const std::vector<InstanceType> &types)
{
    if (const QString objection = objectionToJob(job, types); !objection.isEmpty())
        return failure("invalid-job", objection);
    const Value workers =
        Map{{"instance_type", job.workerType}, {"min_nodes", job.minWorkers}, {"max_nodes", job.maxWorkers}};
    List configs;
    for (const QString &resource : job.resources) {
        configs.emplace_back(Map{{"cloud_resource", resource},
                                 {"head_node", Map{{"instance_type", job.headType}}},
                                 {"worker_nodes", job.workerType.isEmpty() ? List() : List{workers}}});
    }
    const Value flags =
        Map{{"cloud_resource_strategy", "input_order"}, {"cloud_resource_starting_timeout", job.timeout}};
    const Value fallback = Map{{"cloud", anyscaleCloudName(job.cloudId)}, {"flags", flags}, {"configs", configs}};
    return Value(Map{{"name", job.name},
                     {"entrypoint", job.entrypoint},
                     {"working_dir", job.workingDir.isEmpty() ? Value() : Value(job.workingDir)},
                     {"compute_config", configs.size() == 1 ? configs.front() : fallback}});
}

QString anyscaleCloudName(const QString &cloudId)
{
    return cloudId.trimmed().toLower();
}

} // namespace pw
