#pragma once

#include "cli/Command.h"

namespace pw::cli {

// The steps that follow a cloud resource's creation. Each takes the options that all resource commands share.
Command prepareCommand(const Options &shared);
Command gatewayCommand(const Options &shared);
Command corsCommand(const Options &shared);
Command verifyCommand(const Options &shared);
Command jobCommand(const Options &shared);

} // namespace pw::cli
