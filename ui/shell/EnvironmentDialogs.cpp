#include "shell/EnvironmentDialogs.h"

#include "project/EnvironmentEdits.h"
#include "widgets/FormDialog.h"
#include "widgets/Parts.h"

#include <QCheckBox>
#include <QFileInfo>

namespace pw {
namespace {

QLineEdit *addTextRow(FormDialog *dialog, const QString &name, const QString &label, const QString &text,
                      const QString &placeholder = {})
{
    auto *field = new QLineEdit(text);
    field->setObjectName(name);
    field->setPlaceholderText(placeholder);
    dialog->form()->addRow(label, field);
    return field;
}

} // namespace

EnvironmentDialogs::EnvironmentDialogs(QWidget *window, Document &document, Workspace &workspace)
    : m_window(window), m_document(document), m_workspace(workspace)
{}

std::function<Result<Project>()> EnvironmentDialogs::addNamingFields(FormDialog *dialog) const
{
    if (m_document.project().hasNamedEnvironments())
        return [this] { return m_document.project(); };
    dialog->form()->addRow(parts::heading(tr("What is open now"), 1));
    dialog->form()->addRow(parts::paragraph(
        tr("It becomes the first environment, and keeps its node pools, target and cloud resources."), true));
    QLineEdit *name = addTextRow(dialog, "firstName", tr("&Its name"), "prod");
    QStringList choices{tr("None")};
    QStringList files;
    for (const ValuesSource &layer : m_document.layers()) {
        files << QFileInfo(layer.name).fileName();
        choices << files.join(" + ");
    }
    QComboBox *shared = parts::narrowComboBox("sharedFiles");
    shared->addItems(choices);
    shared->setCurrentIndex(static_cast<int>(files.size()) - 1);
    dialog->form()->addRow(tr("&Files that all share"), shared);
    return [this, name, shared] {
        return environments::named(m_document.project(), name->text().trimmed(), shared->currentIndex());
    };
}

void EnvironmentDialogs::askForNew()
{
    auto *dialog = new FormDialog(m_window, "environmentDialog", tr("Add an environment"), tr("Add"));
    QLineEdit *name = addTextRow(dialog, "environmentName", tr("&Name"), {}, "staging");
    auto *file = new QLineEdit;
    file->setObjectName("environmentFile");
    file->setAccessibleName(tr("Its own values"));
    file->setPlaceholderText(tr("A new, empty file"));
    file->setMinimumWidth(file->fontMetrics().horizontalAdvance(file->placeholderText()) + theme::section);
    QPushButton *choose = parts::pushButton("chooseEnvironmentFile", tr("Choose…"), dialog, [this, file] {
        const QString filter = tr("Values (*.yaml *.yml *.json);;All files (*)");
        file->setText(m_document.prompts().filesToOpen(file->accessibleName(), filter).value(0, file->text()));
    });
    dialog->form()->addRow(file->accessibleName(), parts::row({file, choose}));
    dialog->ask([this, name, file, named = addNamingFields(dialog)] {
        const QString wanted = name->text().trimmed();
        const Result<ValuesSource> overlay =
            file->text().isEmpty() ? ValuesSource{.name = environments::unusedFileName(m_document.project(), wanted)}
                                   : m_workspace.sourceAt(file->text());
        return overlay.and_then([&](const ValuesSource &) { return named(); })
            .and_then([&](const Project &project) { return environments::added(project, wanted, *overlay); })
            .map([&](const Project &project) {
                m_document.changeProject(tr("Add the environment %1").arg(wanted), project, project.size() - 1);
            });
    });
}

void EnvironmentDialogs::askForDuplicate()
{
    auto *dialog = new FormDialog(m_window, "environmentDialog", tr("Duplicate the environment"), tr("Duplicate"));
    QLineEdit *name = addTextRow(dialog, "environmentName", tr("&Name"), {}, "staging");
    dialog->form()->addRow(parts::paragraph(
        tr("The copy gets the node pools, the chart version and copies of the environment's own files. Give it its own "
           "cluster and cloud resource ID before you deploy it."),
        true));
    dialog->ask([this, name, named = addNamingFields(dialog)] {
        const QString wanted = name->text().trimmed();
        return named()
            .and_then([&](const Project &project) {
                return environments::duplicated(project, m_document.activeEnvironment(), wanted);
            })
            .map([&](const Project &project) {
                m_document.changeProject(tr("Add the environment %1").arg(wanted), project, project.size() - 1);
            });
    });
}

void EnvironmentDialogs::askForSettings()
{
    const Environment &shown = m_document.environment();
    auto *dialog = new FormDialog(m_window, "environmentDialog", tr("The environment %1").arg(shown.name), tr("Apply"));
    QLineEdit *name = addTextRow(dialog, "environmentName", tr("&Name"), shown.name);
    QLineEdit *resource = addTextRow(dialog, "environmentResource", tr("Cloud &resource"), shown.cloudResource,
                                     tr("What a job gives as cloud_resource"));
    QLineEdit *region =
        addTextRow(dialog, "environmentRegion", tr("Re&gion"), shown.region, tr("Where the values do not say"));
    QLineEdit *version =
        addTextRow(dialog, "environmentChart", tr("Chart &version"),
                   shown.values.chart ? shown.values.chart->text() : QString(), tr("Tell from the keys"));
    auto *isProtected = new QCheckBox(tr("&Protected: changing its cluster takes typing its name"));
    isProtected->setObjectName("environmentProtected");
    isProtected->setChecked(shown.isProtected);
    dialog->form()->addRow(isProtected);
    dialog->form()->addRow(parts::paragraph(tr("Its cluster is chosen on the Deploy page."), true));
    dialog->ask([=, this]() -> Result<void> {
        Environment changed = m_document.environment();
        changed.cloudResource = resource->text().trimmed();
        changed.region = region->text().trimmed();
        changed.isProtected = isProtected->isChecked();
        changed.values.chart.reset();
        if (!version->text().trimmed().isEmpty()) {
            const Result<ChartVersion> chart = ChartVersion::parse(version->text());
            if (!chart)
                return failure(chart.error());
            changed.values.chart = *chart;
        }
        const int index = m_document.activeEnvironment();
        return environments::renamed(m_document.project().with(index, changed), index, name->text().trimmed())
            .map([&](const Project &project) {
                m_document.changeProject(tr("Change the environment %1").arg(changed.name), project, index);
            });
    });
}

void EnvironmentDialogs::askToRemove()
{
    const QString name = m_document.environment().name;
    const Result<Project> project = environments::removed(m_document.project(), m_document.activeEnvironment());
    if (!project)
        emit m_document.failed(project.error());
    else if (m_document.prompts().confirm(
                 tr("Remove %1 from the project?").arg(name),
                 tr("Its files stay on disk, and its cluster is not touched. Undo brings it back."), tr("Remove")))
        m_document.changeProject(tr("Remove the environment %1").arg(name), *project, 0);
}

} // namespace pw
