#include "base/Language.h"
#include "base/Tr.h"
#include "cli/Command.h"

#include <QCoreApplication>

#include <cstdio>

int main(int argc, char *argv[])
{
    using namespace pw::cli;
    QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationVersion(PODWRIGHT_VERSION);
    const QStringList arguments = QCoreApplication::arguments();

    pw::installLanguage(asksForJson(allCommands(), arguments) ? "en" : pw::preferredLanguage(), &application);
    const int status = dispatch(allCommands(), arguments);
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0)
        return status;
    Console::note(pw::Tr::tr("The output could not be written."));
    return Failed;
}
