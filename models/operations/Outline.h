#pragma once

#include "checks/review/Comparison.h"
#include "operations/Proposal.h"

namespace pw {

/// A proposal as a list to choose from, the same in the terminal and in the window.
struct Outline {
    /// In the order of their tallies.
    enum class Mark { Missing, Edited, Add, Change, Remove, Hook, Label, None };

    struct Entry {
        Mark mark = Mark::None;
        /// "ConfigMap", or whatever else tells what sort of thing it is.
        QString caption;
        QString name;
        /// The objects that it stands for, as differences and progress name them.
        QStringList subjects;
        /// A sentence to go with the diff.
        QString remark;
        QString diff;
    };

    struct Tally {
        Mark mark = Mark::None;
        /// "2 to change"
        QString text;
    };

    std::vector<Entry> entries;
    /// Of objects only.
    std::vector<Tally> tallies;

    static Outline of(const Proposal &proposal);
    /// An entry for each section that has changes which match the search.
    static Outline of(const Comparison &comparison, const QString &search = {});
    /// "change", "missing"; empty for None.
    static QString wordFor(Mark mark);
    /// A line for each object, and then the tallies. Empty if the proposal lists no object.
    [[nodiscard]] QString text() const;
};

} // namespace pw
