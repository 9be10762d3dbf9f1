#pragma once

#include "remote/Process.h"

namespace pw {

/// The call for one of manual::'s commands, with a leading `env NAME=VALUE` as its environment.
ProgramCall callOf(const QStringList &command);

/// For "program-missing", the same error with the exact command to run elsewhere.
Error withCommandToCopy(Error error, const QStringList &command);

/// Standard output of a command that reads this text from a file, whose path `command` is given.
[[nodiscard]] Result<QByteArray> outputWithFile(const std::function<QStringList(const QString &)> &command,
                                                const QString &text, const Task &task);

} // namespace pw
