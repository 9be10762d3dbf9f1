#include "chart/objects/PodResources.h"
#include "chart/objects/Routes.h"
#include "chart/patches/Recipe.h"
#include "support/Fixtures.h"
#include "yaml/DataFile.h"

namespace pw::test {
namespace {

QByteArray withType(const QByteArray &resources)
{
    return "workloads:\n  instanceTypes:\n    additional:\n      t:\n        resources: " + resources + '\n';
}

Scenario rollout(Scenario::Traffic traffic)
{
    return {.object = Scenario::Object::Ingress, .traffic = traffic, .canaryWeight = 30};
}

QString splitOf(const Value &object)
{
    QStringList shares;
    const std::vector<Route> routes = routesOf(object);
    for (const Route::Target &target : routes.front().targets)
        shares << target.service + u'=' + QString::number(target.percent);
    return shares.join(u' ');
}

} // namespace

class PreviewTest : public QObject {
    Q_OBJECT

private slots:
    void containersAddUpToTheShape_data()
    {
        QTest::addColumn<QByteArray>("resources");
        QTest::addColumn<QByteArray>("total");
        const auto row = [](const char *name, const QByteArray &resources, const QByteArray &total) {
            QTest::newRow(name) << resources << total;
        };
        row("CPU", "{CPU: 14, memory: 8G}", "{cpu: 14, memory: 8G}");
        row("GPU", "{CPU: 8000m, GPU: 2, memory: 32Gi, accelerators: [L4], vpc.amazonaws.com/efa: 1}",
            "{cpu: 8, memory: 32Gi, nvidia.com/gpu: 2, vpc.amazonaws.com/efa: 1}");
        row("TPU", "{CPU: 7, TPU: 4, memory: 12Gi, anyscale/tpu_hosts: 4, 'accelerator_type:TPU-V5E': 1}",
            "{cpu: 7, memory: 12Gi, google.com/tpu: 4}");
        row("smaller than the sidecars", "{CPU: 100m, memory: 200Mi}", "{cpu: 100m, memory: 200Mi}");
    }

    void containersAddUpToTheShape()
    {
        QFETCH(QByteArray, resources);
        QFETCH(QByteArray, total);
        const AnalysisPtr analysis = analyse({minimalValues(), withType(resources)});
        for (const Scenario::Role role : {Scenario::Role::Head, Scenario::Role::Worker}) {
            const Preview preview = analysis->preview({.instanceType = "t", .role = role}).value();
            QCOMPARE(preview.object["spec"]["containers"].size(), role == Scenario::Role::Head ? 6 : 4);
            QCOMPARE(podRequests(preview.object), amountsFrom(yaml(total)));
            QVERIFY(preview.notes.isEmpty());
        }
    }

    void marketZoneAndAcceleratorSelectNodes()
    {
        const AnalysisPtr analysis = analyse({minimalValues(), "workloads: {enableZoneSelector: true}"});
        const Preview preview =
            analysis->preview({.instanceType = "8CPU-32GB-1xT4", .market = Market::Spot, .zone = "eu-west-1b"}).value();
        QCOMPARE(preview.object["spec"]["nodeSelector"],
                 yaml("{eks.amazonaws.com/capacityType: SPOT, topology.kubernetes.io/zone: eu-west-1b, "
                      "nvidia.com/gpu.product: Tesla-T4}"));
    }

    void badTypesAreExplained()
    {
        const AnalysisPtr analysis = analyse({minimalValues(), withType("{CPU: 2, memory: 8GB}")});
        QCOMPARE(analysis->preview({.instanceType = "t"}).error().text(),
                 "layer2.yaml:5: memory of t: 8GB is not a quantity. Use 8Gi or 8G.");
        QCOMPARE(analysis->preview({.instanceType = "2cpu-8gb"}).error().hint, "Did you mean 2CPU-8GB?");
    }

