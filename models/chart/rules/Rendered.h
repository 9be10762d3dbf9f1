#pragma once

#include "chart/patches/PatchEntry.h"
#include "chart/values/Values.h"

namespace pw {

/// A reason for which `helm template` stops.
struct Refusal {
    enum class Kind {
        /// A required value is not given. An overlay is like that by design, and can still be previewed.
        Missing,
        DeletedSection,
        WrongType,
        BadValue,
    };

    Kind kind = Kind::Missing;
    Path path;
    QString message;
    QString hint;
};

/// What the chart puts in its two ConfigMaps, from wherever that was learnt.
struct Rendered {
    Value instanceTypes = Map();
    std::vector<PatchEntry> patches;
    /// With any of these, the rest is what the chart would give once they are mended.
    std::vector<Refusal> refusals;

    /// The content of patches.yaml.
    [[nodiscard]] Value patchList() const;
};

/// Renders by the built-in rules for the layout of `values`.
Rendered renderChart(const Values &values);

} // namespace pw
