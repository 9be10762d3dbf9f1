#include "cli/Inputs.h"

#include "base/Tr.h"
#include "chart/rules/ExactRendering.h"
#include "checks/Checks.h"
#include "project/Files.h"
#include "project/Project.h"
#include "project/convert/NodesFile.h"
#include "project/replies/Replies.h"
#include "remote/helm/Chart.h"

namespace pw::cli {

Options inputOptions()
{
    return {{{"f", "values"}, Tr::tr("A values file; - is standard input. Later files win."), "FILE"},
            {"set", Tr::tr("Set values as Helm does."), "PATH=VALUE"},
            {"set-string", Tr::tr("Set values that stay text."), "PATH=VALUE"},
            {"set-json", Tr::tr("Set values written as JSON."), "PATH=JSON"},
            {"set-literal", Tr::tr("Set one text value, with no escapes."), "PATH=TEXT"},
            {"project", Tr::tr("A project file. Its values files come before those of -f."), "FILE"},
            {"chart-version", Tr::tr("The chart's version. 1.8.0 unless the values are flat."), "VERSION"},
            {"chart", Tr::tr("A chart for Helm to render, in place of the built-in rules."), "PATH|REF"}};
}

Option nodesOption()
{
    return {"nodes", Tr::tr("kubectl get nodes output, az aks nodepool list output, or a pools file."), "FILE"};
}

std::vector<SetFlag> setFlagsOf(const Invocation &call)
{
    std::vector<SetFlag> flags;
    for (const SetFlag::Kind kind : SetFlag::kinds) {
        for (const QString &text : call.values(SetFlag::nameOf(kind).mid(2)))
            flags.push_back({kind, text});
    }
    return flags;
}

Result<Environment> readFiles(const Invocation &call)
{
    Environment input;
    if (call.has("project")) {
        Result<Environment> project = Project::read(call.value("project")).and_then(&Project::load);
        if (!project)
            return project;
        input = std::move(*project);
    }
    if (call.has("chart-version")) {
        const Result<ChartVersion> chart = ChartVersion::parse(call.value("chart-version"));
        if (!chart)
            return failure(chart.error());
        input.values.chart = *chart;
    }
    std::ranges::copy(setFlagsOf(call), std::back_inserter(input.values.flags));
    for (const SetFlag &flag : input.values.flags) {
        if (const auto parsed = parseSetFlag(flag); !parsed)
            return failure("usage", parsed.error().message, parsed.error().hint, parsed.error().origin);
    }
    if (call.has("nodes")) {
        const Result<NodesFile> nodes = NodesFile::read(call.value("nodes"));
        if (!nodes)
            return failure(nodes.error());
        input.pools = nodes->pools;
        input.runningPods = nodes->pods;
    }
    for (const QString &path : call.values("values")) {
        Result<ValuesSource> layer = readLayer(path);
        if (!layer)
            return failure(layer.error());
        input.values.layers.push_back(std::move(*layer));
    }
    return input;
}

Result<Environment> readValuesToDeploy(const Invocation &call, const std::optional<PlanFile> &saved)
{
    Result<Environment> input = readFiles(call);
    if (!input || !saved || call.has("values") || call.has("project") || !setFlagsOf(call).empty())
        return input;
    return saved->recallValues().map([&](const ValuesInput &values) {
        input->values = values;
        return *input;
    });
}

Result<Environment> readInput(const Invocation &call)
{
    Result<Environment> input = readFiles(call);
    if (!input || !call.has("chart"))
        return input;
    const Task task;
    return Chart::fetch(call.value("chart"), call.value("chart-version"), task).and_then([&](const Chart &chart) {
        return chart.renderInto(*input, task);
    });
}

int withAnalysis(const Invocation &call, const AnalysisUse &use)
{
    Result<Environment> input = readInput(call);
    if (!input)
        return call.console.fail(input.error());
    const Analysis analysis(input->values);
    if (const QString caveat = analysis.chartCaveat(); !caveat.isEmpty())
        Console::note(Tr::tr("warning: %1").arg(caveat));
    for (const QString &difference : builtInDifferences(analysis.values(), analysis.rendered()))
        Console::note(Tr::tr("note: %1").arg(analysis.redactor().masked(difference)));
    for (const Finding &finding : misreadParts(analysis, input->surroundings()))
        Console::note(Tr::tr("warning: %1").arg(finding.origin.text() + ": " + finding.message));
    return analysis.isPreviewable() ? use(*input, analysis) : failOnObstacles(call, analysis);
}

int failOnObstacles(const Invocation &call, const Analysis &analysis)
{
    const std::vector<Error> obstacles = analysis.obstacles();
    const int status = call.console.fail(obstacles.front(), chartReply(analysis));
    for (auto other = obstacles.begin() + 1; other != obstacles.end(); ++other)
        Console::note(other->text());
    return status;
}

} // namespace pw::cli
