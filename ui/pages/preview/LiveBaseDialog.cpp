#include "pages/preview/LiveBaseDialog.h"

#include "base/Tr.h"
#include "itemmodels/RowView.h"
#include "operations/ClusterJobs.h"
#include "operations/ContextPicker.h"
#include "operations/helm/ClusterImport.h"
#include "widgets/FormDialog.h"

namespace pw {

void askForLiveBase(QWidget *parent, Document &document, ClusterSession &session,
                    const std::function<void(const Value &)> &take)
{
    auto *dialog = new FormDialog(parent, "liveBaseDialog", Tr::tr("Preview a live object"), Tr::tr("Use as base"));
    auto *picker = new ContextPicker(session, document.prompts());
    auto *jobs = new ClusterJobs("liveBaseJobs", session);
    auto *table = new RowView("liveObjects", {Tr::tr("Object"), Tr::tr("Instance type")});
    table->setAccessibleName(Tr::tr("Live objects"));
    table->allowSorting();
    table->setEmptyText(Tr::tr("The operator's pods and ingresses appear here."));
    const auto objects = std::make_shared<List>();
    const auto show = [dialog, table, objects](const List &found) {
        *objects = found;
        std::vector<TableRow> rows;
        for (const Value &object : found)
            rows.push_back({.cells = {objectName(object), scenarioOfLive(object).instanceType}});
        table->setRows(std::move(rows));
        table->setCurrentPosition(0);
        dialog->setObjection(
            found.empty()
                ? Tr::tr("No pod or ingress of the operator is listed. Start a workload, or pick another context.")
                : QString());
    };
    const auto read = [jobs, show, values = document.analysis()->values().user] {
        show({});
        jobs->start(
            Tr::tr("Reading the pods…"), TaskRunner::Effect::Reads,
            [values](const KubeClient &kube, const Target &target, const Task &task) {
                return readPreviewBases(kube, target, values, task);
            },
            show);
    };
    QObject::connect(picker, &ContextPicker::picked, dialog, [&session, read](const QString &name) {
        session.chooseContext(name);
        read();
    });
    picker->showContext(session.target().context);
    dialog->form()->addRow(Tr::tr("&Context"), picker);
    dialog->form()->addRow(jobs);
    dialog->addBody(table);
    dialog->ask(
        [table, objects, take]() -> Result<void> {
            take(Value(*objects).item(table->currentPosition()));
            return {};
        },
        80, 22);
    read();
}

} // namespace pw
