#include "pages/resources/ResourcesPage.h"

#include "operations/SignInBar.h"
#include "operations/azure/ImpliedValues.h"
#include "operations/azure/ParametersFile.h"
#include "pages/resources/CorsStep.h"
#include "pages/resources/CreateStep.h"
#include "pages/resources/GatewayStep.h"
#include "pages/resources/JobStep.h"
#include "pages/resources/OperatorStep.h"
#include "pages/resources/ResourceExportTab.h"
#include "pages/resources/VerifyStep.h"

#include <QAction>
#include <QFileInfo>
#include <QTabWidget>

namespace pw {

ResourcesPage::ResourcesPage(Document &document, Sessions &sessions)
    : Page(document), m_chosen(new ChosenResource(document, this)), m_names(parts::narrowComboBox("resources")),
      m_note(new Banner("resourceNote")), m_empty(new QWidget), m_tabs(parts::tabs("resourceTabs")),
      m_form(new ResourceForm(sessions.azure))
{
    m_names->setAccessibleName(tr("Cloud resource"));
    m_names->setPlaceholderText(tr("No cloud resource"));
    m_resourceActions = {parts::action("saveParameters", tr("Save…"), "save", this, [this] { saveParametersAs(); }),
                         parts::action("removeResource", tr("Remove"), "remove", this, [this] { m_chosen->remove(); })};
    QAction *open = parts::action("openParameters", tr("Open…"), "open", this, [this] { openParameters(); });
    open->setToolTip(tr("Open an ARM parameters file"));
    m_resourceActions[0]->setToolTip(tr("Save as an ARM parameters file"));
    m_resourceActions[1]->setToolTip(tr("Remove from the project. Azure is not touched."));

    QVBoxLayout *empty = parts::column(m_empty, theme::section);
    empty->addWidget(parts::heading(tr("Add a cluster to an Anyscale cloud on Azure")));
    empty->addWidget(parts::paragraph(
        tr("A cloud resource is one Kubernetes cluster with its operator, bucket, identity and gateway. "
           "It can be on Azure, AWS, Google Cloud or elsewhere. Describe it here, or open its parameters file."),
        true));
    empty->addLayout(parts::row(
        {parts::pushButton("firstResource", tr("New cloud resource"), this, [this] { addResource(); }), nullptr}));
    empty->addStretch(1);

    QVBoxLayout *layout = parts::column(this, theme::margin);
    layout->addWidget(new SignInBar(sessions.azure));
    layout->addLayout(parts::row(
        {m_names, parts::button(parts::action("addResource", tr("New"), "add", this, [this] { addResource(); })),
         parts::button(open), parts::button(m_resourceActions[0]), parts::button(m_resourceActions[1])}));
    layout->addWidget(m_note);
    layout->addWidget(m_empty, 1);
    layout->addWidget(m_tabs, 1);
    addSteps(sessions);

    connect(m_names, &QComboBox::activated, m_chosen, &ChosenResource::choose);
    connect(m_form, &ResourceForm::edited, m_chosen, &ChosenResource::replace);
    connect(m_chosen, &ChosenResource::changed, this, [this] {
        m_note->clear();
        refresh();
    });
}

void ResourcesPage::addSteps(Sessions &sessions)
{
    const ResourceStep::Context context{document(), sessions, *m_chosen};
    parts::addTabs(m_tabs, {{m_form, tr("Fields")},
                            {new CreateStep(context), tr("Create")},
                            {new OperatorStep(context), tr("Operator")},
                            {new GatewayStep(context), tr("Gateway")},
                            {new CorsStep(context), tr("CORS")},
                            {new VerifyStep(context), tr("Verify")},
                            {new JobStep(context), tr("Job")},
                            {new ResourceExportTab(document(), *m_chosen), tr("Export")}});
    for (int index = 0; index < m_tabs->count(); ++index) {
        if (const auto *page = qobject_cast<Page *>(m_tabs->widget(index)))
            connect(page, &Page::commandRequested, this, &Page::commandRequested);
    }
}

void ResourcesPage::refresh()
{
    QStringList titles;
    for (const CloudResource &resource : environment().cloudResources) {
        const QString name = resource.name.isEmpty() ? tr("Unnamed") : resource.name;
        titles << (resource.id.isEmpty() ? name : name + " (" + resource.id + u')');
    }
    parts::setItems(m_names, titles);
    m_names->setCurrentIndex(m_chosen->index());
    m_names->setEnabled(!titles.isEmpty());
    for (QAction *action : std::as_const(m_resourceActions))
        action->setEnabled(!titles.isEmpty());
    m_empty->setVisible(titles.isEmpty());
    m_tabs->setVisible(!titles.isEmpty());
    m_form->setResource(m_chosen->get());
}

void ResourcesPage::addResource()
{
    const auto neighbour = m_chosen->index() < 0 ? std::nullopt : std::optional(m_chosen->get());
    m_chosen->record(tr("Add a cloud resource"), impliedResource(analysis().values(), neighbour));
    m_tabs->setCurrentIndex(0);
    m_form->findChild<Field *>("resourceName")->setFocus();
}

void ResourcesPage::openParameters()
{
    for (const QString &path : document().prompts().filesToOpen(
             tr("Open ARM parameters"), tr("Parameters files (*.json *.jsonc);;All files (*)"))) {
        const Result<ParametersFile> file = ParametersFile::read(path);
        if (!file) {
            m_note->display(Severity::Error, file.error().text());
            return;
        }
        const CloudResource resource = CloudResource::from(file->spec);
        m_chosen->record(tr("Open %1").arg(QFileInfo(path).fileName()), resource);
        m_files.insert(resource.name, path);
        m_tabs->setCurrentIndex(0);
        QStringList faults;
        for (const Finding &fault : file->faults)
            faults << fault.origin.shortText() + ": " + fault.message;
        m_note->display(Severity::Warning, faults.mid(0, 3).join(u'\n'));
    }
}

void ResourcesPage::saveParametersAs()
{
    const CloudResource resource = m_chosen->get();
    const QString path = document().prompts().fileToSave(
        tr("Save ARM parameters"), m_files.value(resource.name, resourceFileName(ResourceFormat::Parameters)));
    if (path.isEmpty())
        return;
    const Result<void> saved = saveParameters(path, resource);
    if (saved)
        m_files.insert(resource.name, path);
    m_note->display(saved ? Severity::Info : Severity::Error,
                    saved ? tr("Saved as %1.").arg(QFileInfo(path).fileName()) : saved.error().text());
}

} // namespace pw
