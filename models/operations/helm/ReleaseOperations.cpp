#include "operations/helm/ReleaseOperations.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "checks/Checks.h"
#include "operations/CloudIdentity.h"
#include "operations/KeptSecrets.h"
#include "operations/WorkloadWarnings.h"
#include "operations/helm/Drift.h"
#include "operations/helm/ReleaseChange.h"
#include "operations/helm/Rollout.h"
#include "yaml/YamlWriter.h"

namespace pw {

namespace {

/// What Helm would apply, rendered with the real cluster's capabilities.
Result<Release> dryRunRelease(const KubeClient &kube, const ReleaseChange &change, const Chart &chart, const Task &task)
{
    task.step(Tr::tr("Rendering the chart…"));
    const Target &target = change.before.target;
    const char *dryRun = chart.helm().version() >= QVersionNumber(3, 13) ? "--dry-run=server" : "--dry-run";
    ProgramCall call = chart.helm().call(
        kube.context(), target.kubernetesNamespace,
        {"upgrade", "--install", target.release, chart.path(), "--reset-values", dryRun, "--output=json"});
    call.isLogged = false;
    call.timeout = std::chrono::minutes(2);
    return outputOf(withValues(call, change.after.values), task.hiding(change.redactor()))
        .and_then([](const QByteArray &output) {
            return Release::fromRecord(parseJson(output.mid(output.indexOf('{'))).value_or(Value()));
        });
}

PlanFile planFileOf(const ReleaseChange &change, const Chart &chart, const Environment &environment)
{
    // As they are written: the secret that a mask keeps is bound by the revision.
    PlanFile file = PlanFile::of(environment, Values::read(environment.values).user, change.redactor());
    file.target = change.before.target;
    file.target.chart = chart.reference();
    file.server = change.before.server;
    file.clusterId = change.before.clusterId;
    file.revision = change.before.revision();
    file.fingerprint = change.before.fingerprint();
    file.driftDigest = driftDigest(change.before);
    file.chartVersion = chart.version();
    file.chartDigest = chart.digest();
    return file;
}

/// For a change that renders the values itself. Values that Helm cannot read stay as they are, to be refused later.
Result<Environment> withSecretsOf(const Installation &installation, Environment environment)
{
    const Values values = Values::read(environment.values);
    if (!values.errors.empty() || !holdsMask(values.user))
        return environment;
    return withKeptSecrets(values.user, installation.deployed().values).map([&](const Value &kept) {
        environment.values = ValuesInput::ofText("values", toYaml(kept).toUtf8(), environment.values.namedChart());
        return environment;
    });
}

/// What the four have in common: reading the release, and sending a ReleaseChange.
class ReleaseOperation : public Operation {
public:
    ReleaseOperation(KubeClient kube, ReleaseOptions options) : m_kube(std::move(kube)), m_options(std::move(options))
    {}

protected:
    using Action = ReleaseChange::Action;

    [[nodiscard]] Result<ReleaseChange> begin(Action action, const Target &target, const Task &task) const
    {
        task.step(Tr::tr("Reading the release…"));
        const Result<Installation> before = Installation::read(m_kube, target, task);
        if (!before)
            return failure(before.error());
        if (before->owner.isEmpty() || m_options.ignoresOwner)
            return ReleaseChange{action, *before};
        return failure(
            "release-owned",
            Tr::tr("The release is managed by: %1. It would undo a change made with Helm.").arg(before->owner),
            before->owner == Installation::aksExtension
                ? Tr::tr("Deploy to the AKS extension instead (--target aks-extension).")
                : Tr::tr("Export the values and commit them to its repository, or suspend it and use --ignore-owner."));
    }

    [[nodiscard]] Result<Chart> fetchChart(const Environment &environment, const Task &task) const
    {
        const std::optional<ChartVersion> named = environment.values.namedChart();
        return Chart::fetch(chartReferenceOf(environment.target),
                            m_options.chartVersion.isEmpty() && named ? named->text() : m_options.chartVersion, task);
    }

    /// Reads the objects that only the change has, and completes the proposal.
    [[nodiscard]] Result<Proposal> describe(ReleaseChange change, const Proposal &proposal, const Task &task) const
    {
        return change.before.objects.read(m_kube, change.after.manifests, task).and_then([&] {
            return change.describe(proposal, m_kube, m_options, task);
        });
    }

