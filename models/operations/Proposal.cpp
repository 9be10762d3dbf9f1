#include "operations/Proposal.h"

#include "base/Tr.h"
#include "operations/Outline.h"
#include "project/replies/Replies.h"

namespace pw {

namespace {

Fingerprint premisesOf(const Environment &environment, bool usesValues)
{
    // The command line takes an export for a Helm release, and the kind never chooses where an operation goes.
    Target target = environment.target;
    target.kind = Target::Kind::Helm;
    Fingerprint local{{{"environment", List{environment.name, environment.isProtected},
                        Tr::tr("It was made for another environment.")},
                       {"target", target.toValue(), Tr::tr("The target has changed since it was made.")}}};
    if (!usesValues)
        return local;
    const Values values = Values::read(environment.values);
    local.premises.push_back({"values", digestOf(List{values.user, values.chart.text(), values.errors.empty()}),
                              Tr::tr("The values have changed since it was made.")});
    return local;
}

QString terminalText(Proposal::Section section)
{
    if (!section.isBrief)
        return section.text();
    for (Difference &object : section.objects) {
        if (object.kind != Change::Changed)
            object.diff.clear();
    }
    return section.text().replace("\n\n--- ", "\n--- ");
}

} // namespace

void Proposal::bindTo(const Environment &planned)
{
    environment = planned.name;
    isProtected = planned.isProtected;
    std::ranges::copy(premisesOf(planned, usesValues).premises, std::back_inserter(fingerprint.premises));
    if (environment.isEmpty())
        return;
    reply.set("environment", environment);
    if (isProtected)
        confirmation.nameToType = environment;
}

Result<void> Proposal::checkIsFor(const Environment &now) const
{
    return fingerprint.check(premisesOf(now, usesValues).states());
}

Proposal Proposal::allowed() const
{
    Proposal same = *this;
    if (same.hazard)
        same.hazard->isAllowed = true;
    return same;
}

Result<void> Proposal::checkPassed() const
{
    if (hazard && !hazard->isAllowed)
        return failure(hazard->code, hazard->text(), hazard->hint);
    if (refusal)
        return failure(*refusal);
    const auto failed = std::ranges::find(preflight, Verdict::Status::Failed, &Verdict::status);
    return failed == preflight.end() ? Result<void>() : failure("preflight", failed->text);
}

Verdicts Proposal::checks() const
{
    Verdicts lines;
    for (const QString &warning : warnings)
        lines.push_back({.status = Verdict::Status::Warning, .text = warning});
    for (const Finding &finding : findings) {
        const bool isError = finding.severity == Severity::Error;
        lines.push_back({finding.rule, isError ? Verdict::Status::Failed : Verdict::Status::Warning, finding.message});
    }
    std::ranges::copy(preflight, std::back_inserter(lines));
    std::ranges::stable_sort(lines, std::greater(), &Verdict::status);
    return lines;
}

QString Proposal::environmentLine() const
{
    if (environment.isEmpty())
        return {};
    return (isProtected ? Tr::tr("Environment: %1 (protected)") : Tr::tr("Environment: %1")).arg(environment);
}

QString Proposal::text() const
{
    constexpr int shownDigits = 12;
    QString text;
    const auto add = [&text](const QString &heading, const QString &body) {
        if (!body.trimmed().isEmpty())
            text += "== " + heading + u'\n' + body.chopped(body.endsWith("\n\n") ? 1 : 0) + u'\n';
    };
    if (hazard)
        add(Tr::tr("Danger"), hazard->text() + u'\n');
    for (const Section &section : sections)
        add(section.title, terminalText(section));
    add(Tr::tr("Objects"), Outline::of(*this).text());
    add(Tr::tr("Preflight"), verdictsText(preflight));
    QString problems;
    for (const Finding &finding : findings)
        problems += findingLine(finding) + u'\n';
    add(Tr::tr("Findings"), problems);

    QStringList lines = notes;
    for (const QString &warning : warnings)
        lines << Tr::tr("warning: %1").arg(warning);
    if (!fingerprint.premises.empty())
        lines << Tr::tr("Fingerprint: %1").arg(fingerprint.digest().left(shownDigits));
    lines << environmentLine() << title;
    lines.removeAll(QString());
    return text + lines.join(u'\n') + u'\n';
}

} // namespace pw
