#pragma once

#include "remote/kube/ApiPath.h"
#include "remote/kube/KubeConfig.h"

namespace pw {

class KubeLogin;

/// The Kubernetes API of one context. Copies share their sign-in and discovery, and threads may share them.
/// Besides those of sendHttp(), its failures are "unauthorized", "forbidden", "not-found", "conflict", "invalid",
/// "throttled" and "kube-api".
class KubeClient {
public:
    /// What to keep of a list's item; absent to drop it. It may see an item twice, since a list can start again.
    using Reduce = std::function<Value(const Value &item)>;

    /// What the server would store.
    struct Admitted {
        /// With its defaults, and with what admission changed.
        Value object;
        /// The texts of the Warning headers, such as Pod Security's for a `warn` label.
        QStringList warnings;
    };

    /// Takes a list's items as the pages come.
    struct ListSink {
        /// Also when the list starts again, which voids the items so far.
        std::function<void()> begin;
        std::function<void(const Value &item)> item;
    };

    /// Takes an answer that goes on, as a watch or a followed log does.
    struct LineSink {
        std::function<void()> begin;
        /// Without its line feed. A line that a broken connection cuts short never comes.
        std::function<void(const QByteArray &line)> line;
    };

    explicit KubeClient(KubeContext context, std::chrono::milliseconds timeout = std::chrono::seconds(30));
    /// Reads the kubeconfig; nothing is contacted yet. Empty arguments mean what they mean to kubectl.
    [[nodiscard]] static Result<KubeClient> open(const QString &kubeconfig, const QString &context);

    [[nodiscard]] const KubeContext &context() const;

    /// Asks the cluster's discovery, and fails with "not-found" for a kind that it does not serve.
    [[nodiscard]] Result<ApiResource> resourceOf(const ApiPath &path, const Task &task) const;
    /// The path as it follows the server in a URL.
    [[nodiscard]] Result<QString> spell(const ApiPath &path, const Task &task) const;

    [[nodiscard]] Result<Value> get(const ApiPath &path, const Task &task) const;
    /// Absent if there is no such object or kind.
    [[nodiscard]] Result<Value> find(const ApiPath &path, const Task &task) const;
    /// The items of every page, each with its kind; none if the cluster does not know the kind.
    /// With `reduce`, only one page at a time is held whole.
    [[nodiscard]] Result<List> list(const ApiPath &path, const Task &task, const Reduce &reduce = {}) const;
    /// Gives the resourceVersion that a watch goes on from. An unknown kind is "not-found".
    [[nodiscard]] Result<QString> listInto(const ApiPath &path, const ListSink &sink, const Task &task) const;
    /// Returns when the server ends the answer, and fails with "timeout" if that is overdue after `length`.
    [[nodiscard]] Result<void> follow(const ApiPath &path, std::chrono::seconds length, const LineSink &sink,
                                      const Task &task) const;
    [[nodiscard]] Result<QString> text(const ApiPath &path, const Task &task) const;

    [[nodiscard]] Result<Value> create(const Value &manifest, const Task &task) const;
    /// Takes a create through validation and admission, and stores nothing.
    [[nodiscard]] Result<Admitted> dryRun(const Value &manifest, const Task &task) const;
    /// Replaces the object; fails with "conflict" if the manifest's resourceVersion is out of date.
    [[nodiscard]] Result<Value> replace(const Value &manifest, const Task &task) const;
    /// Server-side apply, which creates or updates, and takes over the fields that the manifest names.
    [[nodiscard]] Result<Value> apply(const Value &manifest, const Task &task) const;
    /// Succeeds if the object is gone already.
    [[nodiscard]] Result<void> remove(const ApiPath &path, const Task &task) const;

private:
    struct Discovered;

    [[nodiscard]] Result<HttpReply> exchange(const ApiPath &path, HttpRequest request, const Task &task) const;
    [[nodiscard]] Result<Value> exchangeJson(const QByteArray &method, const ApiPath &path, const Value &body,
                                             const Task &task) const;
    [[nodiscard]] Result<Value> objectIn(const HttpReply &reply) const;
    [[nodiscard]] Error notAnApiServer() const;
    [[nodiscard]] Error errorOf(const HttpReply &reply) const;

    std::shared_ptr<KubeLogin> m_login;
    std::shared_ptr<Discovered> m_discovered;
    std::chrono::milliseconds m_timeout;
};

} // namespace pw
