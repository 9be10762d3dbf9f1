#include "cli/Confirm.h"

#include "base/Tr.h"

#include <atomic>
#include <csignal>
#include <cstdio>
#include <iostream>
#include <thread>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace pw::cli {
namespace {

std::atomic_bool &interruptFlag()
{
    static constinit std::atomic_bool flag = false;
    return flag;
}

void catchInterrupts(bool catches)
{
    void (*const handler)(int) = [](int) { interruptFlag() = true; };
    for (const int number : {SIGINT, SIGTERM})
        static_cast<void>(std::signal(number, catches ? handler : SIG_DFL));
}

Result<void> ask(const Invocation &call, const QString &prompt, const QStringList &consents,
                 Qt::CaseSensitivity letters)
{
    if (call.has("yes"))
        return {};
    if (isatty(fileno(stdin)) == 0)
        return failure(usageError(Tr::tr("Nothing was changed: there is no terminal to ask at."),
                                  Tr::tr("Add --yes to go ahead.")));
    static_cast<void>(std::fflush(stdout));
    std::cerr << prompt.toStdString() << ' ';
    std::string line;
    // Nothing is under way, so Ctrl+C may simply end the program.
    catchInterrupts(false);
    std::getline(std::cin, line);
    catchInterrupts(true);
    if (consents.contains(QString::fromStdString(line).trimmed(), letters))
        return {};
    return failure("cancelled", Tr::tr("Nothing was changed."));
}

} // namespace

Option yesOption()
{
    return {{"y", "yes"}, Tr::tr("Go ahead without asking.")};
}

Result<void> confirm(const Invocation &call, const QString &question)
{
    //: The letter is one that says yes, and y does so in any language.
    const QString choices = Tr::tr("[y/N]");
    const QString yes = Tr::tr("yes");
    return ask(call, question + u' ' + choices, {"y", "yes", choices.mid(1, 1), yes}, Qt::CaseInsensitive);
}

Result<void> confirmByTyping(const Invocation &call, const QString &question, const QString &answer)
{
    return ask(call, question + u' ' + Tr::tr("Type %1 to go ahead:").arg(answer), {answer}, Qt::CaseSensitive);
}

int withTask(const std::function<int(const Task &)> &work)
{
    std::stop_source stop;
    catchInterrupts(true);
    // A signal handler may do no more than set a flag.
    const std::jthread watcher([&stop](const std::stop_token &over) {
        while (Task(over, {}).pause(std::chrono::milliseconds(20)) && !interruptFlag()) {
        }
        stop.request_stop();
    });
    return work(Task(stop.get_token(), [](const Progress &progress) {
        Console::note((progress.kind == Progress::Kind::Log ? "  " : "") + progress.text);
    }));
}

} // namespace pw::cli
