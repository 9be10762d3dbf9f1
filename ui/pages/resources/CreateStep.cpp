#include "pages/resources/CreateStep.h"

#include "checks/ResourceRules.h"
#include "operations/azure/ManualCommands.h"
#include "operations/azure/Registration.h"
#include "operations/azure/ResourceExport.h"
#include "operations/azure/ResourceOperations.h"

#include <QAction>

namespace pw {

CreateStep::CreateStep(const Context &context)
    : ResourceStep(context, "create",
                   tr("A cloud on Azure is reached through ARM, and any other through the anyscale program. Nothing is "
                      "created until you agree.")),
      m_table(new RowView("liveResources", {tr("In the cloud"), tr("Provider"), tr("Region"), tr("State"), tr("ID")})),
      m_copy(parts::action("copyLive", tr("Add to the project"), "add", this,
                           [this] { chosen().record(tr("Add a cloud resource from Azure"), selected()->resource); })),
      m_delete(parts::action("deleteLive", tr("Delete from Azure…"), "remove", this, [this] { confirmDeletion(); }))
{
    m_table->allowSorting();
    m_table->setEmptyText(tr("Sign in and pick a cloud under Fields to see its resources."));
    m_table->setMinimumHeight(11 * fontMetrics().height());
    controls()->addLayout(parts::row(
        {parts::primaryButton("previewResource", tr("Preview and create…"), this, [this] { preview(); }), nullptr}));
    m_listing = new QWidget;
    QVBoxLayout *listing = parts::column(m_listing);
    listing->addWidget(m_table);
    listing->addLayout(
        parts::row({parts::button(parts::action("listLive", tr("Reload"), "reset", this, [this] { listLive(); })),
                    parts::button(m_copy), parts::button(m_delete), nullptr}));
    controls()->addWidget(m_listing);
    connect(m_table, &RowView::currentRowChanged, this, [this] {
        m_copy->setEnabled(selected() != nullptr);
        m_delete->setEnabled(selected() != nullptr);
    });
    connect(&operations(), &OperationRunner::applied, this, [this](const Outcome &outcome) {
        if (resource().isInArm())
            listLive(outcome.text);
    });
    connect(&document(), &Document::wasReset, this, [this] {
        m_listedCloud.clear();
        m_live.clear();
    });
    connect(&sessions().azure, &AzureSession::changed, this, [this] {
        m_listedCloud.clear();
        taskView().report(Severity::Info, {});
        refreshIfVisible();
    });
}

const LiveResource *CreateStep::selected() const
{
    const int row = m_table->currentPosition();
    return row >= 0 && row < std::ssize(m_live) ? &m_live[static_cast<size_t>(row)] : nullptr;
}

void CreateStep::refresh()
{
    const CloudResource shown = resource();
    const Result<ArmId> cloud = shown.cloud();
    const QString file = resourceFileName(ResourceFormat::Registration);
    m_listing->setVisible(shown.isInArm());
    commands().setCommands(
        cloud ? QList{manual::probe(*cloud), manual::whatIf(*cloud), manual::createResource(*cloud, shown.name)}
        : shown.isInArm() ? QList<QStringList>()
                          : QList{manual::registerResource(shown, false, file),
                                  manual::registerResource(shown, true, file), manual::showCloud(shown)});
    if (m_listedCloud != shown.cloudId) {
        m_live.clear();
        if (cloud && sessions().azure.isSignedIn() && !runner().isBusy())
            listLive();
    }
    std::vector<TableRow> rows;
    for (const auto &[live, state] : m_live)
        rows.push_back({.key = live.name, .cells = {live.name, live.provider, live.region, state, live.id}});
    m_table->setRows(std::move(rows));
    m_copy->setEnabled(selected() != nullptr);
    m_delete->setEnabled(selected() != nullptr);
}

void CreateStep::listLive(const QString &news)
{
    const Result<ArmId> cloud = resource().cloud();
    if (!holds(cloud))
        return;
    m_listedCloud = resource().cloudId;
    askAzure(
        tr("Listing the cloud's resources…"),
        [cloud = *cloud](const ArmClient &arm, const Task &task) { return listResources(arm, cloud, task); },
        [this, news](const std::vector<LiveResource> &live) {
            m_live = live;
            taskView().report(Severity::Info, news);
            refresh();
        });
}

void CreateStep::preview()
{
    operations().offer([this] {
        return requireValid(resource().toValue()).and_then([this] {
            return ops::addResource(sessions().azure.client(), resource());
        });
    });
}

void CreateStep::confirmDeletion()
{
    if (const Result<ArmId> cloud = resource().cloud(); holds(cloud)) {
        operations().offer([this, cloud = *cloud, name = selected()->resource.name] {
            return sessions().azure.client().map(
                [&](const ArmClient &arm) { return ops::deleteResource(arm, cloud, name); });
        });
    }
}

} // namespace pw
