#pragma once

#include "yaml/SetFlag.h"

namespace pw {

/// Helm flags that give exactly these values, types and nulls included.
std::vector<SetFlag> setFlagsFor(const Value &values);

/// What Microsoft's guide calls the operator's extension, and its stable type.
inline const QString extensionName = QStringLiteral("anyscaleoperator");
inline const QString extensionType = QStringLiteral("Anyscale.AKS.Operator");
/// `{name, publisher, product}`
Map marketplacePlanOf(bool isPreview);

/// The AKS extension's flat maps of strings, keyed by Helm paths.
struct ExtensionSettings {
    Map open;
    /// The secrets, which Azure never shows again.
    Map secret;
    /// Values that come back as something else when strings are typed as --set types them.
    std::vector<Path> inexact;

    static ExtensionSettings from(const Value &values);
    /// What Helm makes of the settings.
    [[nodiscard]] static Result<Value> toValues(const Map &settings);
};

} // namespace pw
