#include "pages/resources/JobStep.h"

#include "base/Text.h"
#include "operations/azure/Anyscale.h"
#include "operations/azure/ManualCommands.h"
#include "project/Files.h"
#include "widgets/FormDialog.h"
#include "yaml/YamlWriter.h"

#include <QDir>
#include <QFileInfo>
#include <QSpinBox>

namespace pw {

JobStep::JobStep(const Context &context)
    : ResourceStep(context, "job",
                   tr("Work that names no resource runs on the cloud's primary one. This job names this one.")),
      m_name(new QLineEdit(JobSpec().name)), m_entrypoint(new QLineEdit(JobSpec().entrypoint)),
      m_head(parts::narrowComboBox("headType")), m_worker(parts::narrowComboBox("workerType")),
      m_mostWorkers(new QSpinBox), m_fallbacks(new QLineEdit), m_objection(new Banner("jobObjection")),
      m_text(new CodeView("jobText"))
{
    m_name->setObjectName("jobName");
    m_entrypoint->setObjectName("entrypoint");
    m_fallbacks->setObjectName("fallbacks");
    m_fallbacks->setPlaceholderText(tr("Other resources to try in order, such as default, eksuswest2"));
    m_mostWorkers->setRange(1, 1000);
    m_mostWorkers->setValue(JobSpec().maxWorkers);
    QFormLayout *form = formLayout();
    form->addRow(tr("Name"), m_name);
    form->addRow(tr("Entrypoint"), m_entrypoint);
    form->addRow(tr("Head node"), m_head);
    form->addRow(tr("Workers"), m_worker);
    form->addRow(tr("Most workers"), parts::row({m_mostWorkers, nullptr}));
    m_mostWorkers->setAccessibleName(tr("Most workers"));
    form->addRow(tr("Fall back to"), m_fallbacks);
    controls()->addLayout(form);
    controls()->addLayout(
        parts::row({parts::pushButton("saveJob", tr("Save job.yaml…"), this, [this] { save(); }),
                    parts::pushButton("submitJob", tr("Save and submit…"), this, [this] { submit(); }), nullptr}));
    controls()->addWidget(m_objection);
    controls()->addWidget(m_text);
    m_text->setMinimumHeight(10 * fontMetrics().height());
    for (const QLineEdit *edit : {m_name, m_entrypoint, m_fallbacks})
        connect(edit, &QLineEdit::textEdited, this, &JobStep::showJob);
    for (const QComboBox *box : {m_head, m_worker})
        connect(box, &QComboBox::activated, this, &JobStep::showJob);
    connect(m_mostWorkers, &QSpinBox::valueChanged, this, &JobStep::showJob);
}

void JobStep::refresh()
{
    const QStringList names = analysis().instanceTypeNames();
    for (QComboBox *box : {m_head, m_worker}) {
        const bool keepsChoice = names.contains(box->currentText());
        parts::setItems(box, names);
        if (!keepsChoice)
            box->setCurrentText(JobSpec::suggested(resource(), analysis().instanceTypes()).headType);
    }
    commands().setCommands({resource().cloud() ? manual::submitJob(resource().cloudId, "job.yaml") : QStringList()});
    showJob();
}

void JobStep::showJob()
{
    const Result<Value> written = job();
    m_objection->display(Severity::Warning, written ? QString() : written.error().sentence());
    m_text->setBytes(written ? toYaml(*written).toUtf8() : QByteArray());
}

Result<Value> JobStep::job() const
{
    return jobDocument({.name = m_name->text(),
                        .entrypoint = m_entrypoint->text(),
                        .cloudId = resource().cloudId,
                        .resources = QStringList{resource().name} + typedItems(m_fallbacks->text()),
                        .headType = m_head->currentText(),
                        .workerType = m_worker->currentText(),
                        .maxWorkers = m_mostWorkers->value()},
                       analysis().instanceTypes());
}

QString JobStep::save()
{
    const Result<Value> written = job();
    QString path =
        holds(written) ? document().prompts().fileToSave(tr("Save the job beside its code"), "job.yaml") : QString();
    if (path.isEmpty() || !holds(writeBytes(path, toYaml(*written).toUtf8())))
        return {};
    taskView().report(Severity::Info, tr("Saved as %1.").arg(QFileInfo(path).fileName()));
    return path;
}

void JobStep::submit()
{
    const QString path = holds(resource().cloud()) ? save() : QString();
    if (!path.isEmpty())
        operations().offer([this, path] { return ops::submitJob(resource(), path); });
}

} // namespace pw
