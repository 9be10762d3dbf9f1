#pragma once

#include <QWidget>

// Each function looks at the visible parts of a window, and names those that have its fault.
namespace pw::test {

/// What a screen of 1366×768 leaves beside a panel and the title bar.
constexpr QSize smallScreen(1366, 700);

QStringList clippedParts(QWidget &window);
QStringList unnamedControls(QWidget &window);
/// Controls from which Tab does not lead to the next one.
QStringList tabTraps(QWidget &window);
QStringList unexplainedEmptyTables(QWidget &window);

} // namespace pw::test
