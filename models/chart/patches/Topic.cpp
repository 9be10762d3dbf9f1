#include "chart/patches/Topic.h"

#include "base/Tr.h"

namespace pw {

QString topicTitle(Topic topic)
{
    switch (topic) {
    case Topic::Placement:
        return Tr::tr("Where it runs");
    case Topic::Resources:
        return Tr::tr("Resources");
    case Topic::Containers:
        return Tr::tr("Containers");
    case Topic::Storage:
        return Tr::tr("Storage");
    case Topic::Identity:
        return Tr::tr("Identity and rights");
    case Topic::Environment:
        return Tr::tr("Environment variables");
    case Topic::Networking:
        return Tr::tr("Networking");
    case Topic::Lifetime:
        return Tr::tr("Start and end");
    case Topic::Metadata:
        return Tr::tr("Labels and annotations");
    case Topic::Other:
        return Tr::tr("Other");
    }
    Q_UNREACHABLE();
}

} // namespace pw
