#include "base/Tr.h"
#include "cli/Confirm.h"
#include "cli/Inputs.h"
#include "cli/LayerFile.h"
#include "cli/OperationRun.h"
#include "cli/ReleaseCommands.h"
#include "cli/TargetOptions.h"
#include "operations/helm/HeadBudget.h"
#include "operations/helm/LoadBalancerAddress.h"
#include "yaml/YamlWriter.h"

namespace pw::cli {
namespace {

int showBudget(const Invocation &call)
{
    return withCluster(call, readTarget(call), [&](const KubeClient &kube, const Target &target, const Task &task) {
        const Result<HeadBudget> budget = HeadBudget::read(kube, target, task);
        if (!budget)
            return call.console.fail(budget.error());
        return call.console.answer(budget->reply(), toYaml(budget->manifest) + budget->description() + u'\n');
    });
}

int placeBudget(const Invocation &call, bool isWanted)
{
    return inCluster(call, readWithoutValues(call),
                     [&](const KubeClient &kube, const Environment &aimed, const Task &task) {
                         const OperationRun how{.showsOnStandardError = true};
                         return how.run(call, ops::placeHeadBudget(kube, isWanted), aimed, task);
                     });
}

int loadBalancerAddress(const Invocation &call)
{
    const Result<Environment> environment = readEnvironment(call).and_then(
        [](const Environment &read) { return checkEditable(read.values).map([&] { return read; }); });
    return inCluster(call, environment, [&](const KubeClient &kube, const Environment &aimed, const Task &task) {
        const OperationRun how{.showsOnStandardError = true, .printedField = "hostname"};
        const QString scheme = call.has("internal") ? "internal" : "";
        return how.run(call, ops::findLoadBalancer(kube, call.value("group"), scheme, !call.has("keep")), aimed, task);
    });
}

} // namespace

Commands choreCommands()
{
    const Options options = inputOptions() + targetOptions() << yesOption();
    return {
        {"budget show", Tr::tr("Show the head pods' disruption budget."), {}, options, showBudget},
        {"budget remove",
         Tr::tr("Remove that budget, so that a cluster upgrade can drain nodes."),
         {},
         options,
         [](const Invocation &call) { return placeBudget(call, false); }},
        {"budget restore",
         Tr::tr("Put that budget back."),
         {},
         options,
         [](const Invocation &call) { return placeBudget(call, true); }},
        {"alb-address",
         Tr::tr("Find an AWS load balancer's hostname and store it as the ingress address."),
         {},
         options
             + Options{{"group", Tr::tr("The ingress group. Otherwise the one that the patches set."), "NAME"},
                       {"internal", Tr::tr("The load balancer is internal.")},
                       {"keep", Tr::tr("Leave the ingress in place, so that the load balancer and its hostname last.")},
                       {"timeout", Tr::tr("How long to wait. 5m otherwise."), "DURATION"}},
         loadBalancerAddress}};
}

} // namespace pw::cli
