#include "pages/resources/CorsStep.h"

#include "checks/ResourceRules.h"
#include "operations/ReviewDialog.h"
#include "operations/azure/ManualCommands.h"
#include "operations/azure/ResourceExport.h"

namespace pw {

CorsStep::CorsStep(const Context &context)
    : ResourceStep(context, "cors",
                   tr("The console reads logs straight from the bucket, so the bucket must allow it. Rules that are "
                      "there are kept.")),
      m_skipped(new Banner("corsSkipped")),
      m_read(parts::pushButton("readCors", tr("Read the rules…"), this, [this] { read(); }))
{
    controls()->addWidget(m_skipped);
    controls()->addLayout(parts::row({m_read, nullptr}));
}

void CorsStep::refresh()
{
    const CloudResource shown = resource();
    const bool isSkipped = bucketKindOf(shown) == BucketKind::Azure || shown.isAzure();
    m_skipped->display(Severity::Info, isSkipped
                                           ? tr("Nothing to do: Anyscale sets the rules of storage in Azure itself.")
                                           : QString());
    m_read->setVisible(!isSkipped);
    commands().setCommands({manual::readCors(shown), manual::writeCors(shown, resourceFileName(ResourceFormat::Cors))});
}

void CorsStep::read()
{
    if (!holds(requireValid(resource().toValue())))
        return;
    runner().start(
        tr("Reading the rules…"), TaskRunner::Effect::Reads,
        [shown = resource()](const Task &task) { return planCors(shown, task); },
        [this](const CorsPlan &plan) { review(plan); });
}

void CorsStep::review(const CorsPlan &plan)
{
    if (!plan.hasChanges()) {
        taskView().report(Severity::Info, plan.summary());
        return;
    }
    offerReview(this, {tr("Write the rules"), plan.summary(), plan.diff(), {}}, [this, plan] {
        runner().start(
            tr("Writing the rules…"), TaskRunner::Effect::Changes,
            [plan](const Task &task) { return applyCors(plan, task); },
            [this] {
                taskView().report(Severity::Info, tr("The rules are written. Reload the console with a hard refresh."));
            });
    });
}

} // namespace pw
