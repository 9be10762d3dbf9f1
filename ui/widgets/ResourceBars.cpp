#include "widgets/ResourceBars.h"

#include "chart/instancetypes/InstanceType.h"
#include "theme/Label.h"
#include "widgets/Parts.h"

#include <QGridLayout>

namespace pw {

QString resourceTitle(const QString &resource)
{
    const QHash<QString, QString> titles{
        {"cpu", "CPU"}, {"memory", ResourceBars::tr("Memory")}, {gpuResource, "GPU"}, {tpuResource, "TPU"}};
    return titles.value(resource, resource);
}

QString resourceFigure(const QString &resource, Quantity amount)
{
    return resource == u"memory" ? amount.readableBytes() : QString::number(static_cast<double>(amount.milli()) / 1000);
}

ResourceBars::Bar ResourceBars::Bar::of(const QString &resource, const QList<Part> &parts, Quantity counted,
                                        Quantity whole)
{
    Bar bar{resourceTitle(resource),
            {},
            tr("%1 of %2").arg(resourceFigure(resource, counted), resourceFigure(resource, whole))};
    for (const Part &part : parts) {
        if (part.amount > Quantity() && !whole.isZero())
            bar.segments << BarSegment{static_cast<double>(part.amount.milli()) / static_cast<double>(whole.milli()),
                                       part.color, part.name};
    }
    return bar;
}

ResourceBars::ResourceBars(const QString &name) : m_grid(new QGridLayout), m_legend(new Legend)
{
    setObjectName(name);
    m_grid->setHorizontalSpacing(theme::margin);
    m_grid->setVerticalSpacing(theme::gap);
    m_grid->setColumnStretch(1, 1);
    QVBoxLayout *layout = parts::column(this);
    layout->addLayout(m_grid);
    layout->addWidget(m_legend);
}

void ResourceBars::setBars(const QList<Bar> &bars)
{
    while (m_rows.size() < bars.size()) {
        const Row row{new Label, new UsageBar, new Label({}, theme::TextStyle::Small, theme::Role::Muted)};
        row.bar->setFixedHeight(theme::margin);
        row.figure->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        for (int column = 0; QWidget * part : std::initializer_list<QWidget *>{row.name, row.bar, row.figure})
            m_grid->addWidget(part, static_cast<int>(m_rows.size()), column++);
        m_rows << row;
    }
    BarSegments entries;
    QStringList spoken;
    for (qsizetype index = 0; const Row &row : std::as_const(m_rows)) {
        const Bar bar = bars.value(index++);
        for (QWidget *part : std::initializer_list<QWidget *>{row.name, row.bar, row.figure})
            part->setVisible(!bar.name.isEmpty());
        row.name->setText(bar.name);
        row.bar->setSegments(bar.segments);
        row.figure->setText(bar.figure);
        for (const BarSegment &segment : bar.segments) {
            if (const BarSegment entry{0, segment.color, segment.name}; !entries.contains(entry))
                entries << entry;
        }
        if (!bar.name.isEmpty())
            spoken << bar.name + ": " + bar.figure;
    }
    m_legend->setEntries(entries);
    setAccessibleDescription(spoken.join(u'\n'));
}

} // namespace pw
