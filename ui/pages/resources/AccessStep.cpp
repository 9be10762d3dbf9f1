#include "pages/resources/AccessStep.h"

#include "pages/resources/AccessFields.h"
#include "project/Files.h"
#include "widgets/Parts.h"

#include <QFileInfo>

namespace pw {

AccessStep::AccessStep(const Context &context)
    : ResourceStep(context, "access",
                   tr("What is missing is made, and what exists is checked. Nothing is taken away, and nothing changes "
                      "until you agree.")),
      m_fields(new AccessFields)
{
    const auto prepare = [this] {
        operations().offer([this] { return ops::prepareAccess(spec(), sessions().azure.client()); });
    };
    controls()->addWidget(m_fields);
    controls()->addLayout(parts::row(
        {parts::primaryButton("prepareAccess", tr("Check and make…"), this, prepare),
         parts::pushButton("accessTerraform", tr("Save as Terraform…"), this,
                           [this] { exportAs(AccessFormat::Terraform); }),
         parts::pushButton("accessScript", tr("Save as a script…"), this, [this] { exportAs(AccessFormat::Script); }),
         nullptr}));
    connect(m_fields, &AccessFields::edited, this, &AccessStep::refresh);
    connect(&document(), &Document::wasReset, this, [this] { m_fields->display({}, {}); });
    connect(&operations(), &OperationRunner::applied, this, [this](const Outcome &outcome) {
        chosen().replace(withAccess(resource(), outcome.reply));
        // The resource has changed, which clears its checklist.
        emit succeeded();
    });
}

AccessSpec AccessStep::spec() const
{
    AccessSpec wanted = AccessSpec::of(resource(), environment());
    if (const Result<KubeClient> kube = sessions().cluster.client();
        kube && !environment().target.context.isEmpty() && !resource().isAzure())
        wanted.takeContext(kube->context());
    const AccessFields::Names typed = m_fields->names();
    wanted.takeCluster(typed.cluster);
    wanted.takeBucket(typed.bucket);
    wanted.takeIdentity(typed.identity);
    return wanted;
}

void AccessStep::refresh()
{
    m_fields->display(spec(), m_fields->names());
}

void AccessStep::exportAs(AccessFormat format)
{
    const Result<QString> text = exportAccess(spec(), format);
    const QString path =
        holds(text) ? document().prompts().fileToSave(tr("Export"), accessFileName(format)) : QString();
    if (!path.isEmpty() && holds(writeBytes(path, text->toUtf8())))
        taskView().report(Severity::Info, tr("Saved as %1.").arg(QFileInfo(path).fileName()));
}

} // namespace pw
