#include "base/Json.h"
#include "project/convert/Import.h"
#include "project/convert/NodesFile.h"
#include "support/Fixtures.h"

namespace pw::test {
namespace {

/// A plan with these resources in a module, in the shape that `terraform show -json` gives.
QByteArray terraformPlan(const QByteArray &resources, const QByteArray &changes = "[]")
{
    const Value modules =
        Map{{"child_modules", List{Value(Map{{"child_modules", List{Value(Map{{"resources", yaml(resources)}})}}})}}};
    return toJson(Map{{"format_version", "1.2"},
                      {"planned_values", Map{{"root_module", modules}}},
                      {"resource_changes", yaml(changes)}})
        .toUtf8();
}

} // namespace

class PipelineImportTest : public QObject {
    Q_OBJECT

private slots:
    void aScriptGivesOnlyTheOperatorsValues_data()
    {
        QTest::addColumn<QByteArray>("script");
        QTest::addColumn<QByteArray>("values");
        const QByteArray other =
            "helm repo add anyscale https://charts.example\nhelm upgrade -i nginx nginx/ingress-nginx -n "
            "anyscale-operator --version 4.12.1 -f nginx.yaml --set controller.replicas=3\n";
        const auto add = [&](const char *name, const QByteArray &own, const char *values) {
            QTest::newRow(name) << other + own + '\n' + other << QByteArray(values);
        };
        add("by chart",
            "helm --kube-context a upgrade --install --wait op anyscale/anyscale-operator --version=1.4.0 --set "
            "operator.replicas=2",
            "operator: {replicas: 2}");
        add("by keys", "helm install $NAME \"$CHART\" --version 1.4.0 --set operator.replicas=2",
            "operator: {replicas: 2}");
        add("the later one",
            "helm install op a/anyscale-operator --set a=1\nhelm upgrade op a/anyscale-operator --version 1.4.0 --set "
            "b=2",
            "b: 2");
        add("reused values",
            "helm install op a/anyscale-operator --version 1.4.0 --set a=1\nhelm upgrade op a/anyscale-operator "
            "--reuse-values --set b=2",
            "{a: 1, b: 2}");
        add("an extension",
            "az k8s-extension create -n flux --extension-type microsoft.flux --config x=1\n"
            "az k8s-extension create -n ray --extension-type Anyscale.AKS.Operator --version 1.4.0 "
            "--configuration-settings a=1\n"
            "az k8s-extension update -n ray --configuration-settings b=2",
            "{a: 1, b: 2, global: {cloudProvider: azure}}");
    }

    void aScriptGivesOnlyTheOperatorsValues()
    {
        QFETCH(QByteArray, script);
        QFETCH(QByteArray, values);
        const Result<Imported> imported = importValues(script, "install.sh");
        PW_VERIFY_OK(imported);
        QCOMPARE(yaml(imported->text), yaml(values));
        QCOMPARE(imported->chart.value_or(ChartVersion()).text(), "1.4.0");
        QVERIFY(!imported->notes.join(u' ').contains("nginx.yaml"));
    }

    void aScriptWithoutTheOperatorIsRefused()
    {
        PW_VERIFY_CONTAINS(
            importValues("helm install nginx nginx/ingress-nginx --set controller.replicas=3", "a.sh").error().message,
            "No command here installs");
    }

    void aReleaseKeepsWhatIsUnknownOrSensitive()
    {
        const QByteArray plan = terraformPlan(R"(
- {address: helm_release.nginx, type: helm_release, values: {name: anyscale-nginx, chart: ingress-nginx, values: ["a: 1"]}}
- address: module.a.helm_release.op
  type: helm_release
  values:
    chart: anyscale-operator
    version: 1.7.0
    namespace: ray
    values: ["operator: {replicas: 2, name: a}", null, "operator: {labels: {key: planted-1}}"]
    set: [{name: operator.name, value: "7", type: string}, {name: global.cloudDeploymentId}, {name: global.aws.region, value: planted-2}]
    set_list: [{name: workloads.managedNamespaces, value: [a, b]}]
    set_sensitive: [{name: global.auth.anyscaleCliToken, value: "planted,3"}]
  sensitive_values: {values: [false, false, true], set: [{}, {}, {value: true}]})",
                                              "[{address: module.a.helm_release.op, change: {after_unknown: {id: true, "
                                              "values: [false, true, false], set: [{}, {value: true}, {}]}}}]");
        const Imported imported = importValues(plan, "plan.json").value();
        QCOMPARE(
            yaml(imported.text),
            yaml(
                R"({operator: {replicas: 2, name: "7", labels: {key: "********"}}, workloads: {managedNamespaces: [a, b]},
            global: {cloudDeploymentId: <known after apply>, aws: {region: "********"}, auth: {anyscaleCliToken: "********"}}})"));
        QCOMPARE(imported.target.kubernetesNamespace, "ray");
        QCOMPARE(imported.chart.value_or(ChartVersion()).text(), "1.7.0");
        PW_VERIFY_CONTAINS(imported.notes.join(u' '), "module.a.helm_release.op.values[1] is known only after");
    }

