#include "chart/migration/Migration.h"
#include "chart/migration/PodDifferences.h"
#include "project/convert/Export.h"
#include "project/convert/Import.h"
#include "support/Cases.h"
#include "support/Fixtures.h"
#include "support/RandomValues.h"
#include "yaml/YamlWriter.h"

namespace pw::test {
namespace {

Value randomFlatValues(RandomValues &random)
{
    const auto sometimes = [&](const Value &value) { return random.oneIn(3) ? value : Value(); };
    Map types;
    for (int count = random.below(4); count > 0; --count) {
        const auto accelerator = random.pick<QString>({"", "", "T4", "V100", "L4", "A100"});
        Map resources{{"CPU", 1 + random.below(30)}, {"memory", "24Gi"}};
        resources.set("GPU", accelerator.isEmpty() ? Value() : Value(1));
        resources.set("accelerator_type:" + accelerator, resources["GPU"]);
        const Value toleration = Map{{"key", "k"},
                                     {"value", sometimes("v")},
                                     {"operator", sometimes("Exists")},
                                     {"effect", sometimes("NoExecute")}};
        const Value spec = Map{{"resources", resources},
                               {"nodeSelector", sometimes(yaml("{pool: a}"))},
                               {"tolerations", sometimes(List{toleration})}};
        types.set(random.pick<QString>({"a", "b", "2CPU-8GB", "8CPU-32GB-1xT4"}), spec);
    }
    const auto taints = random.pick<Value>(
        {yaml("{team: {value: ml}}"), yaml("{node.anyscale.com/capacity-type: {effect: NoExecute}}")});
    return Map{{"cloudDeploymentId", "cldrsrc_a"},
               {"cloudProvider", random.pick<QString>({"aws", "azure", "gcp", "generic"})},
               {"region", "eu-west-1"},
               {"additionalInstanceTypes", types},
               {"defaultInstanceTypes", sometimes(yaml("{4CPU-16GB: null, 8CPU-32GB: {resources: {CPU: 7}}}"))},
               {"enableKarpenterSupport", sometimes(true)},
               {"enableZoneNodeSelector", sometimes(true)},
               {"acceleratorNodeSelector", sometimes("example.com/gpu")},
               {"supportedAccelerators", sometimes(yaml("{aws: {L4: own}, gcp: {T4: null}}"))},
               {"workloadDefaultTolerances", sometimes(Map{{random.pick<QString>({"all", "spot", "gpu"}), taints}})}};
}

} // namespace

class ConversionTest : public QObject {
    Q_OBJECT

private slots:
    void migrationKeepsCommentsAndListsWhatItDrops()
    {
        const Migration migration =
            migrateFlatValues(
                valuesFile(
                    "# Production\ncloudDeploymentId: x # from the console\ncloudProvider: aws\n"
                    "# Ireland\nregion: eu-west-1\noperatorImage: localhost:5000/op/manager:1.10\nretired: 1\n"
                    "additionalInstanceTypes:\n  # smaller\n  8CPU-32GB:\n    resources: {CPU: 7, memory: 28Gi}\n"))
                .value();
        QCOMPARE(migration.text, "# Production\nglobal:\n  cloudDeploymentId: x # from the console\n  cloudProvider: "
                                 "aws\n  # Ireland\n  region: eu-west-1\n"
                                 "  aws:\n    region: eu-west-1\noperator:\n  container:\n    image:\n      registry: "
                                 "localhost:5000\n      image: op/manager\n      tag: \"1.10\"\n"
                                 "workloads:\n  instanceTypes:\n    additional:\n      # smaller\n      8CPU-32GB:\n   "
                                 "     resources: {CPU: 7, memory: 28Gi}\n    defaults:\n      8CPU-32GB: null\n");
        QCOMPARE(migration.dropped, QStringList{"values.yaml:7: retired has no successor and is left out."});
        QCOMPARE(migration.differences, QStringList());
    }