    KubeClient m_kube;
    ReleaseOptions m_options;

private:
    Result<Map> observe(const Proposal &proposal, const Task &task) const override
    {
        const auto &change = std::any_cast<const ReleaseChange &>(proposal.payload);
        return Installation::read(m_kube, change.before.target, task.hiding(change.redactor()))
            .map([](const Installation &now) { return fingerprintOf(now).states(); });
    }

    Result<Outcome> carryOut(const Proposal &proposal, const ApplyOptions &options, const Task &task) const override
    {
        return rollOut(m_kube, proposal, options, task);
    }
};

class DeployRelease : public ReleaseOperation {
public:
    using ReleaseOperation::ReleaseOperation;

private:
    Result<Proposal> propose(const Environment &environment, const Task &task) const override
    {
        const Values values = Values::read(environment.values);
        if (!values.errors.empty())
            return failure(values.errors.front());
        const Result<Chart> chart = fetchChart(environment, task);
        if (!chart)
            return failure(chart.error());
        if (isWhollyFlat(values.user) && chart->chartVersion().layout() == Layout::Nested)
            return failure("chart-refuses", flatValuesAdvice(chart->chartVersion()), {}, values.user.origin());
        Result<ReleaseChange> change = begin(Action::Upgrade, environment.target, task);
        if (!change)
            return failure(change.error());
        const Installation &before = change->before;
        change->action = before.exists() ? Action::Upgrade : Action::Install;
        change->chart = *chart;
        const Result<Value> sent = withKeptSecrets(values.user, before.deployed().values);
        if (!sent)
            return failure(sent.error());
        change->after = {.chartName = chart->name(), .chartVersion = chart->version(), .values = *sent};

        const Result<Release> made =
            before.checkNotPending().and_then([&] { return dryRunRelease(m_kube, *change, *chart, task); });
        const auto exact =
            made.and_then([&](const Release &release) { return chart->rendered(values.user, release.manifests); });
        if (!exact)
            return failure(exact.error());
        change->after.manifests = made->manifests;
        change->after.hooks = made->hooks;
        change->after.chartDefaults = (*exact)->defaults;
        Environment rendered = environment;
        rendered.values.exactChart = *exact;

        Result<Proposal> proposal = checked(*change, rendered);
        if (!proposal)
            return proposal;
        if (before.exists() && before.deployed().chartName != chart->name())
            proposal->warnings.prepend(Tr::tr("The release was made from the chart %1, not from %2.")
                                           .arg(before.deployed().chartName, chart->name()));
        if (*sent != values.user)
            proposal->notes << Tr::tr("Masked values keep the secrets of revision %1.").arg(before.deployed().revision);
        if (before.exists())
            warnOfWorkloads(*proposal, environment, before.deployed().values, *sent, m_options.isStrict);
        proposal->file = planFileOf(*change, *chart, environment);
        return describe(*change, *proposal, task);
    }

    /// With the findings.
    [[nodiscard]] Result<Proposal> checked(const ReleaseChange &change, const Environment &environment) const
    {
        const Analysis analysis(environment.values);
        if (!analysis.obstacles().empty())
            return failure(analysis.obstacles().front());
        Proposal proposal{.findings = runChecks(analysis, environment.surroundings()), .usesValues = true};
        Findings &findings = proposal.findings;
        std::erase_if(findings, [](const Finding &finding) { return finding.severity == Severity::Info; });
        for (Finding &finding : findings)
            finding.message = change.redactor().masked(finding.message);
        if (const int errors = countOf(findings, Severity::Error); errors > 0)
            proposal.warnings << Tr::tr("The values have %n error(s). Helm accepts them, but workloads will fail.",
                                        nullptr, errors);
        if (m_options.isStrict && !findings.empty())
            proposal.refusal = {"findings",
                                Tr::tr("--strict refuses values with findings. %1").arg(findings.front().message),
                                {},
                                findings.front().origin};
        return proposal;
    }
};

class RollBackRelease : public ReleaseOperation {
public:
    RollBackRelease(const KubeClient &kube, const ReleaseOptions &options, int revision)
        : ReleaseOperation(kube, options), m_revision(revision)
    {}

private:
    Result<Proposal> propose(const Environment &environment, const Task &task) const override
    {
        Result<ReleaseChange> change = begin(Action::Rollback, environment.target, task);
        if (!change)
            return failure(change.error());
        const std::vector<Release> &history = change->before.history;
        if (history.empty())
            return failure(change->before.checkExists().error());
        const Release &newest = history.back();
        const int deployed = change->before.deployed().revision;
        const int previous = deployed > 0 && deployed < newest.revision ? deployed : newest.revision - 1;
        const int revision = m_revision > 0 ? m_revision : previous;
        const auto found = std::ranges::find(history, revision, &Release::revision);
        if (found == history.end())
            return failure(
                "no-revision",
                revision == 0 ? Tr::tr("The release has no earlier revision.")
                              : Tr::tr("The release has no revision %1.").arg(revision),
                Tr::tr("Helm has kept the revisions %1 to %2.").arg(history.front().revision).arg(newest.revision));
        change->after = *found;
        Proposal proposal;
        if (newest.isPending())
            proposal.warnings << Tr::tr("Revision %1 is %2. Roll back only if nobody is deploying right now.")
                                     .arg(newest.revision)
                                     .arg(newest.status);
        if (found->status == u"failed" || found->isPending())
            proposal.warnings << Tr::tr("Revision %1 never ran: it is %2.").arg(revision).arg(found->status);
        warnOfWorkloads(proposal, environment, change->before.deployed().values, found->values, false);
        return describe(*change, proposal, task);
    }

