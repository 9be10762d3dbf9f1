#pragma once

#include "itemmodels/RowView.h"
#include "wizard/SetupStep.h"

namespace pw {

class TaskView;

/// Runs the checklist, or only writes the folder.
class DeployStep : public SetupStep {
    Q_OBJECT

public:
    explicit DeployStep(SetupDraft &draft);

    void enter() override;

protected:
    void refresh() override;

private:
    [[nodiscard]] QString reasonNotToDeploy() const;
    void browse();
    void saveAnswers();
    void deploy();
    /// With `goesOn`, the chores after it follow.
    void run(Chore chore, bool goesOn);
    void showFailure(const Error &error);
    bool writeFolder();

    QWidget *m_signIn;
    RowView *m_checklist;
    Banner *m_hindrance;
    QPushButton *m_deploy;
    TaskView *m_jobs;
    std::optional<Chore> m_current;
};

} // namespace pw
