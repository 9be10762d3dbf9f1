#include "scheduling/TypeFit.h"
#include "support/Provisioners.h"

namespace pw::test {
namespace {

const QByteArray keepsPods = ", disruption: {consolidationPolicy: WhenEmpty}";

QByteArray onlyType(const QByteArray &type, const QByteArray &settings = {})
{
    return "workloads:\n" + settings + "  instanceTypes: {enableDefaults: false, additional: {own: " + type + "}}\n";
}

QStringList ruleIdsOf(const Environment &environment)
{
    QStringList rules;
    for (const Finding &finding : findingsOf(environment))
        rules << severityName(finding.severity) + u' ' + finding.rule;
    return rules;
}

} // namespace

class ProvisionerTrapsTest : public QObject {
    Q_OBJECT

private slots:
    void aTrapIsNamedOnceAndFixed_data()
    {
        QTest::addColumn<QString>("provider");
        QTest::addColumn<QByteArray>("values");
        QTest::addColumn<QByteArray>("pools");
        QTest::addColumn<QStringList>("expected");
        const QByteArray support = "  enableKarpenterSupport: true\n";
        const QByteArray cpu = "{resources: {CPU: 4, memory: 8Gi}}";
        const QByteArray gpu = "{resources: {CPU: 4, memory: 8Gi, GPU: 1, accelerators: [T4]}}";
        const QByteArray safe = nodePoolText("", {}, keepsPods);
        QTest::newRow("market label") << "aws" << onlyType(cpu) << safe
                                      << QStringList{"error karpenter-capacity-label"};
        QTest::newRow("GPU label") << "aws" << onlyType(gpu, support) << safe
                                   << QStringList{"error karpenter-gpu-label"};
        QTest::newRow("both") << "aws" << onlyType(gpu) << safe
                              << QStringList{"error karpenter-capacity-label", "error karpenter-gpu-label"};
        QTest::newRow("GPU label on AKS")
            << "azure" << onlyType(gpu) << nodePoolText("", {}, keepsPods, "nap", "AKSNodeClass")
            << QStringList{"error karpenter-gpu-label"};
        QTest::newRow("a defined GPU label")
            << "aws" << onlyType(gpu, support)
            << nodePoolText("{key: nvidia.com/gpu.product, operator: In, values: [Tesla-T4]}, {key: "
                            "kubernetes.io/arch, operator: In, values: [amd64]}",
                            {}, keepsPods)
            << QStringList();
        QTest::newRow("consolidation") << "aws" << onlyType(cpu, support) << nodePoolText("")
                                       << QStringList{"warning karpenter-consolidation"};
        QTest::newRow("a budget bars it")
            << "aws" << onlyType(cpu, support)
            << nodePoolText("", {}, ", disruption: {budgets: [{nodes: '0', reasons: [Underutilized]}]}")
            << QStringList();
        const QByteArray inClass =
            onlyType("{resources: {CPU: 4, memory: 8Gi}, nodeSelector: {cloud.google.com/compute-class: batch}}");
        const QByteArray creates = "nodePoolAutoCreation: {enabled: true}, ";
        QTest::newRow("spot on a class")
            << "gcp" << inClass
            << computeClassText(creates + "priorities: [{machineFamily: n2, spot: true}, {machineFamily: n2}]")
            << QStringList{"warning compute-class-spot"};
        QTest::newRow("a class without spot")
            << "gcp" << inClass << computeClassText(creates + "priorities: [{machineFamily: n2}]") << QStringList();
    }

    void aTrapIsNamedOnceAndFixed()
    {
        QFETCH(QString, provider);
        QFETCH(QByteArray, values);
        QFETCH(QByteArray, pools);
        QFETCH(QStringList, expected);
        Environment environment = inputOf({minimalValues(provider), values});
        environment.pools = readNodesText(pools)->pools;
        QCOMPARE(ruleIdsOf(environment), expected);
        environment.values = withAllFixes(environment).values;
        QCOMPARE(ruleIdsOf(environment), QStringList());
        const Analysis fixed(environment.values);
        QVERIFY(bestFit(fixed, "own", workerPools(environment.pools)).fit.fits());
    }

    void theTwoA100sStayApart()
    {
        Environment environment = inputOf(
            {minimalValues(), onlyType("{resources: {CPU: 4, memory: 8Gi, GPU: 1, accelerators: [A100-80G]}}")});
        environment.pools = pricedPoolsIn(nodePoolText("", {}, keepsPods));
        const Analysis fixed(withAllFixes(environment).values);
        QCOMPARE(bestFit(fixed, "own", workerPools(environment.pools)).size, "p4de.24xlarge");
    }

    void theGpuKeyIsNotChangedUnderAnotherGpuPool()
    {
        Environment environment =
            inputOf({minimalValues(), onlyType("{resources: {CPU: 4, memory: 8Gi, GPU: 1, accelerators: [T4]}}",
                                               "  enableKarpenterSupport: true\n")});
        environment.pools =
            readNodesText(nodePoolText("", {}, keepsPods) + "---\npools: [{name: old, size: g5.xlarge}]")->pools;
        const Findings findings = findingsOf(environment);
        QCOMPARE(findings.at(0).rule, "karpenter-gpu-label");
        QVERIFY(!findings.at(0).fix);
    }

    void oneSmallNodeDoesNotCondemnTheDefaultTypes()
    {
        Environment environment = inputOf({minimalValues(), "workloads: {enableKarpenterSupport: true}"});
        environment.pools = readNodesText("{kind: Node, metadata: {name: one, labels: {karpenter.sh/nodepool: general, "
                                          "karpenter.sh/capacity-type: on-demand}}, "
                                          "status: {allocatable: {cpu: 3920m, memory: 14Gi, pods: 58}}}")
                                ->pools;
        QCOMPARE(ruleIdsOf(environment), QStringList(3, "info fit-unknown"));
    }
};

PW_REGISTER_TEST(ProvisionerTrapsTest)

} // namespace pw::test

#include "ProvisionerTrapsTest.moc"
