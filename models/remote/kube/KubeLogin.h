#pragma once

#include "remote/kube/KubeConfig.h"

#include <QDateTime>

#include <mutex>

namespace pw {

/// Gives requests a context's credentials. What an exec plugin returns is kept, in memory only, until it
/// expires or is refused. Threads may share it.
class KubeLogin {
public:
    explicit KubeLogin(KubeContext context) : m_context(std::move(context)) {}

    [[nodiscard]] const KubeContext &context() const { return m_context; }
    [[nodiscard]] Result<void> sign(HttpRequest &request, const Task &task);
    /// After a 401. Whether signing again may give other credentials.
    bool forget();

private:
    [[nodiscard]] Result<Value> pluginCredential(const Task &task);

    const KubeContext m_context;
    std::mutex m_pluginMutex;
    std::mutex m_mutex;
    Value m_credential;
    QDateTime m_expiry;
};

} // namespace pw
