#pragma once

#include "base/Value.h"

#include <QStringList>

namespace pw {

/// A place in an object that a patch can name.
struct PatchPlace {
    /// Those of its JSON pointer, not escaped.
    QStringList segments;
    /// Absent if only the schema knows the place.
    Value value;
    /// The place after a list's last item.
    bool appends = false;
    /// A map such as labels, whose keys the user chooses.
    bool takesAnyKey = false;
    std::vector<PatchPlace> children;
};

/// The places in an object's metadata and spec: what it has comes first, then what else its kind allows.
std::vector<PatchPlace> patchPlacesIn(const Value &object);

} // namespace pw
