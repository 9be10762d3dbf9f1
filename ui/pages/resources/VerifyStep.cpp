#include "pages/resources/VerifyStep.h"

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
        operations().offer([this] {
            return sessions().cluster.client().map(
                [this](const KubeClient &kube) { return ops::launchWorkspace(resource(), kube); });
        });
    };
    QFormLayout *form = formLayout();
    form->addRow(tr("Cluster"), makeContextChoice());
    controls()->addLayout(form);
    controls()->addLayout(
        parts::row({parts::pushButton("checkPods", tr("Check the pods"), this, [this] { checkPods(); }),
                    parts::primaryButton("verifyStatic", tr("Verify the resource"), this, [this] { verify(); }),
                    parts::pushButton("verifyFunctional", tr("Launch a test workspace…"), this, launch), nullptr}));
}

void VerifyStep::refresh()
{
    const CloudResource shown = resource();
    QList<QStringList> all{manual::listOperatorPods(document().environment().target.kubernetesNamespace)};
    if (shown.cloudForProgram())
        all << manual::anyscaleLogin(shown) << manual::verifyResource(shown) << manual::verifyFunctionally(shown);
    commands().setCommands(all);
}

void VerifyStep::checkPods()
{
    const Result<KubeClient> kube = sessions().cluster.client();
    if (!holds(kube))
        return;
    startReading(
        tr("Looking at the operator…"),
        [kube = *kube, target = document().environment().target, redactor = analysis().redactor()](const Task &task) {
            return waitForOperator(kube, target, std::chrono::seconds(0), task.hiding(redactor));
        },
        [this] { taskView().report(Severity::Info, tr("The operator is Ready, so it has registered.")); });
}

void VerifyStep::verify()
{
    const Result<KubeClient> kube = sessions().cluster.client();
    if (!holds(resource().cloudForProgram()) || !holds(kube))
        return;
    startReading(
        tr("Running anyscale cloud verify…"),
        [shown = resource(), cluster = kube->context(), target = environment().target](const Task &task) {
            return verifyCloud(shown, Verification::Static, cluster, target.kubernetesNamespace, task);
        },
        [this] {
            taskView().report(
                Severity::Info,
                tr("Passed. This does not cover the gateway's hostnames: the Gateway step checks those."));
            emit succeeded();
        });
}

} // namespace pw
