#pragma once

#include "remote/kube/KubeClient.h"

#include <QHash>
#include <QSet>

namespace pw {

/// What the cluster has in the place of each of a release's manifests.
class LiveObjects {
public:
    LiveObjects() = default;
    /// For manifests that name no namespace.
    explicit LiveObjects(QString kubernetesNamespace) : m_namespace(std::move(kubernetesNamespace)) {}

    /// Asks for those that it has not asked for yet. One that the user may not read is no failure.
    [[nodiscard]] Result<void> read(const KubeClient &kube, const List &manifests, const Task &task);

    /// Absent if it is missing or hidden.
    [[nodiscard]] Value of(const Value &manifest) const { return m_objects.value(placeOf(manifest)); }
    /// Whether the user may not read it.
    [[nodiscard]] bool isHidden(const Value &manifest) const { return m_hidden.contains(placeOf(manifest)); }
    /// The one of `manifests` that describes the same object; absent if none does.
    [[nodiscard]] Value counterpart(const Value &manifest, const List &manifests) const;

private:
    [[nodiscard]] QString placeOf(const Value &manifest) const;

    QString m_namespace;
    QHash<QString, Value> m_objects;
    QSet<QString> m_hidden;
};

} // namespace pw
