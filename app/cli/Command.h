#pragma once

#include "chart/analysis/Analysis.h"
#include "cli/Console.h"
#include "project/Environment.h"

#include <QCommandLineParser>

namespace pw::cli {

using Option = QCommandLineOption;
using Options = QList<Option>;

/// A parsed command line, and where the answer goes.
struct Invocation {
    const QCommandLineParser &parser;
    /// The words after the command's name.
    QStringList operands;
    Console console;
    /// Every spelling of the command's options.
    QStringList optionNames;

    /// Unlike the parser's own, these two may ask for an option that the command does not have.
    [[nodiscard]] bool has(const QString &option) const;
    [[nodiscard]] QString value(const QString &option) const { return parser.value(option); }
    [[nodiscard]] QStringList values(const QString &option) const { return parser.values(option); }
    [[nodiscard]] QString given(const QString &option) const { return has(option) ? parser.value(option) : QString(); }
    /// The index in `choices` of the option's value, or `fallback` if the option is not given.
    [[nodiscard]] Result<int> choice(const QString &option, const QStringList &choices, int fallback) const;
    [[nodiscard]] Redactor redactor(const Analysis &analysis) const;
};

struct Command {
    /// One word, or two as in "preview pod".
    QString name;
    QString summary;
    /// How the operands are written in the help: "FILE PATH=VALUE...".
    QString operands;
    QList<QCommandLineOption> options;
    std::function<int(const Invocation &)> run;
    QStringList outputFormats{"text", "json"};

    /// Its own, and those that every command has.
    [[nodiscard]] QList<QCommandLineOption> allOptions() const;
};
using Commands = std::vector<Command>;

QString programSummary();
/// "-f" and "--values".
QStringList spellingsOf(const QCommandLineOption &option);

/// Whether the arguments ask for JSON or SARIF, which are the same in every language.
bool asksForJson(const Commands &commands, const QStringList &arguments);
/// Finds the command that the arguments name, and runs it.
int dispatch(const Commands &commands, const QStringList &arguments);

Commands allCommands();

Commands checkCommands();
Commands renderCommands();
Commands previewCommands();
Commands poolCommands();
Commands editCommands();
Commands convertCommands();
Commands reportCommands();
Commands releaseCommands();
Commands resourceCommands();
Commands helpCommands();

} // namespace pw::cli
