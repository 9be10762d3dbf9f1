#include "base/Json.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/analysis/AlikeTypes.h"
#include "chart/objects/LoadBalancerRules.h"
#include "chart/patches/Annotations.h"
#include "chart/patches/Pointer.h"
#include "checks/Checks.h"
#include "checks/PatchInterplay.h"
#include "checks/PodTraps.h"

#include <QSet>

namespace pw {
namespace {

/// Reports each fault once, on the first object that shows it.
class ObjectChecker {
public:
    explicit ObjectChecker(Report &report) : m_report(report) {}

    void check(const Scenario &scenario, const Preview &preview)
    {
        for (const Step &step : preview.steps) {
            if (step.status == Step::Status::Failed && isNews(step.cause.path))
                m_report.error("patch-fails", step.cause.path,
                               Tr::tr("The patch fails on %1. %2").arg(scenario.description(), step.reason));
        }
        if (preview.object.identity() == preview.base.identity())
            return;
        const SchemaType &type = *SchemaType::named(scenario.kind());
        const Judge bySchema = [&](const Value &object) { return validate(object, type, preview.base, &m_sound); };
        for (const Violation &violation : bySchema(preview.object)) {
            if (const Step *step = culprit(preview, violation, bySchema)) {
                reportViolation(m_report, placeOf(*step, preview.object, violation), violation,
                                Tr::tr("In %1, at %2: %3")
                                    .arg(scenario.description(), pointerFrom(violation.path), violation.message));
            }
        }
        if (scenario.object == Scenario::Object::Ingress)
            checkLoadBalancer(scenario, preview);
        if (scenario.object == Scenario::Object::Pod)
            checkTraps(preview);
        checkEmbeddedJson(preview);
    }

private:
    using Judge = std::function<Violations(const Value &)>;

    /// An earlier finding on the operation is taken to be the cause of whatever follows from it.
    [[nodiscard]] bool isNews(const Path &cause) const { return !m_report.covers(cause, Severity::Warning); }

    /// The step after which the violation is there to stay, unless it has been reported.
    const Step *culprit(const Preview &preview, const Violation &violation, const Judge &judge)
    {
        const QString key =
            violation.message + violation.path.text() + preview.object.at(violation.path).origin().text();
        if (m_seen.contains(key))
            return nullptr;
        m_seen.insert(key);
        const Step *found = nullptr;
        for (auto step = preview.steps.rbegin(); step != preview.steps.rend(); ++step) {
            if (step->status != Step::Status::Applied)
                continue;
            const auto isSame = [&](const Violation &other) { return other.message == violation.message; };
            if (std::ranges::none_of(judge(step->after), isSame))
                break;
            found = &*step;
        }
        // A fault elsewhere can hide this one for a while; whoever wrote the faulty part knows best.
        const Value &part = preview.object.at(violation.path);
        if (const Step *writer = part.isAbsent() || part.size() > 0 ? nullptr : preview.writerOf(part);
            writer != nullptr && writer->cause.origin.isUsers())
            found = writer;
        // A warning on the operation must not hide that the object is refused.
        const bool isDropped = violation.kind == Violation::Kind::UnknownField && !violation.isFatal;
        return found != nullptr && (isDropped ? isNews(found->cause.path) : !m_report.covers(found->cause.path))
                   ? found
                   : nullptr;
    }

    /// The values path of the faulty part, if the user wrote it within the step's own value.
    [[nodiscard]] Path placeOf(const Step &step, const Value &object, const Violation &violation) const
    {
        const Origin &origin = object.at(violation.path).origin();
        const Value &written = m_report.values.user.at(step.cause.path);
        const bool isOperation = written["op"].isString();
        Path place = step.cause.path;
        walk(written, [&](const Path &inner, const Value &value) {
            const bool isPart =
                origin.span.isValid() && value.origin().source == origin.source && value.origin().span == origin.span;
            if (isPart && (!isOperation || !inner.isEmpty()))
                place = step.cause.path + inner;
            return true;
        });
        return place;
    }

    void checkTraps(const Preview &preview)
    {
        for (const PodTrap &trap : trapsInRayPod(preview.object)) {
            if (m_seen.contains(trap.message))
                continue;
            m_seen.insert(trap.message);
            const Value &part = preview.object.at(trap.path);
            const Step *step = part.isAbsent() ? nullptr : preview.writerOf(part);
            const Path cause = step != nullptr ? step->cause.path : m_report.values.pathOf("patches");
            if (step == nullptr || isNews(cause))
                m_report.warning(trap.rule, cause, trap.message);
        }
    }

