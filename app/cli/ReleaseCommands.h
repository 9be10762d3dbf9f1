#pragma once

#include "cli/Command.h"

namespace pw::cli {

// The other parts of releaseCommands().
Commands inspectCommands();
Commands doctorCommands();
Commands diffCommands();
Commands choreCommands();
Commands aksPoolCommands();

} // namespace pw::cli
