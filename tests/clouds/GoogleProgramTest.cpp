#include "clouds/CloudDesk.h"
#include "clouds/GoogleStandIn.h"
#include "support/LabCluster.h"

namespace pw::test {
namespace {

struct GoogleDesk : CloudDesk {
    GoogleDesk()
    {
        use(toolPath("gcloud/bin/gcloud"), google.variables() << "CLOUDSDK_PYTHON=" + toolPath("gcloud/bin/python"));
    }

    GoogleStandIn google;
};

const QString prepareOnGke = "resource prepare --provider gcp -o json --cluster ";

} // namespace

class GoogleProgramTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { PW_NEED(toolPath("gcloud/bin/gcloud"), "gcloud"); }

    void everythingIsMadeOnceFromTheClustersName()
    {
        GoogleDesk desk;
        PW_VERIFY_CONTAINS(desk.podwright(prepareOnGke + "old --yes").out, "--workload-pool=");
        const Outcome made = desk.podwright(prepareOnGke + "ml --yes --save gke.yaml");
        PW_VERIFY_RUNS(made);
        PW_VERIFY_RUNS(desk.podwright("resource check gke.yaml --strict"));
        const QString name = made.json()["names"]["bucket"].string();
        const QString email = made.json()["identity"].string();
        const Value bucket = desk.google.held(name);
        QCOMPARE(bucket["location"], "EUROPE-WEST4");
        QCOMPARE(bucket["versioning"]["enabled"], true);
        QCOMPARE(bucket["iamConfiguration"],
                 yaml("{publicAccessPrevention: enforced, uniformBucketLevelAccess: {enabled: true}}"));
        QCOMPARE(bucket["cors"].item(0)["origin"], yaml("['https://console.anyscale.com']"));
        PW_VERIFY_CONTAINS(toJson(desk.google.held("policy " + name)), email);
        PW_VERIFY_CONTAINS(toJson(desk.google.held("policy " + email)),
                           "larch-4821.svc.id.goog[anyscale-operator/anyscale-operator]");

        const int changes = desk.google.changes();
        QCOMPARE(desk.podwright(prepareOnGke + "ml --yes").json()["changed"], false);
        QCOMPARE(desk.podwright("resource cors gke.yaml --yes -o json").json()["changed"], false);
        PW_VERIFY_CONTAINS(desk.podwright(prepareOnGke + "ml --check -n ray").out, "[ray/anyscale-operator]");
        QCOMPARE(desk.google.changes(), changes);
    }

    void aBucketThatIsThereIsCompletedAndKeepsItsRules()
    {
        GoogleDesk desk;
        desk.folder.write("cors.json", R"([{"origin": ["a.example"], "method": ["GET"]}])");
        PW_VERIFY_RUNS(desk.run("gcloud storage buckets create gs://theirs --location=eu"));
        PW_VERIFY_RUNS(desk.run("gcloud storage buckets update gs://theirs --cors-file=cors.json"));
        PW_VERIFY_RUNS(desk.podwright(prepareOnGke + "ml --bucket theirs --yes"));
        QCOMPARE(desk.google.held("theirs")["cors"].size(), 2);
        QCOMPARE(desk.google.held("theirs")["iamConfiguration"]["publicAccessPrevention"], "enforced");
    }

    void theWholeSetUpRunsFromOneAnswer()
    {
        LabCluster cluster;
        QCOMPARE(cluster.start(), "");
        cluster.put(
            "apiVersion: v1\nkind: Node\nmetadata: {name: a, labels: {topology.kubernetes.io/region: europe-west4}}\n"
            "spec: {providerID: 'gce:a'}\nstatus: {allocatable: {cpu: 15740m, memory: 58Gi, pods: 110}}");
        cluster.kubectl({"config", "rename-context", "lab", "gke_larch-4821_europe-west4-a_ml"});
        GoogleDesk desk;
        desk.use(toolPath("helm4/bin/helm"));
        desk.folder.write("a.yaml", toJson(Map{{"cloud", "research"}, {"chart", smallChart()}}).toUtf8());
        const QString line = "setup --answers a.yaml -o json --kubeconfig " + cluster.kubeconfig();
        const Outcome finished = desk.podwright(line + " --yes");
        PW_VERIFY_RUNS(finished);
        const Value registered = yaml(desk.programs.folder.read("anyscale-clouds.yaml"))["research"].item(0);
        QCOMPARE(registered["gcp_config"]["project_id"], "larch-4821");
        QCOMPARE(registered["kubernetes_config"]["anyscale_operator_iam_identity"],
                 yaml(desk.folder.read("values.yaml"))["global"]["auth"]["iamIdentity"]);
        PW_VERIFY_RUNS(desk.podwright("check --strict --project podwright.yaml"));

        const int changes = desk.google.changes();
        QCOMPARE(desk.podwright(line).json()["changed"], false);
        QCOMPARE(desk.google.changes(), changes);
    }

    void theScriptMakesWhatTheCheckAsksFor()
    {
        const GoogleDesk desk;
        const QString line = prepareOnGke + "gke_larch-4821_europe-west4-a_ml -n ray";
        desk.folder.write("access.sh", desk.podwright(line + " --export script").json()["text"].string().toUtf8());
        for (int run = 0; run < 2; ++run)
            PW_VERIFY_RUNS(desk.run("bash access.sh"));
        PW_VERIFY_RUNS(desk.podwright(line + " --check"));
    }
};

PW_REGISTER_TEST(GoogleProgramTest)

} // namespace pw::test

#include "GoogleProgramTest.moc"
