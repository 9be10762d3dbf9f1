#include "project/WorkloadOutlook.h"

#include "base/Tr.h"
#include "checks/workloads/WorkloadChecks.h"

#include <deque>

namespace pw {
namespace {

WorkloadOutlook::Stop stopOf(const WorkloadOutlook &outlook, const ComputeConfig &config, const WorkloadFiles &files)
{
    const WorkloadSpec &spec = outlook.document->spec;
    const int environment = environmentOf(spec, config, files);
    WorkloadOutlook::Stop stop{.resource =
                                   config.resource().isEmpty() ? files.resources[environment] : config.resource(),
                               .environment = environment,
                               .waitSeconds = secondsIn(config.flags["cloud_resource_starting_timeout"])};
    if (const QString reason = reasonToPassOver(spec, config, files); !reason.isEmpty()) {
        stop.attempt = {Prospect::Fails, {reason}};
        stop.isTried = spec.configs.size() == 1;
    } else if (stop.environment < 0) {
        stop.attempt.reasons
            << Tr::tr("No environment is the cloud resource %1, so its nodes are not checked.").arg(stop.resource);
    } else {
        stop.attempt = outlook.attempts[static_cast<size_t>(stop.environment)].value_or(Attempt());
    }
    return stop;
}

void chooseStop(WorkloadOutlook &outlook)
{
    std::vector<WorkloadOutlook::Stop> &stops = outlook.stops;
    const auto best = std::ranges::min_element(stops, {}, [](const auto &stop) { return stop.attempt.prospect; });
    outlook.prospect = best->attempt.prospect;
    if (outlook.prospect != Prospect::Fails)
        outlook.chosen = static_cast<int>(best - stops.begin());
    if (outlook.prospect == Prospect::Runs && outlook.document->spec.keepsOrder())
        std::for_each(best + 1, stops.end(), [](WorkloadOutlook::Stop &later) { later.isTried = false; });
}

} // namespace

double WorkloadOutlook::startSeconds() const
{
    double seconds = 0;
    for (int index = 0; index <= chosen; ++index) {
        const Stop &stop = stops[static_cast<size_t>(index)];
        if (index == chosen)
            seconds += stop.attempt.startSeconds;
        else if (stop.isTried && document->spec.keepsOrder())
            seconds += stop.waitSeconds.value_or(0);
    }
    return seconds;
}

QString WorkloadOutlook::summary(const QStringList &names) const
{
    if (!document->isAccepted())
        return Tr::tr("Anyscale refuses the file.");
    if (prospect != Prospect::Runs)
        return prospect == Prospect::Fails ? Tr::tr("Does not run.") : Tr::tr("Whether it runs is unknown.");
    QStringList missed;
    QStringList possible;
    for (const Stop &stop : stops) {
        if (stop.isTried)
            (stop.attempt.prospect == Prospect::Runs ? possible : missed)
                << names.value(stop.environment, stop.resource);
    }
    if (possible.first().isEmpty())
        return Tr::tr("Runs.");
    if (!document->spec.keepsOrder() && missed.size() + possible.size() > 1)
        return Tr::tr("Can run on %1. The order in which Anyscale tries them is unknown.").arg(possible.join(", "));
    return missed.isEmpty() ? Tr::tr("Runs on %1.").arg(possible.first())
                            : Tr::tr("Runs on %1, after trying %2.").arg(possible.first(), missed.join(", "));
}

QString tallyOf(const WorkloadOutlooks &outlooks)
{
    const auto count = [&](Prospect prospect) {
        return std::ranges::count(outlooks, prospect, &WorkloadOutlook::prospect);
    };
    return Tr::tr("Run: %1. Do not run: %2. Unknown: %3.")
        .arg(count(Prospect::Runs))
        .arg(count(Prospect::Fails))
        .arg(count(Prospect::Unknown));
}

WorkloadOutlooks outlooksOf(const Environments &environments, const std::stop_token &stop)
{
    const WorkloadFiles &workloads = environments.front().workloads;
    if (workloads.files.empty())
        return {};
    std::deque<Analysis> analyses;
    std::deque<WorkloadJudge> judges;
    for (const Environment &environment : environments) {
        const Analysis &analysis = analyses.emplace_back(environment.values);
        judges.emplace_back(analysis, environment.pricedPools(analysis.values()), stop);
    }
    WorkloadOutlooks outlooks;
    for (const ValuesSource &file : workloads.files) {
        if (stop.stop_requested())
            break;
        WorkloadOutlook &outlook = outlooks.emplace_back();
        outlook.document = std::make_shared<const WorkloadDocument>(WorkloadDocument::read(file));
        const WorkloadDocument &document = *outlook.document;
        for (size_t index = 0; index < environments.size(); ++index)
            outlook.attempts.push_back(attemptHere(judges[index], document, environments[index].workloads));
        for (const ComputeConfig &config : document.spec.configs) {
            if (document.isAccepted())
                outlook.stops.push_back(stopOf(outlook, config, workloads));
        }
        if (outlook.stops.empty())
            outlook.stops.push_back({.attempt = judges.front().attempt(document, nullptr)});
        chooseStop(outlook);
    }
    return outlooks;
}

} // namespace pw
