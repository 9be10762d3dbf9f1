#pragma once

#include "chart/analysis/Analysis.h"
#include "checks/Finding.h"
#include "scheduling/machines/Prices.h"

namespace pw {

/// The JSON forms that docs/command-line.md promises. Their members are never removed or renamed.
Value findingsReply(const Findings &findings);
/// Empty for a step on a modelled object.
QString presenceName(Step::Presence presence);
Map previewReply(const Preview &preview, const Redactor &redactor);
Value errorReply(const Error &error);
/// A SARIF 2.1.0 log.
Value sarifReply(const Findings &findings);
/// `chartVersion` and `source`, which every reply about values starts with.
Map chartReply(const Analysis &analysis);

/// Its message, after its environment if it has one.
QString findingText(const Finding &finding);
/// "values.yaml:14:7: error: message [rule]"
QString findingLine(const Finding &finding);
/// "values.yaml:14 (patches[0].patch[1])"
QString causeText(const Cause &cause);
QString statusName(Step::Status status);

/// With `region` and `pricesAsOf`, which are null if they are not known.
Map withPriceSource(Map reply, const Prices &prices);

} // namespace pw
