#include "pages/pools/FitTab.h"

#include "charts/StackedChart.h"
#include "pages/pools/FitModel.h"
#include "theme/Card.h"
#include "theme/Shapes.h"
#include "widgets/FitCells.h"
#include "widgets/ResourceBars.h"

#include <QHeaderView>
#include <QPainter>
#include <QSortFilterProxyModel>
#include <QStyledItemDelegate>
#include <QTableView>

namespace pw {
namespace {

/// A fit is green only if it wastes little, and amber only if this pool makes it doubtful.
class FitCellPainter : public QStyledItemDelegate {
public:
    FitCellPainter(FitModel *model, QSortFilterProxyModel *shown)
        : QStyledItemDelegate(shown), m_model(model), m_shown(shown)
    {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        using enum theme::Role;
        const FitModel::Cell &cell = m_model->cell(m_shown->mapToSource(index));
        const theme::Role role = cell.fit.isMarginal ? Warning : cell.fit.fits() && !cell.isWasteful ? Added : Muted;
        const QRect box = option.rect - (QMargins() + 2);
        const QColor ground = role != Muted     ? theme::tint(role)
                              : cell.fit.fits() ? theme::color(theme::Ground::Hover)
                                                : QColor();
        theme::paintBox(*painter, box, ground,
                        option.state.testFlag(QStyle::State_Selected) ? theme::fill(Accent) : QColor(), theme::radius);
        const QRect room = box.adjusted(theme::gap, 0, -theme::gap, cell.fit.fits() ? -theme::gap : 0);
        if (cell.fit.fits())
            UsageBar::paint(*painter, {room.left(), room.bottom() - 1, room.width(), theme::tight},
                            {{cell.share, role, {}}});
        painter->save();
        painter->setFont(theme::font(cell.fit.fits() ? theme::TextStyle::SmallStrong : theme::TextStyle::Small));
        painter->setPen(theme::color(role == Muted && cell.fit.fits() ? Text : role));
        painter->drawText(room, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(index.data().toString().remove("Standard_"), Qt::ElideRight,
                                                            room.width()));
        painter->restore();
    }

private:
    FitModel *m_model;
    QSortFilterProxyModel *m_shown;
};

/// Each caveat once, with the types that it holds for unless that is all of them.
QString caveatsOfRows(const std::vector<FitRow> &rows)
{
    QSet<QString> all;
    QMap<QString, QStringList> typesOf;
    for (const FitRow &row : rows) {
        if (!row.pod)
            continue;
        all << row.instanceType;
        for (const QString &caveat : caveatsOf(*row.pod)) {
            if (QStringList &types = typesOf[caveat]; !types.endsWith(row.instanceType))
                types << row.instanceType;
        }
    }
    QStringList lines;
    for (const auto &[caveat, types] : typesOf.asKeyValueRange()) {
        const int more = static_cast<int>(types.size()) - 1;
        const QString whose =
            more == 0 ? types.first() : FitTab::tr("%1 and %n more", nullptr, more).arg(types.first());
        lines << (types.size() == all.size() ? caveat : whose + ": " + caveat);
    }
    return lines.join(u'\n');
}

} // namespace

FitTab::FitTab(Document &document, QWidget *empty)
    : Page(document), m_empty(empty), m_model(new FitModel(this)), m_shown(new QSortFilterProxyModel(this)),
      m_matrix(new QTableView), m_caveats(new Banner("fitCaveats")), m_chosen(new Card),
      m_preview(parts::action("previewFit", tr("Preview"), "preview", this,
                              [this] {
                                  const FitRow &row = m_model->row(chosenCell());
                                  emit previewRequested({.instanceType = row.instanceType,
                                                         .market = row.market,
                                                         .role = Scenario::Role::Worker});
                              })),
      m_verdict(new Banner("verdict")), m_assumptions(parts::paragraph({}, true)),
      m_chart(new StackedChart(StackedChart::Scale::Percent)),
      m_figures(new RowView("nodeUse", {tr("One full node"), tr("System"), tr("These pods"), tr("Unused")}))
{
    m_content = parts::splitAcross("fitColumns", makeMatrix(), makeDetails(), {620, 420});
    QVBoxLayout *layout = parts::column(this);
    layout->addWidget(m_caveats);
    layout->addWidget(m_empty, 1);
    layout->addWidget(m_content, 1);
}

QWidget *FitTab::makeMatrix()
{
    m_shown->setSourceModel(m_model);
    m_shown->setFilterRole(FitModel::titleRole);
    m_shown->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_shown->setSortRole(FitModel::podsRole);
    m_matrix->setObjectName("fitMatrix");
    m_matrix->setAccessibleName(tr("Instance types on pools"));
    m_matrix->setModel(m_shown);
    m_matrix->setItemDelegate(new FitCellPainter(m_model, m_shown));
    m_matrix->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_matrix->horizontalHeader()->setSortIndicatorClearable(true);
    m_matrix->setSortingEnabled(true);
    m_matrix->setSelectionMode(QAbstractItemView::SingleSelection);
    m_matrix->setTabKeyNavigation(false);
    m_matrix->setShowGrid(false);
    m_matrix->setCornerButtonEnabled(false);
    m_matrix->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_matrix->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + theme::wide + theme::tight);
    m_matrix->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_matrix->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_matrix->horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance(tr("%1, if at all").arg(100))
                                                        + theme::section);
    QLineEdit *filter = parts::searchField("fitFilter", tr("Filter"));
    connect(filter, &QLineEdit::textChanged, m_shown, &QSortFilterProxyModel::setFilterFixedString);
    connect(m_matrix->selectionModel(), &QItemSelectionModel::currentChanged, this, &FitTab::showChosen);
    auto *card = new Card(tr("Workers on an empty node"), m_matrix);
    card->addActions({filter});
    card->body()->addWidget(parts::paragraph(
        tr("A bar is the share of a node that the pods use. Grey fits, but leaves much unused."), true));
    return card;
}