    void aPlanThatIsCutShortIsNamedAsBrokenJson()
    {
        QCOMPARE(importValues(terraformPlan("[]").chopped(9), "plan.json").error().code, parseJson("{").error().code);
    }

    void oneOfSeveralOperatorsIsChosen()
    {
        const QByteArray plan = terraformPlan(R"(
- {address: helm_release.op, type: helm_release, values: {chart: anyscale-operator}}
- address: extension.op
  type: azurerm_kubernetes_cluster_extension
  values:
    extension_type: Anyscale.AKS.Operator
    configuration_settings: {operator.replicas: "2"}
    configuration_protected_settings: {a.b: planted, gone: ""})");
        PW_VERIFY_CONTAINS(importValues(plan, "plan.json").error().message, "helm_release.op, extension.op");
        const Imported imported = importValues(plan, "plan.json", "extension.op").value();
        QCOMPARE(yaml(imported.text),
                 yaml("{operator: {replicas: 2}, a: {b: '********'}, global: {cloudProvider: azure}}"));
        QCOMPARE(imported.target.kind, Target::Kind::AksExtension);
    }

    void poolsOfAllThreeCloudsAreRead()
    {
        const QByteArray plan = terraformPlan(
            R"(
- {address: aks, type: azurerm_kubernetes_cluster, values: {default_node_pool: [{name: system, vm_size: Standard_D4s_v5, node_count: 2, only_critical_addons_enabled: true}]}}
- {address: spot, type: azurerm_kubernetes_cluster_node_pool, values: {name: spot, vm_size: Standard_D16s_v5, enable_auto_scaling: true, min_count: 0, max_count: 9, priority: Spot}}
- address: module.eks.module.group["gpu"].aws_eks_node_group.this[0]
  type: aws_eks_node_group
  values: {instance_types: [g5.4xlarge], scaling_config: [{desired_size: 1, min_size: 0, max_size: 4}], labels: {a: b}, taint: [{key: gpu, value: "1", effect: NO_SCHEDULE}]}
- {address: aws_eks_node_group.later, type: aws_eks_node_group, values: {node_group_name: later}}
- {address: gke, type: google_container_node_pool, values: &gke {name: l4, node_count: 1, node_locations: [europe-west4-a, europe-west4-b], node_config: [{machine_type: g2-standard-16}]}}
- {address: cluster, type: google_container_cluster, values: {node_pool: [*gke]}})",
            R"([{address: 'module.eks.module.group["gpu"].aws_eks_node_group.this[0]', change: {after_unknown: {node_group_name: true, labels: {c: true}}}},
                {address: aws_eks_node_group.later, change: {after_unknown: {instance_types: true}}}])");
        const Result<NodesFile> file = NodesFile::from({parseJson(plan).value()}, "plan.json");
        PW_VERIFY_OK(file);
        QStringList rows;
        for (const NodePool &pool : file->pools)
            rows << QString("%1 %2 %3 %4 %5")
                        .arg(pool.name, pool.size)
                        .arg(pool.count)
                        .arg(pool.autoscales ? pool.maxCount : 0)
                        .arg(pool.pattern.taints.empty() ? "" : pool.pattern.taints.front().key);
        QCOMPARE(rows, (QStringList{"system Standard_D4s_v5 2 0 CriticalAddonsOnly",
                                    "spot Standard_D16s_v5 0 9 kubernetes.azure.com/scalesetpriority",
                                    "gpu g5.4xlarge 1 4 gpu", "l4 g2-standard-16 2 0 nvidia.com/gpu"}));
        QCOMPARE(file->notes.size(), 2);
        PW_VERIFY_CONTAINS(file->notes[0], "left out: labels");
        PW_VERIFY_CONTAINS(file->notes[1], "aws_eks_node_group.later is left out");
    }
};

PW_REGISTER_TEST(PipelineImportTest)

} // namespace pw::test

#include "PipelineImportTest.moc"
