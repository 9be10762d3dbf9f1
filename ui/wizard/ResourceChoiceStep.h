#pragma once

#include "wizard/SetupStep.h"

class QStackedWidget;

namespace pw {

class AzurePicker;
class ResourceForm;

/// Where the cloud resource ID comes from: a new cloud resource, one that exists, or the clipboard.
class ResourceChoiceStep : public SetupStep {
    Q_OBJECT

public:
    explicit ResourceChoiceStep(SetupDraft &draft);

protected:
    void refresh() override;

private:
    QWidget *makeExistingView();
    QWidget *makePastedView();
    void listResourcesOf(const QString &cloudId);

    QButtonGroup *m_sources = nullptr;
    QWidget *m_signIn;
    /// In the order of Setup::Source; Register shares the first.
    QStackedWidget *m_views;
    ResourceForm *m_form;
    AzurePicker *m_cloud;
    AzurePicker *m_existing;
    QString m_listedCloud;
};

} // namespace pw
