#pragma once

#include "chart/values/KeyCatalogue.h"
#include "chart/values/Values.h"

namespace pw {

/// Whether someone with these values has any use for a nested key. While they name no provider, all of them do.
bool isRelevant(const KeyInfo &key, const Values &values);

} // namespace pw
