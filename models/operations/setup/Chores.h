#pragma once

#include "operations/Operation.h"
#include "operations/setup/Setup.h"
#include "remote/azure/ArmClient.h"
#include "remote/kube/KubeClient.h"

namespace pw {

/// Names one of the operations that a set-up is a list of. Each is safe to run again, wherever it was cut off.
enum class Chore { Access, Resource, Cors, Gateway, LoadBalancer, Operator, Ready };

/// What the chores work with.
struct Worksite {
    Setup setup;
    /// With the answers applied.
    Environment input;
    /// Each is there, or says why not.
    Result<KubeClient> kube;
    Result<ArmClient> arm;
};

/// In the order in which they run.
std::vector<Chore> choresOf(const Setup &setup);
QString titleOf(Chore chore, const Setup &setup);
/// Whether it was done with what the answers and the values say now.
bool isFinished(Chore chore, const Setup &setup, const Environment &input);

/// Gives the answers with what the chore has found out, and with the chore marked as finished.
[[nodiscard]] Result<Setup> runChore(Chore chore, const Worksite &site, const Task &task);

/// The first that is not finished.
std::optional<Chore> nextChore(const Setup &setup, const Environment &input);

/// Why the chores cannot be run now; empty if they can.
QString reasonNotToDeploy(const Setup &setup, const Analysis &analysis, bool isSignedIn);

/// The proposals of all chores as one, with a section for each and with stand-ins for what only deploying brings.
[[nodiscard]] Result<Proposal> planSetup(const Worksite &site, const Task &task);
/// For Setup::reviewedRevision.
int revisionReviewedIn(const Proposal &proposal);
/// What is to be confirmed before the chores that are left are run. It contacts nothing.
Proposal remainingChores(const Setup &setup, const Environment &input);

} // namespace pw
