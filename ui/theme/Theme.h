#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

namespace pw::theme {

enum class Mode { System, Light, Dark };

/// What a colour means. Pages name roles, never colours.
enum class Role { Text, Muted, Accent, Error, Warning, Added, Removed };

/// The one scale of spacing.
constexpr int tight = 4;
constexpr int gap = 8;
constexpr int margin = 12;
constexpr int wide = 16;
constexpr int section = 24;

/// Sets the application's style and palette.
void apply(Mode mode);

/// For text and lines on the window's background.
QColor color(Role role);
/// For backgrounds that ordinary text stays readable on.
QColor tint(Role role);
/// The n-th colour of a chart.
QColor seriesColor(int index);

/// An icon from resources/icons that follows the palette.
QIcon icon(const QString &name, Role role = Role::Text);
QFont fixedFont();

} // namespace pw::theme
