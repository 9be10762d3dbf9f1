#pragma once

#include "chart/values/LayerEdit.h"

namespace pw::cli {

/// Whether the last values file can be edited in place.
[[nodiscard]] Result<void> checkEditable(const ValuesInput &input);
/// Makes the edits in the last values file, keeping all its other bytes.
[[nodiscard]] Result<void> editLastLayer(const ValuesInput &input, const std::function<void(LayerEdit &)> &change);

} // namespace pw::cli
