#pragma once

#include "support/RandomValues.h"

namespace pw::test {

/// One or two sound patches of pod-patches.yaml, most often with a slip: a wrong value, or a field that is left out,
/// misspelt, repeated or added. It knows the schema's fields, and nothing of the rules that it is there to test.
Value randomPodPatch(RandomValues &random);

} // namespace pw::test
