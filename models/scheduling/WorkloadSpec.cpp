#include "scheduling/WorkloadSpec.h"

#include "base/Tr.h"
#include "base/Tree.h"

#include <QRegularExpression>

#include <algorithm>

namespace pw {
namespace {

int nodeCountOr(const Value &count, int fallback)
{
    return count.isNumber() ? static_cast<int>(std::clamp<double>(count.number(), 0, NodeGroup::mostNodes + 1))
                            : fallback;
}

bool hasAnyKey(const Value &document, std::initializer_list<const char *> keys)
{
    return std::ranges::any_of(keys, [&](const char *key) { return !document[key].isAbsent(); });
}

bool isBareComputeConfig(const Value &document)
{
    return !hasAnyKey(document, {"compute_config", "entrypoint", "applications"})
           && hasAnyKey(document, {"head_node", "worker_nodes", "auto_select_worker_config", "configs"});
}

NodeGroup workerGroupOf(const Value &written, const Path &path)
{
    constexpr int usualMost = 10;
    NodeGroup group{.name = written["name"].display(),
                    .path = path,
                    .written = written,
                    .minNodes = nodeCountOr(written["min_nodes"], 0),
                    .maxNodes = nodeCountOr(written["max_nodes"], usualMost)};
    if (group.name.isEmpty())
        group.name = group.isDeclared() ? DeclaredShape::of(written).name() : group.instanceType();
    if (written["market_type"] == "SPOT")
        group.markets = NodeGroup::Markets::Spot;
    if (written["market_type"] == "PREFER_SPOT")
        group.markets = NodeGroup::Markets::PreferSpot;
    return group;
}

ComputeConfig computeConfigOf(const Value &written, const Path &path, const Value &sharedFlags)
{
    ComputeConfig config{path, written, written["flags"].isMap() ? merged(sharedFlags, written["flags"]) : sharedFlags};
    config.groups.push_back(
        {.name = "head", .path = path / "head_node", .written = written["head_node"], .isHead = true});
    for (int index = 0; const Value &worker : written["worker_nodes"].list())
        config.groups.push_back(workerGroupOf(worker, path / "worker_nodes" / index++));
    return config;
}

} // namespace

DeclaredShape DeclaredShape::of(const Value &node)
{
    const Value &asked = node["required_resources"];
    const auto either = [&](const char *key, const char *other) { return asked[asked[key].isNil() ? other : key]; };
    const auto label = [&](const QString &key) {
        return node[node["required_labels"][key].isNil() ? "labels" : "required_labels"][key].display();
    };
    return {.cpus = nodeCountOr(either("CPU", "cpu"), 0),
            .gpus = nodeCountOr(either("GPU", "gpu"), 0),
            .tpus = nodeCountOr(either("TPU", "tpu"), 0),
            .tpuHosts = nodeCountOr(either("tpu_hosts", "anyscale_tpu_hosts"), 0),
            .memory = Quantity::orZero(either("memory", "Memory")),
            .accelerator = asked["accelerator"].isSet() ? asked["accelerator"].display() : label(rayAcceleratorLabel),
            .topology = label(rayTopologyLabel),
            .isArm = asked["cpu_architecture"] == "arm64"};
}

QString DeclaredShape::name() const
{
    QString text = QStringLiteral("FP-%1CPU-%2GB").arg(cpus).arg(memory.units() >> 30);
    if (gpus > 0)
        text += QStringLiteral("-%1GPU").arg(gpus);
    else if (tpus > 0)
        text += QStringLiteral("-%1TPU-%2TPUHost").arg(tpus).arg(tpuHosts);
    if (gpus + tpus > 0 && !accelerator.isEmpty())
        text += u'-' + accelerator;
    return isArm ? text + "-ARM64" : text;
}

bool ComputeConfig::isAutomatic() const
{
    return written["auto_select_worker_config"].toBool() || (!listsWorkers() && written["head_node"].isNil());
}

bool ComputeConfig::crossesZones() const
{
    return written["enable_cross_zone_scaling"].toBool() || flags["allow-cross-zone-autoscaling"].toBool();
}

const Value &ComputeConfig::limit(const char *key) const
{
    return written[key].isNil() ? flags[key] : written[key];
}

const NodeGroup *ComputeConfig::group(const QString &name) const
{
    const auto found = std::ranges::find(groups, name, &NodeGroup::name);
    return found == groups.end() ? nullptr : &*found;
}

bool WorkloadSpec::isWorkload(const Value &document)
{
    return isBareComputeConfig(document)
           || hasAnyKey(document, {"compute_config", "entrypoint", "applications", "idle_termination_minutes",
                                   "image_uri", "containerfile"});
}

WorkloadSpec WorkloadSpec::from(const Value &document)
{
    WorkloadSpec spec{.root = document, .path = {"compute_config"}};
    if (isBareComputeConfig(document)) {
        spec.kind = Kind::ComputeConfig;
        spec.path = {};
    } else if (document["entrypoint"].isAbsent()) {
        if (hasAnyKey(document, {"applications", "query_auth_token_enabled", "version_name"}))
            spec.kind = Kind::Service;
        else if (hasAnyKey(document, {"idle_termination_minutes"}))
            spec.kind = Kind::Workspace;
    }
    const Value &config = document.at(spec.path);
    for (int index = 0; const Value &entry : config["configs"].list())
        spec.configs.push_back(computeConfigOf(entry, spec.path / "configs" / index++, config["flags"]));
    if (!spec.fallsBack() && !config.isString())
        spec.configs.push_back(computeConfigOf(config, spec.path, {}));
    return spec;
}

QString WorkloadSpec::kindName() const
{
    switch (kind) {
    case Kind::Job:
        return Tr::tr("Job");
    case Kind::Service:
        return Tr::tr("Service");
    case Kind::Workspace:
        return Tr::tr("Workspace");
    case Kind::ComputeConfig:
        return Tr::tr("Compute config");
    }
    Q_UNREACHABLE();
}

bool WorkloadSpec::keepsOrder() const
{
    return configs.size() < 2 || configs.front().flags["cloud_resource_strategy"] == "input_order";
}

std::optional<double> secondsIn(const Value &duration)
{
    static const QRegularExpression part(R"(\G(\d+\.?\d*|\.\d+)(ms|s|m|h))");
    static const QHash<QString, double> units{{"ms", 0.001}, {"s", 1}, {"m", 60}, {"h", 3600}};
    double seconds = 0;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : part.globalMatch(duration.string())) {
        seconds += match.captured(1).toDouble() * units[match.captured(2)];
        end = match.capturedEnd();
    }
    return end > 0 && end == duration.string().size() ? std::optional(seconds) : std::nullopt;
}

} // namespace pw
