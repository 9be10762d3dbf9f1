#include "pages/environments/FleetRows.h"

#include "base/Tr.h"
#include "widgets/Parts.h"

#include <QFileInfo>

namespace pw::fleetRows {
namespace {

using theme::Role;

TableCell muted(const QString &text)
{
    return TableCell(text).withColor(Role::Muted);
}

TableCell verdict(const QString &text, Severity severity)
{
    return TableCell::pill(text, parts::roleOf(severity));
}

TableCell fine(const QString &text)
{
    return TableCell::pill(text, Role::Added);
}

TableCell joined(QStringList parts, const QString &separator)
{
    parts.removeAll(QString());
    return parts.isEmpty() ? muted(Tr::tr("None")) : TableCell(parts.join(separator));
}

TableCell targetCell(const Target &target)
{
    switch (target.kind) {
    case Target::Kind::Export:
        return muted(Tr::tr("Export only"));
    case Target::Kind::AksExtension:
        return Tr::tr("The AKS extension on %1").arg(target.aksCluster.section(u'/', -1));
    case Target::Kind::Helm:
        break;
    }
    const QString release = target.kubernetesNamespace + u'/' + target.release;
    if (target.context.isEmpty())
        return verdict(Tr::tr("The current context"), Severity::Warning).withToolTip(release);
    return TableCell(target.kubernetesNamespace == operatorName ? target.context
                                                                : target.context + " · " + target.kubernetesNamespace)
        .withToolTip(target.context + u'\n' + release);
}

TableCell filesCell(const Environment &environment)
{
    QStringList names;
    for (const ValuesSource &layer : environment.values.layers)
        names << QFileInfo(layer.name).completeBaseName();
    return joined(names, " + ");
}

TableCell findingsCell(const Findings &findings)
{
    const int errors = countOf(findings, Severity::Error);
    const int warnings = countOf(findings, Severity::Warning);
    if (errors + warnings == 0)
        return fine(Tr::tr("None"));
    QStringList counts;
    if (errors > 0)
        counts << Tr::tr("%n error(s)", nullptr, errors);
    if (warnings > 0)
        counts << Tr::tr("%n warning(s)", nullptr, warnings);
    return verdict(counts.join(", "), errors > 0 ? Severity::Error : Severity::Warning);
}

TableCell effectCell(const EditEffect &effect)
{
    switch (effect.kind) {
    case EditEffect::Kind::Unchanged:
        return muted(Tr::tr("No effect"));
    case EditEffect::Kind::New:
        return verdict(Tr::tr("New"), Severity::Info);
    case EditEffect::Kind::Broken:
        return verdict(Tr::tr("%n new error(s)", nullptr, static_cast<int>(effect.newErrors.size())), Severity::Error)
            .withToolTip(effect.newErrors.front().message);
    case EditEffect::Kind::Changed:
        break;
    }
    constexpr int mostNamed = 20;
    return verdict(Tr::tr("%n change(s)", nullptr, static_cast<int>(effect.changedKeys.size())), Severity::Info)
        .withToolTip(effect.changedKeys.mid(0, mostNamed).join(u'\n'));
}

/// The release, the operator and the drift.
std::array<TableCell, 3> liveCells(const FleetFollower::LiveAnswer *answer)
{
    if (answer == nullptr)
        return {muted(Tr::tr("Not read")), muted("–"), muted("–")};
    if (!answer->state)
        return {muted(Tr::tr("Reading…"))};
    const Result<LiveState> &live = *answer->state;
    if (!live)
        return {verdict(Tr::tr("Unknown"), Severity::Warning).withToolTip(live.error().text())};
    const QString asOf =
        Tr::tr("Context %1, read at %2").arg(live->context, QLocale().toString(answer->time, QLocale::ShortFormat));
    if (!live->isInstalled())
        return {verdict(live->releaseText(), Severity::Info).withToolTip(asOf)};
    const QString release = live->releaseText();
    return {(live->status == u"deployed" ? fine(release) : verdict(release, Severity::Error)).withToolTip(asOf),
            live->isReady ? fine(Tr::tr("Ready")) : verdict(Tr::tr("Not ready"), Severity::Error),
            live->hasDrifted || live->valuesDiffer
                ? verdict(live->driftText(), live->hasDrifted ? Severity::Warning : Severity::Info)
                : fine(live->driftText())};
}

TableRow labelled(const QString &label)
{
    return {.key = label, .cells = {label}};
}

TableRow group(const QString &title, std::vector<TableRow> rows)
{
    return {.key = title, .cells = {TableCell(title).inBold()}, .children = std::move(rows)};
}

/// Those that differ between the environments come first.
std::vector<TableRow> typeRows(const Fleet &fleet)
{
    QStringList names;
    for (const EnvironmentSummary &summary : fleet)
        names += summary.instanceTypes();
    names.removeDuplicates();
    std::vector<TableRow> rows;
    std::vector<TableRow> alike;
    for (const QString &name : std::as_const(names)) {
        const bool differs = typeDiffersIn(fleet, name);
        TableRow &row = (differs ? rows : alike).emplace_back(labelled(name));
        for (const EnvironmentSummary &summary : fleet) {
            const QString shape = summary.shapeOf(name);
            TableCell &cell = row.cells.emplace_back(
                !shape.isEmpty() ? TableCell(shape)
                                 : muted(summary.isReadable() ? Tr::tr("Missing") : Tr::tr("Unknown")));
            if (differs)
                cell.tint = Role::Warning;
        }
        if (differs)
            row.cells.front().toolTip = Tr::tr("%1 is not the same in every environment.").arg(name);
    }
    rows.insert(rows.end(), alike.begin(), alike.end());
    return rows;
}

void appendColumn(std::vector<TableRow> &rows, const std::vector<TableCell> &cells)
{
    for (size_t index = 0; index < rows.size(); ++index)
        rows[index].cells.push_back(cells.at(index));
}

} // namespace

std::vector<TableRow> matrix(const FleetFollower &follower)
{
    std::vector state{labelled(Tr::tr("Problems")), labelled(Tr::tr("Unsaved edits")), labelled(Tr::tr("Release")),
                      labelled(Tr::tr("Operator")), labelled(Tr::tr("Drift"))};
    std::vector settings{labelled(Tr::tr("Cloud")),  labelled(Tr::tr("Cloud resource")), labelled(Tr::tr("Chart")),
                         labelled(Tr::tr("Target")), labelled(Tr::tr("Protection")),     labelled(Tr::tr("Files"))};
    for (size_t index = 0; const EnvironmentSummary &summary : follower.fleet()) {
        const Environment &environment = summary.environment;
        const auto [release, health, drift] = liveCells(follower.liveAnswer(environment));
        appendColumn(state, {findingsCell(summary.findings), effectCell(follower.effects().at(index++)), release,
                             health, drift});
        appendColumn(settings,
                     {joined({summary.provider(), summary.region()}, " · "), joined({environment.cloudResource}, {}),
                      summary.analysis->values().chart.text(), targetCell(environment.target),
                      environment.isProtected
                          ? TableCell(Tr::tr("Protected")).withIcon(theme::icon("lock", Role::Error))
                          : muted(Tr::tr("None")),
                      filesCell(environment)});
    }
    return {group(Tr::tr("State"), state), group(Tr::tr("Settings"), settings),
            group(Tr::tr("Instance types"), typeRows(follower.fleet()))};
}

std::vector<TableRow> problems(const Findings &findings)
{
    std::vector<TableRow> rows;
    for (const Finding &finding : findings) {
        rows.push_back(
            {.key = finding.environment + u' ' + finding.rule + u' ' + finding.path.text(),
             .cells = {verdict(finding.environment.isEmpty() ? Tr::tr("All") : finding.environment, finding.severity),
                       muted(finding.origin.shortText()),
                       TableCell(detailsOf(finding).headline).withToolTip(finding.message)}});
    }
    return rows;
}

} // namespace pw::fleetRows
