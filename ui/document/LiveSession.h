#pragma once

#include "base/Result.h"

#include <QObject>
#include <QTimer>

#include <map>
#include <memory>

namespace pw {

class ClusterSession;
class Document;
/// In operations/live/ClusterState.h.
struct ClusterState;

/// The live clusters of one window. Each environment that the user has connected stays current while another is shown,
/// until it is disconnected, its target changes or its project is closed. All here is about the one that is shown.
class LiveSession : public QObject {
    Q_OBJECT

public:
    enum class State { NotConnected, Connecting, Current, Stale };

    LiveSession(Document &document, ClusterSession &cluster);
    ~LiveSession() override;
    Q_DISABLE_COPY_MOVE(LiveSession)

    /// Returns at once. It fails only for a target or a kubeconfig that will not do, which trouble() then says too.
    Result<void> connectToCluster();
    void disconnectFromCluster();

    [[nodiscard]] State state() const;
    /// Null unless the state is Current or Stale.
    [[nodiscard]] std::shared_ptr<const ClusterState> snapshot() const;
    /// The same for any environment, by its name.
    [[nodiscard]] std::shared_ptr<const ClusterState> snapshotOf(const QString &environment) const;
    /// Why it is stale, still connecting or could not connect; else empty.
    [[nodiscard]] QString trouble() const;

signals:
    /// At most twice a second for each cluster, and when another environment is shown.
    void changed();

private:
    struct Link;

    [[nodiscard]] const Link *shownLink() const;
    void collect();
    void followProject();
    void retire(const QString &environment);

    Document &m_document;
    ClusterSession &m_cluster;
    /// By the name of the environment.
    std::map<QString, std::unique_ptr<Link>> m_links;
    /// Kept until their threads have ended, so that the window never waits for them.
    std::vector<std::unique_ptr<Link>> m_retired;
    QString m_refusal;
    QTimer m_collector;
};

} // namespace pw
