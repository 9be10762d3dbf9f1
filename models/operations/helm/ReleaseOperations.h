#pragma once

#include "operations/Operation.h"
#include "remote/kube/KubeClient.h"

namespace pw {

struct ReleaseOptions {
    bool showsSecrets = false;
    /// Goes on although Flux, Argo CD or the AKS extension owns the release.
    bool ignoresOwner = false;
    bool sendsDryRun = false;
    /// Refuses values with errors or warnings, which are otherwise only shown.
    bool isStrict = false;
    /// Lets the provider or the cloud resource ID change, which is otherwise a hazard that stops the proposal.
    bool replacesCloudResource = false;
    /// In place of the environment's.
    QString chartVersion;
};

/// Each works on the release that the environment's target names. Its outcome's reply has the new `revision`.
namespace ops {

/// Installs or upgrades, with the target's chart in the version that is named, or else the newest.
OperationPtr deploy(const KubeClient &kube, const ReleaseOptions &options);
/// With revision 0, to the previous one; after a failed or interrupted upgrade, to the last that was deployed.
OperationPtr rollBack(const KubeClient &kube, const ReleaseOptions &options, int revision);
OperationPtr uninstall(const KubeClient &kube, const ReleaseOptions &options);
/// Writes the instance types and patches straight into the live ConfigMaps, without Helm.
OperationPtr updateConfigMaps(const KubeClient &kube, const ReleaseOptions &options);

} // namespace ops

/// The premise of those proposals that holds the last revision that ran well; 0 if none did.
inline const QString deployedRevisionKey = QStringLiteral("deployedRevision");

} // namespace pw
