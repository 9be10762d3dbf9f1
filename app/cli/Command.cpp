#include "cli/Command.h"

#include "base/Spelling.h"
#include "base/Tr.h"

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

bool takesValue(const Commands &commands, const QString &argument)
{
    const auto isIt = [&](const QCommandLineOption &option) {
        return !option.valueName().isEmpty() && spellingsOf(option).contains(argument);
    };
    return argument == u"-o" || argument == u"--output" || std::ranges::any_of(commands, [&](const Command &command) {
               return std::ranges::any_of(command.options, isIt);
           });
}

/// Where the words that are neither an option nor an option's value stand.
QList<qsizetype> wordPositions(const Commands &commands, const QStringList &arguments)
{
    QList<qsizetype> positions;
    for (qsizetype i = 1; i < arguments.size(); ++i) {
        if (!arguments[i].startsWith(u'-'))
            positions << i;
        else if (takesValue(commands, arguments[i]))
            ++i;
    }
    return positions;
}

/// For use before the options are parsed.
bool namesFormat(const QStringList &arguments, const QString &format)
{
    const QString line = u' ' + arguments.join(u' ') + u' ';
    const QStringList spellings{" -o %1 ", " -o%1 ", " -o=%1 ", " --output %1 ", " --output=%1 "};
    return std::ranges::any_of(spellings, [&](const QString &each) { return line.contains(each.arg(format)); });
}

Console earlyConsole(const QStringList &arguments)
{
    return {namesFormat(arguments, "json") ? "json" : "text"};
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

int runCommand(const Command &command, const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.allOptions());
    const QString usage = ("podwright-cli " + command.name + u' ' + command.operands).trimmed();
    const QString seeHelp = Tr::tr("See podwright-cli %1 --help.").arg(command.name);
    if (!parser.parse(arguments))
        return earlyConsole(arguments).fail(usageError(parser.errorText(), seeHelp));
    if (parser.isSet("help")) {
        Console::print(Tr::tr("Usage: %1 [options]").arg(usage) + u'\n' + parser.helpText().section(u'\n', 1));
        return Done;
    }

    Invocation call{parser, parser.positionalArguments(), {"text", parser.isSet("show-secrets")}, {}};
    for (const QCommandLineOption &option : command.allOptions())
        call.optionNames << option.names();
    const Result<int> format = call.choice("output", command.outputFormats, 0);
    if (!format)
        return call.console.fail(format.error());
    call.console.format = command.outputFormats[*format];

    const QStringList expected = command.operands.split(u' ', Qt::SkipEmptyParts);
    const auto required = std::ranges::count_if(expected, [](const QString &each) { return !each.startsWith(u'['); });
    const bool tooMany = call.operands.size() > expected.size() && !command.operands.contains("...");
    if (call.operands.size() < required || tooMany) {
        const bool readsValues = parser.optionNames().isEmpty() && expected.isEmpty();
        return call.console.fail(usageError(Tr::tr("Usage: %1 [options].").arg(usage),
                                            readsValues ? Tr::tr("Name a values file with -f FILE.") : seeHelp));
    }
    return command.run(call);
}

} // namespace

bool Invocation::has(const QString &option) const
{
    return optionNames.contains(option) && parser.isSet(option);
}

Result<int> Invocation::choice(const QString &option, const QStringList &choices, int fallback) const
{
    const int index = parser.isSet(option) ? static_cast<int>(choices.indexOf(parser.value(option))) : fallback;
    if (index >= 0)
        return index;
    return failure(usageError(Tr::tr("--%1 needs one of: %2.").arg(option, choices.join(", "))));
}

Redactor Invocation::redactor(const Analysis &analysis) const
{
    return console.showsSecrets ? Redactor::revealing() : analysis.redactor();
}

QList<QCommandLineOption> Command::allOptions() const
{
    return options
           + QList<QCommandLineOption>{
               {{"o", "output"}, Tr::tr("Output format: %1.").arg(outputFormats.join(", ")), "FORMAT"},
               {"show-secrets", Tr::tr("Print tokens and keys instead of masking them.")},
               {{"h", "help"}, Tr::tr("Show this help.")}};
}

QString programSummary()
{
    return Tr::tr("Check, preview and deploy values for the Anyscale operator's Helm chart.");
}

QStringList spellingsOf(const QCommandLineOption &option)
{
    QStringList spellings;
    for (const QString &name : option.names())
        spellings << (name.size() == 1 ? "-" : "--") + name;
    return spellings;
}

Commands allCommands()
{
    Commands commands;
    for (const auto group : {checkCommands, renderCommands, previewCommands, poolCommands, editCommands,
                             convertCommands, reportCommands, releaseCommands, resourceCommands, helpCommands})
        std::ranges::move(group(), std::back_inserter(commands));
    return commands;
}

bool asksForJson(const Commands &commands, const QStringList &arguments)
{
    // The schema is JSON even as text.
    const bool isSchema = arguments.value(wordPositions(commands, arguments).value(0)) == u"schema";
    return namesFormat(arguments, "json") || namesFormat(arguments, "sarif")
           || (isSchema && !arguments.contains("--help") && !arguments.contains("-h"));
}

int dispatch(const Commands &commands, const QStringList &arguments)
{
    const QList<qsizetype> positions = wordPositions(commands, arguments);
    QStringList words;
    for (const qsizetype position : positions)
        words << arguments[position];
    for (const Command &command : commands) {
        const QStringList name = command.name.split(u' ');
        if (words.mid(0, name.size()) != name)
            continue;
        QStringList rest = arguments;
        for (qsizetype i = name.size() - 1; i >= 0; --i)
            rest.removeAt(positions[i]);
        return runCommand(command, rest);
    }
    if (arguments.contains("--version") || words == QStringList{"version"}) {
        Console::print("podwright-cli " + QCoreApplication::applicationVersion() + u'\n');
        return Done;
    }
    if (arguments.contains("--help") || arguments.contains("-h") || words == QStringList{"help"}) {
        Console::print(overview(commands));
        return Done;
    }
    if (!words.isEmpty())
        return earlyConsole(arguments).fail(unknownCommand(commands, words));
    Console::note(overview(commands).trimmed());
    return WrongUsage;
}

} // namespace pw::cli