QWidget *FitTab::makeDetails()
{
    m_figures->setFrameShape(QFrame::NoFrame);
    m_figures->stretchColumn(0);
    m_assumptions->setObjectName("assumptions");
    auto *details = new QWidget;
    QVBoxLayout *layout = parts::column(details);
    for (QWidget *part : std::initializer_list<QWidget *>{m_verdict, m_chart, m_figures, m_assumptions})
        layout->addWidget(part);
    layout->addStretch(1);
    m_chosen->addActions({parts::button(m_preview)});
    m_chosen->body()->addWidget(parts::scrolled(details), 1);
    return m_chosen;
}

void FitTab::refresh()
{
    const bool hasWorkers = std::ranges::count(environment().pools, false, &NodePool::isControlPlane) > 0;
    m_empty->setVisible(!hasWorkers);
    m_content->setVisible(hasWorkers);
    m_fitting.start(
        [this, hasWorkers, analysis = document().analysis(), nodePools = pricedPools()](const std::stop_token &stop) {
            const std::vector<FitRow> rows = hasWorkers ? FitRow::allOf(*analysis, stop) : std::vector<FitRow>();
            return [this, rows, caveats = caveatsOfRows(rows), pools = workerPools(nodePools)] {
                m_model->setMatrix(rows, pools);
                m_caveats->display(Severity::Info, caveats);
                if (!m_matrix->currentIndex().isValid())
                    m_matrix->setCurrentIndex(m_shown->index(0, 0));
                showChosen();
            };
        });
}

QModelIndex FitTab::chosenCell() const
{
    return m_shown->mapToSource(m_matrix->currentIndex());
}

void FitTab::showChosen()
{
    const QModelIndex cell = chosenCell();
    FitAccount account = cell.isValid() ? m_model->row(cell).explainOn(m_model->pool(cell)) : FitAccount();
    m_chart->setVisible(account.fit.fits());
    m_figures->setVisible(account.fit.fits());
    m_preview->setEnabled(cell.isValid());
    if (!cell.isValid()) {
        m_chosen->setTitle({});
        m_assumptions->clear();
        m_verdict->display(Severity::Info,
                           tr("Choose a cell to see why. The pods are workers, with all patches applied."));
        return;
    }
    const FitRow &row = m_model->row(cell);
    const NodePool &pool = m_model->pool(cell).pool();
    m_chosen->setTitle(tr("%1 on %2").arg(row.instanceType, pool.name));
    for (const QString &caveat : row.pod ? caveatsOf(*row.pod) : QStringList())
        account.assumptions.removeAll(caveat);
    m_assumptions->setText(account.assumptions.join("\n\n"));
    if (!account.fit.fits()) {
        m_verdict->display(account.fit.isMarginal ? Severity::Warning : Severity::Error, account.reasons.join("\n\n"));
        return;
    }
    const QString size = pool.sizeOf(nodeOfFit(pool, account.fit));
    QString fits =
        account.fit.madeNode
            ? tr("%1 makes a %2 for it, which takes %n pod(s).", nullptr, account.fit.podsPerNode).arg(pool.name, size)
            : tr("Each node of %1 takes %n pod(s) of %2.", nullptr, account.fit.podsPerNode)
                  .arg(pool.name, row.instanceType);
    if (const Usd price = podPriceOf(pool, account.fit)) {
        fits += u' ' + podPriceText({.uses = nodeUse(pool, account, *row.pod), .size = size, .usdPerPod = price});
        m_assumptions->setText((account.assumptions << prices().caption()).join("\n\n"));
    }
    if (isPassedOver(m_model->pool(cell), *row.pod, m_model->pools()))
        fits += u' ' + tr("Karpenter takes another NodePool first.");
    m_verdict->display(account.fit.isMarginal ? Severity::Warning : Severity::Info,
                       account.fit.isMarginal ? fits + u' ' + tr("That rests on the assumptions below.") : fits);
    showNodeUse(pool, account, *row.pod);
}

void FitTab::showNodeUse(const NodePool &pool, const FitAccount &account, const PodNeeds &pod)
{
    QStringList bars;
    QList<StackedChart::Part> shares{{tr("System"), {}, theme::Role::Muted},
                                     {tr("These pods"), {}, theme::Role::Accent},
                                     {tr("Unused"), {}, theme::Role::Warning}};
    std::vector<TableRow> rows;
    for (const NodeUse &use : nodeUse(pool, account, pod)) {
        const Quantity total = use.reserved + use.used + use.stranded;
        TableRow row{.cells = {amountText(use.resource, total)}};
        for (int part = 0; const Quantity amount : {use.reserved, use.used, use.stranded}) {
            shares[part++].amounts << 100.0 * static_cast<double>(amount.milli()) / static_cast<double>(total.milli());
            row.cells.emplace_back(resourceFigure(use.resource, amount));
        }
        rows.push_back(std::move(row));
        bars << resourceTitle(use.resource);
    }
    m_figures->setRows(std::move(rows));
    m_figures->fitHeightToRows();
    m_chart->setBars(bars, shares);
}

} // namespace pw
