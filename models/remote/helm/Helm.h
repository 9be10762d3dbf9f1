#pragma once

#include "remote/Process.h"
#include "remote/kube/KubeConfig.h"

#include <QVersionNumber>

namespace pw {

/// The user's Helm, version 3 or 4: `helm` in PATH, or the program that PODWRIGHT_HELM names.
class Helm {
public:
    /// Fails with "no-helm".
    [[nodiscard]] static Result<Helm> find(const Task &task);

    [[nodiscard]] const QVersionNumber &version() const { return m_version; }
    /// A call that needs no cluster.
    [[nodiscard]] ProgramCall call(const QStringList &arguments) const;
    /// A logged call about a release in this context and namespace, whatever Helm's own variables say.
    [[nodiscard]] ProgramCall call(const KubeContext &context, const QString &kubernetesNamespace,
                                   const QStringList &arguments) const;

private:
    QString m_program;
    QVersionNumber m_version;
};

} // namespace pw
