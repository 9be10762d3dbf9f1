#pragma once

#include "checks/Finding.h"
#include "cloud/CloudResource.h"

// The YAML that `anyscale cloud register -f` and `anyscale cloud resource create -f` take, and `cloud get` prints.
namespace pw {

/// The resource's map, whose values keep their places. `faults` gets what is wrong with the file's form.
/// Settings that Podwright has no field for, such as file_storage, are kept under "registration".
Value readRegistration(const Value &document, Findings &faults);
Value registrationOf(const CloudResource &resource);
/// What makes this document the resource's.
Edits registrationEdits(const Value &document, const CloudResource &resource);

} // namespace pw
