#pragma once

#include "cli/Command.h"

namespace pw::cli {

/// Scripts that make a shell complete these commands and their options.
QString bashCompletion(const Commands &commands);
QString zshCompletion(const Commands &commands);
QString fishCompletion(const Commands &commands);

} // namespace pw::cli
