#include "operations/OutlineList.h"

#include "theme/Pill.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace pw {
namespace {

enum OutlineColumn { OutlineName, OutlineCaption, OutlineState };

/// Paints a whole row into its first cell.
class OutlineDelegate : public QStyledItemDelegate {
public:
    explicit OutlineDelegate(RowView *view) : QStyledItemDelegate(view), m_view(view) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {0, 2 * option.fontMetrics.height() + theme::gap + 2};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const std::vector<TableCell> &cells = m_view->rowAt(index).cells;
        const QFontMetrics &metrics = option.fontMetrics;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->fillRect(option.rect, option.palette.base());
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(m_view->hasFocus() ? QPen(theme::color(theme::Role::Accent)) : QPen(Qt::NoPen));
            painter->setBrush(theme::tint(theme::Role::Accent));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(2.5, 1.5, -2.5, -1.5), theme::tight, theme::tight);
        }
        QRect text = option.rect.adjusted(theme::gap, theme::tight + 1, -theme::gap, -theme::tight - 1);
        if (const TableCell &state = cells.at(OutlineState); !state.text.isEmpty()) {
            const QRect pill = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignRight | Qt::AlignVCenter,
                                                   Pill::sizeFor(state.text), text);
            Pill::paint(*painter, pill, state.text, state.color.value_or(theme::Role::Muted));
            text.setRight(pill.left() - theme::gap);
        }
        const auto draw = [&](const QString &line, theme::Role role, Qt::Alignment where) {
            painter->setPen(theme::color(role));
            painter->drawText(text, static_cast<int>(where), metrics.elidedText(line, Qt::ElideMiddle, text.width()));
        };
        const QString &caption = cells.at(OutlineCaption).text;
        draw(caption, theme::Role::Muted, Qt::AlignTop);
        draw(cells.at(OutlineName).text, theme::Role::Text, caption.isEmpty() ? Qt::AlignVCenter : Qt::AlignBottom);
        painter->restore();
    }

private:
    RowView *m_view;
};

} // namespace

OutlineList::OutlineList() : RowView("planParts", {{}, {}, {}})
{
    setAccessibleName(tr("Parts of the plan"));
    setItemDelegate(new OutlineDelegate(this));
    setAlternatingRowColors(false);
    setAllColumnsShowFocus(false);
    setHeaderHidden(true);
    hideColumn(OutlineCaption);
    hideColumn(OutlineState);
    header()->setSectionResizeMode(QHeaderView::Stretch);
}

TableRow OutlineList::rowFor(const QString &name, const QString &caption, const QString &state, theme::Role role)
{
    const QString whole = QStringList{caption, name, state}.join(u'\n').trimmed();
    return {.cells = {TableCell(name).withToolTip(whole), caption, TableCell(state).withColor(role)}};
}

} // namespace pw
