#include "theme/Style.h"

#include "theme/Shapes.h"
#include "theme/Theme.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QPainter>
#include <QStyleOption>

namespace pw::theme {
namespace {

bool has(const QStyleOption &option, QStyle::StateFlag flag)
{
    return option.state.testFlag(flag);
}

bool isHovered(const QStyleOption &option)
{
    return has(option, QStyle::State_Enabled) && has(option, QStyle::State_MouseOver);
}

bool isPrimary(const QStyleOption &option, const QWidget *widget)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(&option);
    return has(option, QStyle::State_Enabled)
           && ((button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton))
               || (widget != nullptr && widget->property(Style::primaryProperty).toBool()));
}

QColor solidAccent()
{
    return QApplication::palette().color(QPalette::Highlight);
}

QColor controlOutline(const QStyleOption &option)
{
    if (!has(option, QStyle::State_Enabled))
        return color(Ground::Border);
    return isHovered(option) ? fill(Role::Muted) : QApplication::palette().color(QPalette::Mid);
}

QColor inkOf(const QStyleOption &option, Role role)
{
    return has(option, QStyle::State_Enabled) ? color(role) : option.palette.color(QPalette::Disabled, QPalette::Text);
}

void paintFocusRing(QPainter &painter, const QRect &place)
{
    paintBox(painter, place, {}, fill(Role::Accent), radius);
    paintBox(painter, place.adjusted(1, 1, -1, -1), {}, fill(Role::Accent), radius - 1);
}

void paintButton(QPainter &painter, const QStyleOption &option, const QWidget *widget)
{
    const bool isDown = has(option, QStyle::State_Sunken);
    if (isPrimary(option, widget)) {
        paintBox(painter, option.rect, solidAccent().darker(isDown ? 125 : isHovered(option) ? 110 : 100), {}, radius);
    } else if (has(option, QStyle::State_On)) {
        paintBox(painter, option.rect, tint(Role::Accent), {}, radius);
    } else if (has(option, QStyle::State_AutoRaise)) {
        if (has(option, QStyle::State_Enabled))
            paintBox(painter, option.rect, color(isDown ? Ground::Border : Ground::Track), {}, radius);
    } else {
        paintBox(painter, option.rect,
                 color(isDown              ? Ground::Track
                       : isHovered(option) ? Ground::Hover
                                           : Ground::Card),
                 controlOutline(option), radius);
    }
}

void paintField(QPainter &painter, const QStyleOption &option)
{
    paintBox(painter, option.rect, color(has(option, QStyle::State_Enabled) ? Ground::Card : Ground::Hover),
             controlOutline(option), radius);
    if (has(option, QStyle::State_HasFocus))
        paintFocusRing(painter, option.rect);
}

