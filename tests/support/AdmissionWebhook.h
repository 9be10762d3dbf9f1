#pragma once

#include "support/LabCluster.h"
#include "support/LoopbackServer.h"

#include <mutex>

namespace pw::test {

/// Anyscale's control plane as the API server sees it: a validating webhook over TLS, which allows all at first.
class AdmissionWebhook {
public:
    explicit AdmissionWebhook(const LabCluster &cluster);

    /// For global.controlPlaneURL.
    [[nodiscard]] const QString &url() const { return m_server.url(); }
    /// With `sparesDryRuns`, a plan passes and the deploy fails half-way.
    void deny(const QString &message, bool sparesDryRuns = false);
    void allow() { deny({}); }
    [[nodiscard]] int reviewCount() const;

private:
    HttpReply review(const LoopbackServer::Request &request);

    mutable std::mutex m_mutex;
    QString m_denial;
    bool m_sparesDryRuns = false;
    int m_reviewCount = 0;
    LoopbackServer m_server;
};

} // namespace pw::test
