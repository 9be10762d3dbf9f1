#pragma once

#include "base/Names.h"
#include "cloud/ArmId.h"
#include "project/convert/FlatSettings.h"

namespace pw {

/// The operator as an AKS cluster extension, as ARM reports it.
struct Extension {
    static constexpr const char *apiVersion = "2024-11-01";

    /// Whoever installs it chooses this; only the type tells the operator.
    QString name = extensionName;
    QString type;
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
    /// Of the cluster's extensions, with the API version.
    static QString listPathOn(const ArmId &cluster);
    [[nodiscard]] QString pathOn(const ArmId &cluster) const;
    [[nodiscard]] bool isOperator() const;
    [[nodiscard]] bool isPreview() const { return type.startsWith("preview.", Qt::CaseInsensitive); }
    /// Whether Azure has finished with it, well or not.
    [[nodiscard]] bool isSettled() const;
};

/// What the extension is to be.
struct ExtensionSpec {
    ExtensionSettings settings;
    /// Empty to let Azure upgrade it.
    QString version;
    QString releaseTrain = "stable";
    /// The preview is an extension type and a marketplace plan of its own.
    bool isPreview = false;
    QString name = extensionName;
    QString kubernetesNamespace = operatorName;
    /// Protected settings that are to go.
    QStringList clearedSecrets;

    [[nodiscard]] QString type() const;
    [[nodiscard]] Map marketplacePlan() const { return marketplacePlanOf(isPreview); }
    /// The body of a PUT.
    [[nodiscard]] Value creation() const;
    /// The body of a PATCH. It merges, so an open setting that is to go is sent as null, and a protected one empty.
    [[nodiscard]] Value updateOf(const Extension &present) const;
};

/// The protected settings to clear, unless they are sent anew. Azure need not name them, so most are inferred from the
/// open settings that go or change. The guesses are all others that values are likely to have put there.
QStringList staleSecretKeys(const Extension &present, const Map &wanted, bool includesGuesses);

namespace manual {

/// az k8s-extension create or update. Secrets come from `protectedFile`, a JSON map of `settings.secret`.
QStringList deployExtension(const ArmId &cluster, const ExtensionSpec &spec, bool exists,
                            const QString &protectedFile = "protected-settings.json");
QStringList showExtension(const ArmId &cluster, const QString &name);
/// Prints the name of the operator's extension, or nothing.
QStringList findExtension(const ArmId &cluster);
QStringList removeExtension(const ArmId &cluster, const QString &name);
QStringList acceptTerms(const QString &subscription, const ExtensionSpec &spec);

} // namespace manual
} // namespace pw
