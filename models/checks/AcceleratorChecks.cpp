#include "base/Names.h"
#include "base/Spelling.h"
#include "base/Tr.h"
#include "chart/instancetypes/Accelerators.h"
#include "chart/instancetypes/TypeFields.h"
#include "checks/Checks.h"
#include "checks/UserSetting.h"

#include <QRegularExpression>

namespace pw {
namespace {

Path acceleratorPath(const InstanceType &type, const QString &name)
{
    const Path resources = type.path / "resources";
    const List &listed = type.resources()["accelerators"].list();
    const auto found = std::ranges::find(listed, name, &Value::display);
    return found == listed.end() ? resources / (acceleratorKeyPrefix + name)
                                 : resources / "accelerators" / static_cast<int>(found - listed.begin());
}

/// Node labels and cloud consoles spell "T4" as "NVIDIA-T4" or "nvidia-tesla-t4".
QString knownAcceleratorIn(const QString &name)
{
    static const QRegularExpression vendor("^((nvidia|tesla)[-_ ]?)+", QRegularExpression::CaseInsensitiveOption);
    const QString bare = QString(name).remove(vendor);
    const auto found = std::ranges::find_if(knownAccelerators(), [&](const QString &known) {
        return sameLetters(known, bare) || sameLetters(known + u'B', bare);
    });
    return found == knownAccelerators().end() ? QString() : *found;
}

void checkAcceleratorName(Report &report, const InstanceType &type, const QString &name, const Value &labels)
{
    const Path path = acceleratorPath(type, name);
    const QString &provider = report.values.get("global.cloudProvider").string();
    if (!knownAccelerators().contains(name)) {
        const QString meant = knownAcceleratorIn(name);
        Report::Entry entry =
            report.warning("unknown-accelerator", path,
                           Tr::tr("Ray does not know the accelerator “%1” of %2, so tasks cannot ask for it by name.")
                                   .arg(name, type.name)
                               + didYouMean(meant.isEmpty() ? nearestSpelling(name, knownAccelerators()) : meant));
        if (!meant.isEmpty() && labels[name].isAbsent())
            path.last().isIndex() ? entry.fixTo(meant) : entry.fixMove(path.parent() / (acceleratorKeyPrefix + meant));
        return;
    }
    const bool isPlaced = labels[name].isSet() || type.spec["nodeSelector"].isSet() || isTpuAccelerator(name);
    if (isPlaced || report.covers(report.values.pathOf("global.cloudProvider"), Severity::Warning)
        || report.covers(report.values.pathOf("workloads.accelerator.enableDefaults"), Severity::Warning))
        return;
    const QString table = report.values.layout() == Layout::Flat ? "supportedAccelerators." + provider
                                                                 : "workloads.accelerator.nodeSelectors.additional";
    report.warning("accelerator-unmapped", path,
                   Tr::tr("The chart has no node label for %1 on %2, so pods of %3 can land on any GPU. Add its label "
                          "value under %4, "
                          "or give the type a node selector.")
                       .arg(name, provider, type.name, table));
}

bool lacksTpus(Provider provider)
{
    switch (provider) {
    case Provider::Azure:
    case Provider::Aws:
        return true;
    case Provider::Gcp:
    case Provider::Generic:
        return false;
    }
    Q_UNREACHABLE();
}

void checkTpu(Report &report, const InstanceType &type)
{
    const auto amountOf = [&](TypeField field) { return Quantity::orZero(typeField(type.spec, field)).units(); };
    const std::optional<Provider> provider = report.values.provider();
    const Value topology = typeField(type.spec, TypeField::TpuTopology);
    const Path topologyPath = type.path / "nodeSelector" / tpuTopologyLabel;
    const qint64 hosts = std::max<qint64>(amountOf(TypeField::TpuHosts), 1);
    const qint64 perHost = amountOf(TypeField::Tpu);
    const int chips = chipsInTopology(topology.display());
    if (provider && lacksTpus(*provider)) {
        report.error(
            "tpu-topology", type.path / "resources" / "TPU",
            Tr::tr("%1 asks for TPUs, which only GKE has. Remove it on %2.").arg(type.name, valuesSpelling(*provider)));
    } else if (!topology.isSet() || !type.spec["nodeSelector"][tpuAcceleratorLabel].isSet()) {
        report.warning("tpu-topology", type.path / "resources" / "TPU",
                       Tr::tr("GKE needs TPU pods to select both %1 and %2. Add them to the node selector of %3.")
                           .arg(tpuAcceleratorLabel, tpuTopologyLabel, type.name));
    } else if (chips == 0) {
        report.error("tpu-topology", topologyPath,
                     Tr::tr("“%1” is not a TPU topology. Write one such as 2x2 or 2x2x4.").arg(topology.display()));
    } else if (chips % hosts != 0 || chips / hosts != perHost) {
        report.error(
            "tpu-topology", topologyPath,
            Tr::tr("The topology %1 has %2 chips, but %3 has TPU %4 on %n host(s). Make TPU times %5 equal %2.",
                   nullptr, static_cast<int>(hosts))
                .arg(topology.display(), QString::number(chips), type.name, QString::number(perHost), tpuHostsKey));
    }
}

void checkDevices(Report &report, const InstanceType &type, const Value &labels)
{
    const Result<Shape> shape = type.shape();
    if (!shape || report.covers(type.path / "resources"))
        return;
    const QStringList accelerators = type.accelerators();
    const bool isExplained = report.covers(type.path / "accelerators", Severity::Warning)
                             || report.covers(type.path / "resources", Severity::Warning)
                             || report.covers(type.path / "GPU", Severity::Warning);
    for (const QString &name : accelerators)
        checkAcceleratorName(report, type, name, labels);
    const char *device = shape->devices.contains(gpuResource)   ? "GPU"
                         : shape->devices.contains(tpuResource) ? "TPU"
                                                                : nullptr;
    if (isExplained)
        return;
    if (device != nullptr && accelerators.isEmpty()) {
        report.warning(
            "device-without-accelerator", type.path / "resources" / device,
            Tr::tr(
                "%1 has %2 but names no accelerator, so its pods get neither the accelerator's node selector nor its "
                "toleration. Add accelerators to its resources.")
                .arg(type.name, device));
    } else if (!accelerators.isEmpty()
               && (shape->devices.empty()
                   || (device != nullptr
                       && isTpuAccelerator(accelerators.first()) != shape->devices.contains(tpuResource)))) {
        report.warning(
            "accelerator-without-device", acceleratorPath(type, accelerators.first()),
            Tr::tr("%1 names the accelerator %2 but has no %3 count, so its pods get no such device. Add it to the "
                   "resources.")
                .arg(type.name, accelerators.first(), isTpuAccelerator(accelerators.first()) ? "TPU" : "GPU"));
    }
    if (shape->devices.contains(tpuResource))
        checkTpu(report, type);
}

void checkDefaultsOff(Report &report)
{
    const UserSetting defaults(report, "workloads.accelerator.enableDefaults");
    if (defaults.path.isEmpty() || defaults.value.isSet())
        return;
    const bool setsLabels = report.values.get("workloads.accelerator.nodeSelectors.additional").isSet()
                            || report.values.get("workloads.accelerator.customNodeSelectorKey").isSet();
    const bool leavesPodsLoose = std::ranges::any_of(report.analysis.instanceTypes(), [](const InstanceType &type) {
        return type.home != InstanceType::Home::Default && !type.accelerators().isEmpty()
               && !type.spec["nodeSelector"].isSet();
    });
    if (setsLabels || leavesPodsLoose) {
        report.warning(
            "accelerator-defaults-off", defaults.path,
            Tr::tr("With %1 off, GPU pods get no accelerator selector at all, not even from nodeSelectors.additional. "
                   "Turn it on, or give each GPU type a node selector.")
                .arg(defaults.name));
    }
}

/// A label value that some type uses is judged in the pod it ends up in.
void checkUnusedLabelValues(Report &report)
{
    QStringList used;
    for (const InstanceType &type : report.analysis.instanceTypes())
        used << type.accelerators();
    for (const QString &table : {report.values.get("global.cloudProvider").string(), QString("additional")}) {
        const Path path = report.values.pathOf(qPrintable("workloads.accelerator.nodeSelectors." + table));
        if (path.isEmpty())
            continue;
        for (const auto &[name, label] : report.values.user.at(path).map()) {
            const QString problem = label.isString() ? names::labelValueProblem(label.string()) : QString();
            if (!problem.isEmpty() && !used.contains(name) && !report.covers(path / name, Severity::Warning))
                report.warning("bad-name", path / name,
                               Tr::tr("No node can have the label value “%1”. %2").arg(label.string(), problem));
        }
    }
}

} // namespace

void checkAccelerators(Report &report)
{
    checkUnusedLabelValues(report);
    checkDefaultsOff(report);
    const Value labels = acceleratorLabels(report.values);
    for (const InstanceType &type : report.analysis.instanceTypes()) {
        if (type.home != InstanceType::Home::Default)
            checkDevices(report, type, labels);
    }
}

} // namespace pw
