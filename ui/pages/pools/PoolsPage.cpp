#include "pages/pools/PoolsPage.h"

#include "pages/pools/AksPoolsTab.h"
#include "pages/pools/ColdStartTab.h"
#include "pages/pools/FitTab.h"
#include "pages/pools/PoolListTab.h"
#include "pages/pools/WhatIfTab.h"

#include <QTabWidget>

namespace pw {

PoolsPage::PoolsPage(Document &document, Sessions &sessions) : Page(document)
{
    QTabWidget *tabs = parts::tabs("poolTabs");
    for (const QString &title : {tr("Pools"), tr("Fit"), tr("What if"), tr("Scale from zero"), tr("In Azure")}) {
        auto *holder = new QWidget;
        parts::column(holder)->setContentsMargins(0, theme::gap, 0, 0);
        tabs->addTab(holder, title);
    }
    const auto fill = [tabs, &document, &sessions](int index) {
        QLayout *layout = tabs->widget(index)->layout();
        if (layout->count() > 0)
            return;
        const std::array<std::function<Page *()>, 5> makers{
            [&] { return new PoolListTab(document); }, [&] { return new FitTab(document); },
            [&] { return new WhatIfTab(document); }, [&] { return new ColdStartTab(document); },
            [&] { return new AksPoolsTab(document, sessions); }};
        layout->addWidget(makers.at(static_cast<size_t>(index))());
    };
    connect(tabs, &QTabWidget::currentChanged, this, fill);
    fill(0);
    parts::column(this, theme::margin)->addWidget(tabs);
}

} // namespace pw
