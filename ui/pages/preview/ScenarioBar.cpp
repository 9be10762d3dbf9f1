#include "pages/preview/ScenarioBar.h"

#include "widgets/CodeView.h"
#include "widgets/FormDialog.h"
#include "yaml/DataFile.h"

#include <QSlider>

namespace pw {

QString advancedConfigName()
{
    return ScenarioBar::tr("advanced configuration");
}

ScenarioBar::ScenarioBar()
    : m_object(parts::comboBox("object", {tr("Pod"), tr("Ingress"), tr("Service"), tr("HTTPRoute")})),
      m_type(parts::narrowComboBox("instanceType", 14)),
      m_market(parts::comboBox("market", {tr("On-demand"), tr("Spot")})),
      m_role(parts::comboBox("role", {tr("Head"), tr("Worker")})), m_zone(parts::searchField("zone", tr("Any zone"))),
      m_advanced(parts::pushButton("advancedConfig", {}, this, [this] { askForAdvancedConfig(); })),
      m_traffic(parts::comboBox("traffic",
                                {tr("Cluster head"), tr("Service"), tr("Rollout: primary"), tr("Rollout: canary")})),
      m_weight(new QSlider(Qt::Horizontal)), m_weightText(parts::label())
{
    m_role->setCurrentIndex(static_cast<int>(Scenario::Role::Worker));

    m_zone->setMaximumWidth(fontMetrics().horizontalAdvance("europe-west4-a") + 2 * theme::section);
    m_weight->setObjectName("canaryWeight");
    m_weight->setRange(0, 100);
    m_weight->setValue(Scenario().canaryWeight);
    const QList<std::pair<QWidget *, QString>> names{{m_object, tr("Object")},    {m_type, tr("Instance type")},
                                                     {m_market, tr("Market")},    {m_role, tr("Role")},
                                                     {m_traffic, tr("Scenario")}, {m_weight, tr("Canary weight")}};
    for (const auto &[control, name] : names) {
        control->setAccessibleName(name);
        control->setToolTip(name);
    }
    QHBoxLayout *layout =
        parts::row({m_object, m_type, m_role, m_market, m_zone, m_advanced, m_traffic, m_weight, m_weightText});
    layout->setStretchFactor(m_type, 1);
    layout->addStretch(1);
    setLayout(layout);
    for (QComboBox *box : {m_object, m_type, m_market, m_role, m_traffic})
        connect(box, &QComboBox::currentIndexChanged, this, &ScenarioBar::changed);
    connect(m_zone, &QLineEdit::textChanged, this, &ScenarioBar::changed);
    connect(m_weight, &QSlider::valueChanged, this, &ScenarioBar::changed);
    connect(this, &ScenarioBar::changed, this, &ScenarioBar::showRelevantControls);
    showRelevantControls();
}

Scenario ScenarioBar::scenario() const
{
    return {static_cast<Scenario::Object>(m_object->currentIndex()),
            m_type->currentText(),
            static_cast<Market>(m_market->currentIndex()),
            static_cast<Scenario::Role>(m_role->currentIndex()),
            m_zone->text().trimmed(),
            {},
            static_cast<Scenario::Traffic>(m_traffic->currentIndex()),
            m_weight->value()};
}

void ScenarioBar::setScenario(const Scenario &scenario)
{
    m_object->setCurrentIndex(static_cast<int>(scenario.object));
    m_type->setCurrentText(scenario.instanceType);
    m_market->setCurrentIndex(static_cast<int>(scenario.market));
    m_role->setCurrentIndex(static_cast<int>(scenario.role));
    m_traffic->setCurrentIndex(static_cast<int>(scenario.traffic));
}

void ScenarioBar::setInstanceTypes(const QStringList &names)
{
    parts::setItems(m_type, names);
}

void ScenarioBar::showRelevantControls()
{
    const Scenario now = scenario();
    const bool isIngress = now.object == Scenario::Object::Ingress;
    for (QWidget *control : std::initializer_list<QWidget *>{m_type, m_role, m_market, m_zone, m_advanced})
        control->setHidden(now.object != Scenario::Object::Pod);
    m_traffic->setHidden(!isIngress);
    for (QWidget *control : std::initializer_list<QWidget *>{m_weight, m_weightText})
        control->setHidden(!isIngress || now.traffic < Scenario::Traffic::RolloutPrimary);
    m_weightText->setText(tr("Canary %1%").arg(now.canaryWeight));
    m_advanced->setText(m_advancedConfig.isEmpty() ? tr("Advanced…") : tr("● Advanced…"));
    m_advanced->setToolTip(tr("Lay a workload's advanced configuration over the pod"));
}

void ScenarioBar::askForAdvancedConfig()
{
    auto *dialog = new FormDialog(this, "advancedConfigDialog", tr("Advanced configuration"), tr("Apply"));
    dialog->form()->addRow(parts::paragraph(
        tr("Paste a workload's advanced_instance_config: a partial Pod in JSON, comments allowed, or in YAML. "
           "It changes this preview only. Leave it empty for none.")));
    auto *text = new CodeView("advancedConfigText");
    text->setReadOnly(false);
    text->setMarginWidth(0, "000");
    text->setBytes(m_advancedConfig);
    dialog->addBody(text);
    dialog->ask(
        [this, text] {
            const QByteArray typed = text->bytes().trimmed().isEmpty() ? QByteArray() : text->bytes();
            const Result<Value> parsed =
                typed.isEmpty() ? Value() : parseDocument(typed, makeSource(Source::Kind::File, advancedConfigName()));
            return parsed.map([&](const Value &) {
                m_advancedConfig = typed;
                emit changed();
            });
        },
        90, 30);
}

} // namespace pw
