#pragma once

#include "domain/Analysis.h"

namespace pw {

/// The layers with one fix applied.
[[nodiscard]] Result<std::vector<Layer>> withFix(std::vector<Layer> layers, const Fix &fix);

struct FixedInput {
    AnalysisInput input;
    /// The findings that were fixed, as they stood before.
    Findings fixed;
};

/// Applies every fix, and checks again until none is left, since one fault can hide the next.
FixedInput withAllFixes(AnalysisInput input, const std::stop_token &stop = {});

} // namespace pw
