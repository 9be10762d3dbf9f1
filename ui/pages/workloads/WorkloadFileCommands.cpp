#include "pages/workloads/WorkloadFileCommands.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "checks/workloads/WorkloadDocument.h"
#include "document/Workspace.h"
#include "project/EnvironmentEdits.h"
#include "project/WorkloadEdits.h"
#include "widgets/FormDialog.h"
#include "widgets/Parts.h"

#include <QFileInfo>

namespace pw {

void askForNewWorkload(QWidget *parent, Document &document, const std::function<void(const QString &)> &added)
{
    using Kind = WorkloadSpec::Kind;
    auto *dialog = new FormDialog(parent, "newWorkloadDialog", Tr::tr("New workload"), Tr::tr("Add"));
    auto *name = new QLineEdit;
    name->setObjectName("workloadName");
    QComboBox *kinds = parts::comboBox("workloadKind");
    for (const Kind kind : {Kind::Job, Kind::Service, Kind::Workspace, Kind::ComputeConfig})
        kinds->addItem(WorkloadSpec{.kind = kind}.kindName(), static_cast<int>(kind));
    auto *command = new QLineEdit("python main.py");
    command->setObjectName("workloadCommand");
    dialog->form()->addRow(Tr::tr("&Name"), name);
    dialog->form()->addRow(Tr::tr("&Kind"), kinds);
    dialog->form()->addRow(Tr::tr("&Runs"), command);
    const auto chosenKind = [kinds] { return static_cast<Kind>(kinds->currentData().toInt()); };
    QObject::connect(kinds, &QComboBox::activated, dialog, [=] {
        showFormRow(dialog->form(), command, chosenKind() == Kind::Job || chosenKind() == Kind::Service);
        if (!command->isModified())
            command->setText(chosenKind() == Kind::Service ? "main:app" : "python main.py");
    });
    dialog->ask([=, &document]() -> Result<void> {
        const QString typed = name->text().trimmed();
        if (!matchesWhole(typed, R"(\w[\w.-]{0,62})"))
            return failure("usage",
                           Tr::tr("Give it a name of letters, digits and hyphens. Its file is named after it."));
        Project project = document.project();
        ValuesSource file{.name = environments::unusedFileName(project, typed)};
        file.text.utf8 = newWorkloadText(chosenKind(), typed, command->text().trimmed(), *document.analysis());
        project.addWorkload(file);
        document.changeProject(Tr::tr("Add %1").arg(file.name), project, document.activeEnvironment());
        added(file.name);
        return {};
    });
}

QString addWorkloadFiles(Document &document, Workspace &workspace)
{
    Project project = document.project();
    QString last;
    for (const QString &path : document.prompts().filesToOpen(
             Tr::tr("Add workloads"), Tr::tr("YAML and JSON (*.yaml *.yml *.json);;All files (*)"))) {
        const Result<ValuesSource> file = workspace.sourceAt(path);
        if (!file) {
            emit document.failed(file.error());
            continue;
        }
        // One with a syntax error is taken, so that it can be mended here.
        const Findings findings = WorkloadDocument::read(*file).findings;
        const auto otherKind = std::ranges::find(findings, "workload-file", &Finding::rule);
        if (otherKind != findings.end()) {
            emit document.failed({otherKind->rule, otherKind->message, {}, otherKind->origin});
            continue;
        }
        project.addWorkload(*file);
        last = file->name;
    }
    document.changeProject(Tr::tr("Add workloads"), project, document.activeEnvironment());
    return last;
}

void removeWorkloadFile(Document &document, const QString &file)
{
    Project project = document.project();
    project.removeWorkload(file);
    document.changeProject(Tr::tr("Remove %1").arg(QFileInfo(file).fileName()), project, document.activeEnvironment());
}

} // namespace pw
