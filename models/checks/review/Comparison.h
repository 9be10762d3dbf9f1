#pragma once

#include "base/Change.h"
#include "chart/analysis/Analysis.h"
#include "checks/Surroundings.h"
#include "checks/workloads/WorkloadChange.h"

namespace pw {

/// What changes from one set of values to another, by effect. All its texts are plain, and masked.
struct Comparison {
    struct Side {
        /// The files, then any --set flags.
        QString name;
        QString chartVersion;
    };

    struct Row {
        Change kind = Change::Changed;
        /// What is affected: instance types, an ingress, a rule.
        QString subject;
        /// Which part of it: a field, a pool, a line.
        QString place;
        QString before;
        QString after;

        /// With a sign: "+ Added".
        [[nodiscard]] QString kindLabel() const;
    };

    struct Section {
        /// Never translated.
        QString id;
        QString title;
        /// Of a row's five members.
        QStringList headings;
        /// Whether `before` and `after` are YAML rather than words.
        bool holdsYaml = true;
        std::vector<Row> rows;
        /// Why the section could not be compared; empty if it was.
        QString omission;

        /// "3 changes", "No change" or the omission.
        [[nodiscard]] QString summary() const;
    };

    Side before;
    Side after;
    /// What a reviewer should know before reading the rows.
    QStringList notes;
    std::vector<Section> sections;
    /// They also are the first section, where there are workloads.
    std::vector<WorkloadChange> workloads;

    [[nodiscard]] int changeCount() const;
    /// One sentence on the whole.
    [[nodiscard]] QString verdict() const;
};

enum class Secrets { Masked, Shown };

/// One side of a comparison.
struct Compared {
    ValuesInput values;
    Surroundings surroundings;
    /// What the report calls it; empty for the names of its files.
    QString name;
};

/// Fails if a file of either side cannot be read. A side without pools is tried on those of the other.
/// Incomplete if stopped.
[[nodiscard]] Result<Comparison> compareByEffect(const Compared &earlier, const Compared &later,
                                                 Secrets secrets = Secrets::Masked, const std::stop_token &stop = {});

/// Only the sections on instance types, pods and traffic, with the rows of all three as one. Masked.
Comparison::Section effectOnPods(const ValuesInput &earlier, const ValuesInput &later,
                                 const std::stop_token &stop = {});

} // namespace pw