    void checkLoadBalancer(const Scenario &scenario, const Preview &preview)
    {
        for (const Violation &violation : loadBalancerViolations(preview.object)) {
            if (const Step *step = culprit(preview, violation, loadBalancerViolations)) {
                m_report.error("load-balancer-annotation", placeOf(*step, preview.object, violation),
                               Tr::tr("In %1, at %2: %3")
                                   .arg(scenario.description(), violation.path.last().key(), violation.message));
            }
        }
        const Value &byAnnotation = preview.object["metadata"]["annotations"]["kubernetes.io/ingress.class"];
        const Value &byField = preview.object["spec"]["ingressClassName"];
        if (!byAnnotation.isString() || !byField.isString() || byAnnotation == byField)
            return;
        // Steps lie in one vector, so the greater address is the later step.
        const Step *step = std::max(preview.writerOf(byAnnotation), preview.writerOf(byField), std::less<>());
        if (step != nullptr && isNews(step->cause.path)) {
            m_report.warning("ingress-class-conflict", step->cause.path,
                             Tr::tr("Kubernetes refuses an Ingress whose kubernetes.io/ingress.class (%1) differs from "
                                    "its ingressClassName (%2). "
                                    "Set both, as networking.ingress.classNameOverride does.")
                                 .arg(byAnnotation.string(), byField.string()));
        }
    }

    void checkEmbeddedJson(const Preview &preview)
    {
        for (const auto &[key, value] : preview.object["metadata"]["annotations"].map()) {
            if (!value.origin().isUsers())
                continue;
            // Single quotes are how Python prints a map, and not JSON.
            const QString start = value.string().left(20).simplified().remove(u' ').replace(u'\'', u'"');
            const Result<Value> json =
                start.startsWith("{\"") || start.startsWith("[{") ? parseJson(value.string().toUtf8()) : Value();
            if (const Step *step = json ? nullptr : preview.writerOf(value);
                step != nullptr && isNews(step->cause.path))
                m_report.warning("embedded-json", step->cause.path / "value",
                                 Tr::tr("%1: %2").arg(key, json.error().sentence()));
        }
    }

    Report &m_report;
    QSet<QString> m_seen;
    SoundParts m_sound;
};

bool selectsByRole(const Analysis &analysis)
{
    const Value head = Map{{annotations::nodeType, "head"}};
    const Value worker = Map{{annotations::nodeType, "worker"}};
    const auto tellsApart = [&](const Selector::Term &term) { return term.matches(head) != term.matches(worker); };
    for (int entry = 0; entry < std::ssize(analysis.rendered().patches); ++entry) {
        const Result<Selector> &selector = analysis.engine().selectorOf(entry);
        if (selector && std::ranges::any_of(selector->terms, tellsApart))
            return true;
    }
    return false;
}

/// A worker differs from its head in its name, its role, its sidecars and Ray's share of the resources. Steps that only
/// add, and add nothing to those, do the same to both.
bool holdsForWorkerToo(const Preview &head)
{
    return std::ranges::all_of(head.steps, [](const Step &step) {
        const QString &pointer = step.operation["path"].string();
        const bool isRays =
            pointer.startsWith(u"/spec/containers/0/") && !pointer.startsWith(u"/spec/containers/0/resources");
        return !step.overwrites
               && (isRays
                   || !(pointer.startsWith(u"/spec/containers") || pointer.startsWith(u"/spec/initContainers")
                        || pointer.startsWith(u"/spec/resources")));
    });
}

} // namespace

void checkPatchedObjects(Report &report)
{
    ObjectChecker objects(report);
    PatchInterplay interplay(report);
    const bool rolesMatter = selectsByRole(report.analysis);
    const AlikeTypes alike(report.analysis);
    // Each worker comes right after the head of its type and market.
    bool isNextKnown = false;
    for (const Scenario &scenario : report.analysis.everyScenario()) {
        if (report.isCancelled())
            return;
        const bool standsIn = scenario.object != Scenario::Object::Pod
                              || alike.standInFor(scenario.instanceType) == scenario.instanceType;
        if (std::exchange(isNextKnown, false) || !standsIn)
            continue;
        if (const Result<Preview> preview = report.analysis.preview(scenario, PatchEngine::Record::MatchesOnly)) {
            interplay.observe(*preview);
            objects.check(scenario, *preview);
            const bool isHead = scenario.object == Scenario::Object::Pod && scenario.role == Scenario::Role::Head;
            isNextKnown = isHead && !rolesMatter && holdsForWorkerToo(*preview);
        }
    }
    interplay.conclude();
}

} // namespace pw
