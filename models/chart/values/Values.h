#pragma once

#include "chart/values/ChartVersion.h"
#include "chart/values/MeasuredPods.h"
#include "chart/values/Provider.h"
#include "yaml/Encoding.h"
#include "yaml/SetFlag.h"
#include "yaml/YamlFile.h"

#include <optional>

namespace pw {

/// A place that holds values: one file.
struct ValuesSource {
    /// As the user spelt it.
    QString name;
    DecodedText text;
    /// The parsed text, if that is known already. Ignored once the text or the name has moved on.
    YamlFilePtr yaml;

    [[nodiscard]] Result<YamlFilePtr> parsed() const;
    bool operator==(const ValuesSource &other) const { return name == other.name && text == other.text; }
};

class ChartRelease;
class ExactChart;
class KeyCatalogue;

/// What Helm would be given.
struct ValuesInput {
    std::vector<ValuesSource> layers;
    std::vector<SetFlag> flags;
    std::optional<ChartVersion> chart;
    /// A real chart, which then takes the place of `chart` and of the built-in rules.
    std::shared_ptr<const ExactChart> exactChart;
    /// Not for Helm: real sidecars, in place of those that the base pod assumes.
    MeasuredPods measuredPods;
    /// The values go to the AKS extension, where the provider is Azure unless they name one.
    bool isForAksExtension = false;

    /// One source that is in no file.
    static ValuesInput ofText(const QString &name, const QByteArray &utf8, std::optional<ChartVersion> chart = {});

    /// `chart`, or else the version that a HelmRelease or an Application among the layers names.
    [[nodiscard]] std::optional<ChartVersion> namedChart() const;
    bool operator==(const ValuesInput &) const = default;
};

/// The values as the chart sees them.
struct Values {
    /// Each has its `yaml`, unless it is broken.
    std::vector<ValuesSource> layers;
    std::vector<Assignment> assignments;
    ChartVersion chart;
    std::shared_ptr<const ExactChart> exactChart;
    bool isForAksExtension = false;
    /// The files and flags folded, nulls included.
    Value user;
    /// `user` laid over the chart's defaults.
    Value effective;
    /// `effective` without the keys that this chart does not read yet.
    Value inForce;
    /// What Helm could not read. Broken layers and flags are left out of the trees above.
    std::vector<Error> errors;

    static Values read(const ValuesInput &input);

    /// Sets `effective` and `inForce` from `user`.
    void layOver(const Value &chartsDefaults);

    [[nodiscard]] Layout layout() const { return chart.layout(); }
    [[nodiscard]] const Value &defaults() const;
    /// Those of the built-in rules for this version, even where there is an exact chart.
    [[nodiscard]] const Value &builtInDefaults() const;
    [[nodiscard]] const KeyCatalogue &catalogue() const;
    /// The profile of a nested chart.
    [[nodiscard]] const ChartRelease &release() const;
    /// False if only later charts read anything at the path.
    [[nodiscard]] bool reads(const Path &path) const;
    /// Whether there is an exact chart, and Helm has rendered it for these very values.
    [[nodiscard]] bool isRenderedExactly() const;
    /// The index of the layer that the origin lies in, or -1.
    [[nodiscard]] int layerOf(const Origin &origin) const;
    /// The effective values that the first `layerCount` layers give.
    [[nodiscard]] Value effectiveBelow(int layerCount) const;
    /// The later layer or flag that overrides what `layer` says at `path`, if any.
    [[nodiscard]] std::optional<Origin> shadowOver(int layer, const Path &path) const;
    /// `nested`, or on a flat chart its counterpart. Empty if there is none.
    [[nodiscard]] Path pathOf(const char *nested) const;
    /// The value in force for a key, given by its nested name.
    [[nodiscard]] const Value &get(const char *nested) const;
    /// Empty if global.cloudProvider is not set, or is a word that the chart does not know.
    [[nodiscard]] std::optional<Provider> provider() const
    {
        return providerInValues(get("global.cloudProvider").string());
    }
};

/// Empty for a range, or where the manifest names none.
std::optional<ChartVersion> chartVersionOf(const Carrier &carrier);

/// Lays user values over defaults as Helm does: a null deletes a key that the defaults have.
Value overDefaults(const Value &defaults, const Value &user);

/// Whether the values have keys of the flat layout only.
bool isWhollyFlat(const Value &user);

/// What to do with flat values that are meant for this 1.x chart.
QString flatValuesAdvice(const ChartVersion &chart);

} // namespace pw
