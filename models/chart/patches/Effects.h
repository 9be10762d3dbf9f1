#pragma once

#include "chart/patches/PatchEntry.h"
#include "chart/patches/Preview.h"
#include "chart/patches/Topic.h"
#include "chart/values/Redactor.h"

namespace pw {

/// One thing that patches do, such as "Pool a100 only" or "Claim datasets at /mnt/data".
/// A place that has no words of its own reads "Sets dnsPolicy to None".
struct Effect {
    Topic topic = Topic::Other;
    QString text;
    /// What brings it about, in order: indexes of a preview's steps, or of an entry's operations.
    std::vector<int> steps;
    /// Where it shows in a preview's object. Empty for a removal.
    std::vector<Path> places;
};

using Effects = std::vector<Effect>;

/// What one `{op, path, value}` does. There is at least one effect, however malformed the operation is.
Effects effectsOfOperation(const Value &operation, const Redactor &redactor);

/// What an entry does, in the order in which it is written.
Effects effectsOf(const PatchEntry &entry, const Redactor &redactor);

/// What the steps have done to the object in the end, by topic. What a later step undoes is left out.
Effects effectsOf(const Preview &preview, const Redactor &redactor);

/// A name for an entry: the title of one of the chart's, and the first effects of the user's.
QString effectsHeadline(const PatchEntry &entry, const Redactor &redactor);

} // namespace pw
