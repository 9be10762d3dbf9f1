#pragma once

#include "project/Fleet.h"

namespace pw {

/// The findings of all. What every environment has stands once, first, and names none of them.
Findings findingsOf(const Fleet &fleet);

/// Applies the fixes of the environments, or of the one with this name, and gives the findings that were fixed.
/// A file that several use is fixed only where all of them agree, since what mends one might break another.
Findings fixEnvironments(Environments &environments, const QString &only = {});

} // namespace pw
