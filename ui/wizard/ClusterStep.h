#pragma once

#include "wizard/SetupStep.h"

namespace pw {

class ClusterJobs;
class ContextPicker;

/// Examines a cluster, or lets the user describe one.
class ClusterStep : public SetupStep {
    Q_OBJECT

public:
    explicit ClusterStep(SetupDraft &draft);

protected:
    void refresh() override;

private:
    void examine();

    QButtonGroup *m_ways = nullptr;
    QWidget *m_connection;
    ContextPicker *m_context;
    ClusterJobs *m_jobs;
    ChoiceField *m_region;
    TextField *m_namespace;
    std::optional<QString> m_shownProvider;
};

} // namespace pw
