#pragma once

#include "document/ClusterSession.h"
#include "widgets/Parts.h"

namespace pw {

/// The kubeconfig's contexts, with a button for another kubeconfig. It reads files only.
class ContextPicker : public QWidget {
    Q_OBJECT

public:
    ContextPicker(ClusterSession &session, Prompts &prompts);

    /// Reads the kubeconfig again, and shows this context, or the current one for an empty name.
    void showContext(const QString &name);
    [[nodiscard]] QString context() const { return m_contexts->currentText(); }
    /// Why there is nothing to pick; empty if there is.
    [[nodiscard]] const QString &problem() const { return m_problem; }

signals:
    void picked(const QString &context);

private:
    ClusterSession &m_session;
    QComboBox *m_contexts;
    QString m_problem;
};

} // namespace pw
