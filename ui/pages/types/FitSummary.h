#pragma once

#include "scheduling/TypeFit.h"

#include <QWidget>

class QLabel;

namespace pw {

class Label;
class Pill;
class UsageBar;

/// Where a pod of one type fits and what it uses of a node, or what keeps it off the nearest pool.
class FitSummary : public QWidget {
    Q_OBJECT

public:
    struct Verdict {
        TypeFit fit;
        QString nearestPool;
        QStringList reasons;
        QString priceCaption;

        /// Any thread may call it.
        static Verdict of(const Analysis &analysis, const QString &instanceType, const std::vector<PoolFitter> &pools);
    };

    FitSummary();
    void display(const Verdict &verdict);

private:
    struct Meter {
        QWidget *whole;
        Label *text;
        UsageBar *bar;
    };

    Pill *m_pill;
    Label *m_note;
    QLabel *m_reasons;
    std::vector<Meter> m_meters;
};

} // namespace pw
