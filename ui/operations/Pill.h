#pragma once

#include "theme/Theme.h"

#include <QLabel>

namespace pw {

/// A word or two on a rounded ground in the colour of a role.
class Pill : public QLabel {
public:
    Pill(const QString &text, theme::Role role);

    static QSize sizeFor(const QString &text, const QFontMetrics &metrics);
    static void paint(QPainter &painter, const QRect &place, const QString &text, theme::Role role);

    [[nodiscard]] QSize sizeHint() const override { return sizeFor(text(), fontMetrics()); }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    theme::Role m_role;
};

} // namespace pw
