#include "support/Provisioners.h"

#include "yaml/DataFile.h"

namespace pw::test {

QByteArray nodePoolText(const QByteArray &requirements, const QByteArray &node, const QByteArray &pool,
                        const QByteArray &name, const QByteArray &nodeClass)
{
    return "---\napiVersion: karpenter.sh/v1\nkind: NodePool\nmetadata: {name: " + name
           + "}\nspec: {template: {spec: {nodeClassRef: {kind: " + nodeClass + ", name: default},\n  requirements: ["
           + requirements + "]" + node + "}}" + pool + "}\n";
}

QByteArray computeClassText(const QByteArray &spec)
{
    return "---\napiVersion: cloud.google.com/v1\nkind: ComputeClass\nmetadata: {name: batch}\nspec: {" + spec + "}\n";
}

Result<NodesFile> readNodesText(const QByteArray &text)
{
    return NodesFile::from(parseDocuments(text, makeSource(Source::Kind::File, "n.yaml")).value(), "n.yaml");
}

NodePools pricedPoolsIn(const QByteArray &text, const QString &region)
{
    const Result<NodesFile> file = readNodesText(text);
    if (!file)
        qFatal("%s", qPrintable(file.error().text()));
    return withPrices(file->pools, Prices(region, {}));
}

QByteArray podSpecText(const QByteArray &requests, const QByteArray &more)
{
    return "{containers: [{name: a, resources: {requests: {" + requests + "}}}], " + more + "}";
}

QByteArray deploymentText(const QByteArray &name, int replicas, const QByteArray &requests, const QByteArray &more,
                          const QByteArray &annotations)
{
    return "---\n{kind: Deployment, metadata: {name: " + name + "}, spec: {replicas: " + QByteArray::number(replicas)
           + ", template: {metadata: {labels: {app: " + name + "}, annotations: " + annotations
           + "}, spec: " + podSpecText(requests, more) + "}}}\n";
}

Workload workloadIn(const QByteArray &manifests)
{
    return Workload::fromManifests(parseDocuments(manifests, {}).value()).value();
}

} // namespace pw::test
