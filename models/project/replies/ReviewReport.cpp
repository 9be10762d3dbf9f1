#include "project/replies/ReviewReport.h"

#include "base/Tr.h"

#include <QRegularExpression>

namespace pw {
namespace {

constexpr const char *reportStyle = R"(
:root { color-scheme: light dark; --line: #d0d4da; --added: #17702f; --removed: #b3261e; --changed: #855a00; }
@media (prefers-color-scheme: dark) {
  :root { --line: #444a53; --added: #6fd58a; --removed: #ff9088; --changed: #e9bd5b; }
}
body { font: 15px/1.45 system-ui, sans-serif; max-width: 80rem; margin: 2rem auto; padding: 0 1rem; }
h2 { margin-top: 2rem; }
table { border-collapse: collapse; }
th, td { padding: .35rem 1rem .35rem 0; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
td { white-space: pre-wrap; overflow-wrap: anywhere; }
.yaml, .words { width: 100%; table-layout: fixed; }
th[scope=col]:first-child { width: 7rem; }
th:nth-child(2) { width: 20%; } .yaml th:nth-child(3) { width: 34%; } .words th:nth-child(3) { width: 16%; }
code { font: 13px/1.45 ui-monospace, monospace; }
.added { color: var(--added); } .removed { color: var(--removed); } .changed { color: var(--changed); }
.note { border-left: 3px solid var(--changed); padding-left: .75rem; }
footer { margin-top: 2rem; font-size: 13px; }
)";

QString reportTitle()
{
    return Tr::tr("What changes");
}

QString reportFooter()
{
    return Tr::tr("Made by Podwright %1. The operator's objects before patching are a model; the patches are exact.")
        .arg(PODWRIGHT_VERSION);
}

QString sideText(const Comparison::Side &side)
{
    return Tr::tr("%1, with chart %2").arg(side.name, side.chartVersion);
}

QString element(const QString &tag, const QString &text)
{
    return u'<' + tag + u'>' + text.toHtmlEscaped() + "</" + tag.section(u' ', 0, 0) + u'>';
}

/// A row's five cells, without the side that is empty in the whole section.
QStringList usedColumns(const Comparison::Section &section, QStringList cells)
{
    const auto isUnused = [&](QString Comparison::Row::*side) {
        return std::ranges::all_of(section.rows, &QString::isEmpty, side);
    };
    if (isUnused(&Comparison::Row::after))
        cells.removeLast();
    else if (isUnused(&Comparison::Row::before))
        cells.removeAt(cells.size() - 2);
    return cells;
}

QString htmlTable(const Comparison::Section &section)
{
    const auto cell = [](const QString &text, bool isCode) {
        return isCode && !text.isEmpty() ? "<td>" + element("code", text) + "</td>" : element("td", text);
    };
    QStringList headings;
    for (const QString &heading : section.headings)
        headings << element("th scope=\"col\"", heading);
    QString html = QString("<table class=\"%1\">\n<tr>").arg(section.holdsYaml ? "yaml" : "words")
                   + usedColumns(section, headings).join(QString()) + "</tr>\n";
    for (const Comparison::Row &row : section.rows) {
        const QStringList cells{element("td class=\"" + changeName(row.kind) + u'"', row.kindLabel()),
                                cell(row.subject, false), cell(row.place, true), cell(row.before, section.holdsYaml),
                                cell(row.after, section.holdsYaml)};
        html += "<tr>" + usedColumns(section, cells).join(QString()) + "</tr>\n";
    }
    return html + "</table>\n";
}

QString markdownText(const QString &text)
{
    // An underscore inside a word is no emphasis.
    static const QRegularExpression markup(R"(([\\`*\[\]|~$]|(?<![[:alnum:]])_|_(?![[:alnum:]])))");
    // No backslash stops GitHub from making links of addresses, @names and #numbers. An invisible word joiner does.
    static const QRegularExpression linked(R"((@(?=\w)|#(?=\d)|:(?=//)|\bwww(?=\.)))");
    static const QRegularExpression lineEnd(R"(\R)");
    return QString(text)
        .replace(u'&', "&amp;")
        .replace(u'<', "&lt;")
        .replace(u'>', "&gt;")
        .replace(markup, R"(\\1)")
        .replace(linked, "\\1&NoBreak;")
        .replace(lineEnd, "<br>");
}

QString markdownCode(const QString &text)
{
    // Renderers disagree on these inside a table's code span.
    static const QRegularExpression risky(R"([`|<\\]|\]\(|\R)");
    if (text.isEmpty())
        return text;
    return text.contains(risky) ? "<code>" + markdownText(text) + "</code>" : u'`' + text + u'`';
}

QString markdownRow(const QStringList &cells)
{
    return "| " + cells.join(" | ") + " |\n";
}

QString markdownTable(const Comparison::Section &section)
{
    const auto side = section.holdsYaml ? markdownCode : markdownText;
    QString text = markdownRow(section.headings) + "|---|---|---|---|---|\n";
    for (const Comparison::Row &row : section.rows) {
        text += markdownRow({row.kindLabel().replace(u' ', QChar::Nbsp), markdownText(row.subject),
                             markdownCode(row.place), side(row.before), side(row.after)});
    }
    return text;
}

} // namespace

QString htmlReport(const Comparison &comparison)
{
    const auto fact = [](const QString &name, const QString &text) {
        return "<tr>" + element("th scope=\"row\"", name) + element("td", text) + "</tr>\n";
    };
    QString html = "<!DOCTYPE html>\n<html>\n<head>\n<meta charset=\"utf-8\">\n"
                   "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                   "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src "
                   "'unsafe-inline'\">\n"
                   + element("title", reportTitle()) + "\n<style>" + reportStyle + "</style>\n</head>\n<body>\n"
                   + element("h1", reportTitle()) + u'\n' + element("p", comparison.verdict()) + "\n<table>\n"
                   + fact(Tr::tr("Before"), sideText(comparison.before))
                   + fact(Tr::tr("After"), sideText(comparison.after));
    for (const Comparison::Section &section : comparison.sections)
        html += fact(section.title, section.summary());
    html += "</table>\n";
    for (const QString &note : comparison.notes)
        html += element("p class=\"note\"", note) + u'\n';
    for (const Comparison::Section &section : comparison.sections) {
        if (!section.rows.empty())
            html += element("h2 id=\"" + section.id + u'"', section.title) + u'\n' + htmlTable(section);
    }
    return html + element("footer", reportFooter()) + "\n</body>\n</html>\n";
}

QString markdownReport(const Comparison &comparison)
{
    const auto fact = [](const QString &name, const QString &text) {
        return "- **" + name + ":** " + markdownText(text) + u'\n';
    };
    QString text = "## " + reportTitle() + "\n\n" + comparison.verdict() + "\n\n"
                   + fact(Tr::tr("Before"), sideText(comparison.before))
                   + fact(Tr::tr("After"), sideText(comparison.after));
    for (const Comparison::Section &section : comparison.sections)
        text += fact(section.title, section.summary());
    for (const QString &note : comparison.notes)
        text += "\n> " + markdownText(note) + u'\n';
    for (const Comparison::Section &section : comparison.sections) {
        if (!section.rows.empty())
            text += "\n### " + section.title + "\n\n" + markdownTable(section);
    }
    return text + u'\n' + reportFooter() + u'\n';
}

Value workloadChangesReply(const std::vector<WorkloadChange> &changes)
{
    List replies;
    for (const WorkloadChange &change : changes)
        replies.emplace_back(Map{{"file", change.file},
                                 {"before", change.ranBefore},
                                 {"after", !change.ranBefore},
                                 {"reason", change.reason}});
    return replies;
}

Value changesReply(const Comparison &comparison)
{
    Map sections;
    for (const Comparison::Section &section : comparison.sections) {
        List rows;
        for (const Comparison::Row &row : section.rows) {
            rows.emplace_back(Map{{"change", changeName(row.kind)},
                                  {"subject", row.subject},
                                  {"place", Value::textOrNull(row.place)},
                                  {"before", Value::textOrNull(row.before)},
                                  {"after", Value::textOrNull(row.after)}});
        }
        sections.set(section.id, section.omission.isEmpty() ? Value(rows) : Value::null());
    }
    return sections;
}

} // namespace pw
