#include "base/Tr.h"
#include "cli/Inputs.h"
#include "project/OtherValues.h"
#include "project/replies/Replies.h"
#include "project/replies/ReviewReport.h"
#include "remote/helm/Chart.h"

namespace pw::cli {
namespace {

/// The other side: the --against files in place of the values files and of the --set flags on the command line.
Result<Environment> readEarlierInput(const Invocation &call, Environment later)
{
    later.values.flags.resize(later.values.flags.size() - setFlagsOf(call).size());
    Result<Environment> input = withOtherValues(std::move(later), call.values("against"));
    if (!input)
        return input;
    for (const QString &text : call.values("against-set"))
        input->values.flags.push_back({SetFlag::Kind::Typed, text});
    if (!call.has("against-chart-version"))
        return input;
    return ChartVersion::parse(call.value("against-chart-version")).map([&](const ChartVersion &chart) {
        input->values.chart = chart;
        return *input;
    });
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
    const Result<Comparison> comparison =
        compareByEffect({before.values, before.surroundings()}, {after.values, after.surroundings()},
                        call.console.showsSecrets ? Secrets::Shown : Secrets::Masked);
    if (!comparison)
        return call.console.fail(comparison.error());
    const QString text = format == u"html" ? htmlReport(*comparison) : markdownReport(*comparison);
    if (text.contains(Redactor::mask) && !call.console.showsSecrets)
        Console::note(Tr::tr("note: Secrets are masked in this report."));
    Map reply = chartReply(Analysis(after.values));
    reply.set("against", chartReply(Analysis(before.values)));
    reply.set("changes", changesReply(*comparison));
    reply.set("notes", Value::listOf(comparison->notes));
    reply.set("format", format);
    reply.set("text", text);
    return call.console.answer(reply, text);
}

int report(const Invocation &call)
{
    const QStringList formats{"html", "markdown"};
    const Result<int> format = call.choice("format", formats, 1);
    if (!format)
        return call.console.fail(format.error());
    if (!call.has("against"))
        return call.console.fail(usageError(Tr::tr("report needs --against FILE."),
                                            Tr::tr("Name the earlier values there, and the new ones with -f.")));
    if ((call.values("against") + call.values("values")).count("-") > 1)
        return call.console.fail(usageError(Tr::tr("Standard input can be read only once.")));
    Result<Environment> after = readFiles(call);
    Result<Environment> before = after ? readEarlierInput(call, *after) : after;
    if (!before)
        return call.console.fail(before.error());
    if (const Result<void> done = call.has("chart") ? renderWithChart(call, *before, *after) : Result<void>(); !done)
        return call.console.fail(done.error());
    return printReport(call, *before, *after, formats[*format]);
}

} // namespace

Commands reportCommands()
{
    const Options options{
        {"against", Tr::tr("The earlier values: a file for each layer, or a project file."), "FILE"},
        {"against-set", Tr::tr("As --set, for the earlier values."), "PATH=VALUE"},
        {"against-chart-version", Tr::tr("The chart's version for the earlier values, if it is another."), "VERSION"},
        {"format", Tr::tr("One HTML file, or Markdown for a pull request (the default)."), "html|markdown"},
        nodesOption()};
    return {{"report",
             Tr::tr("Say what changes from other values to these, by effect."),
             {},
             inputOptions() + options,
             report}};
}

} // namespace pw::cli
