#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

namespace pw::theme {

enum class Mode { System, Light, Dark };

/// What a colour means. Pages name roles, never colours. Special sets apart what is neither good nor bad, as a hook.
enum class Role { Text, Muted, Accent, Error, Warning, Added, Removed, Special };

/// What lies behind and between things.
enum class Ground { Canvas, Card, Border, Track, Hover };

/// The one scale of spacing.
constexpr int tight = 4;
constexpr int gap = 8;
constexpr int margin = 12;
constexpr int wide = 16;
constexpr int section = 24;

/// Of the corners of a control, and of a card.
constexpr int radius = 6;
constexpr int cardRadius = 8;

/// Sets the application's style and palette.
void apply(Mode mode);

/// For text and lines.
QColor color(Role role);
QColor color(Ground ground);
/// For backgrounds on which both ordinary text and the role's own colour stay readable.
QColor tint(Role role);
/// For bars and dots, which carry no text.
QColor fill(Role role);
/// The n-th colour of a chart.
QColor seriesColor(int index);

/// An icon from resources/icons that follows the palette.
QIcon icon(const QString &name, Role role = Role::Text);

enum class TextStyle {
    /// Of a page, and the figure of a StatCard.
    Title,
    /// Of a card or a part of a page.
    Heading,
    Body,
    Strong,
    /// Notes and column headings.
    Small,
    /// Pills, and the names of groups.
    SmallStrong,
};
QFont font(TextStyle style);
QFont fixedFont();

} // namespace pw::theme
