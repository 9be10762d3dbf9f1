#pragma once

#include "checks/Report.h"

namespace pw {

struct KeyInfo;

/// The list that a map or a text at the key's place stands for: its one item, or an item for each of its keys, as in
/// `{HTTPS_PROXY: …}`. Absent if that is not clear.
Value meantList(const Report &report, const KeyInfo &key, const Value &written);

} // namespace pw
