#include "base/Tr.h"
#include "chart/schema/ValuesSchema.h"
#include "cli/Inputs.h"
#include "cli/TargetOptions.h"
#include "project/convert/Export.h"
#include "project/replies/Replies.h"
#include "yaml/YamlWriter.h"

namespace pw::cli {
namespace {

int render(const Invocation &call)
{
    return withAnalysis(call, [&](const Environment &, const Analysis &analysis) -> int {
        if (!analysis.rendered().refusals.empty())
            return failOnObstacles(call, analysis);
        const Redactor redactor = call.redactor(analysis);
        Map reply = call.console.wantsJson() ? chartReply(analysis) : Map();
        reply.set("instanceTypes", redactor.masked(analysis.rendered().instanceTypes));
        reply.set("patches", redactor.masked(analysis.rendered().patchList()));
        if (call.console.wantsJson())
            Console::printJson(reply);
        else
            Console::print(toYaml(reply));
        return Done;
    });
}

int exportAs(const Invocation &call, const Environment &environment, const Analysis &analysis, ExportFormat format)
{
    const Result<Export> result =
        (format < ExportFormat::Terraform ? environment : withTargetOptions(call, environment))
            .and_then([&](Environment aimed) {
                if (call.has("aks-cluster"))
                    aimed.target.aksCluster = call.value("aks-cluster");
                return exportValues(analysis,
                                    {format, call.console.showsSecrets, false, call.value("namespace"), aimed.target});
            });
    if (!result)
        return call.console.fail(result.error(), chartReply(analysis));
    if (result->masksSecrets)
        Console::note(Tr::tr("warning: Secrets are masked in this export. Add --show-secrets to deploy from it."));
    for (const QString &note : result->notes)
        Console::note(Tr::tr("warning: %1").arg(note));

    Map reply = chartReply(analysis);
    reply.set("format", exportFormatNames()[static_cast<int>(format)]);
    reply.set("text", result->text);
    reply.setAll(result->data);
    reply.set("masked", result->masksSecrets);
    reply.set("notes", Value::listOf(result->notes));
    return call.console.answer(reply, result->text);
}

int printSchema(const Invocation &call)
{
    const Result<ChartVersion> chart =
        call.has("chart-version") ? ChartVersion::parse(call.value("chart-version")) : ChartVersion();
    if (!chart)
        return call.console.fail(chart.error());
    Console::printJson(valuesSchema(*chart));
    return Done;
}

int exportCommand(const Invocation &call)
{
    const Result<int> format = call.choice("format", exportFormatNames(), 0);
    if (!format)
        return call.console.fail(format.error());
    return withAnalysis(call, [&](const Environment &environment, const Analysis &analysis) {
        return exportAs(call, environment, analysis, static_cast<ExportFormat>(*format));
    });
}

} // namespace

Commands renderCommands()
{
    const Options exportOptions{
        {"format", Tr::tr("One of: %1.").arg(exportFormatNames().join(", ")), "FORMAT"},
        {"namespace", Tr::tr("The namespace to write into the ConfigMaps or the release."), "NAME"},
        {"aks-cluster", Tr::tr("For the AKS extension: the cluster's ARM ID."), "ID"}};
    return {{"render", Tr::tr("Print the chart's instance types and patches."), {}, inputOptions(), render},
            {"export",
             Tr::tr("Print the values as a file, flags, AKS settings, ConfigMaps, Terraform, Flux or Argo CD."),
             {},
             inputOptions() + exportOptions + optionsNamed(targetOptions(), {"release", "target"}),
             exportCommand},
            {"schema",
             Tr::tr("Print a JSON Schema of the values, for editors."),
             {},
             {{"chart-version", Tr::tr("The chart's version; 1.8.0 by default."), "VERSION"}},
             printSchema}};
}

} // namespace pw::cli
