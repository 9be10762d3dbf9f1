#include "cli/Command.h"

namespace pw::cli {

Commands reportCommands()
{
    return {};
}

} // namespace pw::cli
