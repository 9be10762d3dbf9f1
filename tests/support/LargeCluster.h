#pragma once

#include "base/Value.h"

namespace pw::test {

/// Nodes in five pools, each with two DaemonSet pods and eight Ray workers in the namespace. They are written as fully
/// as a cloud's are, with images, variables, mounts and states.
List largeCluster(int nodeCount, const QString &kubernetesNamespace);

/// A Ray worker that no node has room for.
Value oversizedWorker(const QString &kubernetesNamespace);

} // namespace pw::test
