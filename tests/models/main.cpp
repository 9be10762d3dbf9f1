#include "support/TestMain.h"

#include <QCoreApplication>

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    return pw::test::runTests(QCoreApplication::arguments());
}
