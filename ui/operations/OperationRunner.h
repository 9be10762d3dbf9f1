#pragma once

#include "document/Workspace.h"
#include "operations/Operation.h"
#include "widgets/TaskView.h"

#include <QDialog>
#include <QPointer>

namespace pw {

/// Takes any operation through the window: plan, review, apply and write back. Its progress shows in a TaskView.
/// When another environment is opened it forgets its proposal, and all work in that view counts as outdated.
class OperationRunner : public QObject {
    Q_OBJECT
public:
    /// Called again for each new plan, so that it gets the present sign-in and the present fields.
    using Maker = std::function<Result<OperationPtr>()>;

    /// The view owns it.
    OperationRunner(Document &document, TaskView &view);

    /// From now on, proposals that use the values name this workspace's unsaved and uncommitted edits.
    void nameEditsIn(const Workspace &workspace) { m_workspace = &workspace; }
    /// Plans, and then calls `then`, if there is one.
    void plan(Maker maker, std::function<void(const Proposal &)> then = {});
    /// Plans, and then reviews.
    void offer(Maker maker);
    void planAgain();
    /// Asks for the proposal's confirmation, unless it changes nothing, and applies it.
    void review();
    /// Drops the proposal, and whatever is being read. A change that is under way goes on.
    void forget();

    [[nodiscard]] const std::optional<Proposal> &proposal() const { return m_proposal; }

    ApplyOptions options;

signals:
    void proposalChanged();
    /// The proposal that was just dropped is now being applied.
    void applying();
    /// After the write-back. It is not sent for an environment that is no longer open.
    void applied(const pw::Outcome &outcome);
    void applyFailed(const pw::Error &error);

private:
    void apply();
    void take(const Outcome &outcome);
    void showFailure(const Error &error);
    void reportOnFormerEnvironment(Severity severity, const QString &text);
    [[nodiscard]] int writtenLayer() const;

    Document &m_document;
    TaskView &m_view;
    const Workspace *m_workspace = nullptr;
    Maker m_maker;
    std::function<void(const Proposal &)> m_then;
    OperationPtr m_operation;
    std::optional<Proposal> m_proposal;
    /// The proposal that is being applied.
    std::optional<Proposal> m_applied;
    /// Whether forget() has stopped the view's last work, whose failure is then of no interest.
    bool m_hasDroppedWork = false;
    QPointer<QDialog> m_dialog;
};

} // namespace pw
