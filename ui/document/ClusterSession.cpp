#include "document/ClusterSession.h"

namespace pw {

ClusterSession::ClusterSession(Document &document) : m_document(document)
{
    connect(&document, &Document::inputChanged, this, [this] {
        if (std::exchange(m_target, m_document.environment().target) != m_document.environment().target)
            emit changed();
    });
    // Two environments may have equal targets, and still nothing that was read for one holds for the other.
    connect(&document, &Document::wasReset, this, [this] {
        m_target = m_document.environment().target;
        emit changed();
    });
}

void ClusterSession::setKubeconfig(const QString &path)
{
    m_kubeconfig = path;
    emit changed();
}

Result<KubeClient> ClusterSession::client()
{
    // Read each time, because the user may have fetched new credentials meanwhile.
    return KubeClient::open(m_kubeconfig, m_target.context).map([this](const KubeClient &fresh) {
        if (!m_client || m_client->context() != fresh.context())
            m_client = fresh;
        return *m_client;
    });
}

Result<KubeClient> ClusterSession::connectedClient()
{
    return client().map([this](const KubeClient &kube) {
        if (m_document.isOpen())
            chooseContext(kube.context().name);
        return kube;
    });
}

void ClusterSession::changeTarget(const std::function<void(Target &)> &change, const QString &mergeKey)
{
    Environment input = m_document.environment();
    change(input.target);
    m_document.change(tr("Change the target"), input, mergeKey);
}

void ClusterSession::chooseContext(const QString &name)
{
    changeTarget([&](Target &target) { target.context = name; });
}

} // namespace pw
