#include "base/Language.h"
#include "base/Tr.h"
#include "cli/CommandLine.h"

#include <QCoreApplication>

#include <cstdio>

int main(int argc, char *argv[])
{
    using namespace pw::cli;
    QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(PODWRIGHT_VERSION);

    Commands commands = allCommands();
    const CommandLine line = parseCommandLine(commands, QCoreApplication::arguments());
    const QString language = line.asksForJson() ? "en" : pw::preferredLanguage();
    pw::installLanguage(language, &application);
    // Their summaries were read before the language was known.
    if (language != u"en")
        commands = allCommands();
    const int status = dispatch(commands, line);
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0)
        return status;
    Console::note(pw::Tr::tr("The output could not be written."));
    return Failed;
}
