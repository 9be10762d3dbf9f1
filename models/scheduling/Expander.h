#pragma once

#include <QStringList>

namespace pw {

/// How the cluster autoscaler chooses among the pools that would help.
enum class Expander { LeastWaste, MostPods, LeastNodes, Price };

/// The autoscaler's own spellings, in the order of the enum.
inline QStringList expanderNames()
{
    return {"least-waste", "most-pods", "least-nodes", "price"};
}

} // namespace pw
