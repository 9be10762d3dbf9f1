#include "pages/resources/JobStep.h"

#include "base/Text.h"
#include "operations/azure/Anyscale.h"
#include "operations/azure/ManualCommands.h"
#include "project/Files.h"
#include "widgets/FormDialog.h"
#include "yaml/YamlWriter.h"

#include <QDir>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace pw {

JobStep::JobStep(const Context &context)
    : ResourceStep(context, "job",
                   tr("Work that names no resource runs on the cloud's primary one. This job names this one.")),
      m_name(new QLineEdit(JobSpec().name)), m_entrypoint(new QLineEdit(JobSpec().entrypoint)),
      m_fallbacks(new QLineEdit), m_nodes(new QGridLayout), m_objection(new Banner("jobObjection")),
      m_text(new CodeView("jobText"))
{
    m_name->setObjectName("jobName");
    m_entrypoint->setObjectName("entrypoint");
    m_fallbacks->setObjectName("fallbacks");
    m_fallbacks->setPlaceholderText(tr("Other resources to try in order, such as default, eksuswest2"));

    QFormLayout *form = formLayout();
    form->addRow(tr("Name"), m_name);
    form->addRow(tr("Entrypoint"), m_entrypoint);

    form->addRow(tr("Fall back to"), m_fallbacks);
    controls()->addLayout(form);
    for (int column = 0;
         const QString &heading : {tr("Resource"), tr("Head node"), tr("Workers"), tr("Least"), tr("Most")})
        m_nodes->addWidget(parts::paragraph(heading, true), 0, column++);
    m_nodes->setColumnStretch(1, 1);
    m_nodes->setColumnStretch(2, 1);
    controls()->addLayout(m_nodes);
    addRow();
    controls()->addLayout(
        parts::row({parts::pushButton("saveJob", tr("Save job.yaml…"), this, [this] { save(); }),
                    parts::pushButton("submitJob", tr("Save and submit…"), this, [this] { submit(); }), nullptr}));
    controls()->addWidget(m_objection);
    controls()->addWidget(m_text);
    m_text->setMinimumHeight(10 * fontMetrics().height());
    for (const QLineEdit *edit : {m_name, m_entrypoint})
        connect(edit, &QLineEdit::textEdited, this, &JobStep::showJob);
    connect(m_fallbacks, &QLineEdit::textEdited, this, &JobStep::showResources);
}

JobResource JobStep::NodeRow::chosen() const
{
    return {resource.name, head->currentText(), worker->currentText(), least->value(), most->value(), resource.types};
}

void JobStep::addRow()
{
    const QString number = m_rows.empty() ? QString() : QString::number(m_rows.size());
    const NodeRow &row = m_rows.emplace_back(NodeRow{{},
                                                     parts::label(),
                                                     parts::narrowComboBox("headType" + number),
                                                     parts::narrowComboBox("workerType" + number),
                                                     new QSpinBox,
                                                     new QSpinBox});
    row.least->setRange(0, 1000);
    row.most->setRange(1, 1000);
    row.most->setValue(JobResource().maxWorkers);
    const auto line = static_cast<int>(m_rows.size());
    m_nodes->addWidget(row.name, line, 0);
    for (int column = 1;
         QWidget * field : std::initializer_list<QWidget *>{row.head, row.worker, row.least, row.most}) {
        field->setAccessibleName(qobject_cast<QLabel *>(m_nodes->itemAtPosition(0, column)->widget())->text());
        m_nodes->addWidget(field, line, column++);
    }
    for (const QComboBox *box : {row.head, row.worker})
        connect(box, &QComboBox::currentTextChanged, this, &JobStep::showJob);
    for (const QSpinBox *box : {row.least, row.most})
        connect(box, &QSpinBox::valueChanged, this, &JobStep::showJob);
}

void JobStep::showResources()
{
    const QStringList names = QStringList{resource().name} + typedItems(m_fallbacks->text());
    while (std::ssize(m_rows) < names.size())
        addRow();
    const Environments environments = document().project().environments();
    for (qsizetype index = 0; NodeRow & row : m_rows) {
        const bool isUsed = index < names.size();
        const JobResource offered = index == 0 ? JobResource::suggested(names[0], analysis().instanceTypes())
                                               : m_rows.front().chosen().movedTo(names.value(index), environments);
        const bool isAnother = std::exchange(row.resource, offered).name != offered.name && index > 0;
        row.name->setText(offered.name);
        for (const auto &[box, type] :
             {std::pair(row.head, offered.headType), std::pair(row.worker, offered.workerType)}) {
            const QString choice = box->currentText();
            const bool keepsChoice = !isAnother && (!offered.types || offered.types->contains(choice));
            // Where the resource's values are not in the project, any name can be typed.
            box->setEditable(!offered.types);
            parts::setItems(box, offered.types.value_or(analysis().instanceTypeNames()));
            box->setCurrentText(keepsChoice ? choice : type);
        }
        for (QWidget *field : std::initializer_list<QWidget *>{row.name, row.head, row.worker, row.least, row.most})
            field->setVisible(isUsed);
        ++index;
    }
    showJob();
}

void JobStep::refresh()
{
    commands().setCommands({resource().cloudForProgram() ? manual::submitJob(resource(), "job.yaml") : QStringList()});
    showResources();
}

void JobStep::showJob()
{
    const Result<Value> written = job();
    m_objection->display(Severity::Warning, written ? QString() : written.error().sentence());
    m_text->setBytes(written ? toYaml(*written).toUtf8() : QByteArray());
}

Result<Value> JobStep::job() const
{
    JobSpec spec{.name = m_name->text(),
                 .entrypoint = m_entrypoint->text(),
                 .cloud = resource().cloudForProgram().value_or(QString())};
    for (const NodeRow &row : m_rows) {
        if (!row.name->isHidden())
            spec.resources.push_back(row.chosen());
    }
    return jobDocument(spec);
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
    const QString path = holds(resource().cloudForProgram()) ? save() : QString();
    if (!path.isEmpty())
        operations().offer([this, path] { return ops::submitJob(resource(), path); });
}

} // namespace pw
