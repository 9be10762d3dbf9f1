#pragma once

#include "document/Sessions.h"
#include "pages/resources/ChosenResource.h"
#include "pages/resources/ResourceForm.h"
#include "widgets/Page.h"

class QTabWidget;

namespace pw {

/// The project's cloud resources, each from its fields to its first job.
class ResourcesPage : public Page {
    Q_OBJECT

public:
    ResourcesPage(Document &document, Sessions &sessions);

protected:
    void refresh() override;

private:
    void addSteps(Sessions &sessions);
    void addResource();
    void openParameters();
    void saveParametersAs();

    ChosenResource *m_chosen;
    QComboBox *m_names;
    QList<QAction *> m_resourceActions;
    Banner *m_note;
    QWidget *m_empty;
    QTabWidget *m_tabs;
    ResourceForm *m_form;
    /// The parameters file that a resource was last read from or written to, by the resource's name.
    QHash<QString, QString> m_files;
};

} // namespace pw
