#include "cli/Confirm.h"

#include "base/Tr.h"
#include "remote/Interrupts.h"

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
    if (interruptingSignal() == 0)
        std::getline(std::cin, line);
    if (interruptingSignal() == 0 && consents.contains(QString::fromStdString(line).trimmed(), letters))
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
    catchInterrupts();
    // A signal handler may do no more than set a flag.
    const std::jthread watcher([&stop](const std::stop_token &over) {
        while (Task(over, {}).pause(std::chrono::milliseconds(20)) && interruptingSignal() == 0) {
        }
        stop.request_stop();
    });
    return work(Task(stop.get_token(), [](const Progress &progress) {
        Console::note((progress.kind == Progress::Kind::Step ? "" : "  ") + progress.line());
    }));
}

} // namespace pw::cli
