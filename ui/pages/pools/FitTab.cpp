#include "pages/pools/FitTab.h"

#include "charts/ShareChart.h"
#include "editors/CellDelegate.h"
#include "pages/pools/FitModel.h"

#include <QHeaderView>
#include <QTableView>

namespace pw {

FitTab::FitTab(Document &document)
    : Page(document), m_model(new FitModel(this)), m_shown(new QSortFilterProxyModel(this)), m_matrix(new QTableView),
      m_verdict(new Banner("verdict")), m_assumptions(parts::paragraph({}, true)), m_chart(new ShareChart),
      m_figures(new RowView("nodeUse", {tr("One full node"), tr("Reserved"), tr("Used by these pods"), tr("Stranded")}))
{
    m_matrix->setObjectName("fitMatrix");
    m_matrix->setAccessibleName(tr("Instance types on pools"));
    m_shown->setSourceModel(m_model);
    m_shown->setFilterRole(FitModel::titleRole);
    m_shown->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_shown->setSortRole(FitModel::podsRole);
    m_matrix->setModel(m_shown);
    m_matrix->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_matrix->horizontalHeader()->setSortIndicatorClearable(true);
    m_matrix->setSortingEnabled(true);
    QLineEdit *filter = parts::searchField("fitFilter", tr("Filter"));
    connect(filter, &QLineEdit::textChanged, m_shown, &QSortFilterProxyModel::setFilterFixedString);
    m_matrix->setSelectionMode(QAbstractItemView::SingleSelection);
    m_matrix->setTabKeyNavigation(false);
    m_matrix->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + theme::tight);
    m_matrix->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance(tr("%1 per node").arg(100))
                                                        + 2 * theme::wide);
    new CellDelegate(m_figures);
    auto *details = new QWidget;
    QVBoxLayout *layout = parts::column(details);
    for (QWidget *part : std::initializer_list<QWidget *>{m_verdict, m_chart, m_figures, m_assumptions})
        layout->addWidget(part);
    layout->addStretch(1);
    QVBoxLayout *page = parts::column(this);
    page->addWidget(filter);
    page->addWidget(parts::splitView("fitSplitter", m_matrix, parts::scrolled(details), {290, 270}), 1);
    connect(m_matrix->selectionModel(), &QItemSelectionModel::currentChanged, this, &FitTab::showChosen);
}

void FitTab::refresh()
{
    m_fitting.start(
        [this, analysis = document().analysis(), nodePools = environment().pools](const std::stop_token &stop) {
            return [this, rows = nodePools.empty() ? std::vector<FitRow>() : FitRow::allOf(*analysis, stop),
                    pools = workerPools(nodePools)] {
                m_model->setMatrix(rows, pools);
                showChosen();
            };
        });
}

void FitTab::showChosen()
{
    const QModelIndex cell = m_shown->mapToSource(m_matrix->currentIndex());
    const FitAccount account = cell.isValid() ? m_model->row(cell).explainOn(m_model->pool(cell)) : FitAccount();
    m_chart->setVisible(account.fit.fits());
    m_figures->setVisible(account.fit.fits());
    m_assumptions->setText(account.assumptions.join(u'\n'));
    if (!cell.isValid()) {
        m_verdict->display(Severity::Info,
                           m_model->columnCount({}) == 0
                               ? tr("Add a worker pool on the Pools tab to see what fits.")
                               : tr("Choose a cell to see why. The pods are workers, with all patches applied."));
    } else if (!account.fit.fits()) {
        m_verdict->display(account.fit.isCertain ? Severity::Error : Severity::Warning, account.reasons.join(u'\n'));
    } else {
        const QString fits = tr("Each node of %1 takes %n pod(s) of %2.", nullptr, account.fit.podsPerNode)
                                 .arg(m_model->pool(cell).pool().name, m_model->row(cell).instanceType);
        m_verdict->display(account.fit.isCertain ? Severity::Info : Severity::Warning,
                           account.fit.isCertain ? fits : fits + u' ' + tr("That rests on the assumptions below."));
        showNodeUse(m_model->pool(cell).pool(), account, *m_model->row(cell).pod);
    }
}

void FitTab::showNodeUse(const NodePool &pool, const FitAccount &account, const PodNeeds &pod)
{
    const std::vector<NodeUse> uses = nodeUse(pool, account, pod);
    QStringList bars;
    QList<ShareChart::Part> shares{{tr("Reserved"), {}}, {tr("Used"), {}}, {tr("Stranded"), {}}};
    std::vector<TableRow> rows;
    for (const NodeUse &use : uses) {
        const Quantity total = use.reserved + use.used + use.stranded;
        QStringList cells{amountText(use.resource, total)};
        for (int part = 0; const Quantity amount : {use.reserved, use.used, use.stranded}) {
            shares[part++].percents << 100.0 * static_cast<double>(amount.milli()) / static_cast<double>(total.milli());
            cells << (use.resource == u"memory" ? amount.readableBytes()
                                                : QString::number(static_cast<double>(amount.milli()) / 1000));
        }
        rows.push_back({.cells = {cells.begin(), cells.end()}});
        bars << cells.first();
    }
    m_figures->setRows(std::move(rows));
    fitToRows(m_figures);
    m_chart->setShares(bars, shares);
}

} // namespace pw
