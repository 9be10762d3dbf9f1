#pragma once

#include "document/Prompts.h"

class QObject;

namespace pw {

/// Whether any TaskRunner below `root` is changing a cluster or a subscription.
bool isChangeRunning(const QObject &root);

/// False while one is, after offering to stop it.
bool confirmNoChangeRuns(const QObject &root, Prompts &prompts);

} // namespace pw
