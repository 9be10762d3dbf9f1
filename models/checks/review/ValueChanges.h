#pragma once

#include "base/Value.h"

namespace pw {

/// One part of a tree that differs. The side that lacks it is absent.
struct ValueChange {
    /// For reading: an item of a list is given by its name, as in `spec.containers[ray].image`.
    QString place;
    /// For the redactor.
    Path path;
    Value before;
    Value after;
};

/// What differs between two Kubernetes objects, or parts of them, as Kubernetes sees it: neither the spelling of a
/// quantity counts, nor the order of keys, tolerations or volumes.
std::vector<ValueChange> valueChanges(const Value &before, const Value &after);

} // namespace pw
