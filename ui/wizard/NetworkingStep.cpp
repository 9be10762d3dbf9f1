#include "wizard/NetworkingStep.h"

#include <QButtonGroup>

namespace pw {

NetworkingStep::NetworkingStep(SetupDraft &draft)
    : SetupStep(draft), m_explanation(new Banner("trafficNote")), m_form(formLayout())
{
    using enum Setup::Traffic;
    QVBoxLayout *layout = parts::column(this);
    m_ways = addChoices(layout, {"nginx", "alb", "envoy"},
                        {tr("Bundled NGINX"), tr("AWS Load Balancer Controller (EKS only)"), tr("Envoy Gateway")},
                        [](Setup &setup, int id) { setup.chooseTraffic(static_cast<Setup::Traffic>(id)); });
    layout->addWidget(m_explanation);
    layout->addLayout(m_form);
    layout->addStretch(1);

    const auto usesOwnGateway = [](const Setup &setup) { return setup.traffic == Gateway && !setup.installsGateway(); };
    addRow(tr("Ingress &group"), bindText("group", &Setup::group),
           [](const Setup &setup) { return setup.traffic == LoadBalancer; });
    addRow(tr("I have a gateway a&lready"), bindFlag("ownGateway", &Setup::hasOwnGateway),
           [](const Setup &setup) { return setup.traffic == Gateway; });
    addRow(tr("&Private address only"), bindFlag("internal", &Setup::isInternal),
           [](const Setup &setup) { return setup.traffic == LoadBalancer || setup.installsGateway(); });
    addRow(tr("Envoy's c&hart"),
           bindText("gatewayChart", &Setup::gatewayChart, tr("Envoy's own, unless you name a mirror or an archive")),
           &Setup::installsGateway);
    addRow(tr("Gateway's na&me"), bindText("gatewayName", &Setup::gatewayName), usesOwnGateway);
    addRow(tr("Its name&space"), bindText("gatewayNamespace", &Setup::gatewayNamespace), usesOwnGateway);
    addRow(tr("Its &address"), bindText("address", &Setup::address, tr("As kubectl get gateway shows it")),
           usesOwnGateway);
}

void NetworkingStep::addRow(const QString &label, Field *field, const std::function<bool(const Setup &)> &applies)
{
    m_form->addRow(label, field);
    m_rows.emplace_back(field, applies);
}

Field *NetworkingStep::bindFlag(const QString &name, bool Setup::*member)
{
    return bind(
        name, new CheckField, [member](const Setup &setup) { return Value(setup.*member); },
        [member](Setup &setup, const Value &value) { setup.*member = value.toBool(); });
}

void NetworkingStep::refresh()
{
    const int way = static_cast<int>(setup().traffic);
    m_ways->button(way)->setChecked(true);
    m_ways->button(static_cast<int>(Setup::Traffic::LoadBalancer))->setEnabled(setup().mayUseLoadBalancerController());
    const QStringList explanations{
        tr("The operator's chart installs NGINX with a load balancer of its own. Nothing else is needed."),
        tr("The controller must run in the cluster already. All workloads share one load balancer, whose address an "
           "ingress without traffic finds out and keeps."),
        setup().installsGateway() ? tr("Envoy Gateway is installed unless it is there, with listeners for this cloud "
                                       "resource. Its address goes into the values.")
                                  : tr("The operator attaches its routes to your gateway, which is left as it is.")};
    m_explanation->display(Severity::Info, explanations[way]);
    for (const auto &[field, applies] : m_rows)
        showFormRow(m_form, field, applies(setup()));
    showBoundFields();
}

} // namespace pw
