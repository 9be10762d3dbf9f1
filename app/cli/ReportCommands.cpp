#include "base/Tr.h"
#include "cli/Confirm.h"
#include "cli/Inputs.h"
#include "cli/TargetOptions.h"
#include "cli/WorkloadOptions.h"
#include "operations/fleet/Baselines.h"
#include "project/OtherValues.h"
#include "project/replies/Replies.h"
#include "project/replies/ReviewReport.h"
#include "remote/helm/Chart.h"
#include <QFileInfo>

namespace pw::cli {
namespace {

/// Without the --set flags of the command line; those of the project stay.
Environment withoutOwnFlags(const Invocation &call, Environment later)
{
    later.values.flags.resize(later.values.flags.size() - setFlagsOf(call).size());
    return later;
}

/// The files of -f come from the commit too, and the flags count on both sides.
Result<Environment> readCommitted(const Invocation &call, const Environment &later, const Task &task)
{
    const QString project = call.given("project");
    const std::vector<ValuesSource> &layers = later.values.layers;
    if (project.isEmpty() && (layers.empty() || call.values("values").contains("-")))
        return failure(usageError(Tr::tr("--against-git needs real files."), Tr::tr("Name them with -f FILE.")));
    const QString folder = QFileInfo(project.isEmpty() ? layers.front().name : project).absolutePath();
    const Result<GitRevision> revision = GitRevision::find(folder, call.value("against-git"), task);
    if (!revision)
        return failure(revision.error());
    if (project.isEmpty())
        return revision->read(later, project);
    const auto ownBegin = layers.end() - call.values("values").size();
    Environment ofProject = withoutOwnFlags(call, later);
    ofProject.values.layers.assign(layers.begin(), ownBegin);
    Result<Environment> earlier = revision->read(ofProject, project);
    if (!earlier)
        return earlier;
    std::ranges::copy(revision->read({ownBegin, layers.end()}).value_or(std::vector<ValuesSource>()),
                      std::back_inserter(earlier->values.layers));
    std::ranges::copy(setFlagsOf(call), std::back_inserter(earlier->values.flags));
    if (call.has("chart-version"))
        earlier->values.chart = later.values.chart;
    if (call.has("nodes"))
        earlier->pools = later.pools;
    return earlier;
}

Result<Environment> readBaseline(const Invocation &call, const Environment &later, const Task &task)
{
    if (call.has("against"))
        return withOtherValues(withoutOwnFlags(call, later), call.values("against"));
    if (call.has("against-git"))
        return readCommitted(call, later, task);
    if (call.has("against-env"))
        return ProjectFile::read(call.value("project")).and_then([&](const ProjectFile &file) {
            return file.loadEnvironment(call.value("against-env"));
        });
    if (!call.has("against-live"))
        return later;
    return readTarget(call).and_then([&](const Target &target) {
        Environment aimed = later;
        aimed.target = target;
        return openCluster(call, target).and_then([&](const KubeClient &kube) {
            return asReleased(aimed, kube, task);
        });
    });
}

Result<Environment> readEarlierInput(const Invocation &call, const Environment &later, const Task &task)
{
    Result<Environment> input = readBaseline(call, later, task);
    if (!input)
        return input;
    if (call.has("region"))
        input->pricing.region = later.pricing.region;
    if (call.has("prices"))
        input->pricing.own = later.pricing.own;
    for (const QString &text : call.values("against-set"))
        input->values.flags.push_back({SetFlag::Kind::Typed, text});
    if (!call.has("against-chart-version"))
        return input;
    return ChartVersion::parse(call.value("against-chart-version")).map([&](const ChartVersion &chart) {
        input->values.chart = chart;
        return *input;
    });
}

Result<void> checkBaselineOptions(const Invocation &call)
{
    const QStringList baselines{"against", "against-env", "against-git", "against-live"};
    const auto given = std::ranges::count_if(baselines, [&](const QString &option) { return call.has(option); });
    if (given > 1 || (given == 0 && !call.has("against-chart-version")))
        return failure(usageError(Tr::tr("report needs one thing to compare with."),
                                  Tr::tr("Give --against FILE, --against-env NAME, --against-git REF, --against-live "
                                         "or --against-chart-version VERSION.")));
    if (call.has("against-env") && !call.has("project"))
        return failure(usageError(Tr::tr("--against-env needs --project FILE.")));
    if ((call.values("against") + call.values("values")).count("-") > 1)
        return failure(usageError(Tr::tr("Standard input can be read only once.")));
    return {};
}

/// Has Helm render both sides, from one download of the chart.
Result<void> renderWithChart(const Invocation &call, Environment &before, Environment &after)
{
    const Task task;
    const Result<Chart> chart = Chart::fetch(call.value("chart"), call.value("chart-version"), task);
    if (!chart)
        return failure(chart.error());
    for (Environment *input : {&before, &after}) {
        if (input == &before && call.has("against-chart-version"))
            continue;
        const Result<Environment> rendered = chart->renderInto(*input, task);
        if (!rendered)
            return failure(rendered.error());
        *input = *rendered;
    }
    return {};
}

int printReport(const Invocation &call, const Environment &before, const Environment &after, const QString &format)
{
    const QString earlierName = call.has("against-git")   ? call.value("against-git")
                                : call.has("against-env") ? before.name
                                                          : QString();
    const Result<Comparison> comparison = compareByEffect({before.values, before.surroundings(), earlierName},
                                                          {after.values, after.surroundings(), after.name},
                                                          call.console.showsSecrets ? Secrets::Shown : Secrets::Masked);
    if (!comparison)
        return call.console.fail(comparison.error());
    if (call.console.format == u"sarif") {
        Findings broken;
        for (const WorkloadChange &change : comparison->workloads) {
            if (change.ranBefore)
                broken.push_back({"workload-stops", Severity::Error, change.sentence(after.name) + u' ' + change.reason,
                                  change.origin});
        }
        Console::printJson(sarifReply(broken));
        return Done;
    }
    const QString text = format == u"html" ? htmlReport(*comparison) : markdownReport(*comparison);
    if (text.contains(Redactor::mask) && !call.console.showsSecrets)
        Console::note(Tr::tr("note: Secrets are masked in this report."));
    Map reply = chartReply(Analysis(after.values));
    reply.set("against", chartReply(Analysis(before.values)));
    reply.set("changes", changesReply(*comparison));
    reply.set("workloads", workloadChangesReply(comparison->workloads));
    reply.set("notes", Value::listOf(comparison->notes));
    reply.set("format", format);
    reply.set("text", text);
    return call.console.answer(reply, text);
}

Result<QString> reportFormatOf(const Invocation &call)
{
    const QStringList formats{"html", "markdown"};
    return call.choice("format", formats, 1).map([&](int index) { return formats[index]; });
}

int report(const Invocation &call)
{
    const Result<QString> format = reportFormatOf(call);
    if (!format)
        return call.console.fail(format.error());
    return withTask([&](const Task &task) {
        Result<Environment> after =
            checkBaselineOptions(call)
                .and_then([&] { return readFiles(call); })
                .and_then([&](const Environment &read) { return withWorkloadFiles(call, {read}); })
                .map([](const Environments &one) { return one.front(); });
        Result<Environment> before = after ? readEarlierInput(call, *after, task) : after;
        if (!before)
            return call.console.fail(before.error());
        if (const Result<void> done = call.has("chart") ? renderWithChart(call, *before, *after) : Result<void>();
            !done)
            return call.console.fail(done.error());
        return printReport(call, *before, *after, *format);
    });
}

int advise(const Invocation &call)
{
    const Result<QString> format = reportFormatOf(call);
    if (!format)
        return call.console.fail(format.error());
    const Result<ChartVersion> target = ChartVersion::parse(call.has("to") ? call.value("to") : ChartVersion().text());
    if (!target)
        return call.console.fail(usageError(target.error().message, target.error().hint));
    const Result<Environments> before =
        readFiles(call).and_then([&](const Environment &read) { return withWorkloadFiles(call, {read}); });
    if (!before)
        return call.console.fail(before.error());
    if (const ChartVersion present = Values::read(before->front().values).chart;
        present.isAssumed && present.layout() == Layout::Nested)
        Console::note(Tr::tr("note: Chart %1 is assumed as the present one. Name yours with --chart-version.")
                          .arg(present.text()));
    Environment after = before->front();
    after.values.chart = *target;
    // --chart is the target: the present one is in the built-in rules.
    const Task task;
    const Result<Environment> rendered =
        !call.has("chart")
            ? after
            : Chart::fetch(call.value("chart"), call.given("to"), task).and_then([&](const Chart &chart) {
                  return chart.renderInto(after, task);
              });
    return rendered ? printReport(call, before->front(), *rendered, *format) : call.console.fail(rendered.error());
}

} // namespace

Commands reportCommands()
{
    const Options options{
        {"against", Tr::tr("The earlier values: a file for each layer, or a project file."), "FILE"},
        {"against-env", Tr::tr("Compare with another environment of the project."), "NAME"},
        {"against-git", Tr::tr("Compare with the same files in a git commit."), "REF"},
        {"against-live", Tr::tr("Compare with the values of the release in the cluster.")},
        {"against-set", Tr::tr("As --set, for the earlier values."), "PATH=VALUE"},
        {"against-chart-version", Tr::tr("The chart's version for the earlier values, if it is another."), "VERSION"},
        {"format", Tr::tr("One HTML file, or Markdown for a pull request (the default)."), "html|markdown"},
        nodesOption(),
        workloadOption()};
    return {
        {"report",
         Tr::tr("Say what changes from other values to these, by effect."),
         {},
         inputOptions() + options + priceOptions() + targetOptions(),
         report,
         {"text", "json", "sarif"}},
        {"advise",
         Tr::tr("Say what another version of the chart changes for these values."),
         {},
         inputOptions()
             + QList{Option("to", Tr::tr("The version to go to. Without it, the newest that is built in."), "VERSION")}
             + optionsNamed(options, {"format", "nodes", "workload"}) + priceOptions(),
         advise}};
}

} // namespace pw::cli
