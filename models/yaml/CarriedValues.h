#pragma once

#include "yaml/Carrier.h"
#include "yaml/YamlEdit.h"

// How a file with a Carrier passes for a values file: its text is the whole manifest's, and its value the values alone.
namespace pw {

/// `manifests` has been read as any documents. Places stay those in its text.
[[nodiscard]] Result<YamlFilePtr> carriedValues(YamlFile manifests, const Carrier &carrier);

/// applyEdits() for such a file. The paths are those of the values.
[[nodiscard]] Result<EditedYaml> editCarriedValues(const YamlFilePtr &file, const Edits &edits);

} // namespace pw
