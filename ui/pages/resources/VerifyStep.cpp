#include "pages/resources/VerifyStep.h"

#include "operations/ReviewDialog.h"
#include "operations/azure/ManualCommands.h"
#include "operations/helm/OperatorHealth.h"
#include "widgets/FormDialog.h"

namespace pw {

VerifyStep::VerifyStep(const Context &context)
    : ResourceStep(
        context, "verify",
        tr("The operator's pods are Ready only once it has registered. Anyscale's checks need anyscale login."))
{
    const auto launch = [this] {
        offerReview(this,
                    {tr("Launch"),
                     tr("This launches a real workspace in the cloud %1, which takes minutes and costs money.")
                         .arg(resource().cloudName),
                     {},
                     {}},
                    [this] { verify(Verification::Functional); });
    };
    QFormLayout *form = formLayout();
    form->addRow(tr("Cluster"), makeContextChoice());
    controls()->addLayout(form);
    controls()->addLayout(parts::row(
        {parts::pushButton("checkPods", tr("Check the pods"), this, [this] { checkPods(); }),
         parts::pushButton("verifyStatic", tr("Verify the resource"), this, [this] { verify(Verification::Static); }),
         parts::pushButton("verifyFunctional", tr("Launch a test workspace…"), this, launch), nullptr}));
}

void VerifyStep::refresh()
{
    const CloudResource shown = resource();
    QList<QStringList> all{manual::listOperatorPods(document().environment().target.kubernetesNamespace)};
    if (shown.cloud())
        all << manual::anyscaleLogin() << manual::verifyResource(shown) << manual::verifyFunctionally(shown);
    commands().setCommands(all);
}

void VerifyStep::checkPods()
{
    const Result<KubeClient> kube = sessions().cluster.client();
    if (!holds(kube))
        return;
    runner().start(
        tr("Looking at the operator…"), TaskRunner::Effect::Reads,
        [kube = *kube, target = document().environment().target, redactor = analysis().redactor()](const Task &task) {
            return waitForOperator(kube, target, std::chrono::seconds(0), task.hiding(redactor));
        },
        [this] { taskView().report(Severity::Info, tr("The operator is Ready, so it has registered.")); });
}

void VerifyStep::verify(Verification kind)
{
    if (!holds(resource().cloud()))
        return;
    const Result<KubeClient> kube = sessions().cluster.client();
    const bool isStatic = kind == Verification::Static;
    runner().start(
        tr("Running anyscale cloud verify…"), isStatic ? TaskRunner::Effect::Reads : TaskRunner::Effect::Changes,
        [shown = resource(), kind, cluster = kube ? std::optional(kube->context()) : std::nullopt](const Task &task) {
            return verifyCloud(shown, kind, cluster, task);
        },
        [this, isStatic] {
            taskView().report(
                Severity::Info,
                isStatic ? tr("Passed. This does not cover the gateway's hostnames: the Gateway tab checks those.")
                         : tr("Passed: a workspace was launched."));
        });
}

} // namespace pw
