#pragma once

#include "operations/azure/Extension.h"

namespace pw {

/// Deals with the masks among the settings. Azure never gives a protected setting back, but keeps one that an update
/// does not name, so such a mask stays, among the secret settings. Fails with "masked-value" for a mask that stands for
/// nothing that the extension can have.
[[nodiscard]] Result<ExtensionSettings> withKeptSettings(ExtensionSettings settings, const Extension &present,
                                                         const Value &values);

/// The body of a PATCH, without the protected settings that are masks.
Value withoutMaskedSettings(const Value &update);

} // namespace pw
