#include "chart/patches/PatchEntry.h"

#include "base/Tr.h"
#include "chart/patches/Pointer.h"

namespace pw {

PatchEntry PatchEntry::written(const Value &spec, const Path &path)
{
    PatchEntry entry{spec, {}, {path, spec.origin()}, {}, true};
    for (const Value &operation : spec["patch"].list()) {
        const int index = static_cast<int>(entry.operations.size());
        entry.operations.push_back({operation, {path / "patch" / index, operation.origin()}});
    }
    return entry;
}

QString PatchEntry::summary() const
{
    if (!title.isEmpty())
        return title;
    QStringList targets;
    for (const PatchOperation &operation : operations) {
        QStringList segments = pointerSegments(operation.spec["path"].string());
        segments.removeIf([](const QString &segment) { return segment == u"-" || pointerIndex(segment); });
        if (!segments.isEmpty())
            targets << segments.last();
    }
    targets.removeDuplicates();
    return targets.isEmpty() ? Tr::tr("Empty patch") : targets.join(", ");
}

} // namespace pw