    void advancedConfigMergesStrategicallyWithinTheShape()
    {
        const Value overlay = parseDocument(R"({ // per workload
        "metadata": {"labels": {"ray-node-type": null, "team": "a"}},
        "spec": {"tolerations": [{"key": "own"}], "containers": [
            {"name": "extra", "image": "x", "resources": {"requests": {"cpu": "1"}}},
            {"name": "ray", "env": [{"name": "A", "value": "1"}]}]}})",
                                            makeSource(Source::Kind::File, "a.json"))
                                  .value();
        const Preview preview =
            analyse({minimalValues()})->preview({.instanceType = "4CPU-16GB", .advancedConfig = overlay}).value();
        const Value &spec = preview.object["spec"];
        QCOMPARE(preview.object["metadata"]["labels"], yaml("{team: a}"));
        QCOMPARE(spec.at({"containers", 0, "image"}), "ray");
        QCOMPARE(spec.at({"containers", 6, "name"}), "extra");
        QCOMPARE(spec.at({"tolerations", 0, "key"}), "own");
        QCOMPARE(podRequests(preview.object)["cpu"].countText(), "4");
        const Value &variable = spec.at({"containers", 0, "env", 0, "value"});
        QCOMPARE(Preview::causeOf(*preview.writerOf(variable), variable).origin.text(), "a.json:5");
        QVERIFY(
            !analyse({minimalValues()})
                 ->preview({.instanceType = "4CPU-16GB", .advancedConfig = yaml("spec: {containers: [{image: x}]}")}));
    }

    void aPatchedInSidecarOverdrawsTheShape()
    {
        const AnalysisPtr analysis =
            analyse({minimalValues(), "patches: [{kind: Pod, patch: [{op: add, path: /spec/containers/-, value: {name: "
                                      "s, resources: {limits: {cpu: 1}}}}]}]"});
        PW_VERIFY_CONTAINS(analysis->preview({.instanceType = "2CPU-8GB"})->notes.join(u' '), "3 CPU");
    }

    void loadBalancerRolloutSplitsSeventyThirty()
    {
        PW_NEED_SHARED_CASES();
        const AnalysisPtr analysis = analyse({contentsOf(sharedPath("alb-values.yaml"))});
        QCOMPARE(splitOf(analysis->preview(rollout(Scenario::Traffic::RolloutPrimary))->object),
                 "svc-primary=70 svc-canary=30");
        QCOMPARE(splitOf(analysis->preview(rollout(Scenario::Traffic::Service))->object), "svc-primary=100");
        QCOMPARE(splitOf(analysis->preview(rollout(Scenario::Traffic::RolloutCanary))->object), "unused=100");
    }

    void nginxRolloutSplitsAcrossTwoIngresses()
    {
        QCOMPARE(splitOf(analyse({minimalValues()})->preview(rollout(Scenario::Traffic::RolloutCanary))->object),
                 "svc-canary=30 svc-primary=70");
    }

    void routeFollowsTheGateway()
    {
        const AnalysisPtr analysis =
            analyse({minimalValues(), "networking: {gateway: {name: edge, namespace: infra}}"});
        QCOMPARE(analysis->preview({.object = Scenario::Object::Route})->object["spec"]["parentRefs"],
                 yaml("[{name: edge, namespace: infra}]"));
    }

    void everyRecipeChangesItsObjectAndRaisesNoFinding()
    {
        const AnalysisPtr plain = analyse({minimalValues()});
        for (const Recipe &recipe : Recipe::all()) {
            Map answers;
            for (const Recipe::Question &question : recipe.questions) {
                if (!question.example.isEmpty())
                    answers.set(question.name, question.example);
            }
            LayerEdit edit(plain->values(), 0);
            QVERIFY(recipe.apply(edit, answers));
            const AnalysisPtr patched = analyse({applyEdits(plain->values().layers[0].yaml, edit.edits())->file->text});
            const Scenario scenario =
                recipe.targetsPods ? Scenario{.instanceType = "2CPU-8GB"} : rollout(Scenario::Traffic::RolloutPrimary);
            QVERIFY2(patched->preview(scenario)->object != plain->preview(scenario)->object, qPrintable(recipe.id));
            QVERIFY2(countOf(runChecks(*patched), Severity::Error) + countOf(runChecks(*patched), Severity::Warning)
                         == 0,
                     qPrintable(recipe.id));
            if (!recipe.targetsPods)
                QCOMPARE(splitOf(patched->preview(scenario)->object), "svc-primary=70 svc-canary=30");
        }
    }

    void recipesEscapePointersAndKeepAnswersAsText()
    {
        const Recipe &recipe = *std::ranges::find(Recipe::all(), "annotation", &Recipe::id);
        QCOMPARE(Value(recipe.patches({{"key", "a.io/b"}, {"value", "${key}"}}, "x=y").value()),
                 yaml("[{kind: Pod, selector: x=y, patch: [{op: add, path: /metadata/annotations/a.io~1b, value: "
                      "'${key}'}]}]"));
        PW_VERIFY_CONTAINS(recipe.patches({{"key", "two words"}}).error().message, "Annotation key");
    }
};

PW_REGISTER_TEST(PreviewTest)

} // namespace pw::test

#include "PreviewTest.moc"
