#pragma once

#include "checks/Finding.h"
#include "theme/Card.h"

namespace pw {

class Pill;

/// A card of key rows that folds to its title.
class SectionCard : public Card {
    Q_OBJECT

public:
    explicit SectionCard(const QString &title);

    void insertRow(int position, QWidget *row);
    void display(bool isOpen, int keys, int changed);
    void setProblems(int count, Severity worst);

signals:
    void toggled();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QAbstractButton *m_header;
    Label *m_count;
    Pill *m_changed;
    Pill *m_problems;
    QWidget *m_rows;
};

} // namespace pw
