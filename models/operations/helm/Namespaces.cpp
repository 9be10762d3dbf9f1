#include "operations/helm/Namespaces.h"

#include "base/Tr.h"
#include "operations/helm/Installation.h"

namespace pw {

Result<bool> isNamespaceMissing(const KubeClient &kube, const QString &name, const Task &task)
{
    const Result<Value> found = kube.find(apiPath("v1", "Namespace", {}, name), task);
    if (found || found.error().code != u"forbidden")
        return found.map(&Value::isAbsent);
    const Value probe = Map{{"apiVersion", "v1"},
                            {"kind", "Secret"},
                            {"metadata", Map{{"generateName", "podwright-"}, {"namespace", name}}}};
    const Result<KubeClient::Admitted> tried = kube.dryRun(probe, task);
    return !tried && tried.error().code == u"not-found";
}

Result<void> ensureNamespace(const KubeClient &kube, const QString &name, const Task &task)
{
    return isNamespaceMissing(kube, name, task).and_then([&](bool isMissing) -> Result<void> {
        if (!isMissing)
            return {};
        task.step(Tr::tr("Creating the namespace %1…").arg(name));
        const Result<Value> made =
            kube.create(Map{{"apiVersion", "v1"}, {"kind", "Namespace"}, {"metadata", Map{{"name", name}}}}, task);
        return made || made.error().code == u"conflict" ? Result<void>() : failure(made.error());
    });
}

QStringList workloadNamespaces(const Target &target, const Value &values)
{
    QStringList names = QStringList{target.kubernetesNamespace} + stringsOf(values["workloads"]["managedNamespaces"]);
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

Result<VisiblePods> VisiblePods::read(const KubeClient &kube, const Target &target, const Value &values,
                                      const Task &task)
{
    VisiblePods visible;
    QStringList forbidden;
    for (const QString &name : workloadNamespaces(target, values)) {
        Target each = target;
        each.kubernetesNamespace = name;
        const Result<List> pods = workloadPods(kube, each, {}, task);
        if (pods)
            std::ranges::copy(*pods, std::back_inserter(visible.pods));
        else if (pods.error().code == u"forbidden")
            forbidden << name;
        else
            return failure(pods.error());
    }
    if (!forbidden.isEmpty())
        visible.hidden = Tr::tr("You may not list the pods in %1, so they are left out.").arg(forbidden.join(", "));
    return visible;
}

} // namespace pw
