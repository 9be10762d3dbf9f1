#include "checks/workloads/WorkloadChecks.h"

#include "base/Spelling.h"
#include "base/Tr.h"
#include "checks/Checks.h"

namespace pw {
namespace {

void addFindingsOfConfig(Findings &findings, WorkloadJudge &judge, const WorkloadDocument &document,
                         const ComputeConfig &config, const WorkloadFiles &files)
{
    const int environment = environmentOf(document.spec, config, files);
    const QString passedOver = reasonToPassOver(document.spec, config, files);
    const Path resource = config.path / "cloud_resource";
    if (!passedOver.isEmpty()) {
        // A fallback has its own finding.
        if (document.spec.configs.size() == 1)
            findings.push_back(document.findingAt(resource, Severity::Warning, "workload-resource", passedOver));
    } else if (environment < 0) {
        const bool namesAny = files.resources != QStringList{QString()};
        findings.push_back(document.findingAt(
            resource, namesAny ? Severity::Warning : Severity::Info, "workload-resource",
            Tr::tr("No environment is the cloud resource %1, so its nodes are not checked.").arg(config.resource())
                + didYouMean(namesAny ? nearestSpelling(config.resource(), files.resources) : QString())));
    } else if (environment == files.own) {
        const Attempt attempt = judge.attempt(document, &config);
        findings.insert(findings.end(), attempt.findings.begin(), attempt.findings.end());
    }
}

} // namespace

int environmentOf(const WorkloadSpec &spec, const ComputeConfig &config, const WorkloadFiles &files)
{
    if (spec.configs.size() == 1 && config.resource().isEmpty())
        return files.unpinned;
    if (const int place = files.placeOf(config.resource()); place >= 0)
        return place;
    // Values that say nothing of their resource are taken to be for the first that the job names.
    const bool isUnnamed = files.resources == QStringList{QString()} && &config == &spec.configs.front()
                           && std::ranges::none_of(spec.configs, &QString::isEmpty, &ComputeConfig::resource);
    return isUnnamed ? 0 : -1;
}

QString reasonToPassOver(const WorkloadSpec &spec, const ComputeConfig &config, const WorkloadFiles &files)
{
    if (spec.kind == WorkloadSpec::Kind::Service && !config.resource().isEmpty()) {
        const int environment = environmentOf(spec, config, files);
        if (environment > 0 || (environment < 0 && spec.configs.size() > 1))
            return Tr::tr("A service runs on the primary cloud resource only.");
    }
    const bool isLater = spec.kind == WorkloadSpec::Kind::Workspace && &config != &spec.configs.front();
    return isLater ? Tr::tr("Only jobs fall back across cloud resources.") : QString();
}

const ComputeConfig *configFor(const WorkloadSpec &spec, const WorkloadFiles &files)
{
    for (const ComputeConfig &config : spec.configs) {
        if (environmentOf(spec, config, files) == files.own && reasonToPassOver(spec, config, files).isEmpty())
            return &config;
    }
    const bool mayGoAnywhere = spec.kind != WorkloadSpec::Kind::Service && spec.configs.size() == 1;
    return mayGoAnywhere && spec.configs.front().resource().isEmpty() ? &spec.configs.front() : nullptr;
}

std::optional<Attempt> attemptHere(WorkloadJudge &judge, const WorkloadDocument &document, const WorkloadFiles &files)
{
    const ComputeConfig *config = configFor(document.spec, files);
    if (config == nullptr && document.isAccepted() && !document.spec.configs.empty())
        return std::nullopt;
    return judge.attempt(document, config);
}

Result<Workload> podsOfWorkloadFile(const QString &file, const WorkloadFiles &files, const Analysis &analysis,
                                    const NodePools &pools)
{
    const WorkloadDocument document =
        WorkloadDocument::read(*std::ranges::find(files.files, file, &ValuesSource::name));
    if (const auto fault = std::ranges::find(document.findings, Severity::Error, &Finding::severity);
        fault != document.findings.end())
        return failure(fault->rule, fault->message, {}, fault->origin);
    const ComputeConfig *config = configFor(document.spec, files);
    const auto entry = config != nullptr ? static_cast<size_t>(config - document.spec.configs.data()) : 0;
    return podsToPlace({document.spec.root}, analysis, pools, Launcher::Size::Least, entry);
}

Findings checkWorkloads(const Analysis &analysis, const Surroundings &surroundings, const std::stop_token &stop)
{
    const WorkloadFiles &workloads = surroundings.workloads;
    if (workloads.files.empty())
        return {};
    WorkloadJudge judge(analysis, surroundings.pools, stop);
    Findings all;
    for (int index = 0; index < std::ssize(workloads.files) && !stop.stop_requested(); ++index) {
        const ValuesSource &source = workloads.files[static_cast<size_t>(index)];
        const WorkloadDocument document = WorkloadDocument::read(source);
        Findings findings = document.findings;
        for (const ComputeConfig &config : document.spec.configs) {
            if (document.isAccepted())
                addFindingsOfConfig(findings, judge, document, config, workloads);
        }
        const Silencer silencer(Values{.layers = {source}}, surroundings.silences);
        std::erase_if(findings, [&](const Finding &finding) { return silencer.silences(finding); });
        std::ranges::stable_sort(findings, {}, [](const Finding &finding) { return finding.origin.span.line; });
        for (Finding &finding : findings) {
            if (finding.fix)
                finding.fix->layer = static_cast<int>(analysis.values().layers.size()) + index;
            all.push_back(std::move(finding));
        }
    }
    return all;
}

} // namespace pw
