#include "widgets/TabOrder.h"

#include <QFormLayout>
#include <QGridLayout>

namespace pw {
namespace {

/// Row and column.
std::pair<int, int> cellOf(QLayout *layout, int index)
{
    std::pair cell(index, 0);
    if (const auto *grid = qobject_cast<QGridLayout *>(layout)) {
        int span = 0;
        grid->getItemPosition(index, &cell.first, &cell.second, &span, &span);
    } else if (const auto *form = qobject_cast<QFormLayout *>(layout)) {
        QFormLayout::ItemRole role{};
        form->getItemPosition(index, &cell.first, &role);
        cell.second = role;
    }
    return cell;
}

QList<QWidget *> laidOutWidgets(QLayout *layout)
{
    std::multimap<std::pair<int, int>, QLayoutItem *> items;
    for (int index = 0; layout != nullptr && index < layout->count(); ++index)
        items.emplace(cellOf(layout, index), layout->itemAt(index));
    QList<QWidget *> widgets;
    for (const auto &[cell, item] : items)
        widgets << (item->widget() != nullptr ? QList{item->widget()} : laidOutWidgets(item->layout()));
    return widgets;
}

QList<QWidget *> childrenInReadingOrder(QWidget *parent)
{
    const QList<QWidget *> laidOut = laidOutWidgets(parent->layout());
    QList<QWidget *> others = parent->findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    others.removeIf([&](QWidget *child) { return laidOut.contains(child); });
    std::ranges::stable_sort(others, {}, [](const QWidget *child) { return std::pair(child->y(), child->x()); });
    return laidOut + others;
}

} // namespace

QList<QWidget *> tabStops(QWidget *root)
{
    QList<QWidget *> stops;
    for (QWidget *child : childrenInReadingOrder(root)) {
        if (!child->isVisible() || !child->isEnabled() || child->isWindow())
            continue;
        if ((child->focusPolicy() & Qt::TabFocus) != 0 && child->focusProxy() == nullptr)
            stops << child;
        stops << tabStops(child);
    }
    return stops;
}

bool focusNextStop(QWidget *window, bool forwards)
{
    const QList<QWidget *> stops = tabStops(window);
    const qsizetype current = stops.indexOf(window->focusWidget());
    if (current < 0)
        return false;
    // Styles draw the focus only once they know that the keyboard is in use.
    window->setAttribute(Qt::WA_KeyboardFocusChange);
    stops[(current + (forwards ? 1 : stops.size() - 1)) % stops.size()]->setFocus(forwards ? Qt::TabFocusReason
                                                                                           : Qt::BacktabFocusReason);
    return true;
}

} // namespace pw
