#pragma once

#include "chart/patches/PatchEngine.h"

namespace pw {

/// Whether the object has been through the patches already: it comes from a cluster, or is a Ray pod.
bool isPatchedAlready(const Value &object);

/// Runs the patches over an object that has been through them, or through earlier ones. What it shows already is not
/// applied again, and each step says which it was. The preview's base is the object without what it shows.
Preview patchLiveObject(const PatchEngine &engine, const Value &live,
                        PatchEngine::Record record = PatchEngine::Record::Everything);

/// The object without its status and the server's bookkeeping.
Value asItWasSent(Value object);

} // namespace pw
