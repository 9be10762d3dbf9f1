#pragma once

#include "document/Document.h"
#include "scheduling/Suggestions.h"
#include "widgets/FormDialog.h"

namespace pw {

class FitSummary;
class InstanceTypeForm;

/// Adds an instance type: from a pool, which gives its size, selector and tolerations, or by hand.
class NewTypeDialog : public FormDialog {
    Q_OBJECT

public:
    NewTypeDialog(QWidget *parent, Document &document, const Value &start);

signals:
    void added(const QString &name);

private:
    void startFromPool();
    void startFromShape();
    void follow();

    AnalysisPtr m_analysis;
    NodePools m_pools;
    std::vector<SuggestedType> m_shapes;
    QComboBox *m_pool;
    QComboBox *m_shape;
    Banner *m_poolNote;
    InstanceTypeForm *m_fields;
    QLineEdit *m_name;
    FitSummary *m_fit;
    LatestJob m_suggesting{this};
    LatestJob m_fitting{this};
};

} // namespace pw
