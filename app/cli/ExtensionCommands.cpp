#include "cli/ExtensionCommands.h"

namespace pw::cli {

QList<QCommandLineOption> extensionOptions()
{
    return {};
}

int runOnExtension(const QString &command, const Invocation &call, const Target & /*target*/)
{
    return call.console.fail(usageError(command + " does not work on the AKS extension."));
}

} // namespace pw::cli
