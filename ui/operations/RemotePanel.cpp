#include "operations/RemotePanel.h"

namespace pw {

RemotePanel::RemotePanel(Document &document, Sessions &sessions, const QString &name)
    : Page(document), m_sessions(sessions), m_task(new TaskView(name + "Task")),
      m_operations(new OperationRunner(document, *m_task)), m_commands(new CommandBox)
{
    setObjectName(name);
    auto *holder = new QWidget;
    m_controls = parts::column(holder);
    m_task->disableWhileBusy(holder);
    auto *body = new QWidget;
    QVBoxLayout *layout = parts::column(body);
    layout->addWidget(holder);
    layout->addWidget(m_commands);
    layout->addStretch(1);
    // The progress stays in view, however far the controls are scrolled.
    QVBoxLayout *outer = parts::column(this);
    outer->addWidget(parts::scrolled(body), 1);
    outer->addWidget(m_task);
    connect(&runner(), &TaskRunner::failed, this, [this](const Error &error) {
        if (error.code == u"program-missing" || error.code == u"no-helm")
            m_commands->unfold();
    });
}

} // namespace pw
