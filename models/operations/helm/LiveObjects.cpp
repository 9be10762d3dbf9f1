#include "operations/helm/LiveObjects.h"

#include "remote/helm/Manifests.h"

namespace pw {

Result<void> LiveObjects::read(const KubeClient &kube, const List &manifests, const Task &task)
{
    for (const Value &manifest : manifests) {
        const QString place = placeOf(manifest);
        if (m_objects.contains(place))
            continue;
        const Result<Value> found = kube.find(apiPath(inNamespace(manifest, m_namespace)), task);
        if (!found && found.error().code != u"forbidden")
            return failure(found.error());
        if (!found)
            m_hidden.insert(place);
        m_objects.insert(place, found.value_or(Value()));
    }
    return {};
}

Value LiveObjects::counterpart(const Value &manifest, const List &manifests) const
{
    const QString place = placeOf(manifest);
    const auto found = std::ranges::find_if(manifests, [&](const Value &each) { return placeOf(each) == place; });
    return found == manifests.end() ? Value() : *found;
}

QString LiveObjects::placeOf(const Value &manifest) const
{
    const Value &named = manifest["metadata"]["namespace"];
    return QStringList{manifest["apiVersion"].string().section(u'/', 0, -2), objectName(manifest),
                       named.isSet() ? named.display() : m_namespace}
        .join(u' ');
}

} // namespace pw
