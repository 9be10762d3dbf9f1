#pragma once

#include "chart/analysis/Analysis.h"
#include "checks/Surroundings.h"

namespace pw {

/// The layers with one fix applied.
[[nodiscard]] Result<std::vector<ValuesSource>> withFix(std::vector<ValuesSource> layers, const Fix &fix);

/// One fault can hide the next, so fixing takes rounds.
constexpr int mostFixRounds = 20;

struct FixedInput {
    ValuesInput input;
    /// The findings that were fixed, as they stood before.
    Findings fixed;
    std::vector<ValuesSource> workloads;
};

/// Applies those of the findings' fixes that do not touch each other.
FixedInput withFixes(ValuesInput input, const Findings &findings, std::vector<ValuesSource> workloads = {});

/// Applies every fix, and checks again until none is left.
FixedInput withAllFixes(ValuesInput input, const Surroundings &surroundings = {}, const std::stop_token &stop = {});

} // namespace pw
