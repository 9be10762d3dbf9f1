#pragma once

#include "document/Sessions.h"
#include "operations/CommandBox.h"
#include "operations/OperationRunner.h"
#include "widgets/Page.h"
#include "widgets/TaskView.h"

namespace pw {

/// A view that does remote work: its controls, then the work's progress, then the same by hand. It scrolls.
class RemotePanel : public Page {
    Q_OBJECT

public:
    RemotePanel(Document &document, Sessions &sessions, const QString &name);

protected:
    /// Whether the result holds a value. If not, its error is shown.
    template<class T>
    bool holds(const Result<T> &result)
    {
        if (!result)
            m_task->report(Severity::Warning, result.error().sentence());
        return result.has_value();
    }

    /// Reads with `work(const ArmClient &, const Task &)` on a worker, or says that it takes a sign-in.
    template<class Work, class Done>
    void askAzure(const QString &title, Work work, Done done)
    {
        if (const Result<ArmClient> arm = m_sessions.azure.client(); holds(arm))
            startReading(
                title, [arm = *arm, work](const Task &task) { return work(arm, task); }, done);
    }

    /// As TaskRunner::start(). An answer about an environment that is no longer open is dropped.
    template<class Work, class Done>
    void startReading(const QString &title, Work work, Done done)
    {
        runner().start(title, TaskRunner::Effect::Reads, work, [this, done](const auto &...result) {
            if (!runner().isOutdated())
                done(result...);
        });
    }

    [[nodiscard]] OperationRunner &operations() const { return *m_operations; }
    [[nodiscard]] Sessions &sessions() const { return m_sessions; }
    /// It is disabled while work runs.
    [[nodiscard]] QVBoxLayout *controls() const { return m_controls; }
    [[nodiscard]] TaskView &taskView() const { return *m_task; }
    [[nodiscard]] TaskRunner &runner() const { return m_task->runner(); }
    [[nodiscard]] CommandBox &commands() const { return *m_commands; }

private:
    Sessions &m_sessions;
    QVBoxLayout *m_controls = nullptr;
    TaskView *m_task;
    OperationRunner *m_operations;
    CommandBox *m_commands;
};

} // namespace pw
