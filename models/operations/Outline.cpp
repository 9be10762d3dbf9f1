#include "operations/Outline.h"

#include "base/Tr.h"

#include "base/LineDiff.h"
#include "base/Text.h"
#include "yaml/YamlFile.h"
#include "yaml/YamlWriter.h"
#include <QRegularExpression>

namespace pw {
namespace {

Outline::Mark markOf(const Difference &difference)
{
    using Mark = Outline::Mark;
    switch (difference.state) {
    case Difference::State::Missing:
        return Mark::Missing;
    case Difference::State::Edited:
        return Mark::Edited;
    case Difference::State::Hook:
        return Mark::Hook;
    case Difference::State::Relabelled:
        return Mark::Label;
    case Difference::State::Planned:
        break;
    }
    return difference.kind == Change::Added     ? Mark::Add
           : difference.kind == Change::Removed ? Mark::Remove
                                                : Mark::Change;
}

QString remarkOn(const Difference &difference)
{
    const QString why =
        difference.state == Difference::State::Missing  ? Tr::tr("The release has it, but the cluster does not.")
        : difference.state == Difference::State::Edited ? Tr::tr("It was edited in the cluster.")
        : difference.state == Difference::State::Hook   ? Tr::tr("A hook: Helm makes it only for this change.")
                                                        : QString();
    return (why + u' ' + difference.remark).trimmed();
}

Outline::Entry objectEntry(const Difference &difference, const QString &sectionTitle)
{
    const QString &subject = difference.subject;
    const bool hasKind = subject.contains(u'/');
    return {.mark = markOf(difference),
            .caption = hasKind ? subject.section(u'/', 0, 0) : sectionTitle,
            .name = hasKind ? subject.section(u'/', 1) : subject,
            .subjects = {subject},
            .remark = remarkOn(difference),
            .diff = difference.diff};
}

Outline::Entry labelEntry(const Differences &relabelled)
{
    Outline::Entry entry{.mark = Outline::Mark::Label,
                         .caption = Tr::tr("Only the chart's label"),
                         .name = Tr::tr("%n object(s)", nullptr, static_cast<int>(relabelled.size()))};
    for (const Difference &difference : relabelled)
        entry.subjects << difference.subject;
    entry.diff = relabelled.front().diff + u'\n' + entry.subjects.join(u'\n');
    return entry;
}

Outline::Entry textEntry(const Proposal::Section &section)
{
    static const QRegularExpression changedLine("^[-+] ");
    const int lines = static_cast<int>(section.diff.split(u'\n').filter(changedLine).size());
    if (lines == 0)
        return {.name = section.title, .diff = section.diff};
    return {.mark = Outline::Mark::Change,
            .caption = Tr::tr("%n line(s)", nullptr, lines),
            .name = section.title,
            .diff = section.diff};
}

std::vector<Outline::Tally> talliesOf(const std::vector<Outline::Entry> &entries, int unchanged)
{
    using Mark = Outline::Mark;
    QMap<Mark, int> counts;
    for (const Outline::Entry &entry : entries)
        counts[entry.mark] += static_cast<int>(entry.subjects.size());
    std::vector<Outline::Tally> tallies;
    const auto add = [&](Mark mark, int count, const QString &text) {
        if (count > 0)
            tallies.push_back({mark, text.arg(count)});
    };
    add(Mark::Missing, counts[Mark::Missing] + counts[Mark::Edited], Tr::tr("%1 to repair"));
    add(Mark::Add, counts[Mark::Add], Tr::tr("%1 to add"));
    add(Mark::Change, counts[Mark::Change], Tr::tr("%1 to change"));
    add(Mark::Remove, counts[Mark::Remove], Tr::tr("%1 to remove"));
    add(Mark::Label, counts[Mark::Label], Tr::tr("%1 to relabel"));
    add(Mark::None, unchanged, Tr::tr("%1 unchanged"));
    return tallies;
}

/// One side of a compared row under the name of its place, with maps and lists laid out in lines.
QStringList sideLines(const QString &place, const QString &text, bool isYaml)
{
    if (text.isEmpty())
        return {};
    const Result<YamlFilePtr> file =
        parseYaml(text.toUtf8(), makeSource(Source::Kind::File, place), YamlFile::Dialect::Manifests);
    const Value value = isYaml && file ? (*file)->value : Value();
    if (value.list().empty() && value.map().isEmpty())
        return (place.isEmpty() ? text : place + ": " + text).split(u'\n');
    QStringList lines = place.isEmpty() ? QStringList() : QStringList{place + u':'};
    for (const YamlLine &line : yamlLines(value))
        lines << (place.isEmpty() ? line.text : "  " + line.text);
    return lines;
}

QString rowDiff(const Comparison::Row &row, bool isYaml)
{
    const QStringList before = sideLines(row.place, row.before, isYaml);
    const QStringList after = sideLines(row.place, row.after, isYaml);
    QString text;
    QString added;
    for (const DiffRow &line : diffLines(before, after)) {
        if (!line.changed)
            text += std::exchange(added, {}) + "  " + before[line.before] + u'\n';
        if (line.changed && line.before >= 0)
            text += "- " + before[line.before] + u'\n';
        if (line.changed && line.after >= 0)
            added += "+ " + after[line.after] + u'\n';
    }
    return text + added;
}

Outline::Entry comparedEntry(const Comparison::Section &section)
{
    const auto areAll = [&](Change kind) {
        return std::ranges::count(section.rows, kind, &Comparison::Row::kind) == std::ssize(section.rows);
    };
    Outline::Entry entry{.mark = section.rows.empty()      ? Outline::Mark::None
                                 : areAll(Change::Added)   ? Outline::Mark::Add
                                 : areAll(Change::Removed) ? Outline::Mark::Remove
                                                           : Outline::Mark::Change,
                         .caption = section.summary(),
                         .name = section.title,
                         .diff = section.omission};
    QString subject;
    for (const Comparison::Row &row : section.rows) {
        if (std::exchange(subject, row.subject) != row.subject)
            entry.diff += (entry.diff.isEmpty() ? "@@ " : "\n@@ ") + subject + " @@\n";
        entry.diff += rowDiff(row, section.holdsYaml);
    }
    return entry;
}

} // namespace

Outline Outline::of(const Proposal &proposal)
{
    Outline outline;
    Differences relabelled;
    std::vector<Entry> last;
    int unchanged = 0;
    for (const Proposal::Section &section : proposal.sections) {
        unchanged += section.unchanged;
        if (!section.diff.isEmpty())
            last.push_back(textEntry(section));
        // Modelled pods are no objects of the change, but what it is made for, so they come first and as one.
        if (section.name == u"pods" && !section.objects.empty()) {
            outline.entries.insert(outline.entries.begin(), {.mark = Mark::Change,
                                                             .caption = Tr::tr("Effect"),
                                                             .name = section.title,
                                                             .diff = differencesText(section.objects)});
            continue;
        }
        for (const Difference &difference : section.objects) {
            if (difference.state == Difference::State::Relabelled)
                relabelled.push_back(difference);
            else
                outline.entries.push_back(objectEntry(difference, section.title));
        }
    }
    if (!relabelled.empty())
        outline.entries.push_back(labelEntry(relabelled));
    std::ranges::move(last, std::back_inserter(outline.entries));
    outline.tallies = talliesOf(outline.entries, unchanged);
    return outline;
}

Outline Outline::of(const Comparison &comparison, const QString &search)
{
    Outline outline;
    std::vector<Entry> quiet;
    QMap<Change, int> counts;
    for (Comparison::Section section : comparison.sections) {
        std::erase_if(section.rows, [&](const Comparison::Row &row) {
            return !matchesSearch(QStringList{section.title, row.subject, row.place, row.before, row.after}.join(u' '),
                                  search);
        });
        for (const Comparison::Row &row : section.rows)
            ++counts[row.kind];
        if (!section.rows.empty())
            outline.entries.push_back(comparedEntry(section));
        else if (search.isEmpty())
            quiet.push_back(comparedEntry(section));
    }
    // What stays the same is worth a line only beside what does not.
    if (!outline.entries.empty())
        std::ranges::move(quiet, std::back_inserter(outline.entries));
    for (const auto &[kind, mark, text] : {std::tuple(Change::Added, Mark::Add, Tr::tr("%1 added")),
                                           {Change::Changed, Mark::Change, Tr::tr("%1 changed")},
                                           {Change::Removed, Mark::Remove, Tr::tr("%1 removed")}}) {
        if (counts[kind] > 0)
            outline.tallies.push_back({mark, text.arg(counts[kind])});
    }
    return outline;
}

QString Outline::wordFor(Mark mark)
{
    switch (mark) {
    case Mark::Missing:
        return Tr::tr("missing");
    case Mark::Edited:
        return Tr::tr("edited");
    case Mark::Add:
        return Tr::tr("add");
    case Mark::Change:
        return Tr::tr("change");
    case Mark::Remove:
        return Tr::tr("remove");
    case Mark::Hook:
        return Tr::tr("hook");
    case Mark::Label:
        return Tr::tr("label");
    case Mark::None:
        break;
    }
    return {};
}

QString Outline::text() const
{
    constexpr int wordWidth = 8;
    QString text;
    for (const Entry &entry : entries) {
        if (!entry.subjects.isEmpty())
            text += "  " + (wordFor(entry.mark) + u' ').leftJustified(wordWidth)
                    + (entry.mark == Mark::Label ? entry.name : entry.subjects.front()) + u'\n';
    }
    QStringList counts;
    for (const Tally &tally : tallies)
        counts << tally.text;
    return text.isEmpty() || counts.isEmpty() ? text : text + counts.join(", ") + u'\n';
}

} // namespace pw
