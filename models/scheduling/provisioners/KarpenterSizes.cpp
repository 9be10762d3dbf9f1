#include "scheduling/provisioners/KarpenterSizes.h"

#include "scheduling/machines/MachineSizes.h"
#include "scheduling/nodes/Allocatable.h"
#include "yaml/Resources.h"

#include <QRegularExpression>

#include <cmath>

namespace pw {
namespace {

using KarpenterKind = Provisioner::Kind;

struct SizeTable {
    std::vector<LabelledSize> sizes;
    QSet<QString> keys;

    void add(const MachineSize &size, Map labels)
    {
        static const Value arm = "arm64";
        static const Value x86 = "amd64";
        labels.set(sizeLabel, size.name);
        labels.set(archLabel, size.isArm() ? arm : x86);
        for (const Map::Entry &label : labels)
            keys << label.key;
        sizes.push_back({&size, std::move(labels)});
    }
};

SizeTable readAwsSizes(KarpenterKind kind)
{
    const QString prefix = Provisioner{.kind = kind}.labelPrefix();
    const QStringList lines =
        QString::fromLatin1(resourceBytes(":/catalogues/karpenter-aws-labels.csv")).split(u'\n', Qt::SkipEmptyParts);
    QStringList keys = lines[1].split(u',') << "cpu"
                                            << "memory";
    for (QString &key : keys)
        key.prepend(prefix);
    SizeTable table;
    for (const QString &line : lines.mid(2)) {
        QStringList cells = line.split(u',');
        const MachineSize &size = *MachineSize::find(cells.first());
        cells << QString::number(size.cores) << QString::number(size.mebibytes);
        Map labels;
        for (qsizetype column = 1; column < cells.size(); ++column) {
            if (!cells[column].isEmpty())
                labels.set(keys[column], cells[column]);
        }
        const bool isTiny = size.cores < 2 || size.name.endsWith(u".nano") || size.name.endsWith(u".micro")
                            || size.name.endsWith(u".small");
        if (kind != KarpenterKind::EksAutoMode || !isTiny)
            table.add(size, std::move(labels));
    }
    return table;
}

SizeTable readAzureSizes()
{
    // Standard_NC24ads_A100_v4: family, subfamily, cores, features, accelerator and version.
    static const QRegularExpression form(R"(^Standard_([A-Z])([A-Z]*)\d+([a-z]*)(?:_(?!v\d)\w+?)?(?:_v(\d))?$)");
    const QString prefix = Provisioner{.kind = KarpenterKind::KarpenterAzure}.labelPrefix();
    SizeTable table;
    for (const MachineSize &size : MachineSize::all()) {
        const QRegularExpressionMatch parts =
            size.cloud == Provider::Azure ? form.match(size.name) : QRegularExpressionMatch();
        const bool isConfidential = parts.captured(2).endsWith(u"CC");
        if (!parts.hasMatch() || isConfidential || size.cores < 2 || size.accelerator.startsWith(u"AMD"))
            continue;
        const QString version = parts.captured(4);
        const auto ofGpu = [&](const QString &text) { return size.gpus > 0 ? Value(text) : Value(); };
        table.add(size, {{prefix + "name", size.name},
                         {prefix + "family", parts.captured(1)},
                         {prefix + "series", parts.captured(1) + parts.captured(2) + parts.captured(3)
                                                 + (version.isEmpty() ? QString() : "_v" + version)},
                         {prefix + "version", version.isEmpty() ? QStringLiteral("1") : version},
                         {prefix + "cpu", QString::number(size.cores)},
                         {prefix + "memory", QString::number(size.mebibytes)},
                         {prefix + "gpu-name", ofGpu(size.accelerator.section(u'-', 0, 0))},
                         {prefix + "gpu-count", QString::number(size.gpus)},
                         {prefix + "gpu-manufacturer", ofGpu("nvidia")}});
    }
    return table;
}

/// Each is read when it is first needed.
const SizeTable &sizeTableOf(KarpenterKind kind)
{
    if (kind == KarpenterKind::KarpenterAzure) {
        static const SizeTable azure = readAzureSizes();
        return azure;
    }
    if (kind == KarpenterKind::EksAutoMode) {
        static const SizeTable autoMode = readAwsSizes(kind);
        return autoMode;
    }
    static const SizeTable aws = readAwsSizes(kind);
    return aws;
}

constexpr double allTheRest = 1e9;
/// Karpenter's setting VM_MEMORY_OVERHEAD_PERCENT.
constexpr double memoryOverhead = 0.075;

qint64 milliOfMebibytes(double count)
{
    return Quantity::fromMebibytes(static_cast<qint64>(count)).milli();
}

/// What is set aside of a node's disk: 1 GiB for the kubelet, and a tenth against eviction.
qint64 diskReserved(qint64 milli)
{
    return milliOfMebibytes(1024) + milli / 10;
}

Offering azureOffering(const LabelledSize &machine, const NodeClassSettings &settings)
{
    using enum Footprint::Axis;
    constexpr int defaultPods = 250;
    constexpr double evictionMebibytes = 750;
    const MachineSize &size = *machine.size;
    const auto advertised = static_cast<double>(size.mebibytes >> 10 << 10);
    Offering made{.size = &size, .labels = machine.labels};
    made.capacity.milli = {size.cores * 1000LL, milliOfMebibytes(std::ceil(advertised * (1 - memoryOverhead))),
                           (settings.maxPods > 0 ? settings.maxPods : defaultPods) * 1000LL, settings.disk.milli(),
                           size.gpus * 1000LL};
    Footprint reserved;
    reserved.milli[Cpu] = static_cast<qint64>(tiered(size.cores, {{1, 60}, {1, 40}, {2, 20}, {allTheRest, 10}}));
    reserved.milli[Memory] = milliOfMebibytes(
        tiered(advertised, {{4096, 0.25}, {4096, 0.2}, {8192, 0.1}, {114688, 0.06}, {allTheRest, 0.02}})
        + evictionMebibytes);
    reserved.milli[Disk] = diskReserved(settings.disk.milli());
    made.allocatable = made.capacity.minus(reserved);
    return made;
}

qint64 evictionMilli(const QString &written, qint64 capacity)
{
    if (written.endsWith(u'%'))
        return static_cast<qint64>(std::clamp(written.chopped(1).toDouble() / 100, 0.0, 1.0)
                                   * static_cast<double>(capacity));
    return written.isEmpty() ? milliOfMebibytes(100) : Quantity::orZero(written).milli();
}

Offering awsOffering(KarpenterKind kind, const LabelledSize &machine, const NodeClassSettings &settings)
{
    using enum Footprint::Axis;
    constexpr int mostAutoModePods = 110;
    constexpr int armFirmwareMebibytes = 64;
    static const std::array prefixes{Provisioner{.kind = KarpenterKind::KarpenterAws}.labelPrefix(),
                                     Provisioner{.kind = KarpenterKind::EksAutoMode}.labelPrefix()};
    const MachineSize &size = *machine.size;
    const auto label = [&](const char *key) {
        return machine.labels[prefixes.at(kind == KarpenterKind::EksAutoMode ? 1 : 0) + QLatin1String(key)].string();
    };
    int pods = settings.maxPods > 0 ? settings.maxPods : size.maxPods;
    pods = settings.podsPerCore > 0 ? std::min(pods, settings.podsPerCore * size.cores) : pods;
    pods = kind == KarpenterKind::EksAutoMode ? std::min(pods, mostAutoModePods) : pods;
    const auto memory =
        static_cast<double>(size.mebibytes - (machine.labels[archLabel] == "arm64" ? armFirmwareMebibytes : 0));
    const qint64 localDisk = settings.usesLocalDisks ? label("local-nvme").toLongLong() * 1'000'000'000'000 : 0;
    const QString accelerator = label("accelerator-name");
    const QString gpuMaker = label("gpu-manufacturer");

    Offering made{.size = &size,
                  .labels = machine.labels,
                  .isSpecial = size.isMetal() || !gpuMaker.isEmpty() || !accelerator.isEmpty()};
    made.capacity.milli = {size.cores * 1000LL, milliOfMebibytes(memory - std::ceil(memory * memoryOverhead)),
                           pods * 1000LL, localDisk > 0 ? localDisk : settings.disk.milli(), size.gpus * 1000LL};
    if (gpuMaker == u"amd")
        made.capacity.milli[AmdGpu] = label("gpu-count").toLongLong() * 1000;
    if (accelerator.startsWith(u"inferentia") || accelerator.startsWith(u"trainium"))
        made.capacity.milli[Neuron] = label("accelerator-count").toLongLong() * 1000;

    Footprint reserved;
    reserved.milli[Cpu] = static_cast<qint64>(tiered(size.cores, {{1, 60}, {1, 10}, {2, 5}, {allTheRest, 2.5}}));
    reserved.milli[Memory] = milliOfMebibytes(11.0 * (settings.reservesForMaxPods ? pods : size.maxPods) + 255);
    reserved.milli[Disk] = diskReserved(made.capacity.milli[Disk]);
    for (const Footprint::Axis axis : {Cpu, Memory}) {
        const QString &resource = Footprint::resources()[axis];
        qint64 &amount = reserved.milli.at(axis);
        amount = settings.kubeReserved.value(resource, Quantity::fromMilli(amount)).milli()
                 + settings.systemReserved.value(resource).milli();
    }
    reserved.milli[Memory] += evictionMilli(settings.memoryEviction, made.capacity.milli[Memory]);
    made.allocatable = made.capacity.minus(reserved);
    return made;
}

} // namespace

bool runsImage(const Value &spec, QStringView family)
{
    const Value &image = spec["amiFamily"].isSet() ? spec["amiFamily"] : spec["amiSelectorTerms"].item(0)["alias"];
    return image.string().startsWith(family, Qt::CaseInsensitive);
}

int podVolumeIn(const Value &spec)
{
    const List &volumes = spec["blockDeviceMappings"].list();
    // Bottlerocket keeps them on a second volume.
    const bool isSecond = runsImage(spec, u"bottlerocket");
    auto found = std::ranges::find_if(volumes, [](const Value &each) { return each["rootVolume"].toBool(); });
    if (found == volumes.end())
        found = std::ranges::find_if(volumes,
                                     [&](const Value &each) { return !isSecond || each["deviceName"] != "/dev/xvda"; });
    return found == volumes.end() ? -1 : static_cast<int>(found - volumes.begin());
}

const std::vector<LabelledSize> &karpenterSizes(Provisioner::Kind kind)
{
    return sizeTableOf(kind).sizes;
}

const QSet<QString> &karpenterSizeKeys(Provisioner::Kind kind)
{
    return sizeTableOf(kind).keys;
}

Map karpenterLabelsOf(const MachineSize &size)
{
    const std::vector<LabelledSize> &sizes =
        karpenterSizes(size.cloud == Provider::Azure ? KarpenterKind::KarpenterAzure : KarpenterKind::KarpenterAws);
    const auto found = std::ranges::find(sizes, &size, &LabelledSize::size);
    return found == sizes.end() ? Map() : found->labels.map();
}

Offering karpenterOffering(Provisioner::Kind kind, const LabelledSize &machine, const NodeClassSettings &settings)
{
    return kind == KarpenterKind::KarpenterAzure ? azureOffering(machine, settings)
                                                 : awsOffering(kind, machine, settings);
}

} // namespace pw
