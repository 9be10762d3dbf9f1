#pragma once

#include "widgets/Banner.h"
#include "widgets/Page.h"

class QDoubleSpinBox;

namespace pw {

class Card;
class CodeView;
class StackedChart;

/// How long a pod waits for a new node, and what to export to shorten the wait or to scale from zero.
class ColdStartTab : public Page {
    Q_OBJECT

public:
    /// `empty` stands in while there is no worker pool.
    ColdStartTab(Document &document, QWidget *empty);

protected:
    void refresh() override;

private:
    QDoubleSpinBox *figure(const QString &name, const QString &caption, const QString &unit, double value,
                           int decimals = 0);
    QWidget *makeFigures();
    QWidget *makeRemedies();
    void showWait();
    void save();

    QWidget *m_empty;
    QWidget *m_content;
    QComboBox *m_pool;
    QString m_shownPool;
    QDoubleSpinBox *m_boot = nullptr;
    QDoubleSpinBox *m_driver = nullptr;
    QDoubleSpinBox *m_imageSize = nullptr;
    QDoubleSpinBox *m_pullRate = nullptr;
    QDoubleSpinBox *m_spareNodes = nullptr;
    Card *m_wait;
    StackedChart *m_chart;
    QLabel *m_phases;
    QComboBox *m_remedy;
    QLineEdit *m_image;
    QLineEdit *m_secrets;
    QWidget *m_pulls = nullptr;
    CodeView *m_text;
};

} // namespace pw
