#include "ui/WindowFaults.h"

#include "widgets/TabOrder.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>
#include <QTreeView>

namespace pw::test {
namespace {

QString describe(const QWidget *widget)
{
    QStringList names;
    for (const QObject *each = widget; each != nullptr && names.size() < 4; each = each->parent())
        names.prepend(each->objectName().isEmpty() ? each->metaObject()->className() : each->objectName());
    return names.join(u'/');
}

bool isClipped(const QWidget *widget)
{
    const bool isTooNarrow = widget->width() < widget->minimumSizeHint().width();
    if (const auto *area = qobject_cast<const QScrollArea *>(widget))
        return area->horizontalScrollBar()->maximum() > 0;
    if (const auto *label = qobject_cast<const QLabel *>(widget))
        return label->wordWrap() ? !label->text().isEmpty() && label->height() < label->heightForWidth(label->width())
                                 : isTooNarrow;
    if (const auto *edit = qobject_cast<const QLineEdit *>(widget))
        return edit->text().isEmpty() && edit->fontMetrics().horizontalAdvance(edit->placeholderText()) > edit->width();
    const auto *button = qobject_cast<const QAbstractButton *>(widget);
    return button != nullptr && !button->text().isEmpty() && !button->inherits("QLineEditIconButton")
           && !button->hasHeightForWidth() && isTooNarrow;
}

} // namespace

QStringList clippedParts(QWidget &window)
{
    QStringList faults;
    if (const QSize needed = window.minimumSizeHint().expandedTo(window.size());
        needed.expandedTo(smallScreen) != smallScreen)
        faults << QString("the window needs %1×%2").arg(needed.width()).arg(needed.height());
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        if (widget->isVisible() && isClipped(widget))
            faults << describe(widget);
    }
    return faults;
}

QStringList unnamedControls(QWidget &window)
{
    QStringList faults;
    for (QWidget *stop : tabStops(&window)) {
        // For a combo box, Qt gives its current item as the name.
        const bool isNamed = !stop->accessibleName().isEmpty()
                             || (!stop->inherits("QComboBox")
                                 && !QAccessible::queryAccessibleInterface(stop)->text(QAccessible::Name).isEmpty());
        if (!isNamed && !stop->inherits("QTabBar"))
            faults << describe(stop);
    }
    return faults;
}

QStringList tabTraps(QWidget &window)
{
    QStringList faults;
    for (QWidget *stop : tabStops(&window)) {
        stop->setFocus();
        // Taking the focus may bring up more controls. In the editor Tab indents, and Esc leaves it.
        const QList<QWidget *> stops = tabStops(&window);
        if (!stops.contains(stop) || stop->objectName() == u"yamlEditor")
            continue;
        QTest::keyClick(stop, Qt::Key_Tab);
        if (window.focusWidget() != stops[(stops.indexOf(stop) + 1) % stops.size()])
            faults << describe(stop);
    }
    return faults;
}

QStringList unexplainedEmptyTables(QWidget &window)
{
    QStringList faults;
    for (const QTreeView *table : window.findChildren<QTreeView *>()) {
        if (table->inherits("pw::RowView") && table->isVisible() && table->model()->rowCount() == 0
            && table->accessibleDescription().isEmpty())
            faults << describe(table);
    }
    return faults;
}

} // namespace pw::test
