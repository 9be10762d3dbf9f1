#pragma once

#include "cli/Command.h"

namespace pw::cli {

/// podwright-cli(1), in roff.
QString manualPage(const Commands &commands);

} // namespace pw::cli
