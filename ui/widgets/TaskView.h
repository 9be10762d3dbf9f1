#pragma once

#include "document/TaskRunner.h"
#include "widgets/Banner.h"
#include <QAction>

class QPlainTextEdit;

namespace pw {

/// Shows remote work: the current step with Cancel, a failure with Retry, and the log on request.
/// It takes no room while there is nothing to say.
class TaskView : public QWidget {
    Q_OBJECT

public:
    /// Its parts are named "cancelTask", "taskResult" and "taskLog".
    explicit TaskView(const QString &name);

    [[nodiscard]] TaskRunner &runner() const { return *m_runner; }
    /// Says how things stand, until the next piece of work starts.
    void report(Severity severity, const QString &text, const QString &buttonText = {},
                std::function<void()> onButton = {});
    /// For a change whose progress another view shows. The user can unfold it again.
    void foldLog() { m_logToggle->defaultAction()->setChecked(false); }
    /// While work runs, the widget is disabled.
    void disableWhileBusy(QWidget *widget);

private:
    void showProgress(const Progress &progress);
    void updateVisibility();

    TaskRunner *m_runner;
    QWidget *m_activity;
    QLabel *m_step;
    Banner *m_result;
    QToolButton *m_logToggle;
    QPlainTextEdit *m_log;
};

} // namespace pw
