#include "pages/resources/AccessFields.h"

#include "editors/ScalarFields.h"
#include "itemmodels/RowView.h"
#include "widgets/FormDialog.h"
#include "widgets/Parts.h"

namespace pw {
namespace {

struct AccessWords {
    QString bucketLabel;
    QString identityLabel;
    QString bucket;
    QString rights;
};

AccessWords accessWordsOn(Provider provider)
{
    const QString bucket = AccessFields::tr("Versioned, and closed to the public");
    if (provider == Provider::Aws)
        return {AccessFields::tr("Bucket"), AccessFields::tr("IAM role"), bucket,
                AccessFields::tr("List, get, put and delete, in this bucket only")};
    if (provider == Provider::Gcp)
        return {AccessFields::tr("Bucket"), AccessFields::tr("Service account"), bucket,
                AccessFields::tr("Storage Admin on this bucket only, and signing as itself")};
    return {AccessFields::tr("Storage account"), AccessFields::tr("Managed identity"),
            AccessFields::tr("Hierarchical, over TLS 1.2 only, and closed to the public"),
            AccessFields::tr("Storage Blob Data Contributor on this account only")};
}

} // namespace

AccessFields::AccessFields()
    : m_form(formLayout()), m_cluster(new TextField), m_bucket(new TextField), m_identity(new TextField),
      m_parts(new RowView("accessParts", {tr("Part"), tr("As it is made")}))
{
    for (const auto &[field, name] :
         {std::pair(m_cluster, "clusterName"), {m_bucket, "bucketName"}, {m_identity, "identityName"}}) {
        field->setObjectName(name);
        m_form->addRow(tr("Cluster"), field);
        connect(field, &Field::edited, this, &AccessFields::edited);
    }
    m_parts->setAccessibleName(tr("Bucket and identity"));
    QVBoxLayout *layout = parts::column(this);
    layout->addLayout(m_form);
    layout->addWidget(m_parts);
    layout->addStretch(1);
}

void AccessFields::display(const AccessSpec &spec, const Names &typed)
{
    const AccessWords words = accessWordsOn(spec.provider);
    const AccessSpec named = spec.named();
    // The proposed names depend on the account, which only a look at the cloud may tell.
    const QString unknown = spec.owner.isEmpty() ? tr("Proposed from the cluster's name") : QString();
    const auto show = [this](TextField *field, const QString &label, const QString &text, const QString &example) {
        qobject_cast<QLabel *>(m_form->labelForField(field))->setText(label);
        field->focusProxy()->setAccessibleName(label);
        field->setHints(example);
        field->setValue(Value(text).ifSet());
    };
    show(m_cluster, tr("Cluster"), typed.cluster, spec.cluster.isEmpty() ? tr("Its name in the cloud") : spec.cluster);
    show(m_bucket, words.bucketLabel, typed.bucket,
         spec.bucket.isEmpty() && !unknown.isEmpty() ? unknown : named.bucket);
    show(m_identity, words.identityLabel, typed.identity,
         spec.identity.isEmpty() && !unknown.isEmpty() ? unknown : named.identity);
    m_parts->setRows({{.cells = {words.bucketLabel, words.bucket}},
                      {.cells = {tr("CORS"), tr("Lets %1 read logs and files").arg(spec.origin)}},
                      {.cells = {tr("Trust"), tr("Only the service account %1 in the namespace %2")
                                                  .arg(spec.serviceAccount, spec.kubernetesNamespace)}},
                      {.cells = {tr("Rights"), words.rights}}});
    m_parts->fitHeightToRows();
}

void AccessFields::setClusterFixed(bool isFixed)
{
    m_cluster->setEnabled(!isFixed);
}

AccessFields::Names AccessFields::names() const
{
    return {m_cluster->value().display(), m_bucket->value().display(), m_identity->value().display()};
}

} // namespace pw
