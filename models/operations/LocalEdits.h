#pragma once

#include "operations/Proposal.h"
#include "remote/Task.h"

namespace pw {

/// Warns of what a proposal takes from the values although no commit has it, since nobody else could deploy the same.
/// `unsaved` names the files whose edits are only in the window. The project file may be empty.
void nameLocalEdits(Proposal &proposal, const Environment &environment, const QString &projectFile,
                    const QStringList &unsaved, const Task &task);

} // namespace pw
