#include "pages/resources/CreateStep.h"

#include "checks/ResourceRules.h"
#include "operations/ReviewDialog.h"
#include "operations/azure/ImpliedValues.h"
#include "operations/azure/ManualCommands.h"

#include <QAction>

namespace pw {

CreateStep::CreateStep(const Context &context)
    : ResourceStep(context, "create",
                   tr("Azure validates the resource and says what would change. Nothing is created until you agree.")),
      m_table(parts::table("liveResources", {tr("In the cloud"), tr("Provider"), tr("Region"), tr("State"), tr("ID")})),
      m_copy(parts::action("copyLive", tr("Add to the project"), "add", this,
                           [this] { chosen().record(tr("Add a cloud resource from Azure"), selected()->resource); })),
      m_delete(parts::action("deleteLive", tr("Delete from Azure…"), "remove", this, [this] { confirmDeletion(); }))
{
    parts::setEmptyText(m_table, tr("Sign in and pick a cloud under Fields to see its resources."));
    m_table->setMaximumHeight(9 * fontMetrics().height());
    controls()->addLayout(parts::row(
        {parts::pushButton("previewResource", tr("Preview and create…"), this, [this] { preview(); }), nullptr}));
    controls()->addWidget(m_table);
    controls()->addLayout(
        parts::row({parts::button(parts::action("listLive", tr("Reload"), "reset", this, [this] { listLive(); })),
                    parts::button(m_copy), parts::button(m_delete), nullptr}));
    connect(m_table, &QTreeWidget::currentItemChanged, this, [this] {
        m_copy->setEnabled(selected() != nullptr);
        m_delete->setEnabled(selected() != nullptr);
    });
    connect(&sessions().azure, &AzureSession::changed, this, [this] {
        m_listedCloud.clear();
        taskView().report(Severity::Info, {});
        refreshIfVisible();
    });
}

const LiveResource *CreateStep::selected() const
{
    const int row = parts::currentRow(m_table);
    return row >= 0 && row < std::ssize(m_live) ? &m_live[static_cast<size_t>(row)] : nullptr;
}

void CreateStep::refresh()
{
    const CloudResource shown = resource();
    const Result<ArmId> cloud = shown.cloud();
    commands().setCommands(
        cloud ? QList{manual::probe(*cloud), manual::whatIf(*cloud), manual::createResource(*cloud, shown.name)}
              : QList<QStringList>());
    if (m_listedCloud != shown.cloudId) {
        m_live.clear();
        if (cloud && sessions().azure.isSignedIn() && !runner().isBusy())
            listLive();
    }
    parts::setRowCount(m_table, static_cast<int>(m_live.size()));
    for (int row = 0; const auto &[live, state] : m_live)
        parts::setRow(m_table->topLevelItem(row++), {live.name, live.provider, live.region, state, live.id});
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
        tr("Listing the cloud's resources…"), TaskRunner::Effect::Reads,
        [cloud = *cloud](const ArmClient &arm, const Task &task) { return listResources(arm, cloud, task); },
        [this, news](const std::vector<LiveResource> &live) {
            m_live = live;
            taskView().report(Severity::Info, news);
            refresh();
        });
}

void CreateStep::preview()
{
    if (!holds(requireValid(resource().toValue())))
        return;
    askAzure(
        tr("Asking Azure…"), TaskRunner::Effect::Reads,
        [wanted = resource()](const ArmClient &arm, const Task &task) {
            return withCloudId(arm, wanted, task)
                .and_then([&](const CloudResource &located) { return withClientId(arm, located, task); })
                .and_then([&](const CloudResource &located) { return planResource(arm, located, task); });
        },
        [this](const ResourcePlan &plan) {
            if (!runner().isOutdated())
                review(plan);
        });
}

void CreateStep::review(const ResourcePlan &plan)
{
    if (plan.action == ResourcePlan::Action::NoChange) {
        chosen().record(tr("Note the cloud resource's ID"), plan.resource);
        listLive(plan.summary());
        return;
    }
    const bool recreates = plan.action == ResourcePlan::Action::Recreate;
    const QString carrying = tr("Its ID, provider and identity then go into the open values.");
    const Review asked{recreates ? tr("Delete and recreate") : tr("Create"),
                       plan.summary() + u' ' + (recreates ? deletionWarning(plan.resource.name) + u' ' : QString())
                           + carrying,
                       plan.details(), recreates ? plan.resource.name : QString()};
    offerReview(this, asked, [this, plan] {
        askAzure(
            tr("Creating %1…").arg(plan.resource.name), TaskRunner::Effect::Changes,
            [plan](const ArmClient &arm, const Task &task) { return applyResourcePlan(arm, plan, task); },
            [this](const CloudResource &made) { take(made); });
    });
}

void CreateStep::take(const CloudResource &made)
{
    if (runner().isOutdated()) {
        taskView().report(Severity::Info, tr("%1 has the ID %2.").arg(made.name, made.id));
        return;
    }
    chosen().record(tr("Note the cloud resource's ID"), made);
    const bool isCarried = document().edit(tr("Use the cloud resource %1").arg(made.name),
                                           [&](LayerEdit &edit) { assignImpliedValues(edit, made); });
    listLive((isCarried ? tr("%1 has the ID %2, which is now in the values. Next, install the operator.")
                        : tr("%1 has the ID %2."))
                 .arg(made.name, made.id));
}

void CreateStep::confirmDeletion()
{
    const CloudResource doomed = selected()->resource;
    const Result<ArmId> cloud = resource().cloud();
    if (!holds(cloud))
        return;
    const QString summary =
        tr("%1 will be deleted from the cloud %2.").arg(doomed.name, cloud->name) + u' ' + deletionWarning(doomed.name);
    offerReview(this, {tr("Delete"), summary, {}, doomed.name}, [this, doomed, cloud = *cloud] {
        askAzure(
            tr("Deleting %1…").arg(doomed.name), TaskRunner::Effect::Changes,
            [cloud, name = doomed.name](const ArmClient &arm, const Task &task) {
                return deleteResource(arm, cloud, name, task);
            },
            [this, doomed](bool) {
                chosen().forgetId(doomed);
                listLive(tr("%1 is deleted.").arg(doomed.name));
            });
    });
}

} // namespace pw
