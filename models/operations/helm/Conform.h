#pragma once

#include "operations/Differences.h"

namespace pw {

/// The live object as it is once it agrees with the manifest. What the server or a controller has set stays, and so
/// does the server's spelling of an equal value. What a person has added goes, but for labels and annotations.
/// `earlier` are the manifests that Helm may have applied to it: what only they have goes too.
Value conformed(const Value &live, const Value &manifest, const List &earlier);

/// Without its status and the server's bookkeeping.
Value contentOf(const Value &live);

/// From the live object to conformed(); none if it agrees already.
std::optional<Difference> differenceToConform(const QString &subject, const Value &live, const Value &manifest,
                                              const List &earlier, const Redactor &redactor);

} // namespace pw
