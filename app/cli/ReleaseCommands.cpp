#include "cli/Command.h"

namespace pw::cli {

Commands releaseCommands()
{
    return {};
}

} // namespace pw::cli
