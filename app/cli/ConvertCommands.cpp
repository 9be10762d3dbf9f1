#include "base/Tr.h"
#include "chart/migration/Migration.h"
#include "cli/Inputs.h"
#include "cli/TargetOptions.h"
#include "operations/helm/ClusterImport.h"
#include "project/Files.h"

namespace pw::cli {
namespace {

/// Prints a values file that a command has made, and its notes on standard error.
int printValues(const Invocation &call, const QByteArray &text, const QStringList &notes, Map reply,
                const Redactor &known = Redactor::revealing())
{
    const Analysis analysis(ValuesInput::ofText("-", text));
    const Redactor redactor = call.redactor(analysis).with(known);
    const QByteArray shown = redactor.maskedYaml(text);
    List lines;
    for (const QString &note : notes) {
        Console::note(redactor.masked(note));
        lines.emplace_back(redactor.masked(note));
    }
    if (shown != text)
        Console::note(Tr::tr("warning: Secrets are masked in this export. Add --show-secrets to deploy from it."));
    reply.set("text", QString::fromUtf8(shown));
    reply.set("values", redactor.masked(analysis.values().user));
    reply.set("masked", shown != text);
    reply.set("notes", lines);
    return call.console.answer(reply, QString::fromUtf8(shown));
}

int migrate(const Invocation &call)
{
    const Result<Migration> migration =
        readLayer(call.operands.first()).and_then(&ValuesSource::parsed).and_then(migrateFlatValues);
    if (!migration)
        return call.console.fail(migration.error());
    return printValues(call, migration->text, migration->dropped + migration->differences,
                       {{"chartVersion", ChartVersion().text()}, {"source", "built-in"}});
}

int importRelease(const Invocation &call)
{
    return withCluster(call, readTarget(call), [&](const KubeClient &kube, const Target &target, const Task &task) {
        const Result<Installation> found = Installation::find(kube, target, task);
        const Result<Imported> imported = found.and_then(importInstallation);
        if (!imported)
            return call.console.fail(imported.error());
        const Release &release = found->deployed();
        return printValues(call, imported->text, imported->notes,
                           {{"chartVersion", found->exists() ? Value(release.chartVersion) : Value::null()},
                            {"source", "cluster"},
                            {"namespace", found->target.kubernetesNamespace},
                            {"release", found->target.release},
                            {"revision", release.revision}},
                           found->redactor());
    });
}

int importFile(const Invocation &call)
{
    if (call.operands.isEmpty())
        return importRelease(call);
    const QString &path = call.operands.first();
    const Result<Imported> imported = readText(path).and_then(
        [&](const DecodedText &text) { return importValues(text.utf8, path, call.value("address")); });
    if (!imported)
        return call.console.fail(imported.error());
    return printValues(call, imported->text, imported->notes,
                       {{"chartVersion", imported->chart ? Value(imported->chart->text()) : Value::null()},
                        {"pools", Value(descriptionsOf(imported->pools)).ifSet()}});
}

} // namespace

Commands convertCommands()
{
    return {
        {"migrate", Tr::tr("Turn flat 0.x values into nested 1.x values."), "FILE", {}, migrate},
        {"import",
         Tr::tr("Make values from the cluster's release, or from Helm's output, ConfigMaps, a script or Terraform's "
                "JSON."),
         "[FILE]",
         targetOptions() + inputOptions()
             + Options{{"address", Tr::tr("The Terraform resource to take, if the operator is there several times."),
                        "ADDRESS"}},
         importFile}};
}

} // namespace pw::cli
