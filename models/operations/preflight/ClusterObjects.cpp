#include "operations/preflight/ClusterObjects.h"

namespace pw {

template<class T>
std::optional<T> ClusterObjects::answerIn(Result<T> reply)
{
    if (reply)
        return std::move(*reply);
    if (reply.error().code != u"forbidden")
        m_answered = failure(reply.error());
    return std::nullopt;
}

ApiResource ClusterObjects::resourceOf(const ApiPath &path)
{
    ApiResource unknown{"*"};
    if (!m_answered)
        return unknown;
    const Result<ApiResource> served = m_kube.resourceOf(path, m_task);
    return !served && served.error().code == u"not-found" ? unknown : answerIn(served).value_or(unknown);
}

QString ClusterObjects::keyOf(const ApiPath &path)
{
    return QStringList{path.kind, resourceOf(path).isNamespaced ? path.kubernetesNamespace : QString(), path.name}.join(
        u'/');
}

std::optional<Value> ClusterObjects::live(const ApiPath &path)
{
    const QString key = keyOf(path);
    // The server calls a name that no object can have invalid.
    if (m_answered && !m_live.contains(key))
        m_live.insert(key, answerIn(emptyOn(u"invalid", m_kube.find(path, m_task))));
    return m_live.value(key);
}

std::optional<Value> ClusterObjects::planned(const ApiPath &path)
{
    const auto announced = m_announced.constFind(keyOf(path));
    return announced == m_announced.constEnd() ? live(path) : *announced;
}

std::optional<List> ClusterObjects::list(const ApiPath &path)
{
    return m_answered ? answerIn(m_kube.list(path, m_task)) : std::nullopt;
}

void ClusterObjects::announce(const ApiPath &path, const Value &object)
{
    m_announced.insert(keyOf(path), object);
}

} // namespace pw
