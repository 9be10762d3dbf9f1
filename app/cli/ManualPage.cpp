#include "cli/ManualPage.h"

#include "base/Tr.h"

#include <QCoreApplication>

namespace pw::cli {
namespace {

/// One line of a manual page's text.
QString roffLine(const QString &text)
{
    QString line = "\\&";
    for (const char32_t c : text.simplified().toUcs4()) {
        line += c == U'\\'  ? QString("\\e")
                : c == U'-' ? QString("\\-")
                : c < 0x80  ? QString(QChar(c))
                            : QString::asprintf("\\[u%04X]", static_cast<unsigned>(c));
    }
    return line + u'\n';
}

QString roffEntry(const QString &term, const QString &text)
{
    return ".TP\n.B " + roffLine(term) + roffLine(text);
}

} // namespace

QString manualPage(const Commands &commands)
{
    QString page = R"(.TH PODWRIGHT\-CLI 1 "" "Podwright )" + QCoreApplication::applicationVersion() + "\"\n"
                   + ".nh\n.ad l\n.SH NAME\npodwright\\-cli \\- " + roffLine(programSummary()).mid(2)
                   + ".SH SYNOPSIS\n.B podwright\\-cli\n.I COMMAND\n[options]\n.SH DESCRIPTION\n"
                   + roffLine(Tr::tr("Results go to standard output, progress and failures to standard error. Secrets "
                                     "are masked. Text follows the system's language; JSON and SARIF never do."))
                   + ".SH COMMANDS\n";
    for (const Command &command : commands) {
        page += ".SS " + roffLine(command.name + u' ' + command.operands) + roffLine(command.summary);
        for (const Option &option : command.allOptions())
            page += roffEntry(spellingsOf(option).join(", ") + u' ' + option.valueName(), option.description());
    }
    return page + ".SH EXIT STATUS\n" + roffEntry("0", Tr::tr("Done, perhaps with warnings."))
           + roffEntry("1", Tr::tr("Errors were found, or the operation failed."))
           + roffEntry("2", Tr::tr("Wrong usage, or a file cannot be opened."))
           + roffEntry("3", Tr::tr("drift found a difference.")) + ".SH SEE ALSO\n.BR podwright (1),\n.BR helm (1)\n";
}

} // namespace pw::cli
