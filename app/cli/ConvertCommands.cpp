#include "base/Tr.h"
#include "cli/Command.h"
#include "domain/migration/Migration.h"
#include "io/Files.h"
#include "io/Import.h"

namespace pw::cli {
namespace {

/// Prints a values file that a command has made, and its notes on standard error.
int printValues(const Invocation &call, const QByteArray &text, const QStringList &notes, Map reply)
{
    const Analysis analysis(AnalysisInput{{{{"-", {text}, {}}}, {}, {}}});
    const Redactor redactor = call.redactor(analysis);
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
    call.console.wantsJson() ? Console::printJson(reply) : Console::print(QString::fromUtf8(shown));
    return Done;
}

int migrate(const Invocation &call)
{
    const Result<Migration> migration =
        readLayer(call.operands.first()).and_then(&Layer::parsed).and_then(migrateFlatValues);
    if (!migration)
        return call.console.fail(migration.error());
    return printValues(call, migration->text, migration->dropped + migration->differences,
                       {{"chartVersion", ChartVersion().text()}, {"source", "built-in"}});
}

int importFile(const Invocation &call)
{
    const QString &path = call.operands.first();
    const Result<Imported> imported =
        readText(path).and_then([&](const DecodedText &text) { return importValues(text.utf8, path); });
    if (!imported)
        return call.console.fail(imported.error());
    return printValues(call, imported->text, imported->notes,
                       {{"chartVersion", imported->chart ? Value(imported->chart->text()) : Value::null()}});
}

} // namespace

Commands convertCommands()
{
    return {{"migrate", Tr::tr("Turn flat 0.x values into nested 1.x values."), "FILE", {}, migrate},
            {"import",
             Tr::tr("Make values from helm get values, the ConfigMaps, or a helm or az command."),
             "FILE",
             {},
             importFile}};
}

} // namespace pw::cli