    int m_revision;
};

class UninstallRelease : public ReleaseOperation {
public:
    using ReleaseOperation::ReleaseOperation;

private:
    Result<Proposal> propose(const Environment &environment, const Task &task) const override
    {
        Result<ReleaseChange> change = begin(Action::Uninstall, environment.target, task);
        if (!change)
            return failure(change.error());
        change->after.values = Map();
        const Proposal proposal{
            .warnings = {
                Tr::tr("Without the operator no workload can start or scale. The release's history is deleted too.")}};
        return change->before.checkExists().and_then([&] { return describe(*change, proposal, task); });
    }
};

class UpdateConfigMaps : public ReleaseOperation {
public:
    using ReleaseOperation::ReleaseOperation;

private:
    Result<Proposal> propose(const Environment &environment, const Task &task) const override
    {
        const Target &target = environment.target;
        Result<ReleaseChange> change = begin(Action::UpdateConfigMaps, target, task);
        if (!change)
            return failure(change.error());
        const Result<Environment> unmasked = withSecretsOf(change->before, environment);
        if (!unmasked)
            return failure(unmasked.error());
        const auto render = [&](const Chart &chart) { return chart.renderInto(*unmasked, task); };
        const Result<Environment> rendered =
            target.chart.isEmpty() ? unmasked : fetchChart(environment, task).and_then(render);
        if (!rendered)
            return failure(rendered.error());
        const Analysis analysis(rendered->values);
        if (!analysis.obstacles().empty())
            return failure(analysis.obstacles().front());
        const OperatorConfig &live = change->before.live;
        if (!live.patchesMap.isSet() || (!live.typesMap.isSet() && analysis.rendered().instanceTypes.isSet()))
            return failure(
                "no-release",
                Tr::tr("The operator's ConfigMaps are not in the namespace %1.").arg(target.kubernetesNamespace),
                Tr::tr("Deploy the release first."));
        Release &after = change->after;
        after = change->before.deployed();
        after.manifests = {
            withValue(live.patchesMap, {"data", OperatorConfig::patchesKey}, toYaml(analysis.rendered().patchList()))};
        if (live.typesMap.isSet())
            after.manifests.push_back(withValue(live.typesMap, {"data", OperatorConfig::typesKey},
                                                toYaml(analysis.rendered().instanceTypes)));
        after.secrets = analysis.redactor();
        const QString warning =
            Tr::tr("This goes round Helm: the next deploy or rollback replaces it, unless its values say the same.");
        Proposal proposal{.warnings = {warning}, .usesValues = true};
        guardCloudResource(proposal, CloudIdentity::of(after.values), CloudIdentity::of(analysis.values().user),
                           m_options.replacesCloudResource);
        return describe(*change, proposal, task);
    }
};

} // namespace

OperationPtr ops::deploy(const KubeClient &kube, const ReleaseOptions &options)
{
    return std::make_shared<DeployRelease>(kube, options);
}

OperationPtr ops::rollBack(const KubeClient &kube, const ReleaseOptions &options, int revision)
{
    return std::make_shared<RollBackRelease>(kube, options, revision);
}

OperationPtr ops::uninstall(const KubeClient &kube, const ReleaseOptions &options)
{
    return std::make_shared<UninstallRelease>(kube, options);
}

OperationPtr ops::updateConfigMaps(const KubeClient &kube, const ReleaseOptions &options)
{
    return std::make_shared<UpdateConfigMaps>(kube, options);
}

} // namespace pw
