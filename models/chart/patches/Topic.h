#pragma once

#include <QString>

namespace pw {

/// What a patch is about, in the order in which effects are listed.
enum class Topic {
    Placement,
    Resources,
    Containers,
    Storage,
    Identity,
    Environment,
    Networking,
    Lifetime,
    Metadata,
    Other
};

/// "Where it runs", "Storage" and so on.
QString topicTitle(Topic topic);

} // namespace pw
