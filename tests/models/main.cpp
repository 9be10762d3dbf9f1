#include "base/Language.h"
#include "support/TestMain.h"

#include <QCoreApplication>

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    pw::installLanguage("en", QCoreApplication::instance());
    return pw::test::runTests(QCoreApplication::arguments());
}
