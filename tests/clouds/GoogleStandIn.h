#pragma once

#include "support/Fixtures.h"
#include "support/LoopbackServer.h"

#include <mutex>

namespace pw::test {

/// The v1 APIs of Cloud Storage, IAM and GKE, as far as their references describe what a set-up uses. The project
/// "larch-4821" has a zonal cluster "ml" with workload identity, and "old" without. A new service account is unknown
/// to the first call of each API that names it.
class GoogleStandIn {
public:
    GoogleStandIn();

    /// The variables that aim gcloud here, and keep it from every other host.
    [[nodiscard]] QStringList variables() const;
    /// A bucket by its name, or the policy of a bucket or an account by "policy NAME".
    [[nodiscard]] Value held(const QString &key);
    [[nodiscard]] int changes();

private:
    HttpReply storage(const QByteArray &method, const QStringList &path, const Value &body);
    HttpReply accounts(const QByteArray &method, const QStringList &path, const Value &body);
    [[nodiscard]] Value policyOf(const QString &name) const;
    HttpReply setPolicy(const QString &name, const Value &policy);
    HttpReply keep(const QString &key, const Value &object);

    std::mutex m_mutex;
    Map m_held;
    List m_accounts;
    QSet<QString> m_unknownToIam;
    QSet<QString> m_unknownToStorage;
    int m_changes = 0;
    LoopbackServer m_server;
};

} // namespace pw::test
