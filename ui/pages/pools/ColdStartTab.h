#pragma once

#include "widgets/Banner.h"
#include "widgets/Page.h"

class QDoubleSpinBox;

namespace pw {

class CodeView;

/// How long a pod waits for a new node, and what to export to shorten the wait or to scale from zero.
class ColdStartTab : public Page {
    Q_OBJECT

public:
    explicit ColdStartTab(Document &document);

protected:
    void refresh() override;

private:
    QDoubleSpinBox *figure(const QString &name, const QString &unit, double value, int decimals = 0);
    void save();

    QComboBox *m_pool;
    QString m_shownPool;
    QDoubleSpinBox *m_boot = nullptr;
    QDoubleSpinBox *m_driver = nullptr;
    QDoubleSpinBox *m_imageSize = nullptr;
    QDoubleSpinBox *m_pullRate = nullptr;
    QDoubleSpinBox *m_spareNodes = nullptr;
    Banner *m_wait;
    QComboBox *m_remedy;
    QLineEdit *m_image;
    CodeView *m_text;
};

} // namespace pw
