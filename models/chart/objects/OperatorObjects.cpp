#include "chart/objects/OperatorObjects.h"

#include "base/Tree.h"
#include "chart/values/ChartRelease.h"

namespace pw {
namespace {

Value operatorPodFrame()
{
    List mounts;
    List volumes;
    for (const auto &[name, folder] : {std::pair{"logs", "/tmp/anyscale/logs/"},
                                       {"patches", "/tmp/config"},
                                       {"vector-config", "/tmp/config/vector/"}}) {
        mounts.emplace_back(Map{{"name", name}, {"mountPath", folder}});
        volumes.emplace_back(Map{{"name", name}});
    }
    const List containers{Map{{"name", "operator"}, {"image", "operator"}, {"volumeMounts", mounts}},
                          Map{{"name", "vector"}, {"image", "vector"}}};
    return Map{{"apiVersion", "v1"},
               {"kind", "Pod"},
               {"metadata", Map{{"name", "operator"}}},
               {"spec", Map{{"containers", containers}, {"volumes", volumes}}}};
}

} // namespace

OperatorObjects OperatorObjects::of(const Values &values, bool hasInstanceTypes)
{
    OperatorObjects objects;
    objects.pod = operatorPodFrame();
    for (const char *field : {"labels", "annotations"})
        objects.take({"metadata", field}, values, QStringLiteral("operator.") + field);
    for (const char *field : {"nodeSelector", "tolerations", "securityContext", "imagePullSecrets"})
        objects.take({"spec", field}, values, QStringLiteral("operator.") + field);
    const bool hasBoth =
        values.layout() == Layout::Nested && values.release().has(ChartRelease::Trait::AffinityBesideNodeSelector);
    if (hasBoth || !values.get("operator.nodeSelector").isSet())
        objects.take({"spec", "affinity"}, values, "operator.affinity");
    for (int index = 0; const QString section : {"operator.container.", "operator.vector."}) {
        objects.take({"spec", "containers", index, "resources"}, values, section + "resources");
        objects.take({"spec", "containers", index++, "env"}, values, section + "additionalEnv");
    }
    for (const char *cloud : {"aws", "gcp"})
        objects.mountCredentials(values, cloud);
    if (hasInstanceTypes && values.get("workloads.instanceTypes.validationHook.enabled").isSet())
        objects.hookName = values.get("operator.name").text() + "-instance-types-validation";
    return objects;
}

void OperatorObjects::take(const Path &inPod, const Values &values, const QString &key)
{
    m_settings.emplace_back(inPod, values.pathOf(qPrintable(key)));
    pod = withValue(pod, inPod, values.get(qPrintable(key)).ifSet());
}

void OperatorObjects::mountCredentials(const Values &values, const QString &cloud)
{
    const QString section = "credentialMount." + cloud;
    if (!values.get(qPrintable(section + ".enabled")).isSet())
        return;
    const Path mounts{"spec", "containers", 0, "volumeMounts"};
    const Path mount = mounts / pod.at(mounts).size();
    const Path volume{"spec", "volumes", pod["spec"]["volumes"].size()};
    const auto put = [&](const Path &item, const Path &field, const QString &key) {
        const Path setting = values.pathOf(qPrintable(section + key));
        m_settings.emplace_back(item, setting);
        pod =
            withValue(withValue(pod, item / "name", cloud + "-creds"), item + field, values.inForce.at(setting).text());
    };
    put(mount, {"mountPath"}, ".fromSecret.operatorMountPath");
    put(volume, {"secret", "secretName"}, ".fromSecret.name");
}

Path OperatorObjects::settingOf(const Path &inPod) const
{
    for (const auto &[part, setting] : m_settings) {
        if (inPod.startsWith(part))
            return part.last().isIndex() ? setting : setting + inPod.from(part.size());
    }
    return {};
}

} // namespace pw
