#include "cli/Command.h"

namespace pw::cli {

Commands resourceCommands()
{
    return {};
}

} // namespace pw::cli
