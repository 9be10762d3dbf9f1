#include "scheduling/provisioners/ComputeClass.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/instancetypes/InstanceType.h"
#include "scheduling/nodes/Allocatable.h"
#include "scheduling/provisioners/ManifestFields.h"

#include <algorithm>

namespace pw {
namespace {

const QString machineFamilyLabel = QStringLiteral("cloud.google.com/machine-family");

const QMap<QString, QString> &gkeGpuTypeOfName()
{
    static const QMap<QString, QString> types{{"T4", "nvidia-tesla-t4"},
                                              {"P4", "nvidia-tesla-p4"},
                                              {"P100", "nvidia-tesla-p100"},
                                              {"V100", "nvidia-tesla-v100"},
                                              {"L4", "nvidia-l4"},
                                              {"A100-40G", "nvidia-tesla-a100"},
                                              {"A100-80G", "nvidia-a100-80gb"},
                                              {"H100", "nvidia-h100-80gb"},
                                              {"H100-MEGA", "nvidia-h100-mega-80gb"},
                                              {"H200", "nvidia-h200-141gb"},
                                              {"B200", "nvidia-b200"},
                                              {"GB200", "nvidia-gb200"},
                                              {"RTX-PRO-6000", "nvidia-rtx-pro-6000"}};
    return types;
}

/// What one priority asks of a machine.
struct MachineWish {
    QString size;
    QString family;
    int cores = 0;
    int gibibytes = 0;
    QString gpuType;
    int gpus = 0;
    QString tpuType;
    int tpus = 0;

    /// These GPUs are attached to an N1 machine. All others come with their size.
    [[nodiscard]] bool attachesGpus() const
    {
        return QStringList{"T4", "P4", "P100", "V100"}.contains(gkeGpuTypeOfName().key(gpuType));
    }

    [[nodiscard]] QString impliedFamily() const
    {
        static const QHash<QString, QString> tpuFamilies{
            {"tpu-v5-lite-podslice", "ct5lp"}, {"tpu-v5p-slice", "ct5p"}, {"tpu-v6e-slice", "ct6e"}};
        if (!family.isEmpty() || !size.isEmpty())
            return family;
        if (!tpuType.isEmpty())
            return tpuFamilies.value(tpuType, tpuType);
        if (!gpuType.isEmpty())
            return attachesGpus() ? "n1" : "";
        return "e2";
    }

    [[nodiscard]] bool admits(const MachineSize &machine) const
    {
        const bool hasGpus = gpuType.isEmpty() || attachesGpus()
                             || (gkeGpuType(machine.accelerator) == gpuType && (gpus == 0 || machine.gpus == gpus));
        const QString wanted = impliedFamily();
        return (size.isEmpty() ? !machine.isBurstable() : machine.name == size)
               && (wanted.isEmpty() || machine.name.section(u'-', 0, 0) == wanted) && machine.cores >= cores
               && machine.mebibytes >= gibibytes * 1024LL && hasGpus && (tpus == 0 || machine.tpus() == tpus);
    }
};

class ComputeClassReader {
public:
    explicit ComputeClassReader(const Value &manifest)
        : m_class{.kind = Provisioner::Kind::ComputeClass,
                  .name = manifest["metadata"]["name"].display(),
                  .sizeKeys = {sizeLabel, archLabel, machineFamilyLabel, gkeGpuLabel},
                  .namesItsSizes = true},
          m_spec(m_fields.ofType(manifest, "spec", Value::Type::Map))
    {}

