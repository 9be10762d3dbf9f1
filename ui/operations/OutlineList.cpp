#include "operations/OutlineList.h"

#include "theme/Pill.h"

#include "theme/Card.h"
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
        return {0, 2 * option.fontMetrics.height() + theme::margin + 2};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const std::vector<TableCell> &cells = m_view->rowAt(index).cells;

        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->fillRect(option.rect, option.palette.base());
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(m_view->hasFocus() ? QPen(theme::color(theme::Role::Accent)) : QPen(Qt::NoPen));
            painter->setBrush(theme::tint(theme::Role::Accent));
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -1.5), theme::radius, theme::radius);
        }
        QRect text = option.rect.adjusted(theme::gap, theme::radius + 1, -theme::gap, -theme::radius - 1);
        if (const TableCell &state = cells.at(OutlineState); !state.text.isEmpty()) {
            const QRect pill = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignRight | Qt::AlignVCenter,
                                                   Pill::sizeFor(state.text), text);
            Pill::paint(*painter, pill, state.text, state.color.value_or(theme::Role::Muted));
            text.setRight(pill.left() - theme::gap);
        }
        const auto draw = [&](const QString &line, theme::TextStyle style, theme::Role role, Qt::Alignment where) {
            painter->setFont(theme::font(style));
            painter->setPen(theme::color(role));
            painter->drawText(text, static_cast<int>(where),
                              painter->fontMetrics().elidedText(line, Qt::ElideMiddle, text.width()));
        };
        const QString &caption = cells.at(OutlineCaption).text;
        draw(cells.at(OutlineName).text, theme::TextStyle::Strong, theme::Role::Text,
             caption.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop);
        draw(caption, theme::TextStyle::Small, theme::Role::Muted, Qt::AlignBottom);
        painter->restore();
    }

private:
    RowView *m_view;
};

} // namespace

OutlineList::OutlineList(const QString &name, const QString &title) : RowView(name, {{}, {}, {}})
{
    setAccessibleName(title);
    setItemDelegate(new OutlineDelegate(this));
    setAlternatingRowColors(false);
    setAllColumnsShowFocus(false);
    setHeaderHidden(true);
    hideColumn(OutlineCaption);
    hideColumn(OutlineState);
    header()->setSectionResizeMode(QHeaderView::Stretch);
}

QWidget *OutlineList::onCard()
{
    auto *card = new Card({}, this);
    card->body()->setContentsMargins(QMargins() + theme::radius);
    card->setMinimumWidth(40 * fontMetrics().horizontalAdvance(u'x'));
    return card;
}

TableRow OutlineList::rowFor(const QString &name, const QString &caption, const QString &state, theme::Role role)
{
    const QString whole = QStringList{caption, name, state}.join(u'\n').trimmed();
    return {.cells = {TableCell(name).withToolTip(whole), caption, TableCell(state).withColor(role)}};
}

} // namespace pw
