#include "pages/resources/OperatorStep.h"

#include "checks/Checks.h"
#include "operations/azure/ImpliedValues.h"

namespace pw {

OperatorStep::OperatorStep(const Context &context)
    : ResourceStep(context, "operator",
                   tr("The operator registers as this resource only if its values have the resource's ID, provider and "
                      "identity.")),
      m_way(parts::paragraph()), m_verdict(new Banner("valuesVerdict"))
{
    const auto use = [this] {
        document().edit(tr("Use the cloud resource %1").arg(resource().name), [this](LayerEdit &edit) {
            assignAll(edit, impliedValues(resource(), edit.current(), edit.layout()));
        });
    };
    controls()->addWidget(m_verdict);
    controls()->addLayout(
        parts::row({parts::primaryButton("useInValues", tr("Put the resource into the values"), this, use), nullptr}));
    controls()->addSpacing(theme::gap);
    controls()->addWidget(m_way);
    controls()->addLayout(
        parts::row({parts::pushButton("openDeploy", tr("Go to Deploy"), this, [this] { openDeployPage(); }), nullptr}));
}

void OperatorStep::refresh()
{
    const CloudResource shown = resource();
    QStringList lines;
    Severity worst = Severity::Info;
    for (const Finding &finding : mismatchesWith(analysis(), chosen().get())) {
        lines << finding.message;
        worst = std::max(worst, finding.severity);
    }
    if (shown.id.isEmpty())
        lines << tr("The resource has no ID yet. Create it, or preview it if it exists.");
    m_verdict->display(worst, lines.isEmpty() ? tr("The values agree with this resource.") : lines.join("\n\n"));
    m_way->setText(
        shown.isAzure() && shown.isInArm()
            ? tr("On AKS the operator is installed as a cluster extension. Changes made with Helm would be undone.")
        : shown.knownProvider() == Provider::Generic
            ? tr("The operator is installed with Helm. It also needs a CLI token, in global.auth.anyscaleCliToken.")
            : tr("The operator is installed with Helm."));
}

void OperatorStep::openDeployPage()
{
    sessions().cluster.changeTarget([this](Target &target) { target = impliedTarget(resource(), target); });
    emit commandRequested("pageDeploy");
}

} // namespace pw
