#include "pages/pools/PoolImport.h"

#include "base/Tr.h"
#include "itemmodels/RowView.h"
#include "operations/ClusterJobs.h"
#include "operations/ContextPicker.h"
#include "operations/helm/ClusterImport.h"
#include "scheduling/provisioners/Provisioner.h"
#include "widgets/FormDialog.h"

namespace pw {

void askForNodeImport(QWidget *parent, Document &document, ClusterSession &session)
{
    auto *dialog = new FormDialog(parent, "nodeImportDialog", Tr::tr("Import node pools"), Tr::tr("Import"));
    auto *picker = new ContextPicker(session, document.prompts());
    auto *jobs = new ClusterJobs("nodeImportJobs", session);
    auto *table =
        new RowView("foundPools", {Tr::tr("Pool"), Tr::tr("Size"), Tr::tr("Nodes"), Tr::tr("In the project")});
    table->setEmptyText(Tr::tr("The cluster's pools appear here."));
    const auto found = std::make_shared<NodePools>();
    const auto ticked = [table, found] {
        NodePools pools;
        for (const QModelIndex &row : table->shownRows()) {
            if (row.data(Qt::CheckStateRole) == Qt::Checked)
                pools.push_back(found->at(static_cast<size_t>(table->positionOf(row))));
        }
        return pools;
    };
    const auto show = [table, found, &document](const NodesFile &nodes) {
        *found = nodes.pools;
        std::vector<TableRow> rows;
        rows.reserve(found->size());
        for (const NodePool &pool : *found) {
            const bool isKnown = std::ranges::count(document.environment().pools, pool.name, &NodePool::name) > 0;
            rows.push_back(
                {.cells = {TableCell(pool.name).withCheckBox(true),
                           pool.provisioner ? pool.provisioner->title() : pool.size, TableCell::number(pool.count),
                           isKnown ? TableCell::pill(Tr::tr("Is replaced"), theme::Role::Warning)
                                   : TableCell::pill(Tr::tr("New"), theme::Role::Added)}});
        }
        table->setRows(std::move(rows));
    };
    const auto read = [jobs, show] {
        show({});
        jobs->start(
            Tr::tr("Reading the nodes…"), TaskRunner::Effect::Reads,
            [](const KubeClient &kube, const Target &, const Task &task) {
                return readNodes(kube, task, NodePods::Sample);
            },
            show);
    };
    QObject::connect(picker, &ContextPicker::picked, dialog, [&session, read](const QString &name) {
        session.chooseContext(name);
        read();
    });
    picker->showContext(session.target().context);
    dialog->form()->addRow(
        parts::paragraph(Tr::tr("The nodes give real figures, with what their DaemonSets take. Of pools that have no "
                                "node now, only NodePools and ComputeClasses are found."),
                         true));
    dialog->form()->addRow(Tr::tr("&Context"), picker);
    dialog->form()->addRow(jobs);
    dialog->addBody(table);
    dialog->ask(
        [ticked, &document]() -> Result<void> {
            const NodePools pools = ticked();
            if (pools.empty())
                return failure("no-pools", Tr::tr("No pool is ticked."));
            document.setPools(Tr::tr("Import node pools"), withImportedPools(document.environment().pools, pools));
            return {};
        },
        90, 26);
    read();
}

void importPoolFiles(Document &document)
{
    const QStringList paths = document.prompts().filesToOpen(
        Tr::tr("Import nodes or pools"), Tr::tr("Nodes and pools (*.yaml *.yml *.json);;All files (*)"));
    if (paths.isEmpty())
        return;
    const Result<NodesFile> file = NodesFile::read(paths);
    if (!file)
        emit document.failed(file.error());
    else if (file->notes.isEmpty()
             || document.prompts().confirm(Tr::tr("Import the pools as far as they are known?"),
                                           file->notes.join(u'\n'), Tr::tr("Import")))
        document.setPools(Tr::tr("Import node pools"), withImportedPools(document.environment().pools, file->pools));
}

} // namespace pw
