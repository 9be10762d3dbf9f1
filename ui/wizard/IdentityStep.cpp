#include "wizard/IdentityStep.h"

#include "operations/AzurePicker.h"
#include "operations/SignInBar.h"
#include "pages/resources/AccessFields.h"
#include "pages/resources/ResourceForm.h"
#include "pages/values/KeyRow.h"

#include <QButtonGroup>

namespace pw {

KeyRow *keyRowFor(Document &document, const char *key)
{
    return new KeyRow(document, *KeyCatalogue::of(Layout::Nested).find(Path::dotted(key)));
}

IdentityStep::IdentityStep(SetupDraft &draft)
    : SetupStep(draft), m_signIn(new SignInBar(draft.sessions.azure)),
      m_form(new ResourceForm(draft.sessions.azure, ResourceForm::Part::Access)), m_known(new Banner("knownAccess")),
      m_cluster(new AzurePicker(draft.sessions.azure, "cluster", ArmId::clusterType)),
      m_identity(new AzurePicker(draft.sessions.azure, "identity", ArmId::identityType)),
      m_operatorIdentity(keyRowFor(draft.document, "global.auth.iamIdentity")),
      m_token(keyRowFor(draft.document, "global.auth.anyscaleCliToken")),
      m_account(keyRowFor(draft.document, "workloads.serviceAccount.name"))
{
    m_azureChoices = makeAzureChoices();
    QVBoxLayout *layout = parts::column(this);
    m_ways = new QWidget;
    m_wayButtons = addChoices(parts::column(m_ways), {"makeAccess", "haveAccess"},
                              {tr("Make the bucket and the identity, or complete those of these names"),
                               tr("Use a bucket and an identity as they are")},
                              [](Setup &setup, int id) {
                                  if (std::exchange(setup.makesAccess, id == 0) != (id == 0))
                                      setup.forgetAccess();
                              });
    makeNames();
    layout->addWidget(m_ways);
    layout->addWidget(m_signIn);
    layout->addWidget(m_fields, 100);
    layout->addWidget(m_known);
    layout->addWidget(m_form, 100);
    for (QWidget *part : std::initializer_list<QWidget *>{m_azureChoices, m_operatorIdentity, m_token, m_account})
        layout->addWidget(part);
    layout->addStretch(1);
    // With every part in view for a moment, the dialog would grow.
    IdentityStep::refresh();
    connect(m_form, &ResourceForm::edited, this, [this](const CloudResource &resource) {
        this->draft().change([&](Setup &setup) { setup.resource = resource; });
    });
}

void IdentityStep::makeNames()
{
    m_fields = new AccessFields;
    connect(m_fields, &AccessFields::edited, this, [this] {
        draft().change([this](Setup &setup) {
            setup.cluster = m_fields->names().cluster;
            setup.bucketName = m_fields->names().bucket;
            setup.identityName = m_fields->names().identity;
            setup.forgetAccess();
        });
    });
}

QWidget *IdentityStep::makeAzureChoices()
{
    auto *view = new QWidget;
    QFormLayout *form = formLayout(view);
    form->addRow(
        tr("Managed identity"),
        withHelp(m_identity, tr("The one that the resource was created with. The operator needs its client ID.")));
    form->addRow(
        tr("AKS cluster"),
        withHelp(m_cluster, tr("Pick it to install the operator as the AKS extension. Otherwise Helm installs it.")));
    connect(m_cluster, &AzurePicker::picked, this, [this](const AzureItem &cluster) {
        draft().change([&](Setup &setup) { setup.resource.aksCluster = cluster.id; });
    });
    connect(m_identity, &AzurePicker::picked, this, [this](const AzureItem &identity) {
        CloudResource taken = setup().resource;
        takeIdentity(taken, identity);
        if (sameInArm(taken.identity, setup().resource.identity))
            draft().change([&](Setup &setup) { setup.resource = taken; });
        else
            m_known->display(
                Severity::Error,
                tr("That is another identity. The resource's has the principal ID %1.").arg(setup().resource.identity));
    });
    return view;
}

void IdentityStep::refresh()
{
    using enum Setup::Source;
    const CloudResource &resource = setup().resource;
    const Setup::Source source = setup().source;
    m_signIn->setVisible(source != Pasted && resource.isAzure() && !draft().sessions.azure.isSignedIn());
    const bool prepares = setup().preparesAccess();
    m_ways->setVisible(setup().mayMakeAccess());
    m_wayButtons->button(prepares ? 0 : 1)->setChecked(true);
    m_fields->setVisible(prepares);
    m_fields->display(setup().access(environment()),
                      {resource.aksCluster.isEmpty() ? setup().cluster : resource.aksCluster.section(u'/', -1),
                       setup().bucketName, setup().identityName});
    m_fields->setClusterFixed(!resource.aksCluster.isEmpty());
    m_form->setVisible(setup().makesResource() && !prepares);
    m_form->setResource(resource);
    m_known->display(
        Severity::Info,
        source == Existing ? tr("The resource %1 has its storage in %2.").arg(resource.name, resource.bucket)
        : source == Pasted ? tr("The storage was registered with the cloud resource ID, so it is not needed here.")
                           : QString());
    m_azureChoices->setVisible(source == Existing && resource.isAzure());
    m_cluster->setCurrent(resource.aksCluster);
    m_identity->setCurrent(resource.identityId);
    m_operatorIdentity->setVisible(source == Pasted && !setup().needsToken());
    m_token->setVisible(setup().needsToken());
    m_account->setVisible(!setup().makesResource());
    for (KeyRow *row : {m_operatorIdentity, m_token, m_account})
        row->refresh(document().valuesAtActiveLayer(), canEdit());
}

} // namespace pw
