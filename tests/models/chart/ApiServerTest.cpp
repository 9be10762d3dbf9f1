#include "base/Json.h"
#include "base/Tree.h"
#include "chart/schema/Validation.h"
#include "support/LabCluster.h"

namespace pw::test {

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
};

PW_REGISTER_TEST(ApiServerTest)

} // namespace pw::test

#include "ApiServerTest.moc"
