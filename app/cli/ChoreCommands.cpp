#include "base/Tr.h"
#include "cli/Confirm.h"
#include "cli/Inputs.h"
#include "cli/LayerFile.h"
#include "cli/ReleaseCommands.h"
#include "cli/TargetOptions.h"
#include "operations/helm/HeadBudget.h"
#include "operations/helm/LoadBalancerAddress.h"
#include "yaml/YamlWriter.h"

namespace pw::cli {
namespace {

/// `wanted` says whether the budget is to be in place afterwards; without it, the budget is only shown.
int budget(const Invocation &call, std::optional<bool> wanted)
{
    return withCluster(
        call, readTarget(call), [&](const KubeClient &kube, const Target &target, const Task &task) -> int {
            Result<HeadBudget> state = HeadBudget::read(kube, target, task);
            if (state && wanted && *wanted != state->isInPlace) {
                Console::note(toYaml(state->manifest) + state->description() + u' ' + HeadBudget::consequence(*wanted));
                state = confirm(call, *wanted ? Tr::tr("Restore it?") : Tr::tr("Remove it?")).and_then([&] {
                    return state->putInPlace(*wanted, kube, task);
                });
            }
            if (!state)
                return call.console.fail(state.error());
            return call.console.answer(
                {{"inPlace", state->isInPlace}, {"headPods", state->protectedPods}, {"object", state->manifest}},
                (wanted ? QString() : toYaml(state->manifest)) + state->description() + u'\n');
        });
}

int loadBalancerAddress(const Invocation &call)
{
    const Result<Environment> input = readInput(call);
    const auto limit = input.and_then([](const Environment &read) { return checkEditable(read.values); }).and_then([&] {
        return durationOf(call, "timeout", std::chrono::minutes(5));
    });
    if (!limit)
        return call.console.fail(limit.error());
    return withCluster(
        call, readTarget(call), [&](const KubeClient &kube, const Target &target, const Task &task) -> int {
            LoadBalancerProbe probe = LoadBalancerProbe::of(Analysis(input->values), target.kubernetesNamespace);
            probe.group = call.has("group") ? call.value("group") : probe.group;
            probe.scheme = call.has("internal") ? "internal" : probe.scheme;
            Console::note(toYaml(probe.ingress()).trimmed());
            const Result<QString> hostname =
                confirm(call, Tr::tr("Create this ingress, and delete it again?")).and_then([&] {
                    return probe.findHostname(kube, *limit, task);
                });
            if (!hostname)
                return call.console.fail(hostname.error());
            // Read again: the wait may have been long.
            const Result<void> stored = readFiles(call).and_then([&](const Environment &now) {
                return editLastLayer(now.values, [&](LayerEdit &edit) { storeIngressAddress(edit, *hostname); });
            });
            const Map reply{{"hostname", *hostname}};
            if (!call.console.wantsJson())
                Console::print(*hostname + u'\n');
            else if (stored)
                Console::printJson(reply);
            return stored ? Done : call.console.fail(stored.error(), reply);
        });
}

} // namespace

Commands choreCommands()
{
    const Options options = inputOptions() + targetOptions() << yesOption();
    return {{"budget show",
             Tr::tr("Show the head pods' disruption budget."),
             {},
             options,
             [](const Invocation &call) { return budget(call, {}); }},
            {"budget remove",
             Tr::tr("Remove that budget, so that a cluster upgrade can drain nodes."),
             {},
             options,
             [](const Invocation &call) { return budget(call, false); }},
            {"budget restore",
             Tr::tr("Put that budget back."),
             {},
             options,
             [](const Invocation &call) { return budget(call, true); }},
            {"alb-address",
             Tr::tr("Find an AWS load balancer's hostname and store it as the ingress address."),
             {},
             options
                 + Options{{"group", Tr::tr("The ingress group. Otherwise the one that the patches set."), "NAME"},
                           {"internal", Tr::tr("The load balancer is internal.")},
                           {"timeout", Tr::tr("How long to wait. 5m otherwise."), "DURATION"}},
             loadBalancerAddress}};
}

} // namespace pw::cli
