#pragma once

#include "document/Document.h"
#include "remote/kube/KubeClient.h"

namespace pw {

/// The cluster that one window works with: the user's kubeconfig, and the context that the target names.
class ClusterSession : public QObject {
    Q_OBJECT

public:
    explicit ClusterSession(Document &document);

    /// Empty for the usual places. It is never taken from an opened file.
    [[nodiscard]] const QString &kubeconfig() const { return m_kubeconfig; }
    void setKubeconfig(const QString &path);
    /// A client for the target's context, or for the current one if it names none. Nothing is contacted.
    /// The sign-in is kept for as long as the context stays the same.
    [[nodiscard]] Result<KubeClient> client();
    /// The same for work that is about to start: the target then names the context, so that it is in view.
    [[nodiscard]] Result<KubeClient> connectedClient();
    [[nodiscard]] const Target &target() const { return m_target; }
    /// Changes the target, as one undo step.
    void changeTarget(const std::function<void(Target &)> &change, const QString &mergeKey = {});
    void chooseContext(const QString &name);

signals:
    /// The kubeconfig, the target or the environment is different.
    void changed();

private:
    Document &m_document;
    Target m_target;
    QString m_kubeconfig;
    std::optional<KubeClient> m_client;
};

} // namespace pw
