#include "base/Tree.h"
#include "chart/analysis/PodFacts.h"
#include "chart/objects/PodResources.h"
#include "chart/patches/Effects.h"
#include "chart/patches/LivePatching.h"
#include "project/ProjectFile.h"
#include "project/ProjectWriter.h"
#include "support/Fixtures.h"
#include "yaml/YamlWriter.h"

namespace pw::test {
namespace {

QByteArray patchOfAllPods(const QByteArray &operations)
{
    return "patches: [{kind: Pod, patch: [" + operations + "]}]";
}

/// A worker as an API server stores it: with defaults, its own spelling of amounts, and what admission adds.
Value storedWorker(const Analysis &analysis)
{
    Value pod = analysis.sentObject({.instanceType = "4CPU-16GB", .role = Scenario::Role::Worker, .zone = "eu-west-1b"})
                    .value();
    pod = mapScalars(pod, [](const Path &path, const Value &leaf) {
        return path.last().key() == u"cpu" ? Value(Quantity::orZero(leaf).countText()) : leaf;
    });
    const auto append = [&](const Path &list, const char *item) {
        pod = withValue(pod, list / pod.at(list).size(), yaml(item));
    };
    append({"spec", "tolerations"}, "{key: node.kubernetes.io/not-ready, operator: Exists, tolerationSeconds: 300}");
    append({"spec", "volumes"}, "{name: kube-api-access-x, projected: {defaultMode: 420}}");
    for (int index = 0; index < pod["spec"]["containers"].size(); ++index) {
        pod = withValue(pod, {"spec", "containers", index, "terminationMessagePolicy"}, "File");
        append({"spec", "containers", index, "volumeMounts"}, "{name: kube-api-access-x, mountPath: /var/run/s}");
    }
    while (const std::optional<Path> flag = pathOfValue(pod, false, "readOnly"))
        pod = withValue(pod, *flag, {});
    return withValue(pod, {"metadata", "uid"}, "1");
}

Value withRequests(const Value &pod, int container, const char *requests)
{
    return withValue(pod, {"spec", "containers", container, "resources"}, Map{{"requests", yaml(requests)}});
}

PodFacts factsOn(const Analysis &analysis, const Value &pod)
{
    return PodFacts::of(analysis, pod, analysis.preview(scenarioOfLive(pod)).value(), analysis.redactor());
}

} // namespace

class LivePodTest : public QObject {
    Q_OBJECT

private slots:
    void aCurrentPodStaysAsItIs_data()
    {
        QTest::addColumn<QByteArray>("values");
        const auto row = [](const char *name, const QByteArray &values) { QTest::newRow(name) << values; };
        row("the chart's own", "workloads: {enableZoneSelector: true, serviceAccount: {name: ray}}");
        row("credentials in every container", "credentialMount: {aws: {enabled: true}}");
        row("a mount whose false is dropped",
            patchOfAllPods("{op: add, path: /spec/volumes/-, value: {name: d, emptyDir: {}}}, {op: add, path: "
                           "/spec/containers/0/volumeMounts/-, value: {name: d, mountPath: /d, readOnly: false}}"));
        row("a sidecar that is then added to",
            patchOfAllPods("{op: add, path: /spec/containers/-, value: {name: s, image: i, resources: {requests: {cpu: "
                           "0.5}}}}, {op: add, path: /spec/containers/4/env/-, value: {name: A, value: b}}"));
        row("a value that is overwritten", patchOfAllPods("{op: add, path: /spec/priorityClassName, value: a}, "
                                                          "{op: replace, path: /spec/priorityClassName, value: b}"));
        row("a list that is emptied and filled",
            patchOfAllPods("{op: add, path: /spec/tolerations, value: []}, "
                           "{op: add, path: /spec/tolerations/-, value: {key: k}}"));
        row("an insertion", patchOfAllPods("{op: add, path: /spec/tolerations/0, value: {key: k}}"));
        row("a removal", patchOfAllPods("{op: remove, path: /metadata/labels/ray-node-type}"));
        row("a move", patchOfAllPods("{op: add, path: /metadata/labels/a, value: x}, "
                                     "{op: move, from: /metadata/labels/a, path: /metadata/labels/b}"));
    }

    void aCurrentPodStaysAsItIs()
    {
        QFETCH(QByteArray, values);
        const AnalysisPtr analysis = analyse({minimalValues(), values});
        const Value pod = storedWorker(*analysis);
        const Preview preview = analysis->preview(scenarioOfLive(pod)).value();
        QCOMPARE(toYaml(merged(pod, preview.object)), toYaml(pod));
        QCOMPARE(preview.object, pod);
        QCOMPARE(preview.base["spec"]["containers"].size(), 4);
        QCOMPARE(factsOn(*analysis, pod).verdict, "This pod shows all of the current patches.");
    }

    void anOlderPodGetsWhatItLacksOnce()
    {
        const QByteArray mount =
            "{op: add, path: /spec/volumes/-, value: {name: d, persistentVolumeClaim: {claimName: ";
        const Value pod = storedWorker(*analyse({minimalValues(), patchOfAllPods(mount + "old}}}")}));
        const AnalysisPtr now = analyse(
            {minimalValues(), patchOfAllPods(mount + "new}}}, {op: add, path: /spec/tolerations/-, value: {key: k}}")});
        const Preview preview = now->preview(scenarioOfLive(pod)).value();
        QCOMPARE(preview.object["spec"]["tolerations"].size(), pod["spec"]["tolerations"].size() + 1);
        QCOMPARE(preview.object["spec"]["volumes"].size(), pod["spec"]["volumes"].size());
        QStringList lacking;
        for (const Effect &effect : effectsOf(preview, now->redactor())) {
            if (presenceOf(preview, effect.steps) == Step::Presence::Missing)
                lacking << effect.text;
        }
        QCOMPARE(lacking.join(u'|'), "Accepts the taint k|Claim new");
        QCOMPARE(factsOn(*now, pod).age, PodFacts::Age::Predates);
        QCOMPARE(now->preview(scenarioOfLive(preview.object))->object, preview.object);
    }

