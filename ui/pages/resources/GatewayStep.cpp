#include "pages/resources/GatewayStep.h"

#include "operations/azure/ManualCommands.h"
#include "operations/azure/ResourceExport.h"
#include "widgets/FormDialog.h"

#include <QCheckBox>

namespace pw {

GatewayStep::GatewayStep(const Context &context)
    : ResourceStep(context, "gateway",
                   tr("No workload runs without a gateway. Its listeners need the cloud's host names and this "
                      "resource's certificates.")),
      m_name(new QLineEdit), m_chart(new QLineEdit(GatewaySettings().chart)),
      m_version(new QLineEdit(GatewaySettings().chartVersion)), m_internal(new QCheckBox(tr("Private address only")))
{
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
        {parts::primaryButton("installGateway", tr("Preview and install…"), this, [this] { install(); }),
         parts::pushButton("checkGateway", tr("Check an existing gateway"), this, [this] { check(); }), nullptr}));

    connect(&document(), &Document::wasReset, m_name, &QLineEdit::clear);
    connect(&operations(), &OperationRunner::applied, this, [this](const Outcome &outcome) {
        taskView().report(Severity::Info,
                          tr("The gateway's address, %1, is now in the values. Deploy them to tell the operator.")
                              .arg(outcome.reply["address"].string()),
                          tr("Go to Deploy"), [this] { emit commandRequested("pageDeploy"); });
    });
}

GatewaySettings GatewayStep::settings() const
{
    GatewaySettings settings = GatewaySettings::of(environment(), resource());
    if (const QString typed = m_name->text().trimmed(); !typed.isEmpty())
        settings.name = typed;
    settings.isInternal = m_internal->isChecked();
    settings.chart = m_chart->text().trimmed();
    settings.chartVersion = m_version->text().trimmed();
    return settings;
}

void GatewayStep::refresh()
{
    m_name->setPlaceholderText(GatewaySettings::of(environment(), resource()).name);
    const Result<ArmId> cluster = ArmId::parse(resource().aksCluster, ArmId::clusterType);
    commands().setCommands(
        QList<QStringList>{cluster && resource().isAzure() ? manual::fetchKubeconfig(*cluster) : QStringList()}
        + manual::installGateway(settings(), resourceFileName(ResourceFormat::Gateway)));
}

void GatewayStep::check()
{
    operations().plan(
        [this] {
            return sessions().cluster.client().map(
                [this](const KubeClient &kube) { return ops::useGateway(kube, settings()); });
        },
        [this](const Proposal &proposal) {
            if (proposal.refusal)
                taskView().report(Severity::Error, proposal.title);
            else
                taskView().report(proposal.findings.empty() ? Severity::Info : Severity::Warning, proposal.title,
                                  tr("Use it"), [this] { operations().review(); });
        });
}

void GatewayStep::install()
{
    operations().offer([this] {
        return sessions().cluster.client().map(
            [this](const KubeClient &kube) { return ops::installGateway(kube, settings()); });
    });
}

} // namespace pw
