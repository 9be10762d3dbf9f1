#include "base/Tr.h"
#include "cli/Confirm.h"
#include "cli/Inputs.h"
#include "cli/TargetOptions.h"
#include "operations/fleet/LiveState.h"
#include "project/Fleet.h"

namespace pw::cli {
namespace {

Value liveReply(const Result<LiveState> &live)
{
    const Value unknown = Value::null();
    if (!live)
        return Map{{"status", unknown}, {"ready", unknown}, {"drifted", unknown}, {"error", live.error().text()}};
    return Map{{"status", live->status},
               {"ready", live->isReady},
               {"drifted", live->hasDrifted},
               {"error", unknown},
               {"context", live->context},
               {"revision", live->revision},
               {"chartVersion", Value::textOrNull(live->chartVersion)},
               {"valuesDiffer", live->valuesDiffer}};
}

Map environmentReply(const EnvironmentSummary &summary)
{
    return {{"name", Value::textOrNull(summary.environment.name)},
            {"provider", Value::textOrNull(summary.provider())},
            {"region", Value::textOrNull(summary.region())},
            {"protected", summary.environment.isProtected},
            {"chartVersion", summary.analysis->values().chart.text()},
            {"instanceTypes", Value::listOf(summary.instanceTypes())},
            {"errors", countOf(summary.findings, Severity::Error)},
            {"warnings", countOf(summary.findings, Severity::Warning)},
            {"live", Value::null()}};
}

QString liveText(const Result<LiveState> &live)
{
    if (!live)
        return Tr::tr("Unknown. %1").arg(live.error().text().simplified());
    if (!live->isInstalled())
        return live->releaseText();
    return QStringList{live->releaseText(), live->isReady ? Tr::tr("Ready") : Tr::tr("Not ready"), live->driftText()}
        .join(". ");
}

/// The headings, then a line for each environment. All are equally long, so that a last column can follow.
QStringList fleetLines(const Fleet &fleet)
{
    std::vector<QStringList> rows{{Tr::tr("Environment"), Tr::tr("Provider"), Tr::tr("Region"), Tr::tr("Chart"),
                                   Tr::tr("Types"), Tr::tr("Errors"), Tr::tr("Warnings")}};
    for (const EnvironmentSummary &summary : fleet) {
        rows.push_back({summary.environment.name, summary.provider(), summary.region(),
                        summary.analysis->values().chart.text(), QString::number(summary.instanceTypes().size()),
                        QString::number(countOf(summary.findings, Severity::Error)),
                        QString::number(countOf(summary.findings, Severity::Warning))});
    }
    return tableLines(rows);
}

int showFleet(const Invocation &call, const Environments &environments, const FleetAccess &access, const Task &task)
{
    const Fleet fleet = summariesOf(environments);
    const QStringList lines = fleetLines(fleet);
    std::vector<Map> replies;
    std::ranges::transform(fleet, std::back_inserter(replies), environmentReply);
    const auto print = [&](const QString &line) {
        if (!call.console.wantsJson())
            Console::print(line.trimmed() + u'\n');
    };
    if (call.has("live")) {
        print(lines.front() + Tr::tr("Release"));
        readLiveStates(environments, access, task, [&](size_t index, const Result<LiveState> &live) {
            replies[index].set("live", liveReply(live));
            print(lines[static_cast<qsizetype>(index) + 1] + liveText(live));
        });
    } else {
        std::ranges::for_each(lines, print);
    }
    if (task.isStopped())
        return call.console.fail(cancelled());
    return call.console.answer({{"environments", List(replies.begin(), replies.end())}}, QString());
}

int fleet(const Invocation &call)
{
    if (!call.has("project"))
        return call.console.fail(usageError(Tr::tr("fleet needs --project FILE.")));
    const Result<Environments> environments =
        call.has("env") ? readFiles(call).map([](const Environment &one) { return Environments{one}; })
                        : readEnvironments(call);
    const Result<std::chrono::seconds> timeout = durationOf(call, "request-timeout", std::chrono::seconds(30));
    if (!environments || !timeout)
        return call.console.fail(environments ? timeout.error() : environments.error());
    return withTask([&](const Task &task) {
        return showFleet(call, *environments, {call.given("kubeconfig"), *timeout}, task);
    });
}

} // namespace

Commands fleetCommands()
{
    const Options own{
        {"live", Tr::tr("Also read each environment's release. A row is printed as soon as its cluster answers.")}};
    return {{"fleet",
             Tr::tr("Show a project's environments side by side."),
             {},
             optionsNamed(inputOptions() + targetOptions(),
                          {"values", "set", "set-string", "set-json", "set-literal", "project", "env", "chart-version",
                           "kubeconfig", "request-timeout"})
                 + own,
             fleet}};
}

} // namespace pw::cli
