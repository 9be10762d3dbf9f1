#include "operations/helm/Drift.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "operations/CloudIdentity.h"
#include "operations/Fingerprint.h"
#include "operations/KeptSecrets.h"
#include "operations/helm/Conform.h"

#include <QRegularExpression>

namespace pw {

namespace {

/// How many instance types, or patches, only one of the two has.
size_t membersApart(const Value &one, const Value &other)
{
    size_t count = itemsNotIn(one, other).size() + itemsNotIn(other, one).size();
    const Value both = merged(one, other);
    for (const Map::Entry &member : both.map())
        count += one[member.key] == other[member.key] ? 0U : 1U;
    return one == other ? 0 : count + 1;
}

/// So that the operator's two files, which configDrift() compares, make no difference.
Value withLiveFiles(Value manifest, const Value &live)
{
    for (const char *key : {OperatorConfig::typesKey, OperatorConfig::patchesKey}) {
        if (!manifest["data"][key].isAbsent())
            manifest = withValue(manifest, {"data", key}, live["data"][key]);
    }
    return manifest;
}

std::optional<Difference> driftOfObject(const Installation &installation, const QString &subject, const Value &manifest,
                                        const Redactor &redactor)
{
    const Value live = installation.objects.of(manifest);
    const List versions = installation.versionsOf(manifest);
    if (live.isAbsent()) {
        // A failed revision that does not have it may have deleted it.
        if (versions.size() <= installation.attempts().size())
            return {};
        return Difference{.kind = Change::Removed, .subject = subject, .state = Difference::State::Missing};
    }
    std::optional<Difference> least;
    for (const Value &version : versions) {
        const Value written = withLiveFiles(version, live);
        const std::optional<Difference> edit =
            objectDifference(subject, contentOf(conformed(live, written, {written})), contentOf(live), redactor);
        if (!edit)
            return {};
        if (!least || edit->diff.size() < least->diff.size())
            least = edit;
    }
    if (least)
        least->state = Difference::State::Edited;
    return least;
}

QString effectDrift(const Installation &installation, ValuesInput input, const Redactor &redactor)
{
    if (const Result<ChartVersion> labelled = ChartVersion::parse(installation.chartVersion());
        labelled && !input.namedChart())
        input.chart = *labelled;
    const Analysis analysis(input);
    OperatorConfig given;
    given.instanceTypes = analysis.rendered().instanceTypes;
    given.patches = analysis.rendered().patchList();
    QStringList lines;
    const CloudIdentity running = CloudIdentity::ofDeployment(installation.objects.of(installation.applied.back()));
    if (const std::optional<Hazard> other = running.replacementBy(CloudIdentity::of(analysis.values().user)))
        lines << other->changes.join(u'\n') + u'\n';
    for (const Difference &difference : configDifferences(installation.live, given, redactor))
        lines << difference.title() + u'\n' + difference.diff;
    return lines.join(u'\n');
}

} // namespace

const Release &writerOf(const Installation &installation, const Value OperatorConfig::*part)
{
    const auto distance = [&](const Release &release) {
        return membersApart(OperatorConfig::among(release.manifests).*part, installation.live.*part);
    };
    const Release *closest = &installation.deployed();
    for (const Release &attempt : installation.attempts()) {
        if (distance(attempt) < distance(*closest))
            closest = &attempt;
    }
    return *closest;
}

OperatorConfig writtenConfig(const Installation &installation)
{
    if (installation.isAppliedWithoutHelm())
        return OperatorConfig::among(installation.applied);
    return OperatorConfig::among(
        {OperatorConfig::among(writerOf(installation, &OperatorConfig::instanceTypes).manifests).typesMap,
         OperatorConfig::among(writerOf(installation, &OperatorConfig::patches).manifests).patchesMap});
}

Differences configDrift(const Installation &installation, const Redactor &redactor)
{
    if (installation.expected().empty())
        return {};
    OperatorConfig written = writtenConfig(installation);
    // A missing ConfigMap is one missing object, not an edit of all that it held.
    if (!installation.live.typesMap.isSet() && installation.objects.of(written.typesMap).isAbsent())
        written.instanceTypes = installation.live.instanceTypes;
    if (!installation.live.patchesMap.isSet() && installation.objects.of(written.patchesMap).isAbsent())
        written.patches = installation.live.patches;
    Differences edits = configDifferences(written, installation.live, redactor);
    for (Difference &edit : edits)
        edit.state = Difference::State::Edited;
    return edits;
}

Differences objectDrift(const Installation &installation, const Redactor &redactor)
{
    Differences differences;
    for (const auto &[subject, manifest] : objectsBySubject(installation.expected())) {
        if (installation.objects.isHidden(manifest))
            continue;
        if (const std::optional<Difference> drift = driftOfObject(installation, subject, manifest, redactor))
            differences.push_back(*drift);
    }
    return differences;
}

Differences driftOf(const Installation &installation, const Redactor &redactor)
{
    Differences differences = configDrift(installation, redactor);
    std::ranges::move(objectDrift(installation, redactor), std::back_inserter(differences));
    return differences;
}

QString driftDigest(const Installation &installation)
{
    // The changed lines only: those around them hold what controllers write, and remarks are translated.
    static const QRegularExpression changedLine("^[-+]");
    Map edits;
    for (const Difference &drift : objectDrift(installation, Redactor::revealing()))
        edits.set(drift.subject, Value::listOf(drift.diff.split(u'\n').filter(changedLine)));
    return digestOf(edits);
}

QString hiddenObjectsLine(const Installation &installation)
{
    QStringList subjects;
    for (const auto &[subject, manifest] : objectsBySubject(installation.expected())) {
        if (installation.objects.isHidden(manifest))
            subjects << subject;
    }
    if (subjects.isEmpty())
        return {};
    return Tr::tr("You may not read these objects, so whether they have drifted is unknown: %1.")
        .arg(subjects.join(", "));
}

QString valuesDrift(const Installation &installation, const ValuesInput &input, const Redactor &redactor)
{
    if (installation.isAppliedWithoutHelm())
        return effectDrift(installation, input, redactor);
    const Release &release = installation.deployed();
    const Value written = Values::read(input).user;
    const Value values = withKeptSecrets(written, release.values).value_or(written);
    return valueDiff(overDefaults(release.chartDefaults, release.values), overDefaults(release.chartDefaults, values),
                     redactor);
}

Proposal driftReport(const Installation &installation, const ValuesInput &input, const Redactor &redactor)
{
    const Differences edits = driftOf(installation, redactor);
    const QString values = valuesDrift(installation, input, redactor);
    Proposal report{.changesNothing = edits.empty() && values.isEmpty()};
    report.sections = {{.name = "drift", .title = Tr::tr("In a ConfigMap"), .objects = edits},
                       {.name = "values", .title = Tr::tr("Values that are not deployed"), .diff = values}};
    if (const QString hidden = hiddenObjectsLine(installation); !hidden.isEmpty())
        report.preflight.push_back({"drift", Verdict::Status::Unknown, hidden});
    return report;
}

} // namespace pw
