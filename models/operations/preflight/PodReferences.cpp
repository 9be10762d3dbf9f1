#include "operations/preflight/PodReferences.h"

#include "base/Tr.h"
#include "operations/preflight/PodParts.h"

namespace pw {
namespace {

class ReferenceWalk {
public:
    using enum Objection::Effect;

    ReferenceWalk(const QString &space, ClusterObjects &objects) : m_space(space), m_objects(objects) {}

    std::vector<BrokenReference> run(const Value &pod)
    {
        const Value &spec = pod["spec"];
        // Kubernetes makes the default account with the namespace.
        if (spec["serviceAccountName"] != "default")
            lookUp({"v1", "ServiceAccount", "service-account", Tr::tr("service account")}, spec["serviceAccountName"],
                   Refused);
        lookUp({"scheduling.k8s.io/v1", "PriorityClass", "priority-class", Tr::tr("priority class")},
               spec["priorityClassName"], Refused);
        lookUp({"node.k8s.io/v1", "RuntimeClass", "runtime-class", Tr::tr("runtime class")}, spec["runtimeClassName"],
               Refused);
        for (const Value &volume : spec["volumes"].list())
            visitVolume(volume);
        for (const Value &container : everyContainerOf(pod)) {
            for (const Value &source : container["envFrom"].list()) {
                visitData(m_secret, source["secretRef"]);
                visitData(m_configMap, source["configMapRef"]);
            }
            for (const Value &variable : container["env"].list()) {
                visitData(m_secret, variable["valueFrom"]["secretKeyRef"]);
                visitData(m_configMap, variable["valueFrom"]["configMapKeyRef"]);
            }
        }
        // The kubelet tries the pull without it.
        for (const Value &secret : spec["imagePullSecrets"].list())
            lookUp({"v1", "Secret", "secret", Tr::tr("image pull Secret")}, secret["name"], Remark);
        return m_broken;
    }

private:
    struct Kind {
        QString apiVersion;
        QString name;
        QString check;
        QString noun;
    };

    [[nodiscard]] ApiPath pathOf(const Kind &kind, const Value &name) const
    {
        return apiPath(kind.apiVersion, kind.name, m_space, name.display());
    }

    /// Absent unless the object is there.
    Value lookUp(const Kind &kind, const Value &name, Objection::Effect effect)
    {
        if (!name.isSet())
            return {};
        const ApiPath path = pathOf(kind, name);
        if (path.name.contains("{{")) {
            m_broken.push_back({path,
                                {kind.check, Unchecked,
                                 Tr::tr("the name of the %1 %2 depends on the workload").arg(kind.noun, path.name)}});
            return {};
        }
        const std::optional<Value> found = m_objects.planned(path);
        if (!found)
            m_broken.push_back(
                {path, {kind.check, Unchecked, Tr::tr("you may not read the %1 %2").arg(kind.noun, path.name)}});
        else if (found->isAbsent())
            m_broken.push_back({path, {kind.check, effect, Tr::tr("there is no %1 %2").arg(kind.noun, path.name)}});
        return found.value_or(Value());
    }

    /// `source` names a Secret or a ConfigMap, and perhaps a `key` or `items` of it.
    void visitData(const Kind &kind, const Value &source)
    {
        // Kubernetes puts its root certificate into every namespace.
        if (source["optional"].toBool() || source["name"] == "kube-root-ca.crt")
            return;
        const Value &name = source[source["secretName"].isSet() ? "secretName" : "name"];
        const Value found = lookUp(kind, name, CannotStart);
        if (found.isAbsent())
            return;
        List items = source["items"].list();
        items.push_back(source);
        for (const Value &item : items) {
            const QString key = item["key"].display();
            if (!key.isEmpty() && found["data"][key].isAbsent() && found["binaryData"][key].isAbsent()
                && found["stringData"][key].isAbsent())
                m_broken.push_back({pathOf(kind, name),
                                    {kind.check, CannotStart,
                                     Tr::tr("there is no key %1 in the %2 %3").arg(key, kind.noun, name.display())}});
        }
    }

    void visitVolume(const Value &volume)
    {
        visitData(m_secret, volume["secret"]);
        visitData(m_secret, volume["csi"]["nodePublishSecretRef"]);
        visitData(m_configMap, volume["configMap"]);
        for (const Value &source : volume["projected"]["sources"].list()) {
            visitData(m_secret, source["secret"]);
            visitData(m_configMap, source["configMap"]);
        }
        const Kind storageClass{"storage.k8s.io/v1", "StorageClass", "storage-class", Tr::tr("storage class")};
        lookUp(storageClass, volume["ephemeral"]["volumeClaimTemplate"]["spec"]["storageClassName"], CannotStart);
        const Value claim = lookUp({"v1", "PersistentVolumeClaim", "claim", Tr::tr("volume claim")},
                                   volume["persistentVolumeClaim"]["claimName"], CannotStart);
        // A claim that has its volume needs its class no more.
        if (!claim["spec"]["volumeName"].isSet())
            lookUp(storageClass, claim["spec"]["storageClassName"], CannotStart);
    }

    const QString &m_space;
    ClusterObjects &m_objects;
    const Kind m_secret{"v1", "Secret", "secret", "Secret"};
    const Kind m_configMap{"v1", "ConfigMap", "config-map", "ConfigMap"};
    std::vector<BrokenReference> m_broken;
};

} // namespace

std::vector<BrokenReference> brokenReferencesOf(const Value &pod, const QString &space, ClusterObjects &objects)
{
    return ReferenceWalk(space, objects).run(pod);
}

} // namespace pw
