#include "chart/patches/Effects.h"

#include "support/Fixtures.h"

namespace pw::test {
namespace {

QString wordsOfEffects(const Effects &effects)
{
    QStringList lines;
    for (const Effect &effect : effects)
        lines << topicTitle(effect.topic) + ": " + effect.text;
    return lines.join(u'\n');
}

} // namespace

class EffectsTest : public QObject {
    Q_OBJECT

private slots:
    void operationsReadAsWords_data()
    {
        QTest::addColumn<QByteArray>("operations");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *name, const QByteArray &operations, const QString &words) {
            QTest::newRow(name) << operations << words;
        };
        row("a pool", "{op: add, path: /spec/nodeSelector/kubernetes.azure.com~1agentpool, value: a100}",
            "Where it runs: Pool a100 only");
        row("a whole map", "{op: add, path: /spec/nodeSelector, value: {team: a, karpenter.sh/capacity-type: spot}}",
            "Where it runs: Nodes labelled team=a\nWhere it runs: Spot nodes only");
        row("terms are alternatives",
            "{op: add, path: /spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution, value: "
            "{nodeSelectorTerms: [{matchExpressions: [{key: agentpool, operator: In, values: [a, b]}]}, "
            "{matchExpressions: [{key: x, operator: Exists}]}]}}",
            "Where it runs: Pool a or b only, or: Nodes with the label x");
        row("a volume and its mount are one",
            "{op: add, path: /spec/containers/0/volumeMounts/-, value: {name: d, mountPath: /mnt/data}}, "
            "{op: add, path: /spec/volumes/-, value: {name: d, persistentVolumeClaim: {claimName: datasets}}}",
            "Storage: Claim datasets at /mnt/data");
        row("one variable in two containers",
            "{op: add, path: /spec/containers/0/env/-, value: {name: A, value: b}}, "
            "{op: add, path: /spec/containers/1/env/-, value: {name: A, value: b}}",
            "Environment variables: A=b");
        row("a credential", "{op: add, path: /spec/containers/0/env/-, value: {name: HF_TOKEN, value: hf_abc}}",
            "Environment variables: HF_TOKEN=********");
        row("a sidecar", "{op: add, path: /spec/containers/-, value: {name: s, image: i}}", "Containers: Sidecar s");
        row("a host", "{op: replace, path: /spec/rules/0/host, value: a.example}", "Networking: Host a.example");
        row("no words, but a topic", "{op: add, path: /spec/dnsPolicy, value: None}",
            "Networking: Sets dnsPolicy to None");
        row("a plain list", "{op: add, path: /spec/containers/0/args, value: [a, b]}",
            "Containers: Sets containers[0].args to [a, b]");
        row("an unknown list", "{op: add, path: /x/-, value: 1}", "Other: Adds 1 to x");
        row("no value", "{op: add, path: /spec/nodeSelector/a}", "Where it runs: Sets nodeSelector.a to null");
        row("a removal", "{op: remove, path: /spec/volumes/2}", "Storage: Removes volumes[2]");
        row("the root", "{op: replace, path: '', value: 1}", "Other: Sets the whole object to 1");
        row("no operation", "7", "Other: An operation without a path");
    }

    void operationsReadAsWords()
    {
        QFETCH(QByteArray, operations);
        QFETCH(QString, words);
        const PatchEntry entry = PatchEntry::written(yaml("{kind: Pod, patch: [" + operations + "]}"), {});
        QCOMPARE(wordsOfEffects(effectsOf(entry, Redactor::of(QStringList()))), words);
    }

    void aPreviewListsWhatIsLeftInTheEnd()
    {
        const AnalysisPtr analysis = analyse({minimalValues(), R"(patches:
- {kind: Pod, patch: [{op: add, path: /spec/priorityClassName, value: low}]}
- {kind: Pod, patch: [{op: add, path: /spec/priorityClassName, value: high}]}
- {kind: Pod, patch: [{op: replace, path: /spec/containers/1/image, value: mine}]}
- {kind: Pod, patch: [{op: remove, path: /metadata/labels/ray-node-type}]})"});
        const Preview preview = analysis->preview({.instanceType = "2CPU-8GB"}).value();
        const Effects effects = effectsOf(preview, analysis->redactor());
        const QString words = wordsOfEffects(effects);
        for (const char *expected : {"On-demand nodes only", "Never GPU nodes", "Containers: Image mine",
                                     "Removes metadata.labels.ray-node-type", "May trace processes"})
            PW_VERIFY_CONTAINS(words, expected);
        QVERIFY(!words.contains("class low") && !words.contains("Sidecar"));
        QCOMPARE(words.count("Accepts the taint"), 1);
        const auto priority = std::ranges::find(effects, "Priority class high", &Effect::text);
        QVERIFY(priority != effects.end());
        QCOMPARE(preview.object.at(priority->places.at(0)), "high");
        QCOMPARE(preview.steps.at(static_cast<size_t>(priority->steps.at(0))).cause.origin.text(), "layer2.yaml:3");
    }

    void aHeadlineNamesTheFirstEffects()
    {
        const Value spec = yaml("{patch: [{op: add, path: /metadata/labels, value: {a: '1', b: '2', c: '3'}}]}");
        QCOMPARE(effectsHeadline(PatchEntry::written(spec, {}), Redactor::revealing()), "Label a=1; Label b=2; 1 more");
    }
};

PW_REGISTER_TEST(EffectsTest)

} // namespace pw::test

#include "EffectsTest.moc"
