#include "pages/resources/CorsStep.h"

#include "checks/ResourceRules.h"
#include "operations/azure/ManualCommands.h"
#include "operations/azure/ResourceExport.h"

namespace pw {

CorsStep::CorsStep(const Context &context)
    : ResourceStep(context, "cors",
                   tr("The console reads logs straight from the bucket, so the bucket must allow it. Rules that are "
                      "there are kept."))
{
    controls()->addLayout(
        parts::row({parts::primaryButton("readCors", tr("Read the rules…"), this, [this] { read(); }), nullptr}));
}

void CorsStep::refresh()
{
    const CloudResource shown = resource();
    commands().setCommands({manual::readCors(shown), manual::writeCors(shown, resourceFileName(ResourceFormat::Cors))});
}

void CorsStep::read()
{
    operations().offer([this] {
        return requireValid(resource().toValue()).map([this] {
            return ops::allowConsole(resource(), sessions().azure.client());
        });
    });
}

} // namespace pw