    Result<Provisioner> read()
    {
        m_fields.expectKeys(m_spec, {"priorities", "priorityDefaults", "nodePoolAutoCreation", "nodePoolConfig",
                                     "whenUnsatisfiable", "activeMigration", "autoscalingPolicy", "autopilot"});
        const Value creation = m_fields.ofType(m_spec, "nodePoolAutoCreation", Value::Type::Map);
        m_class.makesNodes =
            m_fields.ofType(creation, "enabled", Value::Type::Bool).toBool() || m_spec["autopilot"]["enabled"].toBool();
        const Value priorities = m_fields.ofType(m_spec, "priorities", Value::Type::List);
        for (int place = 0; const Value &priority : priorities.list())
            readPriority(priority, place++);
        if (m_fields.choice(m_spec, "whenUnsatisfiable", {"DoNotScaleUp", "ScaleUpAnyway"}) == u"ScaleUpAnyway")
            readPriority(Map(), priorities.size());
        m_class.assumptions << Tr::tr(
            "GKE is taken to make the cheapest machine of the first priority that holds the pod.");
        return m_fields.verdict().map([this] { return std::move(m_class); });
    }

private:
    void readPriority(const Value &written, int place)
    {
        constexpr int most = 100'000;
        if (!written.isMap())
            return m_fields.fail(written, Tr::tr("A priority is a map, such as machineFamily: n2."));
        m_fields.expectKeys(written, {"machineFamily", "machineType", "minCores", "minMemoryGb", "gpu", "tpu", "spot",
                                      "flexStart", "reservations", "location", "storage", "maxPodsPerNode",
                                      "nodeLabels", "taints", "priorityScore", "nodepools"});
        const Value gpu = m_fields.ofType(written, "gpu", Value::Type::Map);
        const Value tpu = m_fields.ofType(written, "tpu", Value::Type::Map);
        const MachineWish wish{.size = m_fields.ofType(written, "machineType", Value::Type::String).string(),
                               .family = m_fields.ofType(written, "machineFamily", Value::Type::String).string(),
                               .cores = m_fields.wholeNumber(written, "minCores", 0, most).value_or(0),
                               .gibibytes = m_fields.wholeNumber(written, "minMemoryGb", 0, most).value_or(0),
                               .gpuType = gpu["type"].display(),
                               .gpus = m_fields.wholeNumber(gpu, "count", 0, most).value_or(0),
                               .tpuType = tpu["type"].display(),
                               .tpus = m_fields.wholeNumber(tpu, "count", 0, most).value_or(0)};
        const int maxPods = m_fields.wholeNumber(written, "maxPodsPerNode", 1, most).value_or(0);
        const std::optional<int> score = m_fields.wholeNumber(written, "priorityScore", 0, most);
        Provisioner::Variant variant = variantOf(written, wish);
        variant.rank = score ? -*score : place;
        if (!m_class.makesNodes || written["nodepools"].isSet())
            return;
        m_class.variants.push_back(variant);
        m_class.namesItsSizes = m_class.namesItsSizes && (!wish.size.isEmpty() || wish.gpus > 0);
        const size_t before = m_class.offerings.size();
        for (const MachineSize &size : MachineSize::all()) {
            if (size.cloud == Provider::Gcp && wish.admits(size))
                addOffering(size, wish, maxPods);
        }
        if (m_class.offerings.size() == before)
            m_class.unknownSizes
                << (QStringList{wish.size, wish.family, wish.gpuType, wish.tpuType}.join(u' ').simplified());
    }

    Provisioner::Variant variantOf(const Value &written, const MachineWish &wish)
    {
        const Value &config = m_spec["nodePoolConfig"];
        Provisioner::Variant variant{.taints = m_fields.taints(config, "taints"),
                                     .isSpot = m_fields.ofType(written, "spot", Value::Type::Bool).toBool()};
        std::ranges::copy(m_fields.taints(written, "taints"), std::back_inserter(variant.taints));
        // The class named default is for the pods that select none.
        if (m_class.name != u"default")
            variant.taints.push_back({computeClassLabel, m_class.name, "NoSchedule"});
        if (!wish.gpuType.isEmpty() || !wish.tpuType.isEmpty())
            variant.taints.push_back({wish.gpuType.isEmpty() ? tpuResource : gpuResource, "present", "NoSchedule"});
        Map labels{{"kubernetes.io/os", "linux"},
                   {computeClassLabel, m_class.name},
                   {gkeSpotLabel, variant.isSpot ? Value("true") : Value()},
                   {tpuAcceleratorLabel, Value(wish.tpuType).ifSet()},
                   {tpuTopologyLabel, written["tpu"]["topology"]}};
        labels.setAll(m_fields.labels(config, "nodeLabels"));
        labels.setAll(m_fields.labels(written, "nodeLabels"));
        variant.labels = labels;
        return variant;
    }

    void addOffering(const MachineSize &size, const MachineWish &wish, int maxPods)
    {
        Amounts capacity = advertisedCapacity(size);
        if (wish.attachesGpus())
            capacity.insert(gpuResource, Quantity::fromUnits(std::max(wish.gpus, 1)));
        m_class.offerings.push_back(
            {.size = &size,
             .variant = m_class.variants.size() - 1,
             .labels =
                 Map{{sizeLabel, size.name},
                     {archLabel, size.isArm() ? "arm64" : "amd64"},
                     {machineFamilyLabel, size.name.section(u'-', 0, 0)},
                     {gkeGpuLabel, Value(wish.attachesGpus() ? wish.gpuType : gkeGpuType(size.accelerator)).ifSet()}},
             .capacity = Footprint::of(capacity),
             .allocatable =
                 Footprint::of(estimateAllocatable(*Platform::find("gke"), &size, capacity, maxPods).amounts)});
    }

    ManifestFields m_fields;
    Provisioner m_class;
    Value m_spec;
};

} // namespace

Result<Provisioner> readComputeClass(const Value &manifest)
{
    return ComputeClassReader(manifest).read();
}

QString gkeGpuType(const QString &accelerator)
{
    return gkeGpuTypeOfName().value(accelerator);
}

QStringList gkeGpuTypes()
{
    return gkeGpuTypeOfName().values();
}

} // namespace pw
