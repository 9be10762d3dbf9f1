#include "pages/resources/ResourceForm.h"

#include "checks/ResourceRules.h"
#include "cloud/Regions.h"
#include "widgets/FormDialog.h"

namespace pw {

namespace {

struct ProviderHints {
    QString identityLabel;
    QString identityExample;
    QString identitySource;
    QString bucketExample;
    QString bucketSource;
};

QString shownBy(const char *command)
{
    return ResourceForm::tr("Shown by: %1").arg(command);
}

ProviderHints hintsFor(Provider provider)
{
    switch (provider) {
    case Provider::Azure:
        return {ResourceForm::tr("Principal ID"), ResourceForm::tr("Goes on the resource"),
                shownBy("az identity show --query principalId"), "abfss://CONTAINER@ACCOUNT.dfs.core.windows.net",
                shownBy("az storage container list")};
    case Provider::Aws:
        return {ResourceForm::tr("IAM role"), "arn:aws:iam::ACCOUNT:role/NAME",
                shownBy("aws iam get-role --query Role.Arn"), "s3://BUCKET", shownBy("aws s3 ls")};
    case Provider::Gcp:
        return {ResourceForm::tr("Service account"), "NAME@PROJECT.iam.gserviceaccount.com",
                shownBy("gcloud iam service-accounts list"), "gs://BUCKET", shownBy("gcloud storage ls")};
    case Provider::Generic:
        break;
    }
    return {.identityLabel = ResourceForm::tr("Operator identity"),
            .bucketExample = "s3://BUCKET",
            .bucketSource = ResourceForm::tr("A bucket in your S3-compatible storage, for logs and files.")};
}

} // namespace

ResourceForm::ResourceForm(AzureSession &session, Part part)
    : m_session(session), m_part(part), m_missing(new Banner("missingFields"))
{
    setObjectName("resourceForm");
    auto *body = new QWidget;
    m_form = formLayout(body);
    m_form->setContentsMargins(0, 0, theme::gap, 0);
    m_form->setVerticalSpacing(theme::tight);
    addField("provider", &CloudResource::provider, tr("Provider"), new ChoiceField(CloudResource::providers()));
    addField("resourceName", &CloudResource::name, tr("Resource name"));
    addField("controlPlane", &CloudResource::controlPlane, tr("Control plane"),
             new ChoiceField({anyscaleControlPlane, azureControlPlane}, true));
    m_cloud = addPicker("cloud", ArmId::cloudType, tr("Anyscale cloud"), takeCloud);
    addField("cloudName", &CloudResource::cloudName, tr("Cloud name"));
    addField("location", &CloudResource::location, tr("Cloud's Azure region"),
             new ChoiceField(knownRegions(Provider::Azure), true));
    m_cluster = addPicker("cluster", ArmId::clusterType, tr("AKS cluster"), takeCluster);
    addField("region", &CloudResource::region, tr("Cluster's region"), new ChoiceField({}, true));
    addField("zones", &CloudResource::zones, tr("Zones"));
    m_identity = addPicker("identity", ArmId::identityType, tr("Managed identity"), takeIdentity);
    addField("anyscaleOperatorIamIdentity", &CloudResource::identity, tr("Operator identity"));
    addField("clientId", &CloudResource::clientId, tr("Client ID"));
    m_azureOnly << m_cluster << m_identity << m_rows.back().holder;
    addField("project", &CloudResource::project, tr("Google project"));
    addField("tenantId", &CloudResource::tenantId, tr("Tenant ID"));
    addStoragePickers();
    addField("cloudStorageBucketName", &CloudResource::bucket, tr("Bucket"));
    addField("cloudStorageBucketEndpoint", &CloudResource::endpoint, tr("Storage endpoint"));
    addField("cloudStorageBucketRegion", &CloudResource::bucketRegion, tr("Bucket's region"));

    for (int index = 0; index < m_form->rowCount(); ++index)
        showRow(m_form->itemAt(index, QFormLayout::FieldRole)->widget(), true);

    QVBoxLayout *layout = parts::column(this);
    layout->addWidget(parts::scrolled(body), 1);
    layout->addWidget(m_missing);
    setResource({});
}

void ResourceForm::addField(const char *key, QString CloudResource::*member, const QString &label, Field *field)
{
    const Row &added = m_rows.emplace_back(
        Row{key, member, new QWidget, field, parts::paragraph({}, true), new Banner(QString(key) + "Note")});
    field->setObjectName(key);
    QVBoxLayout *layout = parts::column(added.holder);
    layout->setSpacing(theme::tight);
    layout->addWidget(field);
    layout->addWidget(added.source);
    added.source->hide();
    layout->addWidget(added.note);
    added.holder->setFocusProxy(field);
    m_form->addRow(label, added.holder);
    labelOf(added)->setToolTip(key);
    connect(field, &Field::edited, this, [this, key](const Value &value) { setField(row(key), value.display()); });
}

AzurePicker *ResourceForm::addPicker(const char *name, const char *type, const QString &label,
                                     void (*take)(CloudResource &, const AzureItem &))
{
    auto *picker = new AzurePicker(m_session, name, type);
    m_form->addRow(label, picker);
    connect(picker, &AzurePicker::picked, this, [this, take](const AzureItem &item) {
        CloudResource changed = m_resource;
        take(changed, item);
        send(changed);
    });
    return picker;
}

void ResourceForm::addStoragePickers()
{
    m_accounts = new AzurePicker(m_session, "account", ArmId::storageType);
    m_containers = new AzurePicker(m_session, "container");
    m_form->addRow(tr("Storage account"), m_accounts);
    m_form->addRow(tr("Container"), m_containers);
    m_azureOnly << m_accounts << m_containers;
    connect(m_accounts, &AzurePicker::picked, this, [this](const AzureItem &account) {
        m_account = account;
        m_containers->setCurrent({});
        m_containers->setLister([id = account.id](const ArmClient &arm, const QString &, const Task &task) {
            return ArmId::parse(id, ArmId::storageType).and_then([&](const ArmId &parsed) {
                return listContainers(arm, parsed, task);
            });
        });
    });
    connect(m_containers, &AzurePicker::picked, this, [this](const AzureItem &container) {
        CloudResource changed = m_resource;
        takeContainer(changed, m_account, container.name);
        send(changed);
    });
}

const ResourceForm::Row &ResourceForm::row(const char *key) const
{
    return *std::ranges::find(m_rows, QString(key), &Row::key);
}

QLabel *ResourceForm::labelOf(const Row &row) const
{
    return qobject_cast<QLabel *>(m_form->labelForField(row.holder));
}

void ResourceForm::setField(const Row &row, const QString &text)
{
    // No control plane stands for Azure's, which an emptied field must not choose in the middle of typing.
    if (row.member != &CloudResource::controlPlane)
        send(m_resource.with(row.member, text), row.key);
    else if (!text.isEmpty())
        send(m_resource.with(row.member, text == azureControlPlane ? QString() : text), row.key);
}

void ResourceForm::send(const CloudResource &resource, const QString &key)
{
    setResource(resource);
    emit edited(resource, key);
}

void ResourceForm::setResource(const CloudResource &resource)
{
    m_resource = resource;
    if (std::exchange(m_shownProvider, resource.provider) != resource.provider)
        showProvider();
    for (const Row &each : m_rows)
        each.field->setValue(Value(each.member == &CloudResource::controlPlane && resource.isInArm()
                                       ? azureControlPlane
                                       : resource.*each.member)
                                 .ifSet());
    showControlPlane();
    m_cloud->setCurrent(resource.cloudId);
    m_cluster->setCurrent(resource.aksCluster);
    m_identity->setCurrent(resource.identityId);
    if (!resource.bucket.contains(u'@' + m_account.name + u'.'))
        m_containers->setCurrent({});
    // Generic has no identity, but one that is there must be seen to be removed.
    showRow(row("anyscaleOperatorIamIdentity").holder,
            resource.knownProvider() != Provider::Generic || !resource.identity.isEmpty());
    showFindings();
}

void ResourceForm::showControlPlane()
{
    const bool isInArm = m_resource.isInArm();
    // In the guided set-up, the way that was chosen says whether it is Azure's.
    showRow(row("controlPlane").holder, !isInArm || m_part == Part::Whole);
    showRow(m_cloud, isInArm);
    showRow(row("location").holder, isInArm);
    showRow(row("zones").holder, !isInArm);
    showRow(row("project").holder, !isInArm && m_resource.knownProvider() == Provider::Gcp);
    showRow(row("tenantId").holder, !isInArm && m_resource.isAzure());
    qobject_cast<TextField *>(row("cloudName").field)
        ->setHints(isInArm ? tr("The last segment of the cloud's ARM ID") : tr("One that exists, or a new one"));
}

bool ResourceForm::isInPart(QWidget *holder) const
{
    const auto indexOf = [this](QWidget *widget) {
        int index = 0;
        QFormLayout::ItemRole role = QFormLayout::FieldRole;
        m_form->getWidgetPosition(widget, &index, &role);
        return index;
    };
    // The set-up has asked for the provider before either part.
    return m_part == Part::Whole
           || (indexOf(holder) > 0 && (indexOf(holder) >= indexOf(m_identity)) == (m_part == Part::Access));
}

void ResourceForm::showRow(QWidget *holder, bool isShown)
{
    showFormRow(m_form, holder, isShown && isInPart(holder));
}

void ResourceForm::showSources()
{
    const ProviderHints hints = hintsFor(m_resource.knownProvider().value_or(Provider::Generic));
    const auto say = [this](const char *key, const QString &text) {
        row(key).source->setText(text);
        row(key).source->setVisible(!text.isEmpty());
    };
    say("resourceName", tr("Your choice. Jobs name it to run on this cluster, and it cannot be changed."));
    say("cloudName", shownBy("anyscale cloud list"));
    say("anyscaleOperatorIamIdentity", hints.identitySource);
    say("clientId", shownBy("az identity show --query clientId"));
    say("cloudStorageBucketName", hints.bucketSource);
    say("cloudStorageBucketEndpoint", m_resource.isAzure()
                                          ? shownBy("az storage account show --query primaryEndpoints.blob")
                                          : tr("Empty, unless the storage has an address of its own."));
    say("cloudStorageBucketRegion", tr("Empty, unless the bucket lies in another region than the cluster."));
}

void ResourceForm::showProvider()
{
    const Provider provider = m_resource.knownProvider().value_or(Provider::Generic);
    const ProviderHints hints = hintsFor(provider);
    const auto hint = [this](const char *key, const QString &text) {
        qobject_cast<TextField *>(row(key).field)->setHints(text);
    };
    for (QWidget *holder : std::as_const(m_azureOnly))
        showRow(holder, m_resource.isAzure());
    if (m_part != Part::Whole)
        showSources();
    qobject_cast<ChoiceField *>(row("region").field)->setChoices(knownRegions(provider));
    const Row &identity = row("anyscaleOperatorIamIdentity");
    labelOf(identity)->setText(hints.identityLabel);
    identity.field->focusProxy()->setAccessibleName(hints.identityLabel);
    hint("resourceName", tr("Letters, digits, dashes and underscores"));
    hint("zones", tr("Separated by commas"));
    hint("anyscaleOperatorIamIdentity", hints.identityExample);
    hint("clientId", tr("Goes into the operator's values"));
    hint("cloudStorageBucketName", hints.bucketExample);
    hint("cloudStorageBucketEndpoint",
         m_resource.isAzure() ? "https://ACCOUNT.blob.core.windows.net" : tr("Only for S3-compatible storage"));
    hint("cloudStorageBucketRegion", tr("The cluster's region"));
}

void ResourceForm::showFindings()
{
    const Findings findings = checkResourceFields(m_resource.toValue());
    QStringList missing;
    for (const Row &each : m_rows) {
        const auto found = std::ranges::find(findings, Path{each.key}, &Finding::path);
        // An empty form is not yet a wrong one.
        const bool isMissing = found != findings.end() && (m_resource.*each.member).isEmpty() && !found->fix;
        // The guided set-up says itself what it still needs.
        if (isMissing && m_part == Part::Whole)
            missing << labelOf(each)->text();
        if (found == findings.end() || isMissing) {
            each.note->clear();
            continue;
        }
        const QString meant = found->fix ? found->fix->edits.front().value.string() : QString();
        each.note->display(found->severity, found->message, found->fix ? tr("Fix") : QString(),
                           [this, &each, meant] { setField(each, meant); });
    }
    const bool canBeMade =
        m_part == Part::Whole && isPublicCloud(m_resource.knownProvider()) && m_resource.bucket.isEmpty();
    const QString offer = canBeMade ? u' ' + tr("The next step can make the bucket and the identity.") : QString();
    m_missing->display(Severity::Info,
                       missing.isEmpty() ? QString() : tr("Still needed: %1.").arg(missing.join(", ")) + offer);
}

} // namespace pw