    void migratedPodsAreTheSameOrTheDifferenceIsReported()
    {
        int unchanged = 0;
        for (quint32 seed = 1; seed <= 100; ++seed) {
            RandomValues random(seed);
            const QByteArray flat = toYaml(randomFlatValues(random)).toUtf8();
            const Migration migration = migrateFlatValues(valuesFile(flat)).value();
            const AnalysisPtr before = analyse({flat}, "0.9.2");
            const AnalysisPtr after = analyse({migration.text}, "1.8.0");
            QVERIFY2(after->obstacles().empty(), migration.text);
            QCOMPARE(after->instanceTypes().size(), before->instanceTypes().size());
            const QString reported = migration.differences.join(u'\n');
            QVERIFY2(!reported.contains("the request"), qPrintable(flat + reported));
            for (const Scenario &scenario : before->everyScenario()) {
                const QStringList old = placementFacts(before->preview(scenario)->object);
                const QStringList now = placementFacts(after->preview(scenario)->object);
                for (const QString &fact : old + now)
                    QVERIFY2(old.contains(fact) == now.contains(fact) || reported.contains(fact),
                             qPrintable(flat + fact));
            }
            unchanged += reported.isEmpty() ? 1 : 0;
        }
        // Only Karpenter off AWS, the label key on Azure and newly mapped accelerators may differ.
        QVERIFY2(unchanged >= 55, qPrintable(QString::number(unchanged)));
    }

    void configMapsImportAsValuesThatRenderThemAgain()
    {
        int exact = 0;
        int all = 0;
        for (const Value &each : casesIn(casePath("chart-render.jsonl"))) {
            const Value &expected = each["expected"];
            if (each["chartVersion"] != "1.8.0" || expected.isAbsent())
                continue;
            const Imported imported = valuesFromRendered(expected["instanceTypes"], expected["patches"]);
            const AnalysisPtr analysis = analyse({imported.text}, "1.8.0");
            const List patches = analysis->rendered().patchList().list();
            QCOMPARE(
                differenceOf(analysis->rendered().instanceTypes, expected["instanceTypes"], {each["name"].string()}),
                "");
            QCOMPARE(std::ssize(patches), expected["patches"].size());
            QCOMPARE(patches == expected["patches"].list(), imported.notes.size() == 1);
            exact += imported.notes.size() == 1 ? 1 : 0;
            ++all;
        }
        QVERIFY2(exact * 10 >= all * 7, qPrintable(QString::number(exact)));
    }

    void exportedConfigMapsImportAsTheSettingsThatMadeThem()
    {
        const QByteArray values = "global: {cloudProvider: azure}\nnetworking: {ingress: {address: lb.example.com}}\n"
                                  "workloads: {serviceAccount: {name: ray}, instanceTypes: {additional: {a: "
                                  "{nodeSelector: {b: c}}}}, accelerator: {nodeSelectors: {azure: {T4: Tesla-T4}}}}\n"
                                  "patches: [{kind: Pod, patch: [{op: add, path: /a, value: 1}]}]\n";
        const Export maps =
            exportValues(*analyse({minimalValues("azure"), values}), {ExportFormat::ConfigMaps}).value();
        QVERIFY(needsImport(maps.text.toUtf8()));
        QCOMPARE(yaml(importValues(maps.text.toUtf8(), "maps").value().text), yaml(values));
    }

    void commandLinesImport()
    {
        const Imported helm = importValues("$ helm repo update && helm upgrade op anyscale/anyscale-operator \\\n  "
                                           "--version=1.7.2 -f base.yaml \\\n"
                                           "  --set-string global.cloudDeploymentId=$(cat id) --set "
                                           "'a.b={x,y}',c=\"two words\" `\r\n --set=d=1 # note\n",
                                           "pasted")
                                  .value();
        QCOMPARE(yaml(helm.text),
                 yaml("{global: {cloudDeploymentId: $(cat id)}, a: {b: [x, 'y']}, c: two words, d: 1}"));
        QCOMPARE(helm.chart.value().text(), "1.7.2");
        PW_VERIFY_CONTAINS(helm.notes.join(u' '), "base.yaml");
        const Imported az = importValues("az k8s-extension create -n op --configuration-settings a.b=true "
                                         "'c\\.d[0]=x=y,z' --config-protected t=1 --no-wait",
                                         "pasted")
                                .value();
        QCOMPARE(yaml(az.text), yaml("{a: {b: true}, c.d: ['x=y,z'], t: 1, global: {cloudProvider: azure}}"));
        PW_VERIFY_CONTAINS(importValues("helm install a b --set 'c=d", "pasted").error().message, "never closed");
        QCOMPARE(importValues("USER-SUPPLIED VALUES:\na: 1\n", "pasted").value().text, "a: 1\n");
        QCOMPARE(importValues("USER-SUPPLIED VALUES:\nnull\n", "pasted").value().text, "");
        QVERIFY(!needsImport("a: |\n  helm install x y\n"));
    }
};

PW_REGISTER_TEST(ConversionTest)

} // namespace pw::test

#include "ConversionTest.moc"
