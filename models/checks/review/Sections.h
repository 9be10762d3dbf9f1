#pragma once

#include "checks/review/Comparison.h"
#include "checks/review/ValueChanges.h"

/// The sections of a Comparison, for compareByEffect() alone.
namespace pw::review {

using Row = Comparison::Row;
using Section = Comparison::Section;

struct Sides {
    const Analysis &before;
    const Analysis &after;
    const NodePools &poolsBefore;
    const NodePools &poolsAfter;
    Secrets secrets;
    std::stop_token stop;

    [[nodiscard]] bool chartsDiffer() const { return before.values().chart.number != after.values().chart.number; }
    /// Each side may hold in the open what only the other marks as a secret.
    [[nodiscard]] QString masked(const QString &text) const;
    /// `at` is where the compared trees lie in the values, if they are a part of them.
    [[nodiscard]] Row rowFor(const QString &subject, const ValueChange &change, const Path &at = {}) const;
};

/// An empty text stands for a side that lacks the thing.
Row makeRow(const QString &subject, const QString &place, const QString &before, const QString &after);
Section makeSection(const QString &id, const QString &title, const QString &subjectHeading,
                    const QString &placeHeading);

Section findingChanges(const Findings &before, const Findings &after, const Sides &sides);
Section instanceTypeChanges(const Sides &sides);
Section podChanges(const Sides &sides);
Section trafficChanges(const Sides &sides);
Section fitChanges(const Sides &sides);
Section settingChanges(const Sides &sides);

// These are for two versions of the chart.
/// What settingChanges() leaves out: the settings that change because the chart's default does.
Section defaultChanges(const Sides &sides);
Section keyChanges(const Sides &sides);
Section operatorChanges(const Sides &sides);

} // namespace pw::review
