#include "base/Tr.h"
#include "cli/Command.h"

#include <QCoreApplication>

#include <cstdio>

int main(int argc, char *argv[])
{
    using namespace pw::cli;
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(PODWRIGHT_VERSION);

    pw::installEnglishPlurals();

    Commands commands;
    for (const auto group : {checkCommands, renderCommands, previewCommands, poolCommands, editCommands,
                             convertCommands, reportCommands, releaseCommands, resourceCommands})
        std::ranges::move(group(), std::back_inserter(commands));
    const int status = dispatch(commands, QCoreApplication::arguments());
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0)
        return status;
    Console::note(pw::Tr::tr("The output could not be written."));
    return Failed;
}
