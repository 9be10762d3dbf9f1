#include "pages/resources/ResourcesPage.h"

#include "operations/SignInBar.h"
#include "operations/azure/ImpliedValues.h"
#include "operations/azure/ResourceFile.h"
#include "pages/resources/CorsStep.h"
#include "pages/resources/CreateStep.h"
#include "pages/resources/GatewayStep.h"
#include "pages/resources/JobStep.h"
#include "pages/resources/OperatorStep.h"
#include "pages/resources/ResourceExportTab.h"
#include "pages/resources/VerifyStep.h"

#include "operations/OutlineList.h"
#include "pages/resources/AccessStep.h"
#include "theme/Card.h"
#include "theme/EmptyState.h"
#include <QAction>
#include <QFileInfo>
#include <QStackedWidget>

namespace pw {

namespace {

/// In the order of ChecklistItem::Step.
QStringList resourceStepTitles()
{
    return {ResourcesPage::tr("Fields"),  ResourcesPage::tr("Bucket and identity"),
            ResourcesPage::tr("Create"),  ResourcesPage::tr("Operator"),
            ResourcesPage::tr("Gateway"), ResourcesPage::tr("CORS"),
            ResourcesPage::tr("Verify"),  ResourcesPage::tr("Job"),
            ResourcesPage::tr("Export")};
}

std::pair<QString, theme::Role> checklistPill(ChecklistItem::State state)
{
    switch (state) {
    case ChecklistItem::State::Done:
        return {ResourcesPage::tr("done"), theme::Role::Added};
    case ChecklistItem::State::Next:
        return {ResourcesPage::tr("next"), theme::Role::Accent};
    case ChecklistItem::State::Blocked:
        return {ResourcesPage::tr("blocked"), theme::Role::Warning};
    case ChecklistItem::State::NotNeeded:
        return {ResourcesPage::tr("not needed"), theme::Role::Muted};
    case ChecklistItem::State::Open:
        break;
    }
    return {ResourcesPage::tr("to do"), theme::Role::Muted};
}

} // namespace

ResourcesPage::ResourcesPage(Document &document, Sessions &sessions)
    : Page(document), m_chosen(new ChosenResource(document, this)), m_names(parts::narrowComboBox("resources", 24)),
      m_note(new Banner("resourceNote")),
      m_empty(new Card(
          {}, new EmptyState(
                  "resources", tr("Add a cluster to an Anyscale cloud"),
                  tr("A cloud resource is one Kubernetes cluster with its operator, bucket, identity and gateway. It "
                     "can be on Azure, AWS, Google Cloud or elsewhere."),
                  {parts::primaryButton("firstResource", tr("New cloud resource"), this, [this] { addResource(); })}))),
      m_steps(new QWidget), m_checklist(new OutlineList("resourceSteps", tr("Checklist"))), m_card(new Card),
      m_views(new QStackedWidget), m_form(new ResourceForm(sessions.azure))
{
    m_names->setAccessibleName(tr("Cloud resource"));
    m_names->setPlaceholderText(tr("No cloud resource"));
    m_resourceActions = {parts::action("saveParameters", tr("Save…"), "save", this, [this] { saveParametersAs(); }),
                         parts::action("removeResource", tr("Remove"), "remove", this, [this] { m_chosen->remove(); })};
    QAction *open = parts::action("openParameters", tr("Open…"), "open", this, [this] { openParameters(); });
    open->setToolTip(tr("Open a cloud resource file, or ARM parameters"));
    m_resourceActions[0]->setToolTip(tr("Save as a cloud resource file, or on Azure as ARM parameters"));
    m_resourceActions[1]->setToolTip(tr("Remove from the project. The cloud is not touched."));

    m_card->body()->addWidget(m_views, 1);
    QHBoxLayout *sides = parts::row({m_checklist->onCard(), m_card});
    sides->setSpacing(theme::margin);
    sides->setStretch(1, 1);
    m_steps->setLayout(sides);

    QVBoxLayout *layout =
        startLayout(tr("Cloud resources"), tr("From a cluster to its first job in an Anyscale cloud."));
    header().addActions({parts::button(parts::action("addResource", tr("New"), "add", this, [this] { addResource(); })),
                         parts::button(open), parts::button(m_resourceActions[0]),
                         parts::button(m_resourceActions[1])});
    m_signIn = new SignInBar(sessions.azure);
    QHBoxLayout *top = parts::row({m_names, m_signIn});
    top->setSpacing(theme::margin);
    top->setStretch(0, 2);
    top->setStretch(1, 3);
    top->setAlignment(m_names, Qt::AlignTop);
    layout->addLayout(top);
    layout->addWidget(m_note);
    layout->addWidget(m_empty, 1);
    layout->addWidget(m_steps, 1);
    connect(m_checklist, &RowView::currentRowChanged, this, &ResourcesPage::showStep);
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
    m_views->addWidget(m_form);
    for (ResourceStep *view : std::initializer_list<ResourceStep *>{
             new AccessStep(context), new CreateStep(context), new OperatorStep(context), new GatewayStep(context),
             new CorsStep(context), new VerifyStep(context), new JobStep(context)}) {
        const auto step = static_cast<ChecklistItem::Step>(m_views->addWidget(view));
        connect(view, &Page::commandRequested, this, &Page::commandRequested);
        connect(view, &ResourceStep::succeeded, this, [this, step] {
            m_seen.insert(step);
            showChecklist();
        });
    }
    m_views->addWidget(new ResourceExportTab(document(), *m_chosen));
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
    m_names->setVisible(!titles.isEmpty());
    for (QAction *action : std::as_const(m_resourceActions))
        action->setEnabled(!titles.isEmpty());
    m_empty->setVisible(titles.isEmpty());
    m_steps->setVisible(!titles.isEmpty());
    m_signIn->setVisible(titles.isEmpty() || m_chosen->get().isInArm() || m_chosen->get().isAzure());
    m_form->setResource(m_chosen->get());
    showChecklist();
}

void ResourcesPage::showChecklist()
{
    const CloudResource now = m_chosen->get();
    const CloudResource before = std::exchange(m_seenFor, now);
    // Getting its ID changes nothing about a resource's bucket and identity.
    const bool keepsAccess =
        before.bucket == now.bucket && before.identity == now.identity && before.console() == now.console();
    if (before != now)
        std::erase_if(m_seen,
                      [&](ChecklistItem::Step step) { return step != ChecklistItem::Step::Access || !keepsAccess; });
    const QStringList titles = resourceStepTitles();
    std::vector<TableRow> rows;
    int next = 0;
    for (const ChecklistItem &item : checklistOf(m_chosen->get(), analysis(), m_seen)) {
        const auto [state, role] = checklistPill(item.state);
        if (item.state == ChecklistItem::State::Next)
            next = static_cast<int>(item.step);
        rows.push_back(OutlineList::rowFor(titles[static_cast<int>(item.step)], item.note, state, role));
    }
    rows.push_back(OutlineList::rowFor(titles.last(), tr("Files for your own pipeline"), {}, theme::Role::Muted));
    m_checklist->setRows(std::move(rows));
    if (m_checklist->currentPosition() < 0)
        m_checklist->setCurrentPosition(next);
}

void ResourcesPage::showStep()
{
    m_views->setCurrentIndex(m_checklist->currentPosition());
    m_card->setTitle(resourceStepTitles().value(m_checklist->currentPosition()));
}

void ResourcesPage::addResource()
{
    const auto neighbour = m_chosen->index() < 0 ? std::nullopt : std::optional(m_chosen->get());
    m_chosen->record(tr("Add a cloud resource"), impliedResource(analysis().values(), neighbour));
    m_checklist->setCurrentPosition(0);
    m_form->findChild<Field *>("resourceName")->setFocus();
}

void ResourcesPage::openParameters()
{
    for (const QString &path : document().prompts().filesToOpen(
             tr("Open a cloud resource"), tr("Cloud resources (*.yaml *.yml *.json *.jsonc);;All files (*)"))) {
        const Result<ResourceFile> file = ResourceFile::read(path);
        if (!file) {
            m_note->display(Severity::Error, file.error().text());
            return;
        }
        const CloudResource resource = CloudResource::from(file->spec);
        m_chosen->record(tr("Open %1").arg(QFileInfo(path).fileName()), resource);
        m_files.insert(resource.name, path);
        m_checklist->setCurrentPosition(0);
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
        tr("Save the cloud resource"),
        m_files.value(resource.name, resourceFileName(resource.isInArm() ? ResourceFormat::Parameters
                                                                         : ResourceFormat::Registration)));
    if (path.isEmpty())
        return;
    const Result<void> saved = saveResourceFile(path, resource);
    if (saved)
        m_files.insert(resource.name, path);
    m_note->display(saved ? Severity::Info : Severity::Error,
                    saved ? tr("Saved as %1.").arg(QFileInfo(path).fileName()) : saved.error().text());
}

} // namespace pw
