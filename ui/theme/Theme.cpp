#include "theme/Theme.h"

#include "theme/Style.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>
#include <QToolTip>

namespace pw::theme {
namespace {

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QColor blend(const QColor &from, const QColor &to, float share)
{
    const auto mix = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

QPalette paletteFor(bool dark)
{
    const QColor canvas(dark ? 0x15171c : 0xf5f6f8);
    const QColor card(dark ? 0x1e2128 : 0xffffff);
    const QColor text(dark ? 0xe6e8ee : 0x1a2030);
    QPalette palette(card, canvas);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(text, canvas, 0.55F));
    }
    palette.setColor(QPalette::Base, card);
    palette.setColor(QPalette::AlternateBase, blend(card, text, 0.035F));
    palette.setColor(QPalette::ToolTipBase, card);
    palette.setColor(QPalette::PlaceholderText, QColor(dark ? 0x9ea6b6 : 0x5b6478));
    palette.setColor(QPalette::Highlight, QColor(dark ? 0x3869da : 0x2d62d6));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(dark ? 0x8ab4ff : 0x2458c9));
    palette.setColor(QPalette::Mid, blend(card, text, dark ? 0.2F : 0.19F));
    return palette;
}

/// Draws an SVG in the colour that its role has at the time of painting.
class RoleIconEngine : public QIconEngine {
public:
    RoleIconEngine(QString name, Role role) : m_name(std::move(name)), m_role(role) {}

    [[nodiscard]] QIconEngine *clone() const override { return new RoleIconEngine(m_name, m_role); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QPalette palette = QApplication::palette();
        const QColor ink = mode == QIcon::Disabled   ? palette.color(QPalette::Disabled, QPalette::Text)
                           : mode == QIcon::Selected ? palette.color(QPalette::HighlightedText)
                                                     : color(m_role);
        const QString key = QStringLiteral("pw/%1/%2/%3").arg(m_name, ink.name()).arg(size.width());
        QPixmap drawn;
        QFile file(":/icons/" + m_name + ".svg");
        if (QPixmapCache::find(key, &drawn) || !file.open(QIODevice::ReadOnly))
            return drawn;
        drawn = QPixmap(size);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        QSvgRenderer(file.readAll().replace("currentColor", ink.name().toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    QString m_name;
    Role m_role;
};

} // namespace

void apply(Mode mode)
{
    // Qt 6.4 cannot be asked for the system's scheme, but the palette it starts with tells.
    static const bool systemIsDark = isDark(QApplication::palette());
    if (dynamic_cast<Style *>(QApplication::style()) == nullptr)
        QApplication::setStyle(new Style);
    const QPalette palette = paletteFor(mode == Mode::System ? systemIsDark : mode == Mode::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

QColor color(Role role)
{
    const QPalette palette = QApplication::palette();
    const bool dark = isDark(palette);
    switch (role) {
    case Role::Muted:
        return palette.color(QPalette::PlaceholderText);
    case Role::Accent:
        return palette.color(QPalette::Link);
    case Role::Error:
    case Role::Removed:
        return QColor::fromRgb(dark ? 0xff8a80 : 0xbb2a24);
    case Role::Warning:
        return QColor::fromRgb(dark ? 0xf2bb55 : 0x8f5a00);
    case Role::Added:
        return QColor::fromRgb(dark ? 0x6fd394 : 0x14753c);
    case Role::Special:
        return QColor::fromRgb(dark ? 0xbda6ff : 0x6a41d8);
    case Role::Text:
        break;
    }
    return palette.color(QPalette::Text);
}

QColor color(Ground ground)
{
    const QPalette palette = QApplication::palette();
    const auto shade = [&](float share) { return blend(palette.color(QPalette::Base), color(Role::Text), share); };
    switch (ground) {
    case Ground::Canvas:
        return palette.color(QPalette::Window);
    case Ground::Border:
        return shade(0.11F);
    case Ground::Track:
        return shade(0.09F);
    case Ground::Hover:
        return shade(0.05F);
    case Ground::Card:
        break;
    }
    return palette.color(QPalette::Base);
}

QColor tint(Role role)
{
    const QPalette palette = QApplication::palette();
    return blend(palette.color(QPalette::Base), fill(role),
                 isDark(palette)         ? 0.2F
                 : role == Role::Warning ? 0.17F
                                         : 0.12F);
}

QColor fill(Role role)
{
    const bool dark = isDark(QApplication::palette());
    switch (role) {
    case Role::Muted:
        return QColor::fromRgb(dark ? 0x667084 : 0xa3acbd);
    case Role::Accent:
        return QColor::fromRgb(dark ? 0x4f84f0 : 0x2d62d6);
    case Role::Error:
    case Role::Removed:
        return QColor::fromRgb(0xe0483d);
    case Role::Warning:
        return QColor::fromRgb(0xe39a12);
    case Role::Added:
        return QColor::fromRgb(0x1fa25a);
    case Role::Special:
        return QColor::fromRgb(0x8560f2);
    case Role::Text:
        break;
    }
    return color(role);
}

QColor seriesColor(int index)
{
    // Neighbours differ in lightness too, and none is the green or red of a verdict.
    static constexpr std::array<QRgb, 7> colors{0x3b72e4, 0x13a3ae, 0x8560f2, 0xe58a3a, 0xd3609f, 0x62b6ea, 0x9a7b4f};
    return QColor::fromRgb(colors.at(static_cast<size_t>(index) % colors.size()));
}

QIcon icon(const QString &name, Role role)
{
    return QIcon(new RoleIconEngine(name, role));
}

QFont font(TextStyle style)
{
    using enum TextStyle;
    QFont styled = QApplication::font();
    const double scale = style == Title                           ? 1.6
                         : style == Heading                       ? 1.1
                         : style == Small || style == SmallStrong ? 0.92
                                                                  : 1;
    styled.setPointSizeF(styled.pointSizeF() * scale);
    if (style != Body && style != Small)
        styled.setWeight(style == Title ? QFont::Bold : QFont::DemiBold);
    return styled;
}

QFont fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

} // namespace pw::theme
