#include "support/TestMain.h"

#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

#include <map>

#if defined(__SANITIZE_THREAD__) && defined(Q_OS_LINUX)
#include <cstdarg>
#include <sched.h>

extern "C" int __interceptor_clone(int (*run)(void *), void *stack, int flags, void *argument, ...);

/// QProcess starts a child that shares the parent's memory. ThreadSanitizer then takes the parent for that child, and
/// stops seeing its locks. Here the child gets a copy, as with fork().
extern "C" int clone(int (*run)(void *), void *stack, int flags, void *argument, ...)
{
    va_list more;
    va_start(more, argument);
    int *processFile = va_arg(more, int *);
    va_end(more);
    return __interceptor_clone(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, processFile, nullptr, nullptr);
}
#endif

namespace pw::test {
namespace {

std::map<QString, Factory> &registry()
{
    static std::map<QString, Factory> factories;
    return factories;
}

/// Neither a test nor a program that it starts can then find the user's clusters, clouds or proxies.
void leaveTheUsersHome(const QString &home)
{
    static const QRegularExpression personal(
        "^(HELM_|KUBERNETES_|AWS_|AZURE_|CLOUDSDK_|ANYSCALE_|XDG_.*_HOME|.*_PROXY)",
        QRegularExpression::CaseInsensitiveOption);
    for (const QString &name : QProcessEnvironment::systemEnvironment().keys().filter(personal))
        qunsetenv(qPrintable(name));
    qputenv("HOME", home.toLocal8Bit());
    qputenv("KUBECONFIG", home.toLocal8Bit() + "/no-kubeconfig");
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
    const QTemporaryDir home;
    leaveTheUsersHome(home.path());
    int failures = 0;
    for (const auto &[name, factory] : registry()) {
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(factory().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace pw::test
