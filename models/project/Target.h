#pragma once

#include "base/Names.h"
#include "base/Result.h"
#include "base/Value.h"

namespace pw {

inline const QString operatorRepository = QStringLiteral("https://anyscale.github.io/helm-charts");

/// Where the values are deployed. It names things only: credentials come from the user's own sign-ins.
struct Target {
    enum class Kind { Export, Helm, AksExtension };

    Kind kind = Kind::Export;
    /// Empty for the kubeconfig's current one.
    QString context;
    QString kubernetesNamespace = operatorName;
    QString release = operatorName;
    /// A folder, an archive, or a reference that Helm can pull.
    QString chart;
    /// The ARM ID of the cluster, for the AKS extension.
    QString aksCluster;

    /// The spellings in files and on the command line, in the order of the enum.
    static const QStringList &kindNames();
    [[nodiscard]] static Result<Target> from(const Value &written);
    /// Only what differs from the defaults; absent if nothing does.
    [[nodiscard]] Value toValue() const;
    /// Laid over what a file has, so that keys which Podwright does not know stay. Never absent.
    [[nodiscard]] Value toValueOver(const Value &written) const;
    /// Whether Kubernetes and Helm accept the names.
    [[nodiscard]] Result<void> checkNames() const;

    bool operator==(const Target &) const = default;
};

} // namespace pw
