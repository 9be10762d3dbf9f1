#pragma once

#include "widgets/Parts.h"

namespace pw {

/// An icon and a sentence, with at most one button. Hidden while it has no text.
class Banner : public QWidget {
    Q_OBJECT

public:
    explicit Banner(const QString &name = {});

    void display(Severity severity, const QString &text, const QString &buttonText = {},
                 std::function<void()> onButton = {});
    void clear() { display(Severity::Info, {}); }
    [[nodiscard]] QString text() const { return m_text->text(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Severity m_severity = Severity::Info;
    QLabel *m_text;
    QPushButton *m_button;
    std::function<void()> m_onButton;
};

} // namespace pw
