#include "operations/helm/Namespaces.h"

#include "base/Tr.h"

namespace pw {

Result<void> ensureNamespace(const KubeClient &kube, const QString &name, const Task &task)
{
    const Value manifest = Map{{"apiVersion", "v1"}, {"kind", "Namespace"}, {"metadata", Map{{"name", name}}}};
    Result<Value> found = kube.find(apiPath(manifest), task);
    if (!found && found.error().code == u"forbidden")
        return {};
    if (found && found->isAbsent()) {
        task.step(Tr::tr("Creating the namespace %1…").arg(name));
        found = kube.create(manifest, task);
    }
    return found || found.error().code == u"conflict" ? Result<void>() : failure(found.error());
}

} // namespace pw
