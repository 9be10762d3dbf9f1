#pragma once

#include "support/LoopbackServer.h"

#include <QSemaphore>

namespace pw::test {

/// An API server that takes every request and answers none until it is released.
class HangingCluster {
public:
    HangingCluster() = default;
    ~HangingCluster() { release(); }
    Q_DISABLE_COPY_MOVE(HangingCluster)

    /// From now on, it breaks every connection.
    void release() { m_gate.release(); }
    /// That kubeconfig with one more context, "hanging".
    [[nodiscard]] QByteArray addedTo(const QByteArray &kubeconfig) const;

private:
    QSemaphore m_gate;
    LoopbackServer m_server{[this](const LoopbackServer::Request &) {
        m_gate.acquire();
        m_gate.release();
        return HttpReply{.status = LoopbackServer::dropped};
    }};
};

} // namespace pw::test
