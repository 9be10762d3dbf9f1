#include "wizard/ResourceChoiceStep.h"

#include "operations/AzurePicker.h"
#include "operations/SignInBar.h"
#include "operations/azure/Resources.h"
#include "pages/resources/ResourceForm.h"

#include <QButtonGroup>
#include <QStackedWidget>

namespace pw {

namespace {

constexpr std::array offeredSources{Setup::Source::Register, Setup::Source::Create, Setup::Source::Existing,
                                    Setup::Source::Pasted};

} // namespace

ResourceChoiceStep::ResourceChoiceStep(SetupDraft &draft)
    : SetupStep(draft), m_signIn(new SignInBar(draft.sessions.azure)), m_views(new QStackedWidget),
      m_form(new ResourceForm(draft.sessions.azure, ResourceForm::Part::Place)),
      m_cloud(new AzurePicker(draft.sessions.azure, "cloud", ArmId::cloudType)),
      m_existing(new AzurePicker(draft.sessions.azure, "existing"))
{
    QVBoxLayout *layout = parts::column(this);
    m_sources =
        addChoices(layout, {"registerResource", "createResource", "pickResource", "pasteId"},
                   {tr("Register one with the anyscale program, in a cloud outside Azure"),
                    tr("Create one in an Anyscale cloud on Azure"), tr("Pick one that exists on Azure"),
                    tr("Paste a cloud resource ID")},
                   [](Setup &setup, int id) { setup.chooseSource(offeredSources.at(static_cast<size_t>(id))); });
    m_views->addWidget(m_form);
    m_views->addWidget(makeExistingView());
    m_views->addWidget(makePastedView());
    layout->addSpacing(theme::gap);
    layout->addWidget(m_signIn);
    layout->addWidget(m_views, 1);
    connect(m_form, &ResourceForm::edited, this, [this](const CloudResource &resource) {
        this->draft().change([&](Setup &setup) { setup.resource = resource; });
    });
}

QWidget *ResourceChoiceStep::makeExistingView()
{
    auto *view = new QWidget;
    QFormLayout *form = formLayout(view);
    form->addRow(tr("Anyscale cloud"), m_cloud);
    form->addRow(tr("Cloud resource"), m_existing);
    connect(m_cloud, &AzurePicker::picked, this, [this](const AzureItem &cloud) {
        draft().change([&](Setup &setup) { takeCloud(setup.resource, cloud); });
    });
    connect(m_existing, &AzurePicker::picked, this, [this](const AzureItem &item) {
        draft().change([&](Setup &setup) {
            const CloudResource picked = CloudResource::from(item.properties);
            setup.chooseProvider(picked.provider);
            setup.resource = picked;
        });
    });
    return view;
}

QWidget *ResourceChoiceStep::makePastedView()
{
    auto *view = new QWidget;
    auto *id = new TextField;
    id->setHints("cldrsrc_…");
    QFormLayout *form = formLayout();
    QVBoxLayout *layout = parts::column(view);
    layout->addLayout(form);
    layout->addStretch(1);
    form->addRow(
        tr("Cloud resource &ID"),
        withHelp(bind(
                     "deploymentId", id, [](const Setup &setup) { return Value(setup.resource.id); },
                     [](Setup &setup, const Value &value) { setup.resource.id = value.display().trimmed(); }),
                 tr("anyscale cloud register prints it, and the console shows it with the cloud's resources.")));
    form->addRow(tr("Control &plane"),
                 withHelp(bind(
                              "pastedControlPlane", new ChoiceField({anyscaleControlPlane, azureControlPlane}, true),
                              [](const Setup &setup) { return Value(setup.resource.console()); },
                              [](Setup &setup, const Value &value) {
                                  if (value.isSet())
                                      setup.resource.controlPlane = value.display();
                              }),
                          tr("The address where you sign in to the console.")));
    return view;
}

void ResourceChoiceStep::listResourcesOf(const QString &cloudId)
{
    m_existing->setLister([cloudId](const ArmClient &arm, const QString &, const Task &task) {
        return ArmId::parse(cloudId, ArmId::cloudType)
            .and_then([&](const ArmId &cloud) { return listResources(arm, cloud, task); })
            .map([](const std::vector<LiveResource> &found) {
                AzureItems items;
                for (const LiveResource &live : found)
                    items.push_back(
                        {live.resource.id, live.resource.name, live.resource.region, live.resource.toValue()});
                return items;
            });
    });
}

void ResourceChoiceStep::refresh()
{
    const CloudResource &resource = setup().resource;
    const Setup::Source source = setup().source;
    m_sources->button(static_cast<int>(std::ranges::find(offeredSources, source) - offeredSources.begin()))
        ->setChecked(true);
    m_views->setCurrentIndex(setup().makesResource() ? 0 : static_cast<int>(source));
    m_signIn->setVisible(source == Setup::Source::Create || source == Setup::Source::Existing);
    m_form->setResource(resource);
    m_cloud->setCurrent(resource.cloudId);
    m_existing->setCurrent(resource.id);
    if (std::exchange(m_listedCloud, resource.cloudId) != resource.cloudId && !resource.cloudId.isEmpty())
        listResourcesOf(resource.cloudId);
    showBoundFields();
}

} // namespace pw