void paintChoiceMark(QPainter &painter, const QStyleOption &option, bool isRound)
{
    const QRectF place(option.rect);
    const bool isOn = has(option, QStyle::State_On);
    const bool isFilled = isOn || has(option, QStyle::State_NoChange);
    const QColor solid = has(option, QStyle::State_Enabled) ? solidAccent() : fill(Role::Muted);
    paintBox(painter, place, isFilled ? solid : color(Ground::Card), isFilled ? solid : inkOf(option, Role::Muted),
             isRound ? place.width() / 2 : tight);
    if (!isFilled)
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(place.center());
    painter.setPen(QPen(Qt::white, isRound ? 6 : 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (isRound)
        painter.drawPoint(QPointF());
    else
        painter.drawPolyline(isOn ? QPolygonF({{-3.8, 0.2}, {-1.2, 2.8}, {3.8, -2.8}})
                                  : QPolygonF({{-3.5, 0}, {0, 0}, {3.5, 0}}));
    painter.restore();
}

void paintRule(QPainter &painter, const QRect &above)
{
    painter.fillRect(above.left(), above.bottom(), above.width(), 1, color(Ground::Border));
}

void paintItemGround(QPainter &painter, const QStyleOption &option)
{
    const auto *item = qstyleoption_cast<const QStyleOptionViewItem *>(&option);
    if (has(option, QStyle::State_Selected))
        painter.fillRect(option.rect, tint(Role::Accent));
    else if (item != nullptr && item->backgroundBrush.style() != Qt::NoBrush)
        painter.fillRect(option.rect, item->backgroundBrush);
    else if (isHovered(option))
        painter.fillRect(option.rect, color(Ground::Hover));
}

void paintTab(QPainter &painter, const QStyleOption &option)
{
    paintRule(painter, option.rect);
    const QRect line(option.rect.left() + tight, option.rect.bottom() - 1, option.rect.width() - gap, 2);
    if (has(option, QStyle::State_Selected) || isHovered(option))
        painter.fillRect(line, fill(has(option, QStyle::State_Selected) ? Role::Accent : Role::Muted));
}

void paintProgress(QPainter &painter, const QStyleOptionProgressBar &bar)
{
    QRectF track(bar.rect.left(), bar.rect.center().y() - 2, bar.rect.width(), radius);
    paintBox(painter, track, color(Ground::Track), {}, radius / 2.0);
    track.setWidth(track.width() * std::max(bar.progress - bar.minimum, 0) / (bar.maximum - bar.minimum));
    paintBox(painter, track, fill(Role::Accent), {}, radius / 2.0);
}

} // namespace

template<class Option>
void Style::drawInked(ControlElement element, const QStyleOption *option, QPainter *painter, const QWidget *widget,
                      const QColor &ink) const
{
    Option inked = *static_cast<const Option *>(option);
    inked.state.setFlag(State_Selected, false);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText})
        inked.palette.setColor(role, ink);
    QProxyStyle::drawControl(element, &inked, painter, widget);
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                          const QWidget *widget) const
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    const auto *header = qstyleoption_cast<const QStyleOptionHeader *>(option);
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        return paintButton(*painter, *option, widget);
    case PE_PanelLineEdit:
        if (frame != nullptr && frame->lineWidth > 0)
            paintField(*painter, *option);
        else if (widget == nullptr || widget->parent() == nullptr
                 || (!widget->parent()->inherits("QComboBox") && !widget->parent()->inherits("QAbstractSpinBox")))
            painter->fillRect(option->rect, color(Ground::Card));
        return;
    case PE_FrameFocusRect:
        if (has(*option, State_KeyboardFocusChange) && isPrimary(*option, widget))
            paintBox(*painter, option->rect.adjusted(2, 2, -2, -2), {}, Qt::white, tight);
        else if (has(*option, State_KeyboardFocusChange))
            paintBox(*painter, option->rect, {}, fill(Role::Accent), tight);
        return;
    case PE_Frame:
    case PE_FrameGroupBox:
        return paintBox(*painter, option->rect, {}, color(Ground::Border), 2);
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        return paintBox(*painter, option->rect, color(Ground::Card), option->palette.color(QPalette::Mid), 0);
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        return paintChoiceMark(*painter, *option, element == PE_IndicatorRadioButton);
    case PE_PanelItemViewItem:
    case PE_PanelItemViewRow:
        return paintItemGround(*painter, *option);
    case PE_IndicatorBranch:
        if (has(*option, State_Children))
            paintChevron(*painter, option->rect, has(*option, State_Open) ? Qt::DownArrow : Qt::RightArrow,
                         color(Role::Muted));
        return;
    case PE_IndicatorArrowDown:
        return paintChevron(*painter, option->rect, Qt::DownArrow, inkOf(*option, Role::Muted));
    case PE_IndicatorArrowRight:
        return paintChevron(*painter, option->rect, Qt::RightArrow, inkOf(*option, Role::Muted));
    case PE_IndicatorHeaderArrow:
        return paintChevron(*painter, option->rect,
                            header != nullptr && header->sortIndicator == QStyleOptionHeader::SortUp ? Qt::DownArrow
                                                                                                     : Qt::UpArrow,
                            color(Role::Muted));
    case PE_FrameTabBarBase:
        return paintRule(*painter, option->rect);
    case PE_FrameMenu:
    case PE_FrameLineEdit:
    case PE_FrameTabWidget:
    case PE_FrameDefaultButton:
    case PE_PanelScrollAreaCorner:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                        const QWidget *widget) const
{
    const bool isSelected = has(*option, State_Selected);
    const auto *bar = qstyleoption_cast<const QStyleOptionProgressBar *>(option);
    switch (element) {
    case CE_PushButtonLabel:
        return drawInked<QStyleOptionButton>(element, option, painter, widget,
                                             isPrimary(*option, widget)
                                                 ? QColor(Qt::white)
                                                 : inkOf(*option, has(*option, State_On) ? Role::Accent : Role::Text));
    case CE_ItemViewItem: {
        // A chosen row is tinted, and keeps the colours of its cells.
        QStyleOptionViewItem item = *static_cast<const QStyleOptionViewItem *>(option);
        if (isSelected)
            item.backgroundBrush = tint(Role::Accent);
        return drawInked<QStyleOptionViewItem>(element, &item, painter, widget, option->palette.color(QPalette::Text));
    }
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
    case CE_MenuBarEmptyArea:
        painter->fillRect(option->rect, color(Ground::Card));
        return paintRule(*painter, option->rect);
    case CE_HeaderLabel:
        painter->setFont(font(TextStyle::SmallStrong));
        return drawInked<QStyleOptionHeader>(element, option, painter, widget, color(Role::Muted));
    case CE_TabBarTabShape:
        return paintTab(*painter, *option);
    case CE_TabBarTabLabel:
        return drawInked<QStyleOptionTab>(element, option, painter, widget,
                                          inkOf(*option, isSelected ? Role::Accent : Role::Muted));
    case CE_ToolButtonLabel: {
        QStyleOptionToolButton label = *static_cast<const QStyleOptionToolButton *>(option);
        if (label.toolButtonStyle == Qt::ToolButtonTextBesideIcon && !label.icon.isNull())
            label.rect.adjust(tight, 0, 0, 0);
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    case CE_MenuBarItem:
        drawControl(CE_MenuBarEmptyArea, option, painter, widget);
        if (isSelected)
            paintBox(*painter, option->rect.adjusted(0, 1, 0, -2), tint(Role::Accent), {}, tight);
        return drawItemText(painter, option->rect, Qt::AlignCenter | Qt::TextHideMnemonic, option->palette, true,
                            static_cast<const QStyleOptionMenuItem *>(option)->text, QPalette::Text);
    case CE_MenuItem:
        if (isSelected && has(*option, State_Enabled))
            paintBox(*painter, option->rect, tint(Role::Accent), {}, tight);
        return drawInked<QStyleOptionMenuItem>(element, option, painter, widget, inkOf(*option, Role::Text));
    case CE_Splitter:
        if (isHovered(*option)) {
            QRect grip(QPoint(), has(*option, State_Horizontal) ? QSize(tight, 2 * wide) : QSize(2 * wide, tight));
            grip.moveCenter(option->rect.center());
            paintBox(*painter, grip, fill(Role::Muted), {}, 2);
        }
        return;
    case CE_ProgressBar:
        // Fusion animates one that has no end.
        if (bar != nullptr && bar->maximum > bar->minimum)
            return paintProgress(*painter, *bar);
        [[fallthrough]];
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                               const QWidget *widget) const
{
    const auto paintArrow = [&](SubControl part, Qt::ArrowType direction) {
        paintChevron(*painter, subControlRect(control, option, part, widget).translated(-2, 0), direction,
                     inkOf(*option, Role::Muted));
    };
    switch (control) {
    case CC_ComboBox:
        paintField(*painter, *option);
        return paintArrow(SC_ComboBoxArrow, Qt::DownArrow);
    case CC_SpinBox:
        paintField(*painter, *option);
        if (option->subControls.testFlag(SC_SpinBoxUp)) {
            paintArrow(SC_SpinBoxUp, Qt::UpArrow);
            paintArrow(SC_SpinBoxDown, Qt::DownArrow);
        }
        return;
    case CC_ToolButton: {
        // Fusion puts the mark of a menu in a corner.
        QStyleOptionToolButton button = *static_cast<const QStyleOptionToolButton *>(option);
        const bool hasMark = button.features.testFlag(QStyleOptionToolButton::HasMenu)
                             && !button.features.testFlag(QStyleOptionToolButton::MenuButtonPopup);
        button.features.setFlag(QStyleOptionToolButton::HasMenu,
                                button.features.testFlag(QStyleOptionToolButton::MenuButtonPopup));
        QProxyStyle::drawComplexControl(control, &button, painter, widget);
        if (hasMark && button.toolButtonStyle != Qt::ToolButtonIconOnly)
            paintChevron(*painter, option->rect.adjusted(option->rect.width() - wide - tight, 0, -tight, 0),
                         Qt::DownArrow, inkOf(*option, Role::Muted));
        return;
    }
    case CC_ScrollBar: {
        const bool isInUse = isHovered(*option) || has(*option, State_Sunken);
        const int inset = isInUse ? 2 : 3;
        return paintBox(
            *painter,
            subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(inset, inset, -inset, -inset),
            isInUse ? color(Role::Muted) : fill(Role::Muted), {}, 3);
    }
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace pw::theme
