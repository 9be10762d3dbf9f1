#include "pages/resources/GatewayStep.h"

#include "operations/ReviewDialog.h"
#include "operations/azure/ImpliedValues.h"
#include "operations/azure/ManualCommands.h"
#include "operations/azure/ResourceExport.h"
#include "widgets/FormDialog.h"

#include <QCheckBox>

namespace pw {

GatewayStep::GatewayStep(const Context &context)
    : ResourceStep(context, "gateway",
                   tr("No workload runs without a gateway. Its listeners need Azure's hostnames and this resource's "
                      "certificates.")),
      m_name(new QLineEdit(GatewaySettings().name)), m_chart(new QLineEdit(GatewaySettings().chart)),
      m_version(new QLineEdit(GatewaySettings().chartVersion)), m_internal(new QCheckBox(tr("Private address only")))
{
    if (const Value &named = analysis().values().get("networking.gateway.name"); named.isSet())
        m_name->setText(named.display());
    m_internal->setObjectName("internal");
    QFormLayout *form = formLayout();
    form->addRow(tr("Cluster"), makeContextChoice());
    for (const auto &[edit, name, label] : {std::tuple(m_name, "gatewayName", tr("Gateway name")),
                                            {m_chart, "envoyChart", tr("Envoy Gateway chart")},
                                            {m_version, "envoyVersion", tr("Chart version")}}) {
        edit->setObjectName(name);
        form->addRow(label, edit);
        connect(edit, &QLineEdit::textEdited, this, &GatewayStep::refresh);
    }
    form->addRow(tr("Load balancer"), m_internal);
    controls()->addLayout(form);
    controls()->addLayout(parts::row(
        {parts::pushButton("installGateway", tr("Preview and install…"), this, [this] { install(); }),
         parts::pushButton("checkGateway", tr("Check an existing gateway"), this, [this] { check(); }), nullptr}));
}

GatewaySettings GatewayStep::settings() const
{
    const Value &named = analysis().values().get("networking.gateway.namespace");
    return {.provider = resource().provider,
            .resourceId = resource().id,
            .kubernetesNamespace =
                named.isSet() ? named.display() : document().environment().target.kubernetesNamespace,
            .name = m_name->text().trimmed(),
            .isInternal = m_internal->isChecked(),
            .chart = m_chart->text().trimmed(),
            .chartVersion = m_version->text().trimmed()};
}

void GatewayStep::refresh()
{
    const Result<ArmId> cluster = ArmId::parse(resource().aksCluster, ArmId::clusterType);
    commands().setCommands(
        QList<QStringList>{cluster && resource().isAzure() ? manual::fetchKubeconfig(*cluster) : QStringList()}
        + manual::installGateway(settings(), resourceFileName(ResourceFormat::Gateway)));
}

void GatewayStep::inspect(const OnState &onState)
{
    const Result<KubeClient> kube = sessions().cluster.client();
    if (!holds(kube))
        return;
    runner().start(
        tr("Reading the gateway…"), TaskRunner::Effect::Reads,
        [kube = *kube, wanted = settings()](const Task &task) { return inspectGateway(kube, wanted, task); },
        [kube = *kube, wanted = settings(), onState](const GatewayState &state) { onState(kube, wanted, state); });
}

void GatewayStep::check()
{
    inspect([this](const KubeClient &, const GatewaySettings &wanted, const GatewayState &state) {
        taskView().report(state.isUsable() && state.problems.empty()     ? Severity::Info
                          : countOf(state.problems, Severity::Error) > 0 ? Severity::Error
                                                                         : Severity::Warning,
                          state.summary(), state.isUsable() ? tr("Use it") : QString(),
                          [this, wanted, address = state.address] { store(wanted, address); });
    });
}

void GatewayStep::install()
{
    inspect([this](const KubeClient &kube, const GatewaySettings &wanted, const GatewayState &state) {
        const auto apply = [this, kube, wanted] {
            runner().start(
                tr("Installing the gateway…"), TaskRunner::Effect::Changes,
                [kube, wanted](const Task &task) { return installGateway(kube, wanted, task); },
                [this, wanted](const QString &address) {
                    runner().isOutdated() ? offer(wanted, address) : store(wanted, address);
                });
        };
        if (state.diff.isEmpty())
            apply();
        else
            offerReview(this,
                        {tr("Install"),
                         tr("This changes the cluster %1.").arg(kube.context().name) + u' ' + state.summary(),
                         state.diff,
                         {}},
                        apply);
    });
}

void GatewayStep::store(const GatewaySettings &settings, const QString &address)
{
    if (document().edit(tr("Use the gateway"),
                        [&](LayerEdit &edit) { assignAll(edit, gatewayValues(settings, address)); })) {
        taskView().report(
            Severity::Info,
            tr("The gateway's address, %1, is now in the values. Deploy them to tell the operator.").arg(address),
            tr("Go to Deploy"), [this] { emit commandRequested("pageDeploy"); });
    } else {
        offer(settings, address);
    }
}

void GatewayStep::offer(const GatewaySettings &settings, const QString &address)
{
    taskView().report(Severity::Warning, tr("The gateway has the address %1.").arg(address), tr("Use it"),
                      [this, settings, address] { store(settings, address); });
}

} // namespace pw
