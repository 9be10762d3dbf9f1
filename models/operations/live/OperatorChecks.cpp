#include "operations/live/OperatorChecks.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "operations/helm/Drift.h"

#include <QRegularExpression>

namespace pw {
namespace {

/// Only an answer of the pod, or a port that is closed, says anything about the operator.
Verdict unansweredVerdict(const QString &check, const QString &pod, const QString &path, const Error &error)
{
    if (error.code == u"forbidden")
        return {check, Verdict::Status::Unknown,
                Tr::tr("You may not get pods/proxy, so the operator's %1 is hidden.").arg(path)};
    const bool isOutOfReach =
        error.message.contains("error trying to reach service") && !error.message.contains("connection refused");
    const bool isOperatorsFault = error.code == u"kube-api" && !isOutOfReach;
    return {check, isOperatorsFault ? Verdict::Status::Failed : Verdict::Status::Unknown,
            Tr::tr("Asking %1 for %2 failed.").arg(pod, path) + u' ' + error.message};
}

Verdict noPodVerdict(const QString &check, const Examination &examination)
{
    return {check, Verdict::Status::Unknown,
            examination.pods ? Tr::tr("No pod of the operator runs, so none can be asked.")
                             : Tr::tr("You may not list the operator's pods, so none can be asked.")};
}

/// Account and name, without the path that a role may have and a session lacks. Empty for anything else.
QString awsRoleIn(const QString &arn)
{
    static const QRegularExpression form(
        R"(^arn:[\w-]+:(?|iam::(\d+):role/(?:.*/)?([^/]+)|sts::(\d+):assumed-role/([^/]+)/.+)$)");
    const QRegularExpressionMatch match = form.match(arn);
    return match.hasMatch() ? match.captured(1) + u'/' + match.captured(2) : QString();
}

Verdict comparedIdentity(const Examination &examination, const QString &reported)
{
    using enum Verdict::Status;
    const Values &values = examination.wanted->values();
    const QString configured = values.get("global.auth.iamIdentity").display();
    if (configured.isEmpty())
        return {"identity", Unknown,
                Tr::tr("The operator runs as %1. The values name no identity to compare it with.").arg(reported)};
    // On Azure the values hold a client ID, and the operator may report the same identity's principal ID.
    const auto isOtherId = [&](const CloudResource &resource) {
        return isSameIdentity(resource.clientId, configured)
               && (isSameIdentity(reported, resource.identity) || isSameIdentity(reported, resource.identityId));
    };
    if (isSameIdentity(reported, configured) || std::ranges::any_of(examination.cloudResources, isOtherId))
        return {"identity", Ok, Tr::tr("The operator runs as %1, which is the values' identity.").arg(reported)};
    const QString difference = Tr::tr("The operator runs as %1, but the values name %2.").arg(reported, configured);
    if (values.provider() == Provider::Azure)
        return {"identity", Warning,
                difference + u' ' + Tr::tr("That is right only if these are two IDs of one managed identity.")};
    return {"identity", Failed,
            difference + u' ' + Tr::tr("Check that the service account may use that identity, and deploy again.")};
}

} // namespace

bool isSameIdentity(const QString &reported, const QString &configured)
{
    const QString role = awsRoleIn(reported);
    return reported.compare(configured, Qt::CaseInsensitive) == 0 || (!role.isEmpty() && role == awsRoleIn(configured));
}

Verdict operatorVerdict(const Examination &examination)
{
    using enum Verdict::Status;
    const OperatorState &state = examination.operatorState;
    if (state.health == OperatorState::Health::Unknown)
        return {"operator", Unknown, state.hidden.join(u' ')};
    if (state.health != OperatorState::Health::Ready)
        return {"operator", Failed, state.details.join(u'\n')};
    int restarts = 0;
    for (const Value &pod : examination.pods.value_or(List()))
        restarts += WatchedPod::from(pod)->restarts;
    const QString ready = state.details.join("; ") + u'.';
    if (restarts > 0)
        return {"operator", Warning,
                ready + u' ' + Tr::tr("Its containers have restarted %n time(s).", nullptr, restarts)};
    return {"operator", Ok, ready};
}

Verdict healthVerdict(const Examination &examination, const Task &task)
{
    const QString path = "/healthz/run";
    const List pods = examination.runningPods();
    if (pods.empty())
        return noPodVerdict("health", examination);
    Verdicts verdicts;
    for (const Value &pod : pods) {
        const Result<QString> answer = examination.askPod(pod, path, task);
        verdicts.push_back(answer
                               ? Verdict{"health", Verdict::Status::Ok, Tr::tr("The operator's own checks pass.")}
                               : unansweredVerdict("health", pod["metadata"]["name"].string(), path, answer.error()));
    }
    return *std::ranges::max_element(verdicts, {}, &Verdict::status);
}

Verdict identityVerdict(const Examination &examination, const Task &task)
{
    const QString path = "/config";
    const List pods = examination.runningPods();
    if (pods.empty())
        return noPodVerdict("identity", examination);
    const Result<QString> answer = examination.askPod(pods.front(), path, task);
    if (!answer) {
        // The identity may be right all the same.
        Verdict verdict =
            unansweredVerdict("identity", pods.front()["metadata"]["name"].string(), path, answer.error());
        verdict.status = Verdict::Status::Unknown;
        return verdict;
    }
    const QString reported = parseJson(answer->toUtf8()).value_or(Value())["iamIdentity"].string();
    if (reported.isEmpty())
        return {"identity", Verdict::Status::Unknown, Tr::tr("The operator's /config names no identity.")};
    return comparedIdentity(examination, reported);
}

Verdict driftVerdict(const Examination &examination)
{
    using enum Verdict::Status;
    const OperatorState &state = examination.operatorState;
    if (!state.installation)
        return {"drift", Unknown, Tr::tr("No release was read, so its drift is unknown.")};
    if (!state.drifted.isEmpty())
        return {"drift", Warning,
                Tr::tr("Edited or deleted directly: %1. A deploy repairs that.").arg(state.drifted.join(", "))};
    if (const QString failed = state.installation->failureLine(); !failed.isEmpty())
        return {"drift", Warning, failed};
    if (const QString hidden = hiddenObjectsLine(*state.installation); !hidden.isEmpty())
        return {"drift", Unknown, hidden};
    return {"drift", Ok, Tr::tr("No object was edited or deleted directly.")};
}

} // namespace pw
