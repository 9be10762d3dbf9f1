#pragma once

#include "chart/patches/JsonPatch.h"
#include "chart/patches/Preview.h"
#include "chart/patches/Selector.h"

#include <QMap>

#include <functional>

namespace pw {

/// Runs a list of patch entries over objects, as the operator does before it sends them.
class PatchEngine {
public:
    enum class Record {
        /// A step for every operation. A failed entry blocks the object, so the rest are skipped.
        Everything,
        /// Steps only for matching entries, going on after a failed one: for checking many objects.
        MatchesOnly,
    };

    /// Applies one operation, whose templates are filled, in a way of its own.
    using Applier = std::function<Result<JsonOperation::Applied>(const Value &operation, const Value &object)>;

    /// The entries must outlive the engine.
    explicit PatchEngine(const std::vector<PatchEntry> &entries);

    /// Patches `preview.object` further, adding to its steps.
    [[nodiscard]] Preview run(Preview preview, Record record = Record::Everything, const Applier &applier = {}) const;
    [[nodiscard]] const Result<Selector> &selectorOf(int entry) const
    {
        return m_selectors[static_cast<size_t>(entry)];
    }

private:
    [[nodiscard]] std::vector<int> entriesToVisit(const Value &annotations, Record record) const;
    [[nodiscard]] QString reasonToSkip(int entry, const QString &kind, const Value &annotations) const;

    const std::vector<PatchEntry> &m_entries;
    std::vector<Result<Selector>> m_selectors;
    /// For each entry, one for each of its operations.
    std::vector<std::vector<JsonOperation>> m_operations;
    /// Entries that select instance types by name are found by name, so that the work for one pod
    /// does not grow with the number of types.
    QMap<QString, std::vector<int>> m_byInstanceType;
    std::vector<int> m_forAnyInstanceType;
};

/// Applies a bare list of operations, whatever the object is.
Preview applyBarePatch(const Value &object, const Value &operations);

} // namespace pw
