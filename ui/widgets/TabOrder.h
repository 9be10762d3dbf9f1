#pragma once

#include <QWidget>

namespace pw {

/// What Tab stops at below `root`, in the order of the layouts. Qt's own order is that in which widgets were added,
/// which pages and rows that are made on demand get wrong.
QList<QWidget *> tabStops(QWidget *root);

/// For a window's focusNextPrevChild(). False if the focus is nowhere among the stops.
bool focusNextStop(QWidget *window, bool forwards);

} // namespace pw
