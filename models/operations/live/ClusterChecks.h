#pragma once

#include "operations/live/Examination.h"

namespace pw {

// The doctor's checks of what the operator needs around it.

/// Has the API server call the webhook, with a dry run of the live instance types.
Verdict webhookVerdict(const Examination &examination, const Task &task);
/// Of the gateway if the values use one, and else of the ingresses.
Verdict addressVerdict(const Examination &examination, const Task &task);
Verdict devicePluginVerdict(const Examination &examination);

} // namespace pw
