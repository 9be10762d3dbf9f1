#include "cli/Inputs.h"

#include "base/Tr.h"
#include "chart/rules/ExactRendering.h"
#include "checks/Checks.h"
#include "project/Files.h"
#include "project/convert/NodesFile.h"
#include "project/replies/Replies.h"
#include "remote/helm/Chart.h"

namespace pw::cli {
namespace {

/// What the options say by themselves.
Result<Environment> readOptions(const Invocation &call)
{
    Environment given{.values = {.flags = setFlagsOf(call)}};
    if (call.has("chart-version")) {
        const Result<ChartVersion> chart = ChartVersion::parse(call.value("chart-version"));
        if (!chart)
            return failure(chart.error());
        given.values.chart = *chart;
    }
    if (call.has("nodes")) {
        const Result<NodesFile> nodes = NodesFile::read(call.values("nodes"));
        if (!nodes)
            return failure(nodes.error());
        for (const QString &note : nodes->notes)
            Console::note(Tr::tr("warning: %1").arg(note));
        given.pools = nodes->pools;
        given.runningPods = nodes->pods;
    }
    if (call.has("prices")) {
        const Result<PriceList> own = readPriceList(call.value("prices"));
        if (!own)
            return failure(own.error());
        given.pricing.own = *own;
    }
    for (const QString &path : call.has("values") ? call.values("values") : QStringList()) {
        Result<ValuesSource> layer = readLayer(path);
        if (!layer)
            return failure(layer.error());
        given.values.layers.push_back(std::move(*layer));
    }
    return given;
}

Result<Environments> withCommandLine(const Invocation &call, Environments environments)
{
    const Result<Environment> given = readOptions(call);
    if (!given)
        return failure(given.error());
    // To the commands for cloud resources, --region means something else.
    const bool takesPrices = !optionsNamed(call.options, {"prices"}).isEmpty();
    for (Environment &environment : environments) {
        ValuesInput &values = environment.values;
        std::ranges::copy(given->values.layers, std::back_inserter(values.layers));
        std::ranges::copy(given->values.flags, std::back_inserter(values.flags));
        for (const SetFlag &flag : values.flags) {
            if (const auto parsed = parseSetFlag(flag); !parsed)
                return failure("usage", parsed.error().message, parsed.error().hint, parsed.error().origin);
        }
        if (given->values.chart)
            values.chart = given->values.chart;
        if (call.has("nodes")) {
            environment.pools = given->pools;
            environment.runningPods = given->runningPods;
        }
        if (takesPrices && call.has("region"))
            environment.pricing.region = call.value("region");
        if (call.has("prices"))
            environment.pricing.own = given->pricing.own;
    }
    return environments;
}

} // namespace

Options inputOptions()
{
    return {{{"f", "values"}, Tr::tr("A values file; - is standard input. Later files win."), "FILE"},
            {"set", Tr::tr("Set values as Helm does."), "PATH=VALUE"},
            {"set-string", Tr::tr("Set values that stay text."), "PATH=VALUE"},
            {"set-json", Tr::tr("Set values written as JSON."), "PATH=JSON"},
            {"set-literal", Tr::tr("Set one text value, with no escapes."), "PATH=TEXT"},
            {"project", Tr::tr("A project file. Its values files come before those of -f."), "FILE"},
            {"env", Tr::tr("One of the project's environments."), "NAME"},
            {"chart-version", Tr::tr("The chart's version. 1.8.0 unless the values are flat."), "VERSION"},
            {"chart", Tr::tr("A chart for Helm to render, in place of the built-in rules."), "PATH|REF"}};
}

Options optionsNamed(Options options, const QStringList &names)
{
    options.removeIf([&](const Option &option) { return !names.contains(option.names().last()); });
    return options;
}

Option nodesOption()
{
    return {"nodes",
            Tr::tr("Nodes, pools or provisioners, from kubectl, az, aws, gcloud, eksctl, Terraform or a pools file. "
                   "Repeatable."),
            "FILE"};
}

Options priceOptions()
{
    return {
        {"region", Tr::tr("The region to price, in place of the one where the cluster runs."), "REGION"},
        {"prices", Tr::tr("Your own prices, which win: CSV with region, size, usd_hour and usd_hour_spot."), "FILE"}};
}

std::vector<SetFlag> setFlagsOf(const Invocation &call)
{
    std::vector<SetFlag> flags;
    for (const SetFlag::Kind kind : SetFlag::kinds) {
        const QString option = SetFlag::nameOf(kind).mid(2);
        for (const QString &text : call.has(option) ? call.values(option) : QStringList())
            flags.push_back({kind, text});
    }
    return flags;
}

Result<std::optional<ProjectFile>> readProjectFile(const Invocation &call)
{
    if (call.has("project"))
        return ProjectFile::read(call.value("project"));
    if (call.has("env"))
        return failure(usageError(Tr::tr("--env needs --project FILE.")));
    return std::nullopt;
}

bool mayReplaceCloudResource(const Invocation &call, const Environment &environment)
{
    const std::optional<ProjectFile> project = readProjectFile(call).value_or(std::nullopt);
    // A saved plan brings its environment's name along.
    const bool isFormat2 = !environment.name.isEmpty() || (project && project->format() >= 2);
    return call.has("replace-cloud-resource") || (!isFormat2 && !call.has("strict"));
}

Result<Environment> readSettings(const Invocation &call)
{
    return readProjectFile(call).and_then([&](const std::optional<ProjectFile> &file) -> Result<Environment> {
        if (!file)
            return {};
        return file->find(call.given("env")).map([&](int index) { return file->settings().environment(index); });
    });
}

Result<Environments> readEnvironments(const Invocation &call)
{
    return readProjectFile(call)
        .and_then([](const std::optional<ProjectFile> &file) { return file ? file->load() : Project(); })
        .and_then([&](const Project &project) { return withCommandLine(call, project.environments()); });
}

Result<Environment> readFiles(const Invocation &call)
{
    return readProjectFile(call)
        .and_then([&](const std::optional<ProjectFile> &file) {
            return file ? file->loadEnvironment(call.given("env")) : Environment();
        })
        .and_then([&](const Environment &environment) { return withCommandLine(call, {environment}); })
        .map([](const Environments &one) { return one.front(); });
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

Result<Environments> withExactChart(const Invocation &call, Environments environments)
{
    if (!call.has("chart"))
        return environments;
    const Task task;
    const Result<Chart> chart = Chart::fetch(call.value("chart"), call.value("chart-version"), task);
    if (!chart)
        return failure(chart.error());
    for (Environment &environment : environments) {
        const Result<Environment> rendered = chart->renderInto(environment, task);
        if (!rendered)
            return failure(rendered.error());
        environment = *rendered;
    }
    return environments;
}

Result<Environment> readInput(const Invocation &call)
{
    return readFiles(call)
        .and_then([&](const Environment &environment) { return withExactChart(call, {environment}); })
        .map([](const Environments &one) { return one.front(); });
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

Error noPoolsError()
{
    return usageError(Tr::tr("No node pools are known."), Tr::tr("Give --nodes FILE, or a project that has pools."));
}

int withPools(const Invocation &call, const AnalysisUse &use)
{
    return withAnalysis(call, [&](Environment environment, const Analysis &analysis) {
        if (environment.pools.empty())
            return call.console.fail(noPoolsError());
        environment.pools = environment.pricedPools(analysis.values());
        return use(environment, analysis);
    });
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
