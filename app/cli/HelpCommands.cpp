#include "base/Tr.h"
#include "cli/Command.h"
#include "cli/Completion.h"
#include "cli/ManualPage.h"

namespace pw::cli {
namespace {

Command printing(const QString &name, const QString &summary, QString (*generate)(const Commands &))
{
    const auto run = [generate](const Invocation &call) {
        const QString text = generate(allCommands());
        return call.console.answer({{"text", text}}, text);
    };
    return {name, summary, {}, {}, run};
}

} // namespace

Commands helpCommands()
{
    const QString summary = Tr::tr("Print the completion script for %1.");
    return {printing("completion bash", summary.arg("bash"), bashCompletion),
            printing("completion zsh", summary.arg("zsh"), zshCompletion),
            printing("completion fish", summary.arg("fish"), fishCompletion),
            printing("manual", Tr::tr("Print the manual page, for man."), manualPage)};
}

} // namespace pw::cli
