#include "pages/pools/PriceBar.h"

#include "project/Files.h"
#include "theme/Label.h"
#include "widgets/Parts.h"

namespace pw {

PriceBar::PriceBar(Document &document)
    : m_document(document), m_region(parts::comboBox("priceRegion")),
      m_caption(new Label({}, theme::TextStyle::Small, theme::Role::Muted)),
      m_forget(parts::pushButton("forgetPrices", tr("Remove them"), this, [this] {
          store(tr("Remove your prices"), {.region = m_document.environment().pricing.region});
      }))
{
    m_region->setAccessibleName(tr("Region to price by"));
    m_region->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_caption->setObjectName("priceCaption");
    QPushButton *own = parts::pushButton("importPrices", tr("Use your own prices…"), this, [this] { importList(); });
    own->setToolTip(tr("A CSV file with the columns region, size, usd_hour and usd_hour_spot."));
    QHBoxLayout *row = parts::row({m_region, m_caption, own, m_forget});
    row->setStretch(1, 1);
    setLayout(row);
    connect(m_region, &QComboBox::activated, this, [this](int index) {
        store(tr("Choose the region to price by"),
              {index == 0 ? QString() : m_region->currentText(), m_document.environment().pricing.own});
    });
}

void PriceBar::refresh()
{
    const Environment &environment = m_document.environment();
    const Values &values = m_document.analysis()->values();
    const Provider cloud = values.provider().value_or(Provider::Generic);
    if (std::exchange(m_cloud, cloud) != cloud) {
        m_regions.clear();
        for (const Provider each : allProviders)
            m_regions << (each == cloud || cloud == Provider::Generic ? pricedRegions(each) : QStringList());
    }
    QStringList regions = m_regions + QStringList{environment.pricing.region};
    for (const PriceList::Row &row : environment.pricing.own.rows)
        regions << row.region;
    regions.removeAll(QString());
    regions.removeDuplicates();
    const QString own = environment.surroundings().regionFor(values);
    parts::setItems(m_region,
                    QStringList{own.isEmpty() ? tr("No region") : tr("Where it runs: %1").arg(own)} + regions);
    m_region->setCurrentIndex(static_cast<int>(regions.indexOf(environment.pricing.region)) + 1);
    m_caption->setText(environment.prices(values).caption());
    m_forget->setHidden(environment.pricing.own.rows.empty());
}

void PriceBar::importList()
{
    const QStringList paths = m_document.prompts().filesToOpen(tr("Use your own prices"),
                                                               tr("Price lists (*.csv *.tsv *.txt);;All files (*)"));
    if (paths.isEmpty())
        return;
    const Result<PriceList> list = readPriceList(paths.first());
    if (!list)
        return emit m_document.failed(list.error());
    // The project file holds them, so of a list for many regions only the one that is needed is kept.
    const QString region = m_document.environment().prices(m_document.analysis()->values()).region();
    const PriceList here = list->in(region);
    store(tr("Use your own prices"),
          {m_document.environment().pricing.region, region.isEmpty() || here.rows.empty() ? *list : here});
}

void PriceBar::store(const QString &label, const Pricing &pricing)
{
    Environment changed = m_document.environment();
    changed.pricing = pricing;
    m_document.change(label, changed);
}

} // namespace pw
