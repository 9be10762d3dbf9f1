#include "pages/resources/CorsStep.h"

#include "checks/ResourceRules.h"
#include "operations/azure/ManualCommands.h"
#include "operations/azure/ResourceExport.h"

namespace pw {

CorsStep::CorsStep(const Context &context)
    : ResourceStep(context, "cors",
                   tr("The console reads logs straight from the bucket, so the bucket must allow it. Rules that are "
                      "there are kept.")),
      m_skipped(new Banner("corsSkipped")),
      m_read(parts::primaryButton("readCors", tr("Read the rules…"), this, [this] { read(); }))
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
    operations().offer(
        [this] { return requireValid(resource().toValue()).map([this] { return ops::allowConsole(resource()); }); });
}

} // namespace pw
