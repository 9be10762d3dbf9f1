#include "theme/Style.h"
#include "theme/Theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QStyleOption>

namespace pw::theme {
namespace {

/// Buttons, fields and boxes share it, so that a row of them lines up.
int controlHeight(const QStyleOption &option)
{
    return option.fontMetrics.height() + margin + 2;
}

bool hasOwnFrame(const QStyleOption *option)
{
    const auto *frame = qstyleoption_cast<const QStyleOptionFrame *>(option);
    return frame != nullptr && frame->lineWidth > 0;
}

} // namespace

int Style::pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const
{
    switch (metric) {
    case PM_SplitterWidth:
    case PM_ScrollBarExtent:
        return margin;
    case PM_ScrollBarSliderMin:
        return 2 * wide;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
    case PM_ButtonIconSize:
        return wide;
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
    case PM_MenuBarHMargin:
    case PM_ToolTipLabelFrameWidth:
        return radius;
    case PM_MenuVMargin:
    case PM_MenuHMargin:
        return tight;
    case PM_MenuPanelWidth:
        return 1;
    case PM_HeaderMargin:
        return gap;
    case PM_FocusFrameHMargin:
        // Item views pad their text by one more than this.
        return qobject_cast<const QAbstractItemView *>(widget) != nullptr ? gap - 1 : 2;
    case PM_MessageBoxIconSize:
        return 2 * wide;
    case PM_TabBarTabShiftVertical:
    case PM_TabBarTabOverlap:
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical:
        return 0;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget, QStyleHintReturn *answer) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_UnderlineShortcut:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
        return 0;
    case SH_Table_GridLineColor:
        return static_cast<int>(color(Ground::Border).rgba());
    case SH_FormLayoutLabelAlignment:
        return (Qt::AlignLeft | Qt::AlignVCenter).toInt();
    default:
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                              const QWidget *widget) const
{
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_PushButton:
        return {contents.width() + section, std::max(contents.height(), controlHeight(*option))};
    case CT_ToolButton:
        return {size.width() + radius, std::max(size.height(), controlHeight(*option))};
    case CT_LineEdit:
        return hasOwnFrame(option) ? QSize(size.width() + margin, controlHeight(*option)) : size;
    case CT_ComboBox:
    case CT_SpinBox:
        return {size.width() + margin, controlHeight(*option)};
    case CT_TabBarTab:
        return {size.width(), controlHeight(*option) + tight};
    case CT_HeaderSection:
        return {size.width(), std::max(contents.height(), size.height() - tight)};
    case CT_ItemViewItem:
        return {size.width(), std::max(size.height(), option->fontMetrics.height() + margin)};
    case CT_MenuItem:
        return {size.width() + gap, size.height() + (size.height() > option->fontMetrics.height() ? radius : 0)};
    default:
        return size;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption *option, const QWidget *widget) const
{
    if (element == SE_PushButtonFocusRect)
        return option->rect;
    const QRect place = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents && hasOwnFrame(option) ? place.adjusted(radius, 0, -radius, 0) : place;
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                            const QWidget *widget) const
{
    const auto *bar = qstyleoption_cast<const QStyleOptionSlider *>(option);
    if (control != CC_ScrollBar || bar == nullptr) {
        const QRect place = QProxyStyle::subControlRect(control, option, part, widget);
        const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField)
                            || (control == CC_SpinBox && part == SC_SpinBoxEditField);
        return isText ? place.adjusted(radius, 0, 0, 0) : place;
    }
    // A scroll bar has no arrows, so its groove is all of it.
    const bool isUpright = bar->orientation == Qt::Vertical;
    const int length = isUpright ? bar->rect.height() : bar->rect.width();
    const qint64 range = static_cast<qint64>(bar->maximum) - bar->minimum + bar->pageStep;
    const int handle =
        std::min(length, std::max(pixelMetric(PM_ScrollBarSliderMin, option, widget),
                                  static_cast<int>(qint64{bar->pageStep} * length / std::max(range, qint64{1}))));
    const int start =
        sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, length - handle, bar->upsideDown);
    const auto span = [&](int from, int to) {
        return isUpright ? QRect(0, from, bar->rect.width(), to - from) : QRect(from, 0, to - from, bar->rect.height());
    };
    switch (part) {
    case SC_ScrollBarGroove:
        return span(0, length);
    case SC_ScrollBarSlider:
        return span(start, start + handle);
    case SC_ScrollBarSubPage:
        return span(0, start);
    case SC_ScrollBarAddPage:
        return span(start + handle, length);
    default:
        return {};
    }
}

QIcon Style::standardIcon(StandardPixmap kind, const QStyleOption *option, const QWidget *widget) const
{
    switch (kind) {
    case SP_MessageBoxInformation:
        return icon("info", Role::Accent);
    case SP_MessageBoxQuestion:
        return icon("help", Role::Accent);
    case SP_MessageBoxWarning:
        return icon("warning", Role::Warning);
    case SP_MessageBoxCritical:
        return icon("error", Role::Error);
    case SP_LineEditClearButton:
    case SP_TabCloseButton:
    case SP_DialogCloseButton:
        return icon("close", Role::Muted);
    case SP_CommandLink:
        return icon("right", Role::Accent);
    default:
        return QProxyStyle::standardIcon(kind, option, widget);
    }
}

void Style::polish(QWidget *widget)
{
    QProxyStyle::polish(widget);
    if (auto *header = qobject_cast<QHeaderView *>(widget))
        header->setHighlightSections(false);
    else if (auto *view = qobject_cast<QAbstractItemView *>(widget))
        view->viewport()->setAttribute(Qt::WA_Hover);
    // The bar has no ground of its own.
    if (widget->inherits("QScrollBar"))
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
}

} // namespace pw::theme
