#pragma once

#include "theme/Theme.h"

#include <QLabel>

namespace pw {

/// One line of plain text in a style and role of the theme. Where room is short it ends in "…", and has a tool tip.
class Label : public QLabel {
public:
    explicit Label(const QString &text = {}, theme::TextStyle style = theme::TextStyle::Body,
                   theme::Role role = theme::Role::Text);

    void display(const QString &text, theme::Role role);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    theme::Role m_role;
};

} // namespace pw
