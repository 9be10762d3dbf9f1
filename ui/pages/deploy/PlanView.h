#pragma once

#include "widgets/Parts.h"

class QListWidget;
class QStackedWidget;

namespace pw {

struct Plan;

/// A plan's parts, one at a time: warnings and preflight, pods, values, manifests.
class PlanView : public QWidget {
    Q_OBJECT

public:
    PlanView();

    void setPlan(const Plan &plan);

private:
    void addPart(const QString &title, const QIcon &icon, QWidget *view);
    void addDiff(const QString &name, const QString &title, const QString &diff);
    void addChecks(const Plan &plan);

    QListWidget *m_parts;
    QStackedWidget *m_views;
};

} // namespace pw
