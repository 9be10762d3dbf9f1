#include "support/TestMain.h"

#include <QTest>

#include <map>

namespace pw::test {
namespace {

std::map<QString, Factory> &registry()
{
    static std::map<QString, Factory> factories;
    return factories;
}

} // namespace

bool registerTest(const char *name, Factory factory)
{
    return registry().emplace(name, std::move(factory)).second;
}

int runTests(QStringList arguments)
{
    const QString wanted = arguments.size() > 1 && !arguments[1].startsWith(u'-') ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !registry().contains(wanted)) {
        qCritical("There is no test class %s.", qPrintable(wanted));
        return 1;
    }
    int failures = 0;
    for (const auto &[name, factory] : registry()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(factory().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace pw::test
