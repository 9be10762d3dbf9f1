#include "base/Tr.h"
#include "chart/patches/Annotations.h"
#include "chart/rules/ChartRules.h"
#include "chart/rules/PatchWriter.h"

namespace pw {
namespace {

void writeTolerances(PatchWriter &out, const Setting &group, const QString &title, const QString &selector)
{
    out.begin(title, group, selector);
    for (const Setting &taint : group.sortedMembers()) {
        const Setting key{Value(taint.path.last().key(), taint.value.origin().atKey()), {}};
        out.toleration(flatToleration(key.bare(), taint.value), taint);
    }
}

/// The operations are fixed here; chart 1.8.0 has the same ones as its defaults.
void writeMarkets(PatchWriter &out, const Setting &provider, const Setting &karpenter)
{
    const bool onAws = provider.asProvider() == Provider::Aws;
    const bool usesKarpenter = onAws && karpenter.isSet();
    const Setting &cause = usesKarpenter ? karpenter : provider;
    const Value &lists =
        chartDefaults(Layout::Nested)["workloads"]["marketType"][usesKarpenter ? "karpenter" : provider.value.string()];
    for (const bool spot : {!onAws, onAws}) {
        out.begin(spot ? Tr::tr("Spot nodes") : Tr::tr("On-demand nodes"), cause,
                  annotations::marketType + (spot ? " in (SPOT)" : " in (ON_DEMAND)"));
        for (const Value &operation : lists[spot ? "spot" : "ondemand"].list())
            out.add(operation["path"].string(), operation["value"], cause);
    }
}

void writeAccelerators(PatchWriter &out, const Setting &values, const Setting &provider)
{
    const Value &customKey = values.value["acceleratorNodeSelector"];
    const QString key = customKey.isSet() && provider.asProvider() != Provider::Azure
                            ? customKey.text()
                            : standardAcceleratorLabel(provider.asProvider());
    for (const Setting &label : (values / "supportedAccelerators" / provider.value.string()).sortedMembers())
        out.acceleratorSelector(key, label);
}

} // namespace

Value flatToleration(const Value &key, const Value &taint)
{
    const Value &value = taint["value"];
    const Value &effect = taint["effect"];
    return {Map{{"key", key},
                {"operator", value.isSet() ? "Equal" : "Exists"},
                {"value", value.isSet() ? Value(value.text(), value.origin()) : Value()},
                {"effect", effect.isSet() ? Value(effect.text(), effect.origin()) : Value("NoSchedule")}},
            taint.origin()};
}

Rendered renderFlatChart(const Value &effective)
{
    const Setting values{effective, {}};
    const Setting provider = values / "cloudProvider";
    const Setting defaults = values / "defaultInstanceTypes";
    const Setting additional = values / "additionalInstanceTypes";
    const Setting tolerances = values / "workloadDefaultTolerances";
    const bool isCloud = isPublicCloud(provider.asProvider());

    Map types = defaults.value.map();
    for (const auto &[name, type] : additional.value.map())
        types.set(name, type);

    PatchWriter out;
    out.serviceAccount(values / "workloadServiceAccountName", values / "iamMappingAnnotation");
    out.azureIdentity(provider, {Value("10000", provider.value.origin()), provider.path});
    writeTolerances(out, tolerances / "all", Tr::tr("Every market"), {});
    writeTolerances(out, tolerances / "spot", Tr::tr("Spot tolerations"), annotations::marketType + " in (SPOT)");
    writeTolerances(out, tolerances / "gpu", Tr::tr("Accelerator tolerations"), annotations::acceleratorType);
    if (isCloud)
        writeMarkets(out, provider, values / "enableKarpenterSupport");
    out.zoneSelector(values / "enableZoneNodeSelector");
    out.keepOffGpuNodes(provider);
    if (isCloud)
        writeAccelerators(out, values, provider);
    out.instanceTypes(filled(defaults.value, additional.value), defaults, additional, [](const Value &toleration) {
        const Value &key = toleration["key"];
        Map made = flatToleration(key.isNil() ? Value::null() : Value(key.text(), key.origin()), toleration).map();
        if (toleration["effect"] == "")
            made.set("effect", "");
        return Value(made, toleration.origin());
    });
    out.ingress(values / "ingressAddress", {}, values / "ingress-nginx");
    if (const Setting secret = values.at("aws.credentialSecret"); secret.at("enabled").isSet())
        out.awsCredentialsInTwoContainers(secret / "enabled", secret / "name", secret / "podMountPath");
    out.usersPatches(values / "additionalPatches");
    return {types, out.finish(), {}};
}

} // namespace pw
