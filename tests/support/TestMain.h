#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace pw::test {

using Factory = std::function<std::unique_ptr<QObject>()>;

bool registerTest(const char *name, Factory factory);

/// Runs the test class that the first argument names, or all of them. The other arguments are Qt Test's.
int runTests(QStringList arguments);

} // namespace pw::test

/// Many classes share one program, which saves a link for each. A class has the name of its file.
#define PW_REGISTER_TEST(Class)                                                                                        \
    static const bool registered##Class = pw::test::registerTest(#Class, [] { return std::make_unique<Class>(); });
