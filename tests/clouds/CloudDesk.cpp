#include "clouds/CloudDesk.h"

#include "operations/azure/ManualCommands.h"

#include <QFileInfo>

namespace pw::test {

void CloudDesk::use(const QString &program, const QStringList &variables) const
{
    const QString command = manual::line(QStringList{"exec", "env"} + variables + QStringList{program});
    programs.replace(QFileInfo(program).fileName(), command.toUtf8() + " \"$@\"");
}

Outcome CloudDesk::run(const QString &line, const QStringList &more) const
{
    const QStringList words = line.split(u' ') + more;
    return runProgram(words.first(), words.mid(1), folder);
}

Outcome CloudDesk::podwright(const QString &line, const QStringList &more) const
{
    return runCli(line.split(u' ') + more, folder);
}

QString CloudDesk::takeTerraform(const QByteArray &text) const
{
    folder.write("main.tf", text);
    const QString init = "tofu init -no-color -plugin-dir=" + toolPath("providers/plugins");
    for (const QString &line : QStringList{"tofu fmt -check -diff", init, "tofu validate -no-color"}) {
        if (const Outcome outcome = run(line); outcome.status != 0 || text.isEmpty())
            return line + ('\n' + outcome.out + outcome.err);
    }
    return {};
}

} // namespace pw::test
