#pragma once

#include "project/Target.h"
#include "project/convert/Export.h"

// The release for a pipeline that keeps it in git. No secret is ever written: each becomes a reference, or a note.
namespace pw {

/// A helm_release, or for that target the AKS extension.
Export exportAsTerraform(const Values &values, const Target &target);
/// A HelmRelease with its HelmRepository.
Export exportAsFlux(const Values &values, const Target &target);
Export exportAsArgo(const Values &values, const Target &target);

} // namespace pw
