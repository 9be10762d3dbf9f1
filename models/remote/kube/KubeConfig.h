#pragma once

#include "remote/Http.h"

namespace pw {

/// One context of a kubeconfig, with the files that it names read in.
struct KubeContext {
    QString name;
    /// As given to --kubeconfig; empty for the usual places.
    QString kubeconfig;
    QString server;
    QString proxy;
    Tls tls;
    QString token;
    /// Read for each request, because such tokens are rotated.
    QString tokenFile;
    /// The user's `exec` block, with a relative command made absolute.
    Value exec;
    /// What the plugin is told about the cluster; absent unless it has `provideClusterInfo`.
    Value clusterInfo;
    /// The user's `as`, `as-uid`, `as-groups` and `as-user-extra`, as headers.
    QByteArrayList impersonation;
    QString username;
    QString password;
    /// In a pod without a kubeconfig, the folder that has its service account's token and ca.crt. Else empty.
    QString serviceAccount;
    /// A kubeconfig with this context alone, for programs that cannot be told which to use. It may hold secrets.
    Value alone;

    bool operator==(const KubeContext &) const = default;
};

/// The user's kubeconfig files, merged as kubectl merges them.
class KubeConfig {
public:
    /// `path` alone if it is given; else the files in KUBECONFIG; else ~/.kube/config. Runs nothing.
    /// In a pod that has none of them, its service account is the only context.
    [[nodiscard]] static Result<KubeConfig> read(const QString &path = {});

    [[nodiscard]] QStringList contextNames() const { return m_contexts.keys(); }
    /// The current context if the name is empty.
    [[nodiscard]] Result<KubeContext> context(const QString &name = {}) const;

private:
    [[nodiscard]] Result<void> add(const QString &file);

    QString m_path;
    QString m_current;
    QString m_serviceAccount;
    Map m_clusters;
    Map m_users;
    Map m_contexts;
};

} // namespace pw
