#include "widgets/TaskView.h"

#include <QPlainTextEdit>
#include <QProgressBar>

namespace pw {

TaskView::TaskView(const QString &name)
    : m_runner(new TaskRunner(this)), m_activity(new QWidget), m_step(parts::paragraph()),
      m_result(new Banner("taskResult")),
      m_logToggle(parts::button(parts::action("showLog", tr("Log"), "right", this, {}))), m_log(new QPlainTextEdit)
{
    setObjectName(name);
    auto *bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setAccessibleName(tr("Working"));
    bar->setFixedSize(5 * fontMetrics().height(), fontMetrics().height() / 2);
    QHBoxLayout *activity =
        parts::row({bar, m_step, parts::pushButton("cancelTask", tr("Cancel"), this, [this] { m_runner->cancel(); })});
    activity->setStretch(1, 1);
    m_activity->setLayout(activity);
    m_log->setObjectName("taskLog");
    m_log->setAccessibleName(tr("Log"));
    m_log->setReadOnly(true);
    m_log->setFont(theme::fixedFont());
    m_log->setMaximumBlockCount(5000);
    m_log->setMaximumHeight(8 * fontMetrics().height());
    QAction *toggle = m_logToggle->defaultAction();
    toggle->setCheckable(true);

    QVBoxLayout *layout = parts::column(this);
    QHBoxLayout *top = parts::row({m_activity, m_result, m_logToggle});
    top->setStretch(0, 1);
    top->setStretch(1, 1);
    top->setAlignment(m_logToggle, Qt::AlignRight);
    layout->addLayout(top);
    layout->addWidget(m_log);

    connect(toggle, &QAction::toggled, this, [this, toggle](bool isOpen) {
        toggle->setIcon(theme::icon(isOpen ? "down" : "right"));
        updateVisibility();
    });
    connect(m_runner, &TaskRunner::started, this, [this, toggle](const QString &title) {
        m_result->clear();
        // What a change logged is worth keeping through the reading that follows it.
        if (m_runner->isChanging()) {
            m_log->clear();
            toggle->setChecked(true);
        }
        showProgress({Progress::Kind::Step, title});
    });
    connect(m_runner, &TaskRunner::progressed, this, &TaskView::showProgress);
    connect(m_runner, &TaskRunner::finished, this, &TaskView::updateVisibility);
    connect(m_runner, &TaskRunner::failed, this, [this](const Error &error) {
        m_log->appendPlainText(error.text());
        report(error.code == u"cancelled" ? Severity::Warning : Severity::Error, error.text(), tr("Retry"),
               [this] { m_runner->retry(); });
    });
    updateVisibility();
}

void TaskView::report(Severity severity, const QString &text, const QString &buttonText, std::function<void()> onButton)
{
    m_result->display(severity, text, buttonText, std::move(onButton));
    updateVisibility();
}

void TaskView::disableWhileBusy(QWidget *widget)
{
    connect(m_runner, &TaskRunner::started, widget, [widget] { widget->setEnabled(false); });
    connect(m_runner, &TaskRunner::finished, widget, [widget] { widget->setEnabled(true); });
}

void TaskView::showProgress(const Progress &progress)
{
    if (progress.kind == Progress::Kind::Step)
        m_step->setText(progress.text);
    m_log->appendPlainText(progress.line());
    updateVisibility();
}

void TaskView::updateVisibility()
{
    const bool hasNews = m_runner->isBusy() || !m_result->text().isEmpty();
    m_activity->setVisible(m_runner->isBusy());
    m_logToggle->setVisible(hasNews && !m_log->document()->isEmpty());
    m_log->setVisible(hasNews && m_logToggle->isChecked());
}

} // namespace pw
