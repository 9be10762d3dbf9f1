#include "base/Language.h"
#include "support/TestMain.h"

#include <QApplication>

int main(int argc, char *argv[])
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    pw::installLanguage("en", QCoreApplication::instance());
    return pw::test::runTests(QApplication::arguments());
}
