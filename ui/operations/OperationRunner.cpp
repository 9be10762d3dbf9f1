#include "operations/OperationRunner.h"

#include "operations/LocalEdits.h"
#include "operations/ReviewDialog.h"

#include <QFileInfo>

namespace pw {

OperationRunner::OperationRunner(Document &document, TaskView &view)
    : QObject(&view), m_document(document), m_view(view)
{
    connect(&document, &Document::wasReset, this, [this] {
        forget();
        m_view.runner().markOutdated();
    });
    connect(&view.runner(), &TaskRunner::started, this, [this] { m_hasDroppedWork = false; });
    connect(&view.runner(), &TaskRunner::failed, this, &OperationRunner::showFailure);
}

void OperationRunner::plan(Maker maker, std::function<void(const Proposal &)> then)
{
    m_maker = std::move(maker);
    m_then = std::move(then);
    planAgain();
}

void OperationRunner::offer(Maker maker)
{
    plan(std::move(maker), [this](const Proposal &) { review(); });
}

void OperationRunner::planAgain()
{
    if (m_view.runner().isChanging())
        return;
    m_proposal.reset();
    emit proposalChanged();
    // Making it may name the context in the target, so the environment is taken afterwards.
    const Result<OperationPtr> made = m_maker();
    if (!made) {
        m_view.report(Severity::Warning, made.error().text(), tr("Retry"), [this] { planAgain(); });
        return;
    }
    const QString project = m_workspace != nullptr ? m_workspace->projectPath() : QString();
    const std::optional unsaved = m_workspace != nullptr ? std::optional(m_workspace->unsavedFiles()) : std::nullopt;
    m_view.runner().start(
        tr("Planning…"), TaskRunner::Effect::Reads,
        [operation = *made, environment = m_document.environment(), project, unsaved](const Task &task) {
            Result<Proposal> proposal = operation->plan(environment, task);
            if (proposal && unsaved)
                nameLocalEdits(*proposal, environment, project, *unsaved, task);
            return proposal;
        },
        [this, operation = *made](const Proposal &proposal) {
            if (m_view.runner().isOutdated())
                return;
            m_operation = operation;
            m_proposal = proposal;
            emit proposalChanged();
            if (const auto then = m_then)
                then(proposal);
        });
}

void OperationRunner::review()
{
    if (!m_proposal)
        return;
    const QString file =
        m_document.isOpen() ? m_document.layers().at(static_cast<size_t>(writtenLayer())).name : QString();
    // The dialog asks for the consent to a hazard.
    const Result<void> passed = m_proposal->allowed().checkPassed().and_then([&] {
        return m_proposal->writeBack.isEmpty() ? Result<void>()
                                               : checkIsOwnFile(file, m_document.project().environments());
    });
    if (!passed) {
        m_view.report(Severity::Error, passed.error().text());
        return;
    }
    if (m_proposal->changesNothing) {
        apply();
        return;
    }
    m_dialog = new ReviewDialog(m_view.window(), *m_proposal, QFileInfo(file).fileName(), [this] { apply(); });
}

void OperationRunner::forget()
{
    m_proposal.reset();
    if (m_dialog)
        m_dialog->close();
    if (TaskRunner &runner = m_view.runner(); !runner.isChanging()) {
        m_hasDroppedWork = true;
        runner.markOutdated();
        runner.cancel();
        m_view.report(Severity::Info, {});
    }
    emit proposalChanged();
}

void OperationRunner::apply()
{
    if (!m_proposal || m_view.runner().isChanging())
        return;
    m_applied = std::exchange(m_proposal, {});
    emit proposalChanged();
    if (const Result<void> fresh = m_applied->checkIsFor(m_document.environment()); !fresh) {
        m_applied.reset();
        m_view.report(Severity::Error, fresh.error().text(), tr("Plan again"), [this] { planAgain(); });
        return;
    }
    m_view.runner().start(
        m_applied->title, TaskRunner::Effect::Changes,
        [operation = m_operation, proposal = m_applied->allowed(), how = options](const Task &task) {
            return operation->apply(proposal, how, task);
        },
        [this](const Outcome &outcome) {
            take(outcome);
            m_applied.reset();
        });
    emit applying();
}

int OperationRunner::writtenLayer() const
{
    // An environment's first files are shared with the others, and its last one is its own.
    return m_document.environment().name.isEmpty() ? m_document.activeLayer()
                                                   : static_cast<int>(m_document.layers().size()) - 1;
}

void OperationRunner::take(const Outcome &outcome)
{
    if (m_view.runner().isOutdated()) {
        reportOnFormerEnvironment(Severity::Warning, outcome.text);
        return;
    }
    const QString label = tr("Note the outcome");
    Environment environment = m_document.environment();
    environment.cloudResources = outcome.updated(environment.cloudResources);
    m_document.change(label, environment);
    if (!outcome.values.empty()) {
        m_document.setActiveLayer(writtenLayer());
        if (!m_document.edit(label, [&](LayerEdit &edit) { assignAll(edit, outcome.values); })) {
            m_view.report(Severity::Warning, outcome.text, tr("Use it"), [this, outcome] { take(outcome); });
            return;
        }
    }
    m_view.report(Severity::Info, outcome.text);
    emit applied(outcome);
}

void OperationRunner::showFailure(const Error &error)
{
    const Severity severity = error.code == u"cancelled" ? Severity::Warning : Severity::Error;
    const bool isOutdated = m_view.runner().isOutdated();
    // The view offers to run the same work again, which is never right for a change or for another environment.
    if (m_applied && isOutdated) {
        reportOnFormerEnvironment(severity, error.text());
    } else if (m_applied) {
        m_view.report(severity, error.text(), tr("Plan again"), [this] { planAgain(); });
        emit applyFailed(error);
    } else if (isOutdated && m_hasDroppedWork) {
        m_view.report(Severity::Info, {});
    }
    m_applied.reset();
}

void OperationRunner::reportOnFormerEnvironment(Severity severity, const QString &text)
{
    const QString name = m_applied ? m_applied->environment : QString();
    const QString whose = name.isEmpty()
                              ? tr("This was for files that are no longer open, so nothing was written to them.")
                              : tr("This was for the environment %1, so nothing was written here.").arg(name);
    m_view.report(severity, text + u' ' + whose);
}

} // namespace pw
