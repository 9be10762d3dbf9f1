#pragma once

#include "cli/Command.h"

namespace pw::cli {

/// The parts of releaseCommands() that need no plan.
Commands inspectCommands();
Commands choreCommands();

} // namespace pw::cli
