#pragma once

#include "chart/analysis/Analysis.h"
#include "cli/Console.h"
#include "project/Environment.h"

#include <QCommandLineOption>

namespace pw::cli {

struct CommandLine;

using Option = QCommandLineOption;
using Options = QList<Option>;

/// A parsed command line, and where the answer goes.
struct Invocation {
    const CommandLine &line;
    /// The words after the command's name.
    QStringList operands;
    Console console;
    /// All that the command has.
    Options options;

    /// An option goes by any of its names. One that the command does not have counts as not given.
    [[nodiscard]] bool has(const QString &option) const;
    /// The last value, or else the default.
    [[nodiscard]] QString value(const QString &option) const;
    [[nodiscard]] QStringList values(const QString &option) const;
    [[nodiscard]] QString given(const QString &option) const { return has(option) ? value(option) : QString(); }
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
    Options options;
    std::function<int(const Invocation &)> run;
    QStringList outputFormats{"text", "json"};

    /// Its own, and those that every command has.
    [[nodiscard]] Options allOptions() const;
};
using Commands = std::vector<Command>;

QString programSummary();
/// "-f" and "--values".
QStringList spellingsOf(const Option &option);

Commands allCommands();

Commands checkCommands();
Commands renderCommands();
Commands previewCommands();
Commands poolCommands();
Commands simulateCommands();
Commands costCommands();
Commands workloadCommands();
Commands editCommands();
Commands convertCommands();
Commands reportCommands();
Commands fleetCommands();
Commands releaseCommands();
Commands resourceCommands();
Commands setupCommands();
Commands helpCommands();

} // namespace pw::cli
