#include "operations/LocalEdits.h"

#include "base/Tr.h"
#include "remote/Process.h"

#include <QFileInfo>

namespace pw {
namespace {

/// Changed, staged or untracked. A file that git ignores is not, nor one outside a repository.
bool isUncommitted(const QString &path, const Task &task)
{
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    if (!file.isFile())
        return false;
    const ProgramCall status{.program = "git",
                             .arguments = {"--no-optional-locks", "--literal-pathspecs", "status", "--porcelain",
                                           "--untracked-files=all", "--", file.fileName()},
                             .folder = file.path()};
    return !outputOf(status, task).value_or(QByteArray()).isEmpty();
}

QString shortNamesOf(const QStringList &paths)
{
    QStringList names;
    for (const QString &path : paths)
        names << QFileInfo(path).fileName();
    return names.join(", ");
}

} // namespace

void nameLocalEdits(Proposal &proposal, const Environment &environment, const QString &projectFile,
                    const QStringList &unsaved, const Task &task)
{
    if (!proposal.usesValues)
        return;
    QStringList uncommitted{projectFile};
    for (const ValuesSource &layer : environment.values.layers)
        uncommitted << layer.name;
    uncommitted.removeIf([&](const QString &path) { return !isUncommitted(path, task); });

    QStringList warnings;
    if (!unsaved.isEmpty())
        warnings << Tr::tr("The plan includes edits that are not saved: %1.").arg(shortNamesOf(unsaved));
    if (!uncommitted.isEmpty())
        warnings << Tr::tr("The plan includes edits that are not committed to git: %1.").arg(shortNamesOf(uncommitted));
    if (warnings.isEmpty())
        return;
    proposal.warnings << warnings;
    proposal.reply.set("warnings", Value::listOf(stringsOf(proposal.reply["warnings"]) + warnings));
    proposal.reply.set("uncommitted", Value::listOf(uncommitted));
}

} // namespace pw
