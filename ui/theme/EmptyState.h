#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace pw {

/// Stands in the middle of a view that has nothing to show: what belongs here, and the way to get it.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    /// The icon is one of resources/icons.
    EmptyState(QString icon, const QString &title, const QString &text, std::initializer_list<QWidget *> buttons = {});

    void display(const QString &title, const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QString m_icon;
    QWidget *m_badge;
    QLabel *m_title;
    QLabel *m_text;
};

} // namespace pw
