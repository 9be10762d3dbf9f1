#include "checks/Checks.h"

#include "base/Tr.h"

#include <algorithm>

namespace pw {
namespace {

void sortByPlace(Findings &findings, const Values &values)
{
    const auto place = [&](const Finding &finding) {
        const auto layer = std::ranges::find(values.layers, finding.origin.file(), &ValuesSource::name);
        return std::tuple(layer - values.layers.begin(), finding.origin.span.line, finding.origin.span.column);
    };
    std::ranges::stable_sort(findings, {}, place);
}

/// What the operator's chart asks for need not be what another chart asks for, unless that one refuses without it.
bool asksForForeignKey(const Finding &finding, const Analysis &analysis)
{
    const Values &values = analysis.values();
    return values.exactChart && values.errors.empty() && !finding.origin.isUsers()
           && values.effective.at(finding.path.first(2)).isAbsent()
           && std::ranges::count(analysis.rendered().refusals, finding.path, &Refusal::path) == 0;
}

Findings findingsOf(const Analysis &analysis, const Surroundings &surroundings,
                    std::initializer_list<void (*)(Report &)> checks, const std::stop_token &stop)
{
    Report report(analysis, surroundings, stop);
    checkReading(report);
    // While a file is unread or misread, anything else that is said might be untrue.
    const bool isReadable = !report.hasErrors();
    for (const auto check : checks) {
        if (isReadable && !stop.stop_requested())
            check(report);
    }
    Findings findings = report.take();
    std::erase_if(findings, [&](const Finding &finding) { return asksForForeignKey(finding, analysis); });
    allowForUnreadValues(findings, analysis.values());
    findings.insert(findings.end(), surroundings.projectFindings.begin(), surroundings.projectFindings.end());
    if (analysis.values().errors.empty()) {
        const Silencer silencer(analysis.values(), surroundings.silences);
        std::erase_if(findings, [&](const Finding &finding) { return silencer.silences(finding); });
    }
    sortByPlace(findings, analysis.values());
    for (Finding &finding : findings) {
        const QString message = std::exchange(finding.message, analysis.redactor().masked(finding.message));
        // The details repeat the message, and so its secret.
        if (finding.message != message)
            finding.details.reset();
        if (finding.fix && Redactor::isSecretPath(finding.path) && finding.fix->edits.size() == 1
            && finding.fix->edits[0].value.isSet())
            finding.fix->title = Tr::tr("Correct the secret");
    }
    return findings;
}

} // namespace

Findings runChecks(const Analysis &analysis, const Surroundings &surroundings, const std::stop_token &stop)
{
    return findingsOf(analysis, surroundings,
                      {checkFileForm,   checkCarriers,   checkChartVersion,   checkKeys,           checkPlaceholders,
                       checkRefusals,   checkValueTypes, checkIdentity,       checkLayerConflicts, checkCloudResource,
                       checkNetworking, checkChartTraps, checkOperator,       checkInstanceTypes,  checkAccelerators,
                       checkPatchForm,  checkSelectors,  checkPatchedObjects, checkOtherCloud,     checkFit},
                      stop);
}

Findings misreadParts(const Analysis &analysis, const Surroundings &surroundings)
{
    Findings findings = analysis.values().errors.empty()
                            ? findingsOf(analysis, surroundings, {checkCarriers, checkKeys}, {})
                            : Findings();
    std::erase_if(findings, [](const Finding &finding) { return finding.severity == Severity::Info; });
    return findings;
}

Findings mismatchesWith(const Analysis &analysis, const CloudResource &resource)
{
    const Surroundings none;
    Report report(analysis, none, {});
    compareWithResource(report, resource);
    Findings findings = report.take();
    for (Finding &finding : findings)
        finding.message = analysis.redactor().masked(finding.message);
    return findings;
}

void reportViolations(Report &report, const Path &path, const Violations &violations)
{
    for (const Violation &violation : violations) {
        const Path place = path + violation.path;
        if (!report.covers(place))
            reportViolation(report, place, violation, Tr::tr("%1: %2").arg(place.text(), violation.message));
    }
}

void reportViolation(Report &report, const Path &path, const Violation &violation, const QString &message)
{
    const Value &written = report.values.user.at(path);
    if (violation.kind == Violation::Kind::UnknownField) {
        Report::Entry entry =
            report.add(violation.isFatal ? Severity::Error : Severity::Warning, "unknown-field", path, message).atKey();
        if (violation.meant.isSet() && path.last() == violation.path.last())
            entry.fixSpelling(violation.meant.string());
        return;
    }
    const QString typed = violation.needsQuotes ? report.surprisingText(written) : QString();
    QString advised = typed.isEmpty()
                          ? message
                          : message + u' ' + Tr::tr("Helm reads the unquoted %1 as %2.").arg(typed, written.display());
    if (violation.needsQuotes && written.isString())
        advised.replace(Tr::tr("Put it in quotes."), unquotedByChartAdvice());
    Report::Entry entry =
        report.error(violation.kind == Violation::Kind::WrongType ? "field-type" : "invalid-object", path, advised);
    // The fault may lie deep in what an operation made, and `path` be the operation as a whole.
    const bool isThePart = violation.part.isAbsent() || violation.part == written;
    if (violation.needsQuotes && (written.isNumber() || written.isBool()))
        entry.fixTo(report.meantText(written));
    else if (!violation.meant.isAbsent() && !written.isAbsent() && isThePart)
        entry.fixTo(violation.meant).asGuess(violation.isGuess);
}

QString unquotedByChartAdvice()
{
    return Tr::tr("The chart drops your quotes, so choose a text that does not read as a number, true or false.");
}

QString didYouMean(const QString &near)
{
    return near.isEmpty() ? near : u' ' + Tr::tr("Did you mean %1?").arg(near);
}

} // namespace pw
