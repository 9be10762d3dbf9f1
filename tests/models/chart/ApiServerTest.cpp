#include "base/Json.h"
#include "base/Tree.h"
#include "chart/schema/Validation.h"
#include "remote/kube/KubeClient.h"
#include "support/LabCluster.h"
#include "support/RandomPodPatches.h"

namespace pw::test {
namespace {

/// Empty if the server takes the pod from a client that lets it drop unknown fields.
QString refusalOf(const Value &pod, const KubeClient &kube, const LabCluster &cluster)
{
    const auto answer = kube.dryRun(withValue(pod, {"metadata", "namespace"}, "default"), Task());
    if (answer || !answer.error().message.contains("strict decoding"))
        return answer ? QString() : answer.error().message;
    const Outcome lenient = cluster.kubectl(
        {"create", "--raw", "/api/v1/namespaces/default/pods?dryRun=All&fieldValidation=Ignore", "-f", "-"},
        toJson(pod).toUtf8());
    return lenient.status == 0 ? QString() : QString::fromUtf8(lenient.err);
}

} // namespace

class ApiServerTest : public QObject {
    Q_OBJECT

private slots:
    void verdictsAgreeWithARealApiServer()
    {
        PW_NEED(LabCluster::programs(), "The Kubernetes control plane");
        LabCluster cluster;
        QCOMPARE(cluster.start(), "");

        // Everything that the chart can write, on two providers, and then the listed operations.
        const QByteArray everything =
            "workloads: {enableZoneSelector: true, serviceAccount: {name: ray}, imagePullSecrets: [{name: a}]}\n"
            "credentialMount: {aws: {enabled: true}, gcp: {enabled: true}}\ningress-nginx: {enabled: true}\n"
            "global: {gcp: {projectId: p}, aws: {s3: {usePathStyle: true}}}\n";
        QList<std::pair<Value, QString>> objects;
        for (const char *provider : {"aws", "azure"}) {
            const AnalysisPtr analysis = analyse({minimalValues(provider), everything});
            for (const Scenario &scenario : analysis->everyScenario()) {
                if (scenario.object != Scenario::Object::Route && !scenario.instanceType.startsWith(u'4'))
                    objects.emplace_back(analysis->preview(scenario)->object, scenario.description());
            }
        }
        const AnalysisPtr plain = analyse({minimalValues("generic")});
        const Value listed = yaml(contentsOf(PODWRIGHT_SOURCE_DIR "/tests/models/chart/api-verdicts.yaml"));
        for (const Scenario &scenario :
             {Scenario{.instanceType = "2CPU-8GB"}, Scenario{.object = Scenario::Object::Ingress},
              Scenario{.object = Scenario::Object::Service}}) {
            for (const Value &operations : listed[scenario.kind()].list()) {
                const Preview preview = applyBarePatch(plain->preview(scenario)->object, operations);
                QVERIFY2(preview.failedStep() == nullptr, qPrintable(toJson(operations)));
                objects.emplace_back(preview.object, toJson(operations));
            }
        }

        QStringList disagreements;
        int refused = 0;
        for (const auto &[object, story] : objects) {
            const QString kind = object["kind"].string();
            const QString url = kind == "Ingress" ? "/apis/networking.k8s.io/v1/namespaces/default/ingresses"
                                                  : "/api/v1/namespaces/default/" + kind.toLower() + u's';
            const Outcome answer = cluster.kubectl(
                {"create", "--raw", url + "?dryRun=All&fieldValidation=Strict", "-f", "-"}, toJson(object).toUtf8());
            const Violations violations = validate(object, *SchemaType::named(kind));
            refused += answer.status == 0 ? 0 : 1;
            if (violations.empty() != (answer.status == 0))
                disagreements << story + ": " + (violations.empty() ? QString(answer.err) : violations.front().message);
        }
        QVERIFY2(disagreements.isEmpty(), qPrintable(disagreements.join(u'\n')));
        QVERIFY(refused > 50 && objects.size() - refused > 50);
    }

    /// PODWRIGHT_SEED gives other patches than those that the rules were written beside.
    void checkRefusesWhatTheServerRefuses()
    {
        PW_NEED(LabCluster::programs(), "The Kubernetes control plane");
        LabCluster cluster;
        QCOMPARE(cluster.start(), "");
        const KubeClient kube = KubeClient::open(cluster.kubeconfig(), "lab").value();
        const QByteArray oneType = minimalValues("generic")
                                   + "workloads: {serviceAccount: {name: ray}, instanceTypes: {enableDefaults: false, "
                                     "additional: {a: {resources: "
                                     "{CPU: 2, memory: 8Gi}}}}}";
        RandomValues random(static_cast<quint32>(qEnvironmentVariableIntValue("PODWRIGHT_SEED")));
        constexpr int patches = 3000;
        int refused = 0;
        QStringList missed;
        QStringList falseErrors;
        for (int count = 0; count < patches;) {
            const QString patch = toJson(randomPodPatch(random));
            const AnalysisPtr analysis = analyse({oneType, "patches: [{kind: Pod, patch: " + patch.toUtf8() + "}]"});
            const Result<Value> pod = analysis->sentObject({.instanceType = "a"});
            if (!pod)
                continue;
            ++count;
            const QString refusal = refusalOf(*pod, kube, cluster);
            const Findings findings = bySeverity(runChecks(*analysis));
            const bool hasError = countOf(findings, Severity::Error) > 0;
            refused += refusal.isEmpty() ? 0 : 1;
            if (!refusal.isEmpty() && !hasError)
                missed << patch + "\n  " + refusal;
            else if (refusal.isEmpty() && hasError)
                falseErrors << patch + "\n  " + findings.front().message;
        }
        qInfo("Of %d patches the server refuses %d. check misses %lld of those, and raises %lld false errors.", patches,
              refused, missed.size(), falseErrors.size());
        for (const QString &line : missed + falseErrors)
            qInfo("%s", qPrintable(line));
        QVERIFY(refused > patches / 5 && refused < patches * 4 / 5);
        QCOMPARE(falseErrors.size(), 0);
        QVERIFY(missed.size() * 100 <= refused);
    }
};

PW_REGISTER_TEST(ApiServerTest)

} // namespace pw::test

#include "ApiServerTest.moc"
