#include "widgets/ObjectDiffView.h"

#include "itemmodels/ObjectDiffModel.h"
#include "theme/Theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace pw {
namespace {

/// Wraps a long line below its own indentation, so that nothing is cut off in a narrow column.
class WrappedLineDelegate : public QStyledItemDelegate {
public:
    explicit WrappedLineDelegate(QTableView *view) : QStyledItemDelegate(view), m_view(view) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        if (const QVariant background = index.data(Qt::BackgroundRole); background.isValid())
            painter->fillRect(option.rect, background.value<QColor>());
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(theme::color(theme::Role::Accent));
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
        }
        painter->setFont(m_font);
        painter->setPen(index.data(Qt::ForegroundRole).value<QColor>());
        painter->drawText(option.rect.adjusted(theme::tight, 0, 0, 0), Qt::AlignTop, wrapped(index).join(u'\n'));
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const override
    {
        return {0, static_cast<int>(wrapped(index).size()) * QFontMetrics(m_font).lineSpacing() + 1};
    }

private:
    [[nodiscard]] QStringList wrapped(const QModelIndex &index) const
    {
        constexpr qsizetype narrowest = 16;
        const double room = m_view->columnWidth(index.column()) - theme::gap;
        const qsizetype width =
            std::max(static_cast<qsizetype>(room / QFontMetricsF(m_font).horizontalAdvance(u'x')), narrowest);
        QString rest = index.data().toString();
        const qsizetype start = std::find_if(rest.begin() + std::min<qsizetype>(2, rest.size()), rest.end(),
                                             [](QChar c) { return c != u' '; })
                                - rest.begin();
        const qsizetype indent = std::min(start + 2, width / 2);
        QStringList lines;
        while (rest.size() > width) {
            const qsizetype space = rest.lastIndexOf(u' ', width);
            const qsizetype cut = space > std::max(start, indent) + 2 ? space : width;
            lines << rest.left(cut);
            rest = QString(indent, u' ') + rest.mid(cut).trimmed();
        }
        return lines << rest;
    }

    QTableView *m_view;
    QFont m_font = theme::fixedFont();
};

} // namespace

ObjectDiffView::ObjectDiffView() : m_model(new ObjectDiffModel(this))
{
    setObjectName("objectDiff");
    setAccessibleName(tr("Before and after"));
    setModel(m_model);
    setItemDelegate(new WrappedLineDelegate(this));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setHighlightSections(false);
    connect(this, &QTableView::clicked, this, &ObjectDiffView::choose);
}

void ObjectDiffView::setObjects(const Value &before, const Value &after, const QString &beforeTitle,
                                const QString &afterTitle)
{
    m_model->setTitles({beforeTitle, afterTitle});
    if (before == m_before && after == m_after)
        return;
    m_before = before;
    m_after = after;
    refill();
}

void ObjectDiffView::setOnlyChanges(bool onlyChanges)
{
    m_onlyChanges = onlyChanges;
    refill();
}

void ObjectDiffView::refill()
{
    const int scrolled = verticalScrollBar()->value();
    m_model->compare(m_before, m_after, m_onlyChanges);
    fitRows();
    updateGeometries();
    verticalScrollBar()->setValue(scrolled);
}

void ObjectDiffView::choose(const QModelIndex &index)
{
    if (!index.isValid() || !m_model->row(index.row()).isChanged)
        return;
    const auto &[before, after] = m_model->row(index.row()).sides;
    if (after && (index.column() == 1 || !before))
        emit changeChosen(after->path, true);
    else if (before)
        emit changeChosen(before->path, false);
}

void ObjectDiffView::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitRows();
}

/// resizeRowsToContents() would leave room for the hidden header's numbers.
void ObjectDiffView::fitRows()
{
    for (int row = 0; row < m_model->rowCount({}); ++row)
        setRowHeight(row, sizeHintForRow(row));
}

void ObjectDiffView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose(currentIndex());
    else
        QTableView::keyPressEvent(event);
}

} // namespace pw
