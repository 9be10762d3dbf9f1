#pragma once

#include "cli/Command.h"

namespace pw::cli {

/// What the arguments say. It holds no sentence, because the language depends on it.
struct CommandLine {
    struct Given {
        /// Without dashes.
        QString name;
        /// None for a flag.
        std::optional<QString> value;
    };

    enum class Mistake { UnknownOption, MissingValue, UnexpectedValue };

    /// The name of a command; or, if `isCommand` is false, the words that stand where one belongs.
    QStringList words;
    bool isCommand = false;
    /// In the order in which they were typed.
    std::vector<Given> options;
    QStringList operands;
    /// The first mistake, and the argument that has it.
    std::optional<Mistake> mistake;
    QString mistaken;

    [[nodiscard]] bool has(const QStringList &names) const;
    [[nodiscard]] QStringList valuesOf(const QStringList &names) const;
    /// The value of the last -o; empty if there is none.
    [[nodiscard]] QString outputFormat() const;
    [[nodiscard]] bool asksForHelp() const { return has({"h", "help"}); }
    /// JSON and SARIF are the same in every language.
    [[nodiscard]] bool asksForJson() const;
};

/// `arguments` start with the program's name. Options may stand before, between and after a command's words.
CommandLine parseCommandLine(const Commands &commands, const QStringList &arguments);

/// Runs the command that the line names, or says what is wrong with the line.
int dispatch(const Commands &commands, const CommandLine &line);

} // namespace pw::cli
