#pragma once

#include "cli/Command.h"
#include "remote/Task.h"

namespace pw::cli {

Option yesOption();
/// Passes with --yes, or if the user at the terminal agrees. With neither it is a usage error (exit 2).
[[nodiscard]] Result<void> confirm(const Invocation &call, const QString &question);
/// The same, but the user has to type `answer`, such as the name of what is deleted.
[[nodiscard]] Result<void> confirmByTyping(const Invocation &call, const QString &question, const QString &answer);

/// Runs remote work with its progress on standard error. Ctrl+C, SIGTERM and SIGHUP stop it in good order.
int withTask(const std::function<int(const Task &)> &work);

} // namespace pw::cli