    void aPatchThatIsGoneIsNotTakenForTheOperators()
    {
        const Value pod = storedWorker(
            *analyse({minimalValues(), patchOfAllPods("{op: add, path: /spec/nodeSelector/a, value: b}")}));
        const PodFacts facts = factsOn(*analyse({minimalValues()}), pod);
        QCOMPARE(facts.age, PodFacts::Age::Unclear);
        QCOMPARE(facts.differences.front().real, "Nodes labelled a=b");
    }

    void aRemovedItemIsNotRemovedAgain()
    {
        const AnalysisPtr analysis =
            analyse({minimalValues(), patchOfAllPods("{op: remove, path: /spec/containers/1}")});
        const Value pod = storedWorker(*analysis);
        QCOMPARE(analysis->preview(scenarioOfLive(pod))->object, pod);
        QCOMPARE(factsOn(*analysis, pod).age, PodFacts::Age::Unclear);
        QVERIFY(!factsOn(*analysis, pod).measured);
    }

    void measuredSidecarsDecideTheFit()
    {
        const AnalysisPtr analysis = analyse({minimalValues("azure")});
        Value pod = withRequests(storedWorker(*analysis), 1, "{cpu: 500m, memory: 1Gi}");
        pod = withItem(pod, {"spec", "containers", 0}, yaml("{name: azwi-proxy, resources: {requests: {cpu: 100m}}}"));
        const PodFacts facts = factsOn(*analysis, pod);
        QCOMPARE(facts.age, PodFacts::Age::Current);
        const BaseDifference &first = facts.differences.front();
        QCOMPARE(first.subject + u'|' + first.modelled + u'|' + first.real, "vector|0.05 CPU, 128 MiB|0.5 CPU, 1 GiB");

        ValuesInput input = analysis->input();
        input.measuredPods = facts.measured.value();
        const Analysis measured(input);
        const auto cpuOf = [&](const char *type, Scenario::Role role) {
            return podRequests(measured.sentObject({.instanceType = type, .role = role}).value())["cpu"].countText();
        };
        QCOMPARE(
            podRequests(measured.sentObject({.instanceType = "4CPU-16GB", .role = Scenario::Role::Worker}).value()),
            podRequests(pod));
        QCOMPARE(cpuOf("8CPU-32GB", Scenario::Role::Worker), "8550m");
        QCOMPARE(cpuOf("8CPU-32GB", Scenario::Role::Head), "8550m");
        QVERIFY(factsOn(measured, pod).differences.front().kind != BaseDifference::Kind::Requests);
    }

    void aPodOfAChangedTypeIsNotMeasured()
    {
        const AnalysisPtr analysis = analyse({minimalValues()});
        const PodFacts facts = factsOn(*analysis, withRequests(storedWorker(*analysis), 0, "{cpu: 2, memory: 16Gi}"));
        PW_VERIFY_CONTAINS(facts.measured.error().message, "do not match 4CPU-16GB");
    }

    void aProjectBecomesFormat2OnlyForMeasuredPods()
    {
        const Folder folder;
        folder.write("v.yaml", minimalValues());
        const QString path = folder.write("podwright.yaml", "formatVersion: 1\nvalues: [v.yaml]\n");
        const Project project = ProjectFile::read(path).and_then(&ProjectFile::load).value();
        QVERIFY(writeProject(project.with(0, project.environment(0)), path));
        QCOMPARE(contentsOf(path), "formatVersion: 1\nvalues: [v.yaml]\n");

        Environment environment = project.environment(0);
        const AnalysisPtr analysis = analyse({minimalValues()});
        environment.values.measuredPods = factsOn(*analysis, storedWorker(*analysis)).measured.value();
        QVERIFY(writeProject(project.with(0, environment), path));
        QVERIFY(contentsOf(path).startsWith("formatVersion: 2"));
        QVERIFY(ProjectFile::read(path)->loadEnvironment({})->values.measuredPods == environment.values.measuredPods);

        folder.write("podwright.yaml", "formatVersion: 2\nmeasuredPods:\n  head: {sidecars: [{name: a, cpu: lots}]}\n");
        QCOMPARE(ProjectFile::read(path).error().origin.span.line, 3);
    }

    void theCommandLineTakesALivePod()
    {
        const Folder folder;
        folder.write("v.yaml", minimalValues());
        const Value pod = storedWorker(*analyse({minimalValues()}));
        folder.write("pod.yaml", toYaml(pod).toUtf8());
        QStringList words{"preview", "object", "pod.yaml", "-f", "v.yaml", "-o", "json"};
        const Value reply = runCli(words, folder).json();
        QCOMPARE(reply["object"], pod);
        QCOMPARE(reply["facts"]["predates"], Value(false));
        QCOMPARE(reply["effects"].item(0)["live"], "shown");
        QVERIFY(runCli(words << "--unpatched", folder).json()["object"] != pod);
    }

    void anotherKindOfFileIsNamed()
    {
        PW_VERIFY_CONTAINS(liveBasesIn({yaml("{kind: List, items: [{kind: Node}]}")}).error().message, "a Node");
    }
};

PW_REGISTER_TEST(LivePodTest)

} // namespace pw::test

#include "LivePodTest.moc"
