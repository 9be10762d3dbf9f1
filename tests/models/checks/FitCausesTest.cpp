#include "support/Fixtures.h"

namespace pw::test {
namespace {

QString findingOn(const QByteArray &pools, const QByteArray &values, const QString &rule,
                  Severity severity = Severity::Warning)
{
    Environment environment = inputOf({minimalValues("azure"), values});
    environment.pools = poolsOf(pools);
    for (const Finding &finding : findingsOf(environment)) {
        if (finding.rule == rule && finding.severity >= severity)
            return finding.message;
    }
    return {};
}

const char *const systemAndRayPools =
    "- {name: system, size: Standard_D4s_v5, count: 1, taints: ['CriticalAddonsOnly=true:NoSchedule']}\n"
    "- {name: ray, size: Standard_D16s_v5, count: 1, taints: ['node.anyscale.com/capacity-type=ON_DEMAND:NoSchedule']}";

} // namespace

class FitCausesTest : public QObject {
    Q_OBJECT

private slots:
    void theOperatorNeedsAPoolOfItsOwn()
    {
        const QString rule = "operator-fits-no-pool";
        PW_VERIFY_CONTAINS(findingOn(systemAndRayPools, "{}", rule), "its hook");
        QCOMPARE(findingOn(systemAndRayPools, "operator: {tolerations: [{key: CriticalAddonsOnly, operator: Exists}]}",
                           rule),
                 "");
        const QByteArray plain = "- {name: a, size: Standard_D4s_v5, count: 1}";
        PW_VERIFY_CONTAINS(findingOn(plain, "operator: {nodeSelector: {agentpool: b}}", rule), "operator.nodeSelector");
        PW_VERIFY_CONTAINS(findingOn(plain, "operator: {container: {resources: {requests: {cpu: 8}}}}", rule),
                           "resources");

        Environment environment = inputOf({minimalValues("azure")});
        environment.pools = poolsOf(systemAndRayPools);
        QCOMPARE(withAllFixes(environment).values, environment.values);
        PW_VERIFY_CONTAINS(withAllFixes(environment, true).values.layers[0].text.utf8, "key: CriticalAddonsOnly");
    }

    void poolsForRayAloneSayNothingSureOfTheOperator()
    {
        const QByteArray ray = QByteArray(systemAndRayPools).split('\n').last();
        QCOMPARE(findingOn(ray, "{}", "operator-fits-no-pool"), "");
        PW_VERIFY_CONTAINS(findingOn(ray, "{}", "operator-fits-no-pool", Severity::Info), "describe the pool");
    }

    void theOneSettingThatStopsEveryTypeIsNamed()
    {
        const QString rule = "nothing-fits";
        PW_VERIFY_CONTAINS(findingOn(systemAndRayPools, "workloads: {marketType: {enableDefaults: false}}", rule),
                           "workloads.marketType.enableDefaults");
        PW_VERIFY_CONTAINS(findingOn(systemAndRayPools, "workloads: {enableKarpenterSupport: true}", rule),
                           "enableKarpenterSupport");
        PW_VERIFY_CONTAINS(
            findingOn(systemAndRayPools,
                      "patches:\n- {kind: Pod, patch: [{op: add, path: /spec/nodeSelector/agentpool, value: ray}]}\n"
                      "- {kind: Pod, patch: [{op: add, path: /spec/nodeSelector/team, value: ml}]}",
                      rule),
            "patches[1]");
        QCOMPARE(findingOn(systemAndRayPools, "{}", rule), "");
    }

    void x86PodsMustKeepOffArmNodes()
    {
        const QByteArray pools =
            "- {name: arm, size: Standard_D8ps_v5, count: 1}\n- {name: x86, size: Standard_D8s_v5, count: 1}";
        const auto withType = [](const QByteArray &more) {
            return "workloads: {instanceTypes: {enableDefaults: false, additional: {a: {resources: {CPU: 2, memory: "
                   "8Gi}"
                   + more + "}}}}";
        };
        PW_VERIFY_CONTAINS(findingOn(pools, withType(""), "x86-on-arm"), "nodes of arm");
        QCOMPARE(findingOn(pools, withType(", cpuArchitecture: arm64"), "x86-on-arm"), "");
        QCOMPARE(findingOn(pools, withType(", nodeSelector: {kubernetes.io/arch: amd64}"), "x86-on-arm"), "");
    }

    void adviceCanBeFollowed()
    {
        const QString tiny = findingOn("- {name: a, platform: generic, capacity: {cpu: 16, memory: 64}, count: 1}",
                                       "{}", "fits-no-pool");
        PW_VERIFY_CONTAINS(tiny, "a unit such as Gi");
        QVERIFY(!tiny.contains(" 0Gi"));
        const QString bare = findingOn("[]", "workloads: {imagePullSecrets: [{name: '123'}]}", "field-type");
        PW_VERIFY_CONTAINS(bare, "drops your quotes");
        QVERIFY(!bare.contains("Put it in quotes"));
    }
};

PW_REGISTER_TEST(FitCausesTest)

} // namespace pw::test

#include "FitCausesTest.moc"
