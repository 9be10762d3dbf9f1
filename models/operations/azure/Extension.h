#pragma once

#include "cloud/ArmId.h"
#include "project/convert/FlatSettings.h"

namespace pw {

/// The operator as an AKS cluster extension, as ARM reports it.
struct Extension {
    static constexpr const char *name = "anyscaleoperator";
    static constexpr const char *apiVersion = "2024-11-01";

    QString state;
    /// The version that runs.
    QString version;
    /// Empty while Azure upgrades the extension by itself.
    QString pinnedVersion;
    QString releaseTrain;
    QString kubernetesNamespace;
    Map settings;
    /// The keys of the protected settings, where Azure names them. It never gives their values.
    QStringList protectedKeys;
    /// What the agent in the cluster reports.
    QStringList messages;

    static Extension fromArm(const Value &resource);
    static QString pathOn(const ArmId &cluster);
    /// Whether Azure has finished with it, well or not.
    [[nodiscard]] bool isSettled() const;
};

/// What the extension is to be.
struct ExtensionSpec {
    ExtensionSettings settings;
    /// Empty to let Azure upgrade it.
    QString version;
    QString releaseTrain = "stable";

    /// The body of a PUT.
    [[nodiscard]] Value creation() const;
    /// The body of a PATCH. It merges, so each key that is to go is sent as null.
    [[nodiscard]] Value updateOf(const Extension &present) const;
};

namespace manual {

/// az k8s-extension create or update. Secrets come from `protectedFile`, a JSON map of `settings.secret`.
QStringList deployExtension(const ArmId &cluster, const ExtensionSpec &spec, bool exists,
                            const QString &protectedFile = "protected-settings.json");
QStringList showExtension(const ArmId &cluster);
QStringList removeExtension(const ArmId &cluster);

} // namespace manual
} // namespace pw
