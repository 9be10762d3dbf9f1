#include "pages/pools/ColdStartTab.h"

#include "project/Files.h"
#include "scheduling/ColdStart.h"
#include "widgets/CodeView.h"
#include "widgets/FormDialog.h"

#include "base/Text.h"
#include "charts/StackedChart.h"
#include "theme/Card.h"
#include <QApplication>
#include <QClipboard>
#include <QDoubleSpinBox>

namespace pw {

ColdStartTab::ColdStartTab(Document &document, QWidget *empty)
    : Page(document), m_empty(empty), m_content(new QWidget), m_pool(parts::narrowComboBox("coldPool")),
      m_wait(new Card), m_chart(new StackedChart(StackedChart::Scale::Seconds)), m_phases(parts::paragraph({}, true)),
      m_remedy(parts::comboBox("remedy", {tr("Autoscaler tags"), tr("Pre-pull DaemonSet"), tr("Warm spare capacity"),
                                          tr("AKS artifact streaming")})),
      m_image(new QLineEdit), m_secrets(new QLineEdit), m_text(new CodeView("remedyText"))
{
    m_wait->setObjectName("wait");
    m_wait->body()->addWidget(m_chart, 1);
    m_wait->body()->addWidget(m_phases);
    auto *top = new QHBoxLayout;
    top->setSpacing(theme::margin);
    top->addWidget(makeFigures(), 2);
    top->addWidget(m_wait, 3);
    QVBoxLayout *content = parts::column(m_content);
    content->setSpacing(theme::margin);
    content->addLayout(top);
    content->addWidget(makeRemedies(), 1);
    QVBoxLayout *layout = parts::column(this);
    layout->addWidget(m_empty, 1);
    layout->addWidget(m_content, 1);
    for (QComboBox *box : {m_pool, m_remedy})
        connect(box, &QComboBox::activated, this, &ColdStartTab::refresh);
    for (QLineEdit *field : {m_image, m_secrets})
        connect(field, &QLineEdit::textEdited, this, &ColdStartTab::refresh);
}

QWidget *ColdStartTab::makeFigures()
{
    const ColdStart typical;
    m_boot = figure("boot", tr("Boot"), tr(" s"), typical.bootSeconds);
    m_driver = figure("driver", tr("GPU driver"), tr(" s"), typical.driverSeconds);
    m_imageSize = figure("imageSize", tr("Image size"), tr(" GB"), typical.imageGigabytes, 1);
    m_pullRate = figure("pullRate", tr("Pull rate"), tr(" MB/s"), typical.megabytesPerSecond);
    const QSignalBlocker quiet(m_pullRate);
    m_pullRate->setMinimum(1);
    m_pool->setAccessibleName(tr("Pool"));
    m_image->setObjectName("images");
    m_image->setAccessibleName(tr("Images, with commas"));
    m_secrets->setObjectName("pullSecrets");
    m_secrets->setAccessibleName(tr("Pull secrets"));
    auto *card = new Card(tr("Your figures"));
    card->setNote(tr("These are guesses until you change them."));
    card->body()->addWidget(parts::captioned({m_pool}));
    card->body()->addWidget(parts::captioned({m_boot, m_driver}));
    card->body()->addWidget(parts::captioned({m_imageSize, m_pullRate}));
    card->body()->addStretch(1);
    return card;
}

QWidget *ColdStartTab::makeRemedies()
{
    m_spareNodes = figure("spareNodes", tr("Spare nodes"), tr(" spare"), 1);
    m_remedy->setAccessibleName(tr("Remedy"));
    m_pulls = new QWidget;
    QFormLayout *pulls = formLayout(m_pulls);
    pulls->setContentsMargins({});
    pulls->addRow(m_image->accessibleName(), m_image);
    pulls->addRow(m_secrets->accessibleName(), m_secrets);
    auto *card = new Card(tr("Remedy"));
    card->body()->addWidget(m_pulls);
    card->body()->addWidget(m_text, 1);
    card->addActions(
        {m_spareNodes, m_remedy,
         parts::pushButton("copyRemedy", tr("Copy"), this,
                           [this] { QApplication::clipboard()->setText(QString::fromUtf8(m_text->bytes())); }),
         parts::pushButton("saveRemedy", tr("Save as…"), this, [this] { save(); })});
    return card;
}

QDoubleSpinBox *ColdStartTab::figure(const QString &name, const QString &caption, const QString &unit, double value,
                                     int decimals)
{
    constexpr double most = 9999;
    auto *box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(caption);
    box->setRange(0, most);
    box->setDecimals(decimals);
    box->setSuffix(unit);
    box->setValue(value);
    box->setFocusPolicy(Qt::StrongFocus);
    connect(box, &QDoubleSpinBox::valueChanged, this, &ColdStartTab::refresh);
    return box;
}

void ColdStartTab::refresh()
{
    QStringList names;
    for (const NodePool &pool : environment().pools)
        names << (pool.isControlPlane ? QStringList() : QStringList{pool.name});
    parts::setItems(m_pool, names);
    m_spareNodes->setVisible(static_cast<PoolExport>(m_remedy->currentIndex()) == PoolExport::WarmCapacity);
    m_pulls->setVisible(static_cast<PoolExport>(m_remedy->currentIndex()) == PoolExport::PrePull);
    const auto pool = std::ranges::find(environment().pools, m_pool->currentText(), &NodePool::name);
    m_empty->setVisible(names.isEmpty());
    m_content->setVisible(!names.isEmpty());
    if (pool == environment().pools.end())
        return;
    if (std::exchange(m_shownPool, pool->name) != pool->name)
        m_driver->setValue(ColdStart::typicalOf(*pool).driverSeconds);
    showWait();
    // Until the user types there, the fields follow the project.
    const QStringList images = imagesOf(environment().workloads);
    if (!m_image->isModified())
        m_image->setText(images.isEmpty() ? "anyscale/ray:latest" : images.join(", "));
    if (!m_secrets->isModified())
        m_secrets->setText(pullSecretsOf(analysis().values()).join(", "));
    const PoolExportOptions options{typedItems(m_image->text()), typedItems(m_secrets->text()),
                                    qRound(m_spareNodes->value())};
    m_text->setBytes(poolExport(*pool, static_cast<PoolExport>(m_remedy->currentIndex()), options).toUtf8());
}

void ColdStartTab::showWait()
{
    const ColdStart start{m_boot->value(), m_driver->value(), m_imageSize->value(), m_pullRate->value()};
    const qint64 seconds = qRound64(start.totalSeconds());
    m_wait->setTitle(tr("A pod waits about %1 min %2 s for a new node").arg(seconds / 60).arg(seconds % 60));
    const double scan = start.totalSeconds() - start.bootSeconds - start.driverSeconds - start.pullSeconds();
    QList<StackedChart::Part> phases{{tr("Autoscaler"), {scan, 0}, theme::Role::Muted},
                                     {tr("Boot"), {start.bootSeconds, 0}, theme::Role::Accent},
                                     {tr("GPU driver"), {start.driverSeconds, 0}, theme::Role::Special},
                                     {tr("Image"), {start.pullSeconds(), start.pullSeconds()}, theme::Role::Warning}};
    phases.removeIf([](const StackedChart::Part &phase) { return phase.amounts.first() <= 0; });
    QStringList figures;
    for (const StackedChart::Part &phase : std::as_const(phases))
        figures << phase.name + u' ' + QString::number(qRound64(phase.amounts.first())) + tr(" s");
    m_phases->setText(figures.join(" · ") + ". " + tr("On a spare node that has pulled the image, it starts at once."));
    m_chart->setBars({tr("New node"), tr("Spare node")}, phases);
}

void ColdStartTab::save()
{
    const bool isCommand = static_cast<PoolExport>(m_remedy->currentIndex()) == PoolExport::ArtifactStreaming;
    const QString path = document().prompts().fileToSave(tr("Export"), poolExportNames()[m_remedy->currentIndex()]
                                                                           + (isCommand ? ".sh" : ".yaml"));
    if (const Result<void> saved = path.isEmpty() ? Result<void>() : writeBytes(path, m_text->bytes()); !saved)
        emit document().failed(saved.error());
}

} // namespace pw
