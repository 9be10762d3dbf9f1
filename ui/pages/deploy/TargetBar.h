#pragma once

#include "operations/ContextPicker.h"
#include "theme/Card.h"
#include "widgets/Banner.h"

namespace pw {

/// Edits where the values go: the kind of target, and for Helm the cluster, the release and the chart.
class TargetBar : public Card {
    Q_OBJECT

public:
    TargetBar(Document &document, ClusterSession &session);

    void refresh();

private:
    void showVersion();
    void browseForChart();
    QLineEdit *addField(const QString &name, const QString &label, QString Target::*member, const QString &fallback);

    Document &m_document;
    ClusterSession &m_session;
    QComboBox *m_kind;
    ContextPicker *m_context;
    QLineEdit *m_version;
    QWidget *m_release = nullptr;
    Banner *m_problem;
    std::vector<std::pair<QLineEdit *, QString Target::*>> m_fields;
};

} // namespace pw
