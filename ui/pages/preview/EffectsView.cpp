#include "pages/preview/EffectsView.h"

#include "theme/Pill.h"
#include "theme/Shapes.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace pw {
namespace {

enum EffectColumn { EffectText, EffectSource, EffectPresence, EffectTopic };

TableCell presenceCell(Step::Presence presence)
{
    switch (presence) {
    case Step::Presence::Shown:
        return TableCell::pill(EffectsView::tr("Shown"), theme::Role::Added);
    case Step::Presence::Missing:
        return TableCell::pill(EffectsView::tr("Missing"), theme::Role::Warning);
    case Step::Presence::Unknown:
        return TableCell::pill(EffectsView::tr("Unknown"), theme::Role::Muted);
    case Step::Presence::NotLive:
    case Step::Presence::Overridden:
        break;
    }
    return {};
}

/// A topic's heading is part of its first row, so the keyboard passes over it.
class EffectPainter : public QStyledItemDelegate {
public:
    EffectPainter(QListView *view, RowModel *rows) : QStyledItemDelegate(view), m_view(view), m_rows(rows) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const std::vector<TableCell> &cells = m_rows->rowAt(index).cells;
        const QRect row = option.rect.adjusted(0, headingHeight(index), 0, 0);
        painter->save();
        if (row.top() > option.rect.top()) {
            painter->setFont(m_headingFont);
            painter->setPen(theme::color(theme::Role::Muted));
            painter->drawText(option.rect.adjusted(theme::gap, 0, 0, -row.height() - 2), Qt::AlignBottom,
                              cells[EffectTopic].text.toUpper());
        }
        if (option.state.testFlag(QStyle::State_Selected))
            theme::paintBox(*painter, row, theme::tint(theme::Role::Accent), {}, theme::radius);
        else if (option.state.testFlag(QStyle::State_MouseOver))
            theme::paintBox(*painter, row, theme::color(theme::Ground::Hover), {}, theme::radius);
        int right = row.right() - theme::tight;
        for (const EffectColumn column : {EffectSource, EffectPresence}) {
            const QSize size = pillSize(cells[column].text);
            if (size.isEmpty())
                continue;
            right -= size.width();
            Pill::paint(*painter, {QPoint(right, row.center().y() - size.height() / 2 + 1), size}, cells[column].text,
                        cells[column].color.value_or(theme::Role::Muted));
            right -= theme::tight;
        }
        painter->setFont(m_view->font());
        painter->setPen(theme::color(theme::Role::Text));
        const QRectF room(row.left() + theme::gap, row.top(), textWidth(cells), row.height());
        painter->drawText(room, shortened(cells), wrapping());
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const override
    {
        const std::vector<TableCell> &cells = m_rows->rowAt(index).cells;
        QTextLayout layout(shortened(cells), m_view->font());
        layout.setTextOption(wrapping());
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
            line.setLineWidth(textWidth(cells));
        layout.endLayout();
        return {1, headingHeight(index) + layout.lineCount() * m_view->fontMetrics().height() + theme::margin};
    }

private:
    static QTextOption wrapping()
    {
        QTextOption option(Qt::AlignVCenter);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        return option;
    }

    [[nodiscard]] QSize pillSize(const QString &text) const
    {
        return text.isEmpty() ? QSize(0, 0) : Pill::sizeFor(text).boundedTo({m_view->width() / 3, theme::section * 2});
    }

    [[nodiscard]] int textWidth(const std::vector<TableCell> &cells) const
    {
        return std::max(m_view->viewport()->width() - pillSize(cells[EffectSource].text).width()
                            - pillSize(cells[EffectPresence].text).width() - theme::section,
                        theme::section);
    }

    [[nodiscard]] QString shortened(const std::vector<TableCell> &cells) const
    {
        constexpr int mostLines = 3;
        return m_view->fontMetrics().elidedText(cells[EffectText].text, Qt::ElideRight, mostLines * textWidth(cells));
    }

    [[nodiscard]] int headingHeight(const QModelIndex &index) const
    {
        const bool opensTopic =
            index.siblingAtColumn(EffectTopic).data() != index.sibling(index.row() - 1, EffectTopic).data();
        return opensTopic ? QFontMetrics(m_headingFont).height() + (index.row() == 0 ? theme::tight : theme::margin)
                          : 0;
    }

    QListView *m_view;
    RowModel *m_rows;
    QFont m_headingFont = theme::font(theme::TextStyle::SmallStrong);
};

} // namespace

EffectsView::EffectsView() : m_rows(new RowModel(QStringList(EffectTopic + 1), this))
{
    setObjectName("effects");
    setAccessibleName(tr("What the patches do"));
    setModel(m_rows);
    setItemDelegate(new EffectPainter(this, m_rows));
    setFrameShape(NoFrame);
    setResizeMode(Adjust);
    setWordWrap(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);
}

void EffectsView::display(const ShownPreview &shown)
{
    std::vector<TableRow> rows;
    rows.reserve(shown.effects.size());
    for (const Effect &effect : shown.effects) {
        const Cause &cause = shown.mainStepOf(effect.steps).cause;
        rows.push_back({.key = effect.text,
                        .cells = {effect.text,
                                  TableCell::pill(causeLabel(cause),
                                                  cause.origin.isUsers() ? theme::Role::Accent : theme::Role::Muted),
                                  presenceCell(presenceOf(shown.preview, effect.steps)), topicTitle(effect.topic)}});
    }
    const QScopedValueRollback updating(m_isUpdating, true);
    const QString current = m_rows->rowAt(currentIndex()).key;
    m_rows->setRows(std::move(rows));
    if (m_rows->rowAt(currentIndex()).key != current)
        setCurrentIndex({});
    scheduleDelayedItemsLayout();
}

void EffectsView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QListView::currentChanged(current, previous);
    if (!m_isUpdating)
        emit chosen();
}

void EffectsView::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (m_rows->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme::color(theme::Role::Muted));
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("No patch changes this object."));
}

} // namespace pw
