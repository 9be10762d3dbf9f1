#pragma once

#include "cli/Command.h"

namespace pw::cli {

// The steps that follow a cloud resource's creation. Each takes the options that all resource commands share.
Command gatewayCommand(const QList<QCommandLineOption> &shared);
Command corsCommand(const QList<QCommandLineOption> &shared);
Command verifyCommand(const QList<QCommandLineOption> &shared);
Command jobCommand(const QList<QCommandLineOption> &shared);

} // namespace pw::cli
