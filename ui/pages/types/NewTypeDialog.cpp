#include "pages/types/NewTypeDialog.h"

#include "chart/instancetypes/Accelerators.h"
#include "chart/instancetypes/TypeEdits.h"
#include "editors/InstanceTypeForm.h"
#include "pages/types/FitSummary.h"
#include "theme/Card.h"

namespace pw {
namespace {

QString poolChoiceText(const NodePool &pool)
{
    const qint64 gpus = pool.capacity.value(gpuResource).units();
    QStringList words{pool.name, pool.size,
                      gpus > 0 ? QString::number(gpus) + " × " + (pool.accelerator.isEmpty() ? "GPU" : pool.accelerator)
                               : QString(),
                      pool.isSpot ? NewTypeDialog::tr("spot") : QString()};
    words.removeAll(QString());
    return words.join(" · ");
}

} // namespace

NewTypeDialog::NewTypeDialog(QWidget *parent, Document &document, const Value &start)
    : FormDialog(parent, "newTypeDialog", tr("Add an instance type"), tr("Add")), m_analysis(document.analysis()),
      m_pools(document.environment().pricedPools(document.analysis()->values())),
      m_pool(parts::narrowComboBox("startPool")), m_shape(parts::comboBox("startShape")),
      m_poolNote(new Banner("poolNote")), m_fields(new InstanceTypeForm), m_name(new QLineEdit), m_fit(new FitSummary)
{
    std::erase_if(m_pools, [](const NodePool &pool) { return pool.isControlPlane; });
    m_pool->setAccessibleName(tr("Pool"));
    m_pool->setPlaceholderText(tr("Choose a pool for its size, labels and taints"));
    // A provisioner suits its nodes to the type, and so has no shape to start from.
    std::stable_partition(m_pools.begin(), m_pools.end(), [](const NodePool &pool) { return !pool.provisioner; });
    for (const NodePool &pool : m_pools) {
        if (!pool.provisioner)
            m_pool->addItem(poolChoiceText(pool));
    }
    m_shape->setAccessibleName(tr("Share of a node"));
    m_name->setObjectName("typeName");
    m_name->setAccessibleName(tr("Name"));
    m_name->setToolTip(tr("The name follows the resources until you type your own."));
    m_fields->setAccelerators(acceleratorChoices(m_analysis->values()));
    m_fields->setSpec(start);

    auto *body = new QWidget;
    QVBoxLayout *layout = parts::column(body);
    layout->setSpacing(theme::margin);
    auto *filled = new QWidget;
    QVBoxLayout *top = parts::column(filled);
    top->addWidget(m_fields);
    top->addStretch(1);
    auto *fitCard = new Card({}, m_fit);
    layout->addWidget(m_poolNote);
    layout->addWidget(new Card({}, parts::scrolled(filled)), 1);
    layout->addWidget(fitCard);
    layout->addLayout(parts::row({parts::label(tr("Name")), m_name}));
    fitCard->setHidden(m_pools.empty());
    QHBoxLayout *poolRow = parts::row({m_pool, m_shape});
    form()->addRow(tr("Start from"), poolRow);
    form()->setRowVisible(poolRow, m_pool->count() > 0);
    m_shape->hide();
    addBody(body);

    connect(m_pool, &QComboBox::activated, this, &NewTypeDialog::startFromPool);
    connect(m_shape, &QComboBox::activated, this, &NewTypeDialog::startFromShape);
    connect(m_fields, &InstanceTypeForm::edited, this, [this] {
        // A late suggestion must not replace what has been typed since.
        m_suggesting.cancel();
        follow();
    });
    connect(m_name, &QLineEdit::textEdited, this, &NewTypeDialog::follow);
    follow();
    ask(
        [this, &document]() -> Result<void> {
            if (document.tryEdit(tr("Add %1").arg(m_name->text()), [this](LayerEdit &edit) {
                    return TypeEdits(edit).add(m_name->text(), m_fields->spec());
                }))
                emit added(m_name->text());
            return {};
        },
        100, m_pools.empty() ? 26 : 36);
}

void NewTypeDialog::startFromPool()
{
    m_suggesting.start([this, analysis = m_analysis,
                        pool = m_pools.at(static_cast<size_t>(m_pool->currentIndex()))](const std::stop_token &) {
        return [this, name = pool.name, shapes = suggestInstanceTypes(*analysis, pool)] {
            m_shapes = shapes;
            m_shape->clear();
            for (const SuggestedType &shape : shapes)
                m_shape->addItem(shape.podsPerNode == 1 ? tr("A whole node")
                                                        : tr("%1 pods a node").arg(shape.podsPerNode));
            m_shape->setHidden(shapes.empty());
            m_poolNote->display(
                Severity::Warning,
                shapes.empty() ? tr("No shape fits %1. It is too small, or the patches keep pods off it.").arg(name)
                               : QString());
            if (!shapes.empty())
                startFromShape();
        };
    });
}

void NewTypeDialog::startFromShape()
{
    m_fields->setSpec(m_shapes.at(static_cast<size_t>(m_shape->currentIndex())).spec);
    follow();
}

void NewTypeDialog::follow()
{
    const QStringList taken = m_analysis->rendered().instanceTypes.map().keys();
    const QString suggestion = suggestedTypeName(m_fields->spec(), taken);
    if (!m_name->isModified())
        m_name->setText(suggestion);
    setObjection(problemWithNewType(m_name->text(), m_fields->spec(), taken));
    if (m_pools.empty())
        return;
    // A patch may select the type by its name.
    const QString name = problemWithTypeName(m_name->text(), taken).isEmpty() ? m_name->text() : suggestion;
    m_fitting.start(
        [this, analysis = m_analysis, pools = m_pools, name, spec = m_fields->spec()](const std::stop_token &) {
            return [this, verdict = FitSummary::Verdict::of(*withTrialType(*analysis, name, spec), name,
                                                            workerPools(pools))] { m_fit->display(verdict); };
        });
}

} // namespace pw
