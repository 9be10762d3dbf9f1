#pragma once

#include "base/Value.h"
#include "chart/patches/Topic.h"

namespace pw {

/// What one part of an object does, in an admin's words.
struct Wording {
    Topic topic = Topic::Other;
    /// Empty if there are no words for the part as a whole.
    QString text;
    /// For a volume and for its mounts, which read as one effect.
    QString volume;
    QString mountPath;
    /// A term of a node affinity, of which only one needs to hold.
    bool isAlternative = false;
};

/// The words for `value` at `place` in a Pod, an Ingress, a Service or an HTTPRoute. There is a topic for any place.
Wording wordingOf(const Path &place, const Value &value);

/// "containers[0].resources.limits": a place that has no words of its own.
QString placeWords(const Path &place);

/// The value on one short line.
QString valueWords(const Value &value);

} // namespace pw
