#include "cli/Command.h"

#include "base/Spelling.h"
#include "base/Tr.h"
#include "cli/CommandLine.h"

#include <algorithm>

namespace pw::cli {
namespace {

QString overview(const Commands &commands)
{
    constexpr int nameWidth = 18;
    QString text = programSummary() + "\n\n" + Tr::tr("Usage: podwright-cli COMMAND [options]") + "\n\n";
    for (const Command &command : commands)
        text += "  " + command.name.leftJustified(nameWidth) + command.summary + u'\n';
    return text + u'\n' + Tr::tr("podwright-cli COMMAND --help lists a command's options.") + u'\n';
}

QString helpOf(const Command &command, const QString &usage)
{
    constexpr int lineWidth = 79;
    const auto heading = [](const Option &option) {
        const QString value = option.valueName().isEmpty() ? QString() : " <" + option.valueName() + u'>';
        return "  " + spellingsOf(option).join(", ") + value + u' ';
    };
    const Options options = command.allOptions();
    qsizetype column = 0;
    for (const Option &option : options)
        column = std::max(column, heading(option).size());

    QStringList lines{Tr::tr("Usage: %1 [options]").arg(usage), command.summary, {}, Tr::tr("Options:")};
    for (const Option &option : options) {
        lines << heading(option).leftJustified(column);
        for (const QString &word : option.description().split(u' ')) {
            if (lines.last().size() > column && lines.last().size() + word.size() >= lineWidth)
                lines << QString(column, u' ');
            lines.last() += u' ' + word;
        }
    }
    return lines.join(u'\n') + u'\n';
}

const Option *optionNamed(const Options &options, const QString &name)
{
    const auto found = std::ranges::find_if(options, [&](const Option &each) { return each.names().contains(name); });
    return found == options.end() ? nullptr : &*found;
}

/// Empty if the command can take the line's options.
QString mistakeIn(const CommandLine &line, const Options &options)
{
    const QString unknown = Tr::tr("There is no option %1.");
    const QString unexpected = Tr::tr("%1 takes no value.");
    // Before the command's name, the options of every command are read.
    for (const CommandLine::Given &given : line.options) {
        const Option *option = optionNamed(options, given.name);
        if (option == nullptr || (given.value && option->valueName().isEmpty()))
            return (option == nullptr ? unknown : unexpected).arg(spellingsOf(Option(given.name)).first());
    }
    if (!line.mistake)
        return {};
    switch (*line.mistake) {
    case CommandLine::Mistake::UnknownOption:
        return unknown.arg(line.mistaken);
    case CommandLine::Mistake::UnexpectedValue:
        return unexpected.arg(line.mistaken);
    case CommandLine::Mistake::MissingValue:
        break;
    }
    return Tr::tr("%1 needs a value.").arg(line.mistaken);
}

/// For failures before the command's formats are known.
Console earlyConsole(const CommandLine &line)
{
    return {line.outputFormat() == u"json" ? "json" : "text"};
}

Error unknownCommand(const Commands &commands, const QStringList &words)
{
    QStringList names;
    QStringList continuations;
    for (const Command &command : commands) {
        names << command.name.section(u' ', 0, 0);
        if (command.name.startsWith(words.first() + u' '))
            continuations << command.name.section(u' ', 1);
    }
    if (!continuations.isEmpty())
        return usageError(Tr::tr("%1 needs one of: %2.").arg(words.first(), continuations.join(", ")));
    const QString near = nearestSpelling(words.first(), names);
    return usageError(Tr::tr("There is no command “%1”.").arg(words.first()),
                      near.isEmpty() ? Tr::tr("podwright-cli --help lists them.")
                                     : Tr::tr("Did you mean %1?").arg(near));
}

int runCommand(const Command &command, const CommandLine &line)
{
    const QString usage = ("podwright-cli " + command.name + u' ' + command.operands).trimmed();
    const QString seeHelp = Tr::tr("See podwright-cli %1 --help.").arg(command.name);
    Invocation call{line, line.operands, {"text", line.has({"show-secrets"})}, command.allOptions()};
    if (const QString mistake = mistakeIn(line, call.options); !mistake.isEmpty())
        return earlyConsole(line).fail(usageError(mistake, seeHelp));
    if (line.asksForHelp()) {
        Console::print(helpOf(command, usage));
        return Done;
    }

    const Result<int> format = call.choice("output", command.outputFormats, 0);
    if (!format)
        return call.console.fail(format.error());
    call.console.format = command.outputFormats[*format];

    const QStringList expected = command.operands.split(u' ', Qt::SkipEmptyParts);
    const auto required = std::ranges::count_if(expected, [](const QString &each) { return !each.startsWith(u'['); });
    const bool tooMany = call.operands.size() > expected.size() && !command.operands.contains("...");
    if (call.operands.size() < required || tooMany) {
        const bool readsValues = line.options.empty() && expected.isEmpty();
        return call.console.fail(usageError(Tr::tr("Usage: %1 [options].").arg(usage),
                                            readsValues ? Tr::tr("Name a values file with -f FILE.") : seeHelp));
    }
    return command.run(call);
}

} // namespace

bool Invocation::has(const QString &option) const
{
    const Option *known = optionNamed(options, option);
    return known != nullptr && line.has(known->names());
}

QString Invocation::value(const QString &option) const
{
    const QStringList all = values(option);
    return all.isEmpty() ? QString() : all.last();
}

QStringList Invocation::values(const QString &option) const
{
    const Option *known = optionNamed(options, option);
    if (known == nullptr)
        return {};
    return has(option) ? line.valuesOf(known->names()) : known->defaultValues();
}

Result<int> Invocation::choice(const QString &option, const QStringList &choices, int fallback) const
{
    const int index = has(option) ? static_cast<int>(choices.indexOf(value(option))) : fallback;
    if (index >= 0)
        return index;
    return failure(usageError(Tr::tr("--%1 needs one of: %2.").arg(option, choices.join(", "))));
}

Redactor Invocation::redactor(const Analysis &analysis) const
{
    return console.showsSecrets ? Redactor::revealing() : analysis.redactor();
}

Options Command::allOptions() const
{
    return options
           + Options{{{"o", "output"}, Tr::tr("Output format: %1.").arg(outputFormats.join(", ")), "FORMAT"},
                     {"show-secrets", Tr::tr("Print tokens and keys instead of masking them.")},
                     {{"h", "help"}, Tr::tr("Show this help.")}};
}

QString programSummary()
{
    return Tr::tr("Check, preview and deploy values for the Anyscale operator's Helm chart.");
}

QStringList spellingsOf(const Option &option)
{
    QStringList spellings;
    for (const QString &name : option.names())
        spellings << (name.size() == 1 ? "-" : "--") + name;
    return spellings;
}

Commands allCommands()
{
    Commands commands;
    for (const auto group : {checkCommands, renderCommands, previewCommands, poolCommands, simulateCommands,
                             costCommands, workloadCommands, editCommands, convertCommands, reportCommands,
                             fleetCommands, releaseCommands, resourceCommands, setupCommands, helpCommands})
        std::ranges::move(group(), std::back_inserter(commands));
    return commands;
}

int dispatch(const Commands &commands, const CommandLine &line)
{
    const QStringList &words = line.words;
    if (line.isCommand)
        return runCommand(*std::ranges::find(commands, words.join(u' '), &Command::name), line);
    if (line.has({"version"}) || words == QStringList{"version"}) {
        Console::print("podwright-cli " + QCoreApplication::applicationVersion() + u'\n');
        return Done;
    }
    if (line.asksForHelp() || words == QStringList{"help"}) {
        Console::print(overview(commands));
        return Done;
    }
    if (!words.isEmpty())
        return earlyConsole(line).fail(unknownCommand(commands, words));
    Console::note(overview(commands).trimmed());
    return WrongUsage;
}

} // namespace pw::cli
