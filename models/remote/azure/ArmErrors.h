#pragma once

#include "base/Result.h"
#include "base/Value.h"

namespace pw {

/// ARM's `{code, message, details}` by its innermost causes, with advice where the error is a known one.
/// `status` is 0 for a failure inside a successful reply, and `path` is what was asked about.
/// The code is "api-version", "immutable", "not-found", "forbidden", "unauthorized", "busy", "conflict", "throttled",
/// "stale-plan", "azure-unavailable" or "azure".
Error armError(const Value &error, int status, const QString &path, const QString &correlationId = {});

/// The command that gives the user the role on an Anyscale cloud, whose ID may be unknown.
QString cloudRoleAdvice(const QString &cloudId = {});

} // namespace pw
