#pragma once

#include "chart/analysis/Analysis.h"
#include "checks/Surroundings.h"

namespace pw {

/// The layers with one fix applied.
[[nodiscard]] Result<std::vector<ValuesSource>> withFix(std::vector<ValuesSource> layers, const Fix &fix);

struct FixedInput {
    ValuesInput input;
    /// The findings that were fixed, as they stood before.
    Findings fixed;
};

/// Applies every fix, and checks again until none is left, since one fault can hide the next.
FixedInput withAllFixes(ValuesInput input, const Surroundings &surroundings = {}, const std::stop_token &stop = {});

} // namespace pw
