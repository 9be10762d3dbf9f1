#pragma once

#include <QProxyStyle>

namespace pw::theme {

/// The look of the stock controls: flat, rounded and roomy, in the theme's colours. Fusion draws the rest.
class Style : public QProxyStyle {
public:
    /// A push button with this property is filled, like the default button of a dialog.
    static constexpr const char *primaryProperty = "isPrimary";

    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override;

    [[nodiscard]] int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override;
    [[nodiscard]] int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                                QStyleHintReturn *answer) const override;
    [[nodiscard]] QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                                         const QWidget *widget) const override;
    [[nodiscard]] QRect subElementRect(SubElement element, const QStyleOption *option,
                                       const QWidget *widget) const override;
    [[nodiscard]] QRect subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                                       const QWidget *widget) const override;
    [[nodiscard]] QIcon standardIcon(StandardPixmap kind, const QStyleOption *option,
                                     const QWidget *widget) const override;
    void polish(QWidget *widget) override;
    using QProxyStyle::polish;

private:
    /// Draws as Fusion does, but with text in this colour, and as if nothing were selected.
    template<class Option>
    void drawInked(ControlElement element, const QStyleOption *option, QPainter *painter, const QWidget *widget,
                   const QColor &ink) const;
};

} // namespace pw::theme
