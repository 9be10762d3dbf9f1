#include "base/Spelling.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/patches/Pointer.h"
#include "checks/workloads/LaunchChecks.h"

#include <QRegularExpression>

namespace pw {
namespace {

/// 8CPU-32G is surely 8CPU-32GB, but 4CPU-32GB is not.
bool hasSameFigures(QString one, QString other)
{
    static const QRegularExpression words(R"(\D+)");
    return one.replace(words, " ").trimmed() == other.replace(words, " ").trimmed();
}

/// Where the workload's file has the node with this origin.
std::optional<Path> pathInWorkload(const WorkloadDocument &document, const Origin &origin)
{
    std::optional<Path> found;
    if (origin.source == document.yaml->source) {
        walk(document.spec.root, [&](const Path &path, const Value &value) {
            found = !found && value.origin().span == origin.span ? path : found;
            return !found;
        });
    }
    return found;
}

void reportMissingPod(Trial &trial, const NodeGroup &group, const Error &error)
{
    const std::optional<Path> written = pathInWorkload(trial.document, error.origin);
    const bool isAboutType = error.code == u"unknown-instance-type";
    const char *rule = isAboutType ? "workload-type" : error.code == u"patch-failed" ? "patch-fails" : "invalid-object";
    Finding finding =
        trial.document.findingAt(written.value_or(group.path), Severity::Error, rule,
                                 written ? error.sentence() : Tr::tr("%1: %2").arg(group.name, error.text()));
    const QString near =
        isAboutType ? nearestSpelling(group.instanceType(), trial.analysis.instanceTypeNames()) : QString();
    if (written && !near.isEmpty() && hasSameFigures(near, group.instanceType()))
        fixWithValue(finding, near, !isSlipFor(group.instanceType(), near));
    trial.stop(finding);
}

void reportPodViolation(Trial &trial, const NodeGroup &group, const GroupPod &pod, const Violation &violation)
{
    const Value &part = pod.preview.object.at(violation.path);
    const std::optional<Path> written = pathInWorkload(trial.document, part.origin());
    const bool isDropped = violation.kind == Violation::Kind::UnknownField;
    // The checks of the values name such a field where it is written.
    if (isDropped && !written)
        return;
    // The cluster's advanced config is in every pod, and its fault is one fault.
    const auto isSame = [&](const Finding &known) {
        return known.path == written && known.message.endsWith(violation.message);
    };
    if (std::ranges::any_of(trial.attempt.findings, isSame))
        return;
    const Step *writer = written || part.isAbsent() ? nullptr : pod.preview.writerOf(part);
    QString message =
        Tr::tr("In the pod of %1, at %2: %3").arg(group.name, pointerFrom(violation.path), violation.message);
    if (writer != nullptr && writer->cause.origin.isUsers())
        message += u' ' + Tr::tr("It comes from %1.").arg(writer->cause.origin.shortText());
    const char *rule = isDropped                                      ? "unknown-field"
                       : violation.kind == Violation::Kind::WrongType ? "field-type"
                                                                      : "invalid-object";
    Finding finding =
        trial.document.findingAt(written.value_or(group.path),
                                 isDropped && !violation.isFatal ? Severity::Warning : Severity::Error, rule, message);
    if (isDropped) {
        finding.origin = trial.document.spec.root.at(*written).origin().atKey();
        if (violation.meant.isSet())
            fixWithMove(finding, trial.document.spec.root, written->parent() / violation.meant.string(),
                        !isSlipFor(written->last().key(), violation.meant.string()));
        trial.note(finding);
        return;
    }
    if (written && violation.needsQuotes)
        finding.fix = Fix{.title = Tr::tr("Put it in quotes"),
                          .edits = {Edit::set(*written, trial.document.yaml->textOf(part.origin().span))}};
    else if (written && !violation.meant.isAbsent())
        fixWithValue(finding, violation.meant, violation.isGuess);
    trial.stop(finding);
}

/// "Kueue" or "YuniKorn"; empty for a pod that goes straight to the scheduler.
QString queueingSystemOf(const Value &pod)
{
    const QStringList keys = pod["metadata"]["labels"].map().keys() + pod["metadata"]["annotations"].map().keys();
    if (!keys.filter("kueue.x-k8s.io/").isEmpty())
        return "Kueue";
    return !keys.filter("yunikorn.apache.org/").isEmpty() || pod["spec"]["schedulerName"] == "yunikorn" ? "YuniKorn"
                                                                                                        : "";
}

} // namespace

void Trial::note(const Finding &finding)
{
    if (std::ranges::none_of(attempt.findings, [&](const Finding &known) {
            return known.message == finding.message
                   && (known.path == finding.path || finding.severity == Severity::Info);
        }))
        attempt.findings.push_back(finding);
}

void Trial::stop(const Finding &finding)
{
    note(finding);
    if (!attempt.reasons.contains(finding.message))
        attempt.reasons << finding.message;
}

void checkGroupPods(Trial &trial, const NodeGroup &group, const Result<Launch::Group> &pods)
{
    if (!pods)
        return reportMissingPod(trial, group, pods.error());
    trial.attempt.assumptions << podAssumptions(trial.config, group);
    for (const GroupPodPtr &pod : pods->pods) {
        for (const Violation &violation : pod->violations)
            reportPodViolation(trial, group, *pod, violation);
        if (const QString system = queueingSystemOf(pod->preview.object); !system.isEmpty()) {
            trial.attempt.assumptions
                << Tr::tr("%1 decides when the pods may start. Its queues and quotas are outside the model.")
                       .arg(system);
            trial.note(trial.document.findingAt(group.path, Severity::Info, "workload-unknown",
                                                trial.attempt.assumptions.last()));
        }
    }
}

} // namespace pw
