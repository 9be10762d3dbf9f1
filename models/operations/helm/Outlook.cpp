#include "operations/helm/Outlook.h"

#include "base/Tr.h"

namespace pw {
namespace {

std::pair<QString, QString> nameAndTitleOf(Outlook outlook)
{
    switch (outlook) {
    case Outlook::Never:
        return {"never", Tr::tr("Will not start")};
    case Outlook::Failing:
        return {"failing", Tr::tr("Failing")};
    case Outlook::PoolFull:
        return {"pool-full", Tr::tr("Pool is full")};
    case Outlook::NeedsNode:
        return {"needs-node", Tr::tr("Needs a node")};
    case Outlook::NodeStarting:
        return {"node-starting", Tr::tr("Node starting")};
    case Outlook::Queued:
        return {"queued", Tr::tr("Queued")};
    case Outlook::Starting:
        return {"starting", Tr::tr("Starting")};
    case Outlook::Leaving:
        return {"leaving", Tr::tr("Being deleted")};
    case Outlook::Unclear:
        break;
    }
    return {"unclear", Tr::tr("Unclear")};
}

} // namespace

QString outlookName(Outlook outlook)
{
    return nameAndTitleOf(outlook).first;
}

QString outlookTitle(Outlook outlook)
{
    return nameAndTitleOf(outlook).second;
}

} // namespace pw
