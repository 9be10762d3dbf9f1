#include "base/Tr.h"
#include "cli/Inputs.h"
#include "cli/WorkloadOptions.h"
#include "project/WorkloadOutlook.h"
#include "project/replies/Replies.h"

namespace pw::cli {
namespace {

Value runsReply(Prospect prospect)
{
    return prospect == Prospect::Unknown ? Value::null() : Value(prospect == Prospect::Runs);
}

Value stopReply(const WorkloadOutlook::Stop &stop, const QStringList &names)
{
    const Attempt &attempt = stop.attempt;
    QStringList warnings;
    for (const Finding &finding : attempt.findings) {
        if (finding.severity != Severity::Info && !attempt.reasons.contains(finding.message))
            warnings << finding.message;
    }
    const bool waits = attempt.prospect == Prospect::Fails && stop.waitSeconds;
    return Map{{"environment", Value::textOrNull(names.value(stop.environment))},
               {"cloudResource", Value::textOrNull(stop.resource)},
               {"runs", runsReply(attempt.prospect)},
               {"reasons", Value::listOf(attempt.reasons)},
               {"warnings", Value::listOf(warnings)},
               {"assumptions", Value::listOf(attempt.assumptions)},
               {"usdPerHour", usdValue(attempt.usdPerHour())},
               {"waitSeconds", waits ? Value(stop.waitSeconds.value_or(0)) : Value::null()}};
}

Value outlookReply(const WorkloadOutlook &outlook, const QStringList &names)
{
    List attempts;
    for (const WorkloadOutlook::Stop &stop : outlook.stops) {
        if (stop.isTried)
            attempts.push_back(stopReply(stop, names));
    }
    return Map{{"file", outlook.document->file},
               {"runs", runsReply(outlook.prospect)},
               {"environment", Value::textOrNull(names.value(outlook.environment()))},
               {"summary", outlook.summary(names)},
               {"orderKnown", outlook.document->spec.keepsOrder()},
               {"startSeconds", outlook.prospect == Prospect::Runs ? Value(outlook.startSeconds()) : Value::null()},
               {"usdPerHour", usdValue(outlook.usdPerHour())},
               {"attempts", attempts},
               {"findings", findingsReply(outlook.document->findings)}};
}

QStringList outlookLines(const WorkloadOutlook &outlook, const QStringList &names)
{
    QStringList lines{outlook.document->file + ": " + outlook.summary(names)};
    for (const Finding &finding : outlook.document->findings) {
        if (finding.severity != Severity::Info)
            lines << "  " + findingLine(finding);
    }
    for (const WorkloadOutlook::Stop &stop : outlook.stops) {
        if (!stop.isTried || !outlook.document->isAccepted())
            continue;
        const QString name = names.value(stop.environment, stop.resource);
        const Value reply = stopReply(stop, names);
        QStringList said = stop.attempt.reasons + stringsOf(reply["warnings"]) + stop.attempt.assumptions;
        if (reply["waitSeconds"].isNumber() && &stop != &outlook.stops.back())
            said << Tr::tr("The job waits %1 here.").arg(waitText(reply["waitSeconds"].number()));
        if (stop.attempt.prospect == Prospect::Runs && stop.attempt.startSeconds > 0)
            said << Tr::tr("New nodes take about %1.").arg(waitText(stop.attempt.startSeconds));
        if (stop.attempt.usdPerHour())
            said << Tr::tr("Its nodes cost %1 an hour.").arg(usdText(stop.attempt.usdPerHour())) + u' '
                        + stop.attempt.launch->placement.priceCaption;
        for (const QString &sentence : std::as_const(said))
            lines << "  " + (name.isEmpty() ? sentence : Tr::tr("%1: %2").arg(name, sentence));
    }
    return lines;
}

/// With --env, what names no resource is sent there. The others still count for those that fall back.
Result<Environments> environmentsToAsk(const Invocation &call)
{
    const Result<Environment> chosen = call.has("env") ? readSettings(call) : Environment();
    return chosen.and_then([&](const Environment &) { return readEnvironments(call); }).map([&](Environments all) {
        for (Environment &environment : all)
            environment.workloads.unpinned = chosen->workloads.own;
        return all;
    });
}

int listWorkloads(const Invocation &call)
{
    if (!call.has("project") && !call.has("workload"))
        return call.console.fail(usageError(Tr::tr("workloads needs --project FILE or --workload FILE.")));
    const Result<Environments> environments =
        environmentsToAsk(call)
            .and_then([&](const Environments &read) { return withWorkloadFiles(call, read); })
            .and_then([&](const Environments &read) { return withExactChart(call, read); });
    if (!environments)
        return call.console.fail(environments.error());
    for (const Finding &finding : environments->front().surroundings().projectFindings)
        Console::note(findingLine(finding));
    QStringList names;
    std::ranges::transform(*environments, std::back_inserter(names), &Environment::name);
    const WorkloadOutlooks outlooks = outlooksOf(*environments);
    List replies;
    QStringList lines;
    for (const WorkloadOutlook &outlook : outlooks) {
        if (call.console.wantsJson())
            replies.push_back(outlookReply(outlook, names));
        else
            lines << outlookLines(outlook, names);
    }
    return call.console.answer({{"workloads", replies}}, lines << tallyOf(outlooks));
}

} // namespace

Commands workloadCommands()
{
    return {{"workloads",
             Tr::tr("Say where each job and service would run."),
             {},
             inputOptions() + priceOptions() << nodesOption() << workloadOption(),
             listWorkloads}};
}

} // namespace pw::cli
