#pragma once

#include "chart/analysis/Analysis.h"
#include "cloud/CloudResource.h"

#include <set>

namespace pw {

/// One step on the way from a cloud resource's fields to its first job.
struct ChecklistItem {
    /// In the order in which they are taken.
    enum class Step { Fields, Access, Create, Operator, Gateway, Cors, Verify, Job };
    enum class State { Done, Next, Open, Blocked, NotNeeded };

    Step step = Step::Fields;
    State state = State::Open;
    /// A few words on how it stands, or on what it waits for.
    QString note;
};

/// An item for each step, of which at most one is next. It contacts nothing: the steps that leave no trace in the
/// project are done only if they are among those `seen` to succeed.
std::vector<ChecklistItem> checklistOf(const CloudResource &resource, const Analysis &analysis,
                                       const std::set<ChecklistItem::Step> &seen);

} // namespace pw
