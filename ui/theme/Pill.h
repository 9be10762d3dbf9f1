#pragma once

#include "theme/Theme.h"

#include <QLabel>

namespace pw {

/// A word or two on a rounded ground in the colour of a role. Hidden while it has no text.
class Pill : public QLabel {
public:
    explicit Pill(const QString &text = {}, theme::Role role = theme::Role::Muted);

    void display(const QString &text, theme::Role role);

    static QSize sizeFor(const QString &text);
    /// Text that is too long for the place is elided.
    static void paint(QPainter &painter, const QRect &place, const QString &text, theme::Role role);

    [[nodiscard]] QSize sizeHint() const override { return sizeFor(text()); }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    theme::Role m_role;
};

} // namespace pw
