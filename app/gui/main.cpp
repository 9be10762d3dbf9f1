#include "base/Language.h"
#include "base/Tr.h"
#include "remote/Interrupts.h"
#include "shell/DialogPrompts.h"
#include "shell/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScreen>
#include <QTimer>

int main(int argc, char *argv[])
{
    QApplication application(argc, argv);
    QApplication::setOrganizationName("podwright");
    QApplication::setApplicationName("podwright");
    QApplication::setApplicationDisplayName("Podwright");
    QApplication::setApplicationVersion(PODWRIGHT_VERSION);
    QApplication::setDesktopFileName("podwright");
#ifdef Q_OS_WIN
    // Drafts for recovery lie beside the settings file, and the registry has none.
    QSettings::setDefaultFormat(QSettings::IniFormat);
#endif
    QSettings settings;
    pw::installLanguage(settings.value("language", pw::preferredLanguage()).toString(), &application);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        pw::Tr::tr("Edit, check and preview values for the Anyscale operator's Helm chart."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("files", pw::Tr::tr("Values files in the order of their layers, or a project file."),
                                 "[files...]");
    parser.process(application);

    pw::DialogPrompts prompts;
    pw::MainWindow window(settings, prompts);
    window.workspace().open(parser.positionalArguments());
    constexpr QSize frame(8, 40);
    window.resize(window.size().boundedTo(window.screen()->availableSize() - frame));
    window.show();

    // Leaving the event loop destroys the window, which stops its work in good order.
    pw::catchInterrupts();
    QTimer interruptWatch;
    QObject::connect(&interruptWatch, &QTimer::timeout, &application, [] {
        if (pw::interruptingSignal() != 0)
            QApplication::exit(EXIT_FAILURE);
    });
    interruptWatch.start(std::chrono::milliseconds(250));
    return QApplication::exec();
}
