#pragma once

#include "theme/Label.h"

#include <QAbstractButton>

class QHBoxLayout;
class QVBoxLayout;

namespace pw {

/// A surface for one subject, with a title if it is given one. A table or editor that lies right on it loses its frame.
class Card : public QWidget {
    Q_OBJECT

public:
    explicit Card(const QString &title = {}, QWidget *content = nullptr);

    void setTitle(const QString &title);
    /// A few muted words after the title.
    void setNote(const QString &note);
    /// At the right of the title: buttons, a filter, a pill.
    void addActions(std::initializer_list<QWidget *> widgets);
    [[nodiscard]] QVBoxLayout *body() const { return m_body; }

protected:
    void childEvent(QChildEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    Label *m_title;
    Label *m_note;
    QHBoxLayout *m_heading;
    QVBoxLayout *m_body;
};

/// One figure at a glance, with its name above and a note below. A click leads to where it comes from.
class StatCard : public QAbstractButton {
    Q_OBJECT

public:
    StatCard(const QString &name, const QString &caption);

    void display(const QString &figure, const QString &note, theme::Role role = theme::Role::Text);
    [[nodiscard]] QString figure() const { return m_figure->text(); }
    [[nodiscard]] QString note() const { return m_note->text(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Label *m_figure;
    Label *m_note;
};

} // namespace pw
