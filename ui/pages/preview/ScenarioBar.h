#pragma once

#include "chart/objects/Scenario.h"
#include "widgets/Parts.h"

class QSlider;

namespace pw {

/// Chooses which object to preview, and in what situation.
class ScenarioBar : public QWidget {
    Q_OBJECT

public:
    ScenarioBar();

    [[nodiscard]] Scenario scenario() const;
    void setScenario(const Scenario &scenario);
    void setInstanceTypes(const QStringList &names);
    /// The text of the workload's advanced configuration, which is the view's and not the document's.
    [[nodiscard]] const QByteArray &advancedConfig() const { return m_advancedConfig; }

signals:
    void changed();

private:
    void askForAdvancedConfig();
    void showRelevantControls();

    QComboBox *m_object;
    QComboBox *m_type;
    QComboBox *m_market;
    QComboBox *m_role;
    QLineEdit *m_zone;
    QPushButton *m_advanced;
    QComboBox *m_traffic;
    QSlider *m_weight;
    QLabel *m_weightText;
    QByteArray m_advancedConfig;
};

/// The name that the advanced configuration has as a source of values.
QString advancedConfigName();

} // namespace pw
