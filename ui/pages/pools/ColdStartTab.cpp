#include "pages/pools/ColdStartTab.h"

#include "project/Files.h"
#include "scheduling/ColdStart.h"
#include "widgets/CodeView.h"
#include "widgets/FormDialog.h"

#include <QApplication>
#include <QClipboard>
#include <QDoubleSpinBox>

namespace pw {

ColdStartTab::ColdStartTab(Document &document)
    : Page(document), m_pool(parts::comboBox("coldPool")), m_wait(new Banner("wait")),
      m_remedy(parts::comboBox("remedy", {tr("Autoscaler tags"), tr("Pre-pull DaemonSet"), tr("Warm spare capacity"),
                                          tr("AKS artifact streaming")})),
      m_image(new QLineEdit("anyscale/ray:latest")), m_text(new CodeView("remedyText"))
{
    const ColdStart typical;
    m_boot = figure("boot", tr(" s to boot"), typical.bootSeconds);
    m_driver = figure("driver", tr(" s for the GPU driver"), typical.driverSeconds);
    m_imageSize = figure("imageSize", tr(" GB"), typical.imageGigabytes, 1);
    m_pullRate = figure("pullRate", tr(" MB/s"), typical.megabytesPerSecond);
    m_spareNodes = figure("spareNodes", tr(" spare"), 1);
    m_pullRate->setMinimum(1);
    m_pool->setAccessibleName(tr("Pool"));
    m_remedy->setAccessibleName(tr("Remedy"));
    m_image->setAccessibleName(tr("Image"));
    QFormLayout *form = formLayout();
    form->addRow(tr("Pool"), parts::row({m_pool, nullptr}));
    form->addRow(tr("Node"), parts::row({m_boot, m_driver, nullptr}));
    form->addRow(tr("Image"), parts::row({m_image, m_imageSize, parts::label(tr("pulled at")), m_pullRate}));
    QVBoxLayout *layout = parts::column(this);
    layout->addLayout(form);
    layout->addWidget(m_wait);
    layout->addLayout(parts::row(
        {m_remedy, m_spareNodes, nullptr,
         parts::pushButton("copyRemedy", tr("Copy"), this,
                           [this] { QApplication::clipboard()->setText(QString::fromUtf8(m_text->bytes())); }),
         parts::pushButton("saveRemedy", tr("Save as…"), this, [this] { save(); })}));
    layout->addWidget(m_text, 1);
    for (QComboBox *box : {m_pool, m_remedy})
        connect(box, &QComboBox::activated, this, &ColdStartTab::refresh);
    connect(m_image, &QLineEdit::textEdited, this, &ColdStartTab::refresh);
}

QDoubleSpinBox *ColdStartTab::figure(const QString &name, const QString &unit, double value, int decimals)
{
    constexpr double most = 9999;
    auto *box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(unit.trimmed());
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
    const auto pool = std::ranges::find(environment().pools, m_pool->currentText(), &NodePool::name);
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setEnabled(pool != environment().pools.end());
    if (pool == environment().pools.end()) {
        m_wait->display(Severity::Info, tr("Add a worker pool on the Pools tab first."));
        m_text->setBytes({});
        return;
    }
    if (std::exchange(m_shownPool, pool->name) != pool->name)
        m_driver->setValue(ColdStart::typicalOf(*pool).driverSeconds);
    const ColdStart start{m_boot->value(), m_driver->value(), m_imageSize->value(), m_pullRate->value()};
    const qint64 seconds = qRound64(start.totalSeconds());
    m_wait->display(Severity::Info, tr("A pod waits about %1 min %2 s for a new node, %3 s of it for the image.")
                                        .arg(seconds / 60)
                                        .arg(seconds % 60)
                                        .arg(qRound64(start.pullSeconds())));
    m_text->setBytes(poolExport(*pool, static_cast<PoolExport>(m_remedy->currentIndex()), m_image->text().trimmed(),
                                qRound(m_spareNodes->value()))
                         .toUtf8());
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
