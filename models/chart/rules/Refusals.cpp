#include "base/Tr.h"
#include "chart/rules/ChartRules.h"
#include "chart/rules/PatchWriter.h"
#include "chart/values/ChartRelease.h"

#include <algorithm>

namespace pw {
namespace {

class RefusalList {
public:
    explicit RefusalList(const Value &effective) : root{effective, {}} {}

    /// The templates reach through these, which fails on anything but a map.
    void sections(std::initializer_list<const char *> paths)
    {
        for (const char *path : paths)
            section(root.at(path));
    }

    void section(const Setting &setting)
    {
        if (setting.value.isNil()) {
            add(Refusal::Kind::DeletedSection, setting,
                Tr::tr("%1 is empty or null, which deletes a section that the chart reads.").arg(setting.path.text()),
                Tr::tr("Remove the key, or write {} after it."));
        } else if (!setting.value.isMap()) {
            wrongType(setting, Map());
        }
    }

    void required(const Setting &setting, const QString &reason)
    {
        if (!setting.value.isNil() && setting.value != "")
            return;
        const QString path = setting.path.text();
        add(Refusal::Kind::Missing, setting, Tr::tr("%1 is not set. %2").arg(path, reason),
            Tr::tr("Set it here, or supply it from another values file or with --set %1=….").arg(path));
    }

    /// `like` is any value of the type that is needed.
    void typed(const Setting &setting, const Value &like)
    {
        if (setting.isSet() && setting.value.type() != like.type())
            wrongType(setting, like);
    }

    /// The templates range over it, which fails on any scalar, even "".
    void ranged(const Setting &setting, const Value &like)
    {
        if (!setting.value.isNil() && !setting.value.isCollection())
            wrongType(setting, like);
    }

    /// It goes into a function that takes nothing but text.
    void text(const Setting &setting)
    {
        if (setting.value.isNil()) {
            add(Refusal::Kind::BadValue, setting,
                Tr::tr("%1 is null, which the chart refuses.").arg(setting.path.text()),
                Tr::tr("Give it a value, or remove the key."));
        } else if (!setting.value.isString()) {
            wrongType(setting, "");
        }
    }

    void wrongType(const Setting &setting, const Value &like)
    {
        const QString hint = like.isString() ? Tr::tr("Write it as text, in quotes.")
                             : like.isList() ? Tr::tr("Start each item with a dash and a space.")
                                             : Tr::tr("Write key: value lines below it.");
        add(Refusal::Kind::WrongType, setting,
            Tr::tr("%1 is %2, but the chart needs %3.")
                .arg(setting.path.text(), setting.value.typeName(), like.typeName()),
            hint);
    }

    void controlPlane(const Setting &url)
    {
        typed(url, "");
        if (url.value.string().endsWith(u'/')) {
            add(Refusal::Kind::BadValue, url,
                Tr::tr("%1 ends in a slash, which the chart refuses.").arg(url.path.text()),
                Tr::tr("Remove the slash."));
        }
    }

    void instanceTypes(const Setting &types)
    {
        typed(types, Map());
        for (const auto &[name, type] : types.value.map()) {
            if (!type.isNull() && !type.isMap())
                wrongType(types / name, Map());
            if (!type["nodeSelector"].isSet() && !type["tolerations"].isSet())
                continue;
            const Setting selector{type["nodeSelector"], types.path / name / "nodeSelector"};
            typed(selector, Map());
            ranged(selector, Map());
            ranged({type["tolerations"], types.path / name / "tolerations"}, List());
        }
    }

    void awsKeys(const Setting &secret)
    {
        for (const char *key : {"accessKeyId", "secretAccessKey"})
            required(secret / key, Tr::tr("The chart needs it to create the credentials Secret."));
    }

    void add(Refusal::Kind kind, const Setting &setting, const QString &message, const QString &hint)
    {
        // What lies inside a broken section is missing for that reason alone.
        if (std::ranges::none_of(found, [&](const Refusal &each) { return setting.path.startsWith(each.path); }))
            found.push_back({kind, setting.path, message, hint});
    }

