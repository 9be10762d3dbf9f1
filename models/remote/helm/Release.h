#pragma once

#include "remote/helm/Manifests.h"
#include "remote/kube/KubeClient.h"

namespace pw {

/// One revision of a Helm release, read from the Secret in which Helm keeps it.
struct Release {
    QString name;
    QString kubernetesNamespace;
    int revision = 0;
    /// Helm's word: deployed, superseded, failed, pending-upgrade and so on.
    QString status;
    QString updated;
    QString description;
    QString chartName;
    QString chartVersion;
    QString appVersion;
    Value chartDefaults;
    /// The user's values, secrets included.
    Value values;
    List manifests;
    List hooks;
    bool isAppliedServerSide = false;
    /// The Secret's metadata.
    Value record;
    /// Secrets that are neither in `values` nor in a Secret object.
    Redactor secrets = Redactor::of(QStringList());

    [[nodiscard]] static Result<Release> fromSecret(const Value &secret);
    /// From the JSON that Helm stores, and prints for a dry run.
    [[nodiscard]] static Result<Release> fromRecord(const Value &stored);
    /// Oldest first; none if there is no such release.
    [[nodiscard]] static Result<std::vector<Release>>
    history(const KubeClient &kube, const QString &kubernetesNamespace, const QString &name, const Task &task);
    /// The newest revision of each release that has the operator's ConfigMaps. Where the user may not look
    /// everywhere, only `fallbackNamespace` is searched.
    [[nodiscard]] static Result<std::vector<Release>> ofOperators(const KubeClient &kube,
                                                                  const QString &fallbackNamespace, const Task &task);

    [[nodiscard]] bool isPending() const { return status.startsWith("pending-") || status == u"uninstalling"; }
    /// Whether Helm brought it to its end. Helm also calls a failed revision superseded, once another has followed it.
    [[nodiscard]] bool hasCompleted() const;
    /// "2026-01-31 14:05", in local time.
    [[nodiscard]] QString updatedText() const;
    /// Hides its secret values, and whatever its Secret objects hold.
    [[nodiscard]] Redactor redactor() const;
};

} // namespace pw
