#pragma once

#include "document/Sessions.h"
#include "operations/azure/Checklist.h"
#include "pages/resources/ChosenResource.h"
#include "pages/resources/ResourceForm.h"
#include "widgets/Page.h"

class QStackedWidget;

namespace pw {

class Card;
class OutlineList;

/// The project's cloud resources, each from its fields to its first job.
class ResourcesPage : public Page {
    Q_OBJECT

public:
    ResourcesPage(Document &document, Sessions &sessions);

protected:
    void refresh() override;

private:
    void addSteps(Sessions &sessions);
    void showChecklist();
    void showStep();
    void addResource();
    void openParameters();
    void saveParametersAs();

    ChosenResource *m_chosen;
    QComboBox *m_names;
    QList<QAction *> m_resourceActions;
    Banner *m_note;
    QWidget *m_empty;
    QWidget *m_steps;
    OutlineList *m_checklist;
    Card *m_card;
    /// In the order of the checklist.
    QStackedWidget *m_views;
    ResourceForm *m_form;
    /// The steps that have succeeded in this window, and the resource as it was then.
    std::set<ChecklistItem::Step> m_seen;
    CloudResource m_seenFor;
    QWidget *m_signIn = nullptr;
    /// The parameters file that a resource was last read from or written to, by the resource's name.
    QHash<QString, QString> m_files;
};

} // namespace pw