    Setting root;
    std::vector<Refusal> found;
};

void refuseNestedSections(RefusalList &list, const Values &values)
{
    list.sections({"global",
                   "global.auth",
                   "global.aws",
                   "global.aws.s3",
                   "networking",
                   "networking.ingress",
                   "networking.gateway",
                   "workloads",
                   "workloads.serviceAccount",
                   "workloads.instanceTypes",
                   "workloads.instanceTypes.configMap",
                   "workloads.instanceTypes.validationHook",
                   "workloads.marketType",
                   "workloads.accelerator",
                   "workloads.accelerator.tolerations",
                   "operator",
                   "operator.container",
                   "operator.vector",
                   "operator.serviceAccount",
                   "operator.deployment",
                   "operator.config",
                   "operator.config.kubernetesClient",
                   "operator.config.kubernetesClient.rateLimiter",
                   "operator.config.unscheduledPodReaper",
                   "operator.config.status",
                   "credentialMount",
                   "credentialMount.aws",
                   "credentialMount.gcp"});
    const auto isOn = [&](const char *path) { return list.root.at(path).isSet(); };
    if (values.reads({"global", "azure", "extension"}) || values.provider() == Provider::Azure)
        list.sections({"global.azure", "global.azure.extension"});
    // Since pods get the addressing style, it is looked up even with the mount off.
    const bool readsStyle =
        values.release().has(ChartRelease::Trait::PathStyleInPods) && !isOn("global.aws.s3.usePathStyle");
    if (readsStyle || isOn("credentialMount.aws.enabled"))
        list.sections({"credentialMount.aws.createSecret"});
    if (readsStyle)
        list.typed(list.root.at("credentialMount.aws.createSecret.addressingStyle"), "");
    if (isOn("workloads.marketType.enableDefaults"))
        list.sections({"workloads.marketType.generic"});
    if (isOn("workloads.accelerator.enableDefaults"))
        list.sections({"workloads.accelerator.nodeSelectors"});
    if (list.root.at("global.cloudProvider").asProvider() == Provider::Azure)
        list.sections({"global.azure.workloadIdentity"});
    if (isOn("global.azure.extension.enabled"))
        list.sections({"global.azure.images", "global.azure.images.operator", "global.azure.images.vector"});
    for (const char *image : {"operator.container.image", "operator.vector.image"}) {
        if (!isOn("global.azure.extension.enabled"))
            list.typed(list.root.at(image), Map());
    }
    if (isOn("credentialMount.aws.enabled"))
        list.sections({"credentialMount.aws.fromSecret"});
    if (isOn("credentialMount.gcp.enabled"))
        list.sections({"global.gcp", "credentialMount.gcp.fromSecret", "credentialMount.gcp.createSecret"});
}

void refuseNestedTypes(RefusalList &list)
{
    const Setting workloads = list.root / "workloads";
    const QString provider = list.root.at("global.cloudProvider").value.string();
    if (workloads.at("instanceTypes.validationHook.enabled").isSet())
        list.text(list.root.at("operator.name"));
    list.typed(list.root.at("global.auth.anyscaleCliToken"), "");
    if (list.root.at("networking.gateway.enabled").isSet())
        list.typed(list.root.at("networking.gateway.apiVersion"), "");
    for (const char *path :
         {"operator.labels", "operator.annotations", "operator.deployment.labels", "operator.deployment.annotations"})
        list.typed(list.root.at(path), Map());
    for (const char *path : {"operator.vector.additionalEnv", "workloads.imagePullSecrets"})
        list.typed(list.root.at(path), List());
    for (const char *path :
         {"operator.container.additionalEnv", "operator.config.status.excludeComponentVerification"}) {
        if (list.root.at(path).isSet())
            list.ranged(list.root.at(path), List());
    }
    list.ranged(workloads / "imagePullSecrets", List());
    if (workloads.at("instanceTypes.enableDefaults").isSet())
        list.instanceTypes(workloads.at("instanceTypes.defaults"));
    list.instanceTypes(workloads.at("instanceTypes.additional"));

    const Setting markets = workloads / "marketType";
    QStringList groups{"additional"};
    if (markets.at("enableDefaults").isSet())
        groups << "generic" << (workloads.at("enableKarpenterSupport").isSet() ? "karpenter" : provider);
    for (const QString &group : groups) {
        list.typed(markets / group, Map());
        for (const QString market : {"all", "ondemand", "spot"}) {
            // This one list is printed unseen, so a wrong type breaks patches.yaml without a refusal.
            if (group != u"generic" || market != u"all")
                list.typed(markets / group / market, List());
        }
    }

    const Setting accelerator = workloads / "accelerator";
    list.typed(accelerator.at("tolerations.additional"), List());
    if (accelerator.at("enableDefaults").isSet()) {
        list.typed(accelerator / "customNodeSelectorKey", "");
        if (accelerator.at("tolerations.default").isSet())
            list.ranged(accelerator.at("tolerations.default"), List());
        list.typed(accelerator / "nodeSelectors" / provider, Map());
        list.typed(accelerator.at("nodeSelectors.additional"), Map());
    }
}

} // namespace

std::vector<Refusal> nestedRefusals(const Values &values)
{
    RefusalList list(values.inForce);
    const Setting global = list.root / "global";
    refuseNestedSections(list, values);
    refuseNestedTypes(list);
    list.text(global / "cloudProvider");
    list.controlPlane(global / "controlPlaneURL");
    list.required(global / "cloudDeploymentId", Tr::tr("The chart does not install without the cloud resource's ID."));
    if (global.at("cloudProvider").asProvider() == Provider::Aws && !global.at("auth.anyscaleCliToken").isSet())
        list.required(global.at("aws.region"), Tr::tr("On AWS the chart needs it unless a CLI token is set."));

    const Setting aws = list.root.at("credentialMount.aws");
    if (aws.at("enabled").isSet() && aws.at("createSecret.create").isSet())
        list.awsKeys(aws / "createSecret");
    const Setting gcp = list.root.at("credentialMount.gcp");
    if (gcp.at("enabled").isSet()) {
        list.text(gcp.at("fromSecret.operatorMountPath"));
        list.required(global.at("gcp.projectId"), Tr::tr("The chart needs it to mount Google credentials."));
        if (gcp.at("createSecret.create").isSet())
            list.required(gcp.at("createSecret.keyJsonB64"),
                          Tr::tr("The chart needs it to create the credentials Secret."));
    }
    for (const Setting &secret : list.root.at("workloads.imagePullSecrets").items()) {
        if (!secret.value.isMap())
            list.wrongType(secret, Map());
        list.required(secret / "name", Tr::tr("Every pull secret needs a name."));
        if (secret.at("create").isSet())
            list.required(secret / "data", Tr::tr("The chart needs it to create the pull secret."));
    }
    std::erase_if(list.found, [&](const Refusal &refusal) { return !values.reads(refusal.path); });
    if (isWhollyFlat(values.user)) {
        for (Refusal &refusal : list.found)
            refusal.hint = flatValuesAdvice(values.chart);
    }
    return list.found;
}

std::vector<Refusal> flatRefusals(const Value &effective)
{
    RefusalList list(effective);
    const Setting &root = list.root;
    list.sections(
        {"aws", "aws.credentialSecret", "operatorResources", "operatorNodeSelection", "workloadDefaultTolerances"});
    const Setting provider = root / "cloudProvider";
    list.typed(provider, "");
    if (isPublicCloud(provider.asProvider())) {
        list.sections({"supportedAccelerators"});
        list.ranged(root / "supportedAccelerators" / provider.value.string(), Map());
        if (provider.asProvider() != Provider::Azure)
            list.typed(root / "acceleratorNodeSelector", "");
    }
    list.typed(root / "anyscaleCliToken", "");
    if (root.at("operatorExcludeComponentVerification").isSet())
        list.ranged(root / "operatorExcludeComponentVerification", List());
    list.typed(root / "operatorLabels", Map());
    list.instanceTypes(root / "defaultInstanceTypes");
    list.instanceTypes(root / "additionalInstanceTypes");
    for (const auto &[name, type] : effective["additionalInstanceTypes"].map()) {
        for (const Setting &toleration : (root / "additionalInstanceTypes" / name / "tolerations").items()) {
            if (!toleration.value.isMap())
                list.wrongType(toleration, Map());
        }
        if (type["tolerations"].isMap())
            list.typed(root / "additionalInstanceTypes" / name / "tolerations", List());
    }
    list.controlPlane(root / "controlPlaneURL");
    list.required(root / "cloudDeploymentId", Tr::tr("The chart does not install without the cloud resource's ID."));
    for (const char *image : {"operatorImage", "vectorImage"})
        list.required(root / image, Tr::tr("The chart needs both of its images."));
    if (!root.at("anyscaleCliToken").isSet())
        list.required(root / "region", Tr::tr("This chart needs it on every provider unless a CLI token is set."));

    const Setting secret = root.at("aws.credentialSecret");
    if (secret.at("enabled").isSet()) {
        for (const char *key : {"name", "operatorMountPath"})
            list.required(secret / key, Tr::tr("The chart needs it to mount AWS credentials."));
        if (secret.at("create").isSet())
            list.awsKeys(secret);
    }
    for (const char *group : {"all", "spot", "gpu"}) {
        const Setting taints = root / "workloadDefaultTolerances" / group;
        list.typed(taints, Map());
        list.ranged(taints, Map());
        for (const Setting &taint : taints.sortedMembers()) {
            if (!taint.value.isMap())
                list.wrongType(taint, Map());
        }
    }
    return list.found;
}

} // namespace pw
