#pragma once

#include "project/convert/NodesFile.h"
#include "scheduling/Workload.h"
#include "support/Fixtures.h"

namespace pw::test {

/// As a document of a --nodes file. `node` and `pool` are further members of spec.template.spec and of spec, each
/// starting with a comma.
QByteArray nodePoolText(const QByteArray &requirements, const QByteArray &node = {}, const QByteArray &pool = {},
                        const QByteArray &name = "general", const QByteArray &nodeClass = "EC2NodeClass");
QByteArray computeClassText(const QByteArray &spec);
/// The file is named n.yaml.
Result<NodesFile> readNodesText(const QByteArray &text);
NodePools pricedPoolsIn(const QByteArray &text, const QString &region = "us-east-1");

/// `more` are further members of the pod's spec.
QByteArray podSpecText(const QByteArray &requests, const QByteArray &more = {});
QByteArray deploymentText(const QByteArray &name, int replicas, const QByteArray &requests, const QByteArray &more = {},
                          const QByteArray &annotations = "{}");
Workload workloadIn(const QByteArray &manifests);

} // namespace pw::test
