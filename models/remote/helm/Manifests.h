#pragma once

#include "base/Result.h"
#include "base/Value.h"

namespace pw {

/// The objects in Helm's output. A failure never quotes the text, which may hold secrets.
[[nodiscard]] Result<List> parseManifests(const QString &text);
/// "ConfigMap/patches"
QString objectName(const Value &manifest);
/// The manifest, in this namespace unless it names its own.
Value inNamespace(const Value &manifest, const QString &kubernetesNamespace);

/// The two ConfigMaps that the operator reads.
struct OperatorConfig {
    static constexpr const char *typesKey = "instance_types.yaml";
    static constexpr const char *patchesKey = "patches.yaml";

    /// Absent where there is none.
    Value typesMap;
    Value patchesMap;
    /// What they hold. Text that is not valid YAML is kept as text.
    Value instanceTypes = Map();
    Value patches = List();

    /// Finds them by their data keys, because the chart lets one of them be renamed.
    static OperatorConfig among(const List &manifests);

    [[nodiscard]] bool exists() const { return typesMap.isSet() || patchesMap.isSet(); }
    [[nodiscard]] Value contents() const { return Map{{"instanceTypes", instanceTypes}, {"patches", patches}}; }
};

} // namespace pw
