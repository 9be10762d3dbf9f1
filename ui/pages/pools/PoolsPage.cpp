#include "pages/pools/PoolsPage.h"

#include "pages/pools/AksPoolsTab.h"
#include "pages/pools/ColdStartTab.h"
#include "pages/pools/CostTab.h"
#include "pages/pools/FitTab.h"
#include "pages/pools/OptimiserTab.h"
#include "pages/pools/PoolDialog.h"
#include "pages/pools/PoolImport.h"
#include "pages/pools/PoolListTab.h"
#include "pages/pools/ProvisionerDialog.h"
#include "pages/pools/WhatIfTab.h"
#include "theme/EmptyState.h"

#include <QTabWidget>

namespace pw {
namespace {

enum PoolsTab {
    ListPlace,
    FitPlace,
    CostPlace,
    OptimiserPlace,
    WhatIfPlace,
    ColdStartPlace,
    AzurePlace,
    PoolsTabCount
};

} // namespace

PoolsPage::PoolsPage(Document &document, Sessions &sessions) : Page(document)
{
    QVBoxLayout *layout =
        startLayout(tr("Node pools"), tr("What will schedule, what it costs, and what happens when nodes go."));
    QAction *fromCluster = parts::action("importNodes", tr("Import from the cluster…"), {}, this, [this, &sessions] {
        askForNodeImport(this, this->document(), sessions.cluster);
    });
    QAction *fromFile =
        parts::action("importPools", tr("Import a file…"), {}, this, [this] { importPoolFiles(this->document()); });
    QAction *add =
        parts::action("addPool", tr("Add a pool…"), {}, this, [this] { new PoolDialog(this, this->document(), -1); });
    QAction *addProvisioner = parts::action("addProvisioner", tr("Add a provisioner…"), {}, this,
                                            [this] { new ProvisionerDialog(this, this->document(), -1); });
    header().addActions({buttonFor(fromCluster), buttonFor(fromFile), buttonFor(addProvisioner), buttonFor(add, true)});

    QTabWidget *tabs = parts::tabs("poolTabs");
    for (const QString &title :
         {tr("Pools"), tr("Fit"), tr("Cost"), tr("Optimiser"), tr("What if"), tr("Scale from zero"), tr("In Azure")}) {
        auto *holder = new QWidget;
        parts::column(holder);
        parts::addTabs(tabs, {{holder, title}});
    }
    const auto noPools = [this, fromCluster](const QString &title) {
        return new EmptyState("pools", title,
                              tr("Import the cluster's pools, or describe them by hand. A file may hold NodePools, an "
                                 "eksctl config, or what kubectl, az, aws or gcloud prints."),
                              {buttonFor(fromCluster)});
    };
    const auto fill = [this, tabs, noPools, &document, &sessions](int index) {
        QLayout *place = tabs->widget(index)->layout();
        if (place->count() > 0)
            return;
        const QString noWorkers = tr("There is no worker pool yet");
        const std::array<std::function<Page *()>, PoolsTabCount> makers{
            [&] { return new PoolListTab(document, &sessions.live, noPools(tr("There are no pools yet"))); },
            [&] { return new FitTab(document, noPools(noWorkers)); },
            [&] {
                auto *cost = new CostTab(document, noPools(tr("There are no pools yet")));
                connect(cost, &CostTab::optimiserRequested, tabs, [tabs] { tabs->setCurrentIndex(OptimiserPlace); });
                return cost;
            },
            [&] { return new OptimiserTab(document); },
            [&] { return new WhatIfTab(document); },
            [&] { return new ColdStartTab(document, noPools(noWorkers)); },
            [&] { return new AksPoolsTab(document, sessions); }};
        Page *tab = makers.at(static_cast<size_t>(index))();
        connect(tab, &Page::previewRequested, this, &Page::previewRequested);
        connect(tab, &Page::commandRequested, this, &Page::commandRequested);
        place->addWidget(tab);
    };
    connect(tabs, &QTabWidget::currentChanged, this, fill);
    fill(0);
    layout->addWidget(tabs, 1);
}

void PoolsPage::reveal(const Path &path)
{
    auto *tabs = findChild<QTabWidget *>("poolTabs");
    tabs->setCurrentIndex(path.startsWith({"whatIf"}) ? WhatIfPlace
                          : path.startsWith({"cost"}) ? CostPlace
                                                      : ListPlace);
    tabs->currentWidget()->findChild<Page *>()->reveal(path);
}

QPushButton *PoolsPage::buttonFor(QAction *action, bool isPrimary)
{
    return (isPrimary ? parts::primaryButton : parts::pushButton)(action->objectName() + "Button", action->text(), this,
                                                                  [action] { action->trigger(); });
}

} // namespace pw
