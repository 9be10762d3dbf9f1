#include "theme/Theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>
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
    const QColor window(dark ? 0x26292e : 0xf4f5f7);
    const QColor base(dark ? 0x1b1d21 : 0xffffff);
    const QColor text(dark ? 0xe4e6ea : 0x1c1f24);
    QPalette palette(dark ? QColor(0x363a41) : QColor(0xf0f1f4), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(text, window, 0.5F));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.035F));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::PlaceholderText, blend(text, window, 0.35F));
    palette.setColor(QPalette::Highlight, QColor(dark ? 0x3465c8 : 0x2a5fd0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor(dark ? 0x8ab4ff : 0x1d50bd));
    palette.setColor(QPalette::Mid, blend(window, text, 0.2F));
    return palette;
}

/// Fusion draws an outline darker than the window, which in a dark palette hides an empty check box.
class OutlinedStyle : public QProxyStyle {
public:
    OutlinedStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isRound = element == PE_IndicatorRadioButton;
        if ((!isRound && element != PE_IndicatorCheckBox && element != PE_IndicatorItemViewItemCheck)
            || !isDark(option->palette))
            return;
        painter->save();
        painter->setPen(color(option->state.testFlag(State_HasFocus) ? Role::Accent : Role::Muted));
        painter->setRenderHint(QPainter::Antialiasing, isRound);
        if (isRound)
            painter->drawEllipse(QRectF(option->rect).adjusted(1, 1, -1, -1));
        else
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        painter->restore();
    }
};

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
    if (dynamic_cast<OutlinedStyle *>(QApplication::style()) == nullptr)
        QApplication::setStyle(new OutlinedStyle);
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
        return QColor::fromRgb(dark ? 0xff8a80 : 0xbb2424);
    case Role::Warning:
        return QColor::fromRgb(dark ? 0xf2bb55 : 0x8f5a00);
    case Role::Added:
        return QColor::fromRgb(dark ? 0x74d38f : 0x14702f);
    default:
        return palette.color(QPalette::Text);
    }
}

QColor tint(Role role)
{
    const QPalette palette = QApplication::palette();
    return blend(palette.color(QPalette::Base), color(role), isDark(palette) ? 0.17F : 0.12F);
}

QColor seriesColor(int index)
{
    // Okabe and Ito's colours, which stay apart for colour-blind readers.
    static constexpr std::array<QRgb, 7> colors{0x2f7fd1, 0xe69f00, 0x009e73, 0xcc79a7, 0x56b4e9, 0xd55e00, 0x999999};
    return QColor::fromRgb(colors.at(static_cast<size_t>(index) % colors.size()));
}

QIcon icon(const QString &name, Role role)
{
    return QIcon(new RoleIconEngine(name, role));
}

QFont fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

} // namespace pw::theme
