#pragma once

#include "base/Json.h"
#include "operations/azure/Deployment.h"
#include "support/ArmStandIn.h"
#include "support/StandInPrograms.h"

namespace pw::test {

/// A folder with a parameters file and values, and the command line pointed at a stand-in.
struct AzureDesk {
    explicit AzureDesk(const QString &provider = "Azure")
    {
        save(ArmStandIn::sample(provider));
        folder.write("values.yaml", "# mine\n" + minimalValues(provider.toLower()));
    }

    void save(const CloudResource &resource) const
    {
        folder.write("p.json", toJson(parametersDocument(resource), JsonLayout::Indented).toUtf8());
    }
    Outcome run(const QString &line, const QStringList &more = {}) const
    {
        return runCli(line.split(u' ') << more << "--arm-endpoint" << azure.url(), folder);
    }

    StandInPrograms programs;
    ArmStandIn azure;
    Folder folder;
};

} // namespace pw::test
