#pragma once

#include "base/Value.h"

namespace pw {

/// How a cluster serves a kind, as its discovery says.
struct ApiResource {
    /// "networkpolicies" for NetworkPolicy.
    QString plural;
    bool isNamespaced = true;
};

/// A place in the Kubernetes API. The URL of a kind is known only to the cluster, so KubeClient spells it.
struct ApiPath {
    /// A path that names no kind, such as "/version".
    ApiPath(const char *path = "") : tail(QString::fromUtf8(path)) {}

    QString apiVersion;
    QString kind;
    /// Empty for a list across namespaces. A cluster-wide kind ignores it.
    QString kubernetesNamespace;
    QString name;
    /// A subresource, a query, or both.
    QString tail;

    /// "/apis/apps/v1", where discovery lists the kinds.
    [[nodiscard]] QString versionPath() const;
    [[nodiscard]] QString textAs(const ApiResource &resource) const;
    ApiPath operator+(const QString &more) const;
};

/// A kind's objects, or one of them.
ApiPath apiPath(const QString &apiVersion, const QString &kind, const QString &kubernetesNamespace = {},
                const QString &name = {});
/// The object that a manifest describes.
ApiPath apiPath(const Value &manifest);

} // namespace pw
