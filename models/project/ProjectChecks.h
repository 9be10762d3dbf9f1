#pragma once

#include "project/Fleet.h"

namespace pw {

/// The findings of all. What every environment has stands once, first, and names none of them.
Findings findingsOf(const Fleet &fleet);

/// Which fixes to apply.
struct FixChoice {
    /// Empty for those of all.
    QString environment;
    bool takesCertain = true;
    /// The suggestions to take, by suggestionId().
    QStringList accepted;
};

/// Applies the chosen fixes, and checks again until none is left. Gives the findings that were fixed.
/// A file that several use is fixed only where all of them agree, since what mends one might break another.
Findings fixEnvironments(Environments &environments, const FixChoice &choice = {}, const std::stop_token &stop = {});

/// What the command line calls the finding's suggestion: its path, or else its rule.
QString suggestionId(const Finding &finding);

/// The environment with one fix applied.
[[nodiscard]] Result<Environment> withFix(Environment environment, const Fix &fix);

} // namespace pw
