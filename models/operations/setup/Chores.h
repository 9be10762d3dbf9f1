#pragma once

#include "operations/setup/Setup.h"
#include "remote/azure/ArmClient.h"
#include "remote/kube/KubeClient.h"

namespace pw {

/// One line of the set-up's deployment checklist. Each is safe to run again, wherever it was cut off.
enum class Chore { Resource, Cors, Gateway, LoadBalancer, Operator, Ready };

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

/// What all chores together would do. It changes nothing.
struct SetupPlan {
    /// Without secrets.
    QString text;
    /// For Setup::reviewedRevision.
    int revision = 0;

    [[nodiscard]] static Result<SetupPlan> make(const Worksite &site, const Task &task);
};

} // namespace pw
