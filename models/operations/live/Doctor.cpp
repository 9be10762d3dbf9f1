#include "operations/live/Doctor.h"

#include "base/Tr.h"
#include "operations/live/ClusterChecks.h"
#include "operations/live/OperatorChecks.h"

namespace pw {

Result<Verdicts> diagnose(const Examination &examination, const Task &task)
{
    task.step(Tr::tr("Asking the operator…"));
    Verdicts verdicts{operatorVerdict(examination), healthVerdict(examination, task),
                      identityVerdict(examination, task)};
    task.step(Tr::tr("Checking the cluster around it…"));
    verdicts.insert(verdicts.end(), {webhookVerdict(examination, task), addressVerdict(examination, task),
                                     devicePluginVerdict(examination), driftVerdict(examination)});
    if (task.isStopped())
        return failure(cancelled());
    for (Verdict &verdict : verdicts)
        verdict.text = examination.operatorState.redactor.masked(verdict.text);
    return verdicts;
}

QString doctorCheckTitle(const QString &check)
{
    const QMap<QString, QString> titles{{"operator", Tr::tr("Operator's pods")},
                                        {"health", Tr::tr("Operator's health")},
                                        {"identity", Tr::tr("Identity")},
                                        {"webhook", Tr::tr("Webhook")},
                                        {"gateway", Tr::tr("Gateway")},
                                        {"ingress", Tr::tr("Ingress")},
                                        {"device-plugins", Tr::tr("Device plugins")},
                                        {"drift", Tr::tr("Drift")}};
    return titles.value(check, check);
}

QString tallyOf(const Verdicts &verdicts)
{
    using enum Verdict::Status;
    const auto count = [&](Verdict::Status status) { return std::ranges::count(verdicts, status, &Verdict::status); };
    return Tr::tr("Passed: %1. Failed: %2. Warnings: %3. Unknown: %4.")
        .arg(count(Ok))
        .arg(count(Failed))
        .arg(count(Warning))
        .arg(count(Unknown));
}

} // namespace pw
