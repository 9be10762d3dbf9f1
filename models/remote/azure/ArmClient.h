#pragma once

#include "cloud/ArmId.h"
#include "remote/azure/AzureLogin.h"

namespace pw {

/// A path below the ARM endpoint, with its API version.
QString armPath(const QString &path, const char *apiVersion);
/// That of a resource, or of what lies `below` it, in the version for its type.
QString armPath(const ArmId &id, const QString &below = {});

struct ArmChangeOptions {
    /// Otherwise it ends once Azure has accepted the change.
    bool waits = true;
    /// If not empty, the change is "stale-plan" unless the resource still has this eTag.
    QString eTag;
};

/// Azure Resource Manager. Copies share their sign-in, and threads may share them.
/// It waits when throttled, renews tokens, and asks again where that is harmless. A token goes only to the endpoint.
/// Besides those of armError() and sendHttp(), its failures are "bad-reply" and "foreign-link".
class ArmClient {
public:
    struct Reply {
        HttpReply http;
        Value body;
    };

    /// Nothing is contacted yet. `patience` is how long an operation is followed.
    [[nodiscard]] static Result<ArmClient> open(const SignIn &signIn,
                                                std::chrono::seconds patience = std::chrono::hours(1));

    [[nodiscard]] const QString &endpoint() const { return m_login->signIn().armEndpoint; }
    [[nodiscard]] QString defaultSubscription() const { return m_login->defaultSubscription(); }

    [[nodiscard]] Result<Value> get(const QString &path, const Task &task) const;
    /// Absent for a 404.
    [[nodiscard]] Result<Value> find(const QString &path, const Task &task) const;
    /// The items of every page.
    [[nodiscard]] Result<List> list(const QString &path, const Task &task) const;
    /// A POST that changes nothing, such as validate or whatIf, followed to its result.
    [[nodiscard]] Result<Value> ask(const QString &path, const Value &body, const Task &task) const;

    /// Sends a PUT, PATCH or DELETE. Where isUncertain() holds for the failure, Azure may have accepted it.
    [[nodiscard]] Result<Reply> begin(const QByteArray &method, const QString &path, const Value &body,
                                      const Task &task, const QString &eTag = {}) const;
    /// Follows what begin() has started to its end. Stopping the task stops only the watching.
    [[nodiscard]] Result<void> follow(const QString &path, const Reply &begun, const Task &task) const;
    /// Both, for a change that may be sent twice.
    [[nodiscard]] Result<void> change(const QByteArray &method, const QString &path, const Value &body,
                                      const Task &task, const ArmChangeOptions &options = {}) const;
    /// The resource once no operation runs on it, whatever its outcome; absent if there is none.
    [[nodiscard]] Result<Value> settled(const QString &path, const Task &task) const;

    /// Whether the request may have arrived although no usable reply did.
    static bool isUncertain(const Error &error);
    /// Whether a status or provisioningState is Failed or Canceled.
    static bool isFailure(const Value &status);
    /// Whether it is neither that, nor Succeeded, nor missing.
    static bool isRunning(const Value &status);

private:
    using Verdict = std::function<bool(const Reply &)>;

    [[nodiscard]] Result<HttpReply> sendSigned(const HttpRequest &request, const Task &task) const;
    [[nodiscard]] Result<Reply> exchange(const QByteArray &method, const QString &url, const Value &body,
                                         const Task &task, const QString &eTag = {}) const;
    /// Gets the URL until `isOver`. `last` is the reply that says how long to wait first, if there is one.
    [[nodiscard]] Result<Reply> watch(const QString &url, const Reply *last, const Verdict &isOver,
                                      const Task &task) const;
    [[nodiscard]] Result<Reply> finish(const QString &path, const Reply &begun, bool wantsResult,
                                       const Task &task) const;
    [[nodiscard]] Result<QString> urlOfLink(const QString &link) const;

    std::shared_ptr<AzureLogin> m_login;
    std::chrono::seconds m_patience{};
};

} // namespace pw
