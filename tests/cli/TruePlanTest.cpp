#include "base/Json.h"
#include "cli/Deployment.h"

namespace pw::test {

/// A plan compares the release, the new render and the live objects, and a deploy makes the three agree.
class TruePlanTest : public QObject {
    Q_OBJECT

    LabCluster m_cluster;

    /// Each argument is a word of the line.
    void kubectl(const Deployment &release, const QString &line, const QByteArray &input = {}) const
    {
        const Outcome outcome = m_cluster.kubectl(line.split(u' ') << "-n" << release.space, input);
        QVERIFY2(outcome.status == 0, outcome.err);
    }

    /// "missing Role/x", in order.
    static QStringList statesIn(const Value &differences)
    {
        QStringList states;
        for (const Value &difference : differences.list())
            states << difference["state"].string() + u' ' + difference["subject"].string();
        states.sort();
        return states;
    }

    static Value planOf(const Deployment &release) { return release.plan({"-o", "json"}).json(); }

    static void deploy(const Deployment &release, const QStringList &more = {})
    {
        const Outcome outcome = release.deploy(more);
        QVERIFY2(outcome.status == 0, outcome.err);
    }

    static void verifyInStep(const Deployment &release)
    {
        const Outcome drift = release.run({"drift", "-f", "values.yaml"});
        QVERIFY2(drift.status == 0, drift.out + drift.err);
        const Value plan = planOf(release);
        QCOMPARE(plan["manifests"], List());
        QCOMPARE(plan["hooks"], List());
        QCOMPARE(plan["changed"], false);
    }

    static QByteArray patchFor(const QByteArray &team)
    {
        return "patches: [{kind: Pod, patch: [{op: add, path: /metadata/labels/team, value: " + team + "}]}]\n";
    }

private slots:
    void initTestCase()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        QCOMPARE(m_cluster.start(LabCluster::Admission::Strict), "");
    }

    void missingAndEditedObjectsAreRepaired_data() { addRowForEachHelm(); }
    void missingAndEditedObjectsAreRepaired()
    {
        QFETCH(QString, helm);
        const FullDeployment release(m_cluster, helm);
        deploy(release);
        const Value installed = release.object("deployment/anyscale-operator")["spec"];
        verifyInStep(release);

        kubectl(release, "delete rolebinding/anyscale-operator pdb/anyscale-ray-head-nodes");
        kubectl(release, "scale deployment/anyscale-operator --replicas=0");
        // One variable is new, and one swaps valueFrom for value.
        kubectl(release, "set env deployment/anyscale-operator DEBUG=1 POD_NAMESPACE=other");
        kubectl(
            release,
            R"(patch role/anyscale-operator --type=json -p [{"op":"add","path":"/rules/0/resourceNames","value":["x"]}])");
        kubectl(release, "apply --server-side --force-conflicts --field-manager=script -f -",
                "{apiVersion: v1, kind: Secret, metadata: {name: anyscale-cli-token}, data: {ANYSCALE_CLI_TOKEN: "
                "ZWRpdGVkLXNlY3JldA==}}");
        const QStringList damage{
            "edited Deployment/anyscale-operator", "edited Role/anyscale-operator", "edited Secret/anyscale-cli-token",
            "missing PodDisruptionBudget/anyscale-ray-head-nodes", "missing RoleBinding/anyscale-operator"};
        const Outcome drift = release.run({"drift", "-o", "json"});
        QCOMPARE(drift.status, 3);
        QCOMPARE(statesIn(drift.json()["differences"]), damage);
        const Value status = release.status();
        QCOMPARE(status["ready"], false);
        QCOMPARE(status["drifted"], true);
        const Outcome plan = release.plan({"-o", "json"});
        QCOMPARE(plan.json()["changed"], true);
        QCOMPARE(statesIn(plan.json()["manifests"]), damage);
        QVERIFY(!(plan.out + drift.out).contains("ZWRpdGVk")
                && !(plan.out + drift.out).contains(plantedToken.toBase64()));
        const QByteArray values = release.folder.read("values.yaml");
        QCOMPARE(release.run({"drift", "--adopt", "-f", "values.yaml", "-o", "json"}).json()["notAdopted"].size(), 5);
        QCOMPARE(release.folder.read("values.yaml"), values);

        deploy(release);
        QCOMPARE(release.object("deployment/anyscale-operator")["spec"], installed);
        QCOMPARE(release.object("secret/anyscale-cli-token")["data"]["ANYSCALE_CLI_TOKEN"],
                 plantedToken.toBase64().constData());
        QVERIFY(release.object("role/anyscale-operator")["rules"].item(0)["resourceNames"].isAbsent());
        QVERIFY(release.object("pdb/anyscale-ray-head-nodes").isSet());
        verifyInStep(release);

        kubectl(release, "delete deployment/anyscale-operator");
        QCOMPARE(statesIn(planOf(release)["manifests"]), {"missing Deployment/anyscale-operator"});
        deploy(release);
        QCOMPARE(release.status()["ready"], true);
    }

    void whatServersAndControllersSetIsNoDrift_data() { addRowForEachHelm(); }
    void whatServersAndControllersSetIsNoDrift()
    {
        QFETCH(QString, helm);
        const FullDeployment release(m_cluster, helm);
        release.setValues(
            "operator: {container: {resources: {requests: {cpu: 0.5}}, additionalEnv: [{name: EMPTY, value: ''}]}}\n");
        deploy(release);
        kubectl(release, "rollout restart deployment/anyscale-operator");
        kubectl(release, "label configmap/patches team=red");
        kubectl(
            release,
            R"(patch deployment/anyscale-operator --field-manager=kube-controller-manager -p {"spec":{"replicas":2}})");
        kubectl(
            release,
            R"(patch deployment/anyscale-operator --field-manager=mesh -p {"spec":{"template":{"spec":{"containers":[{"name":"proxy","image":"none"}]}}}})");
        kubectl(
            release,
            R"(patch serviceaccount/anyscale-operator --field-manager=registry -p {"imagePullSecrets":[{"name":"pull"}]})");
        // As AKS does to every webhook.
        kubectl(
            release,
            "patch validatingwebhookconfiguration/anyscale-operator-" + release.space
                + R"( --field-manager=admissionsenforcer --type=json -p [{"op":"add","path":"/webhooks/0/namespaceSelector/matchExpressions","value":[{"key":"control-plane","operator":"DoesNotExist"}]}])");
        verifyInStep(release);
    }

    void theSameInputGivesTheSamePlan_data() { addRowForEachHelm(); }
    void theSameInputGivesTheSamePlan()
    {
        QFETCH(QString, helm);
        const FullDeployment release(m_cluster, helm);
        QByteArray types = "workloads:\n  instanceTypes:\n    additional:\n";
        for (const char *name : {"1xA100", "8xA100", "40CPU-320GB", "8CPU-64GB"})
            types += "      " + QByteArray(name) + ": {resources: {CPU: 8, memory: 32Gi}}\n";
        release.setValues(types);
        deploy(release);
        const QByteArray unchanged = release.plan().out;
        PW_VERIFY_CONTAINS(unchanged, "Nothing to change");
        const QStringList change{"--set", "workloads.enableProcessTracing=false", "-o", "json"};
        const QByteArray changed = release.plan(change).out;
        // Helm gives another order in about every second run.
        const int runs = std::max(qEnvironmentVariableIntValue("PODWRIGHT_PLAN_RUNS"), 5);
        for (int run = 0; run < runs; ++run) {
            QCOMPARE(release.plan().out, unchanged);
            QCOMPARE(release.plan(change).out, changed);
        }
    }

    void aFailedFirstInstallHasInstalledNothing_data() { addRowForEachHelm(); }
    void aFailedFirstInstallHasInstalledNothing()
    {
        QFETCH(QString, helm);
        FullDeployment release(m_cluster, helm);
        const Value first = planOf(release);
        const QString hook = FullDeployment::hook;
        QCOMPARE(statesIn(first["hooks"]), QStringList({"hook ConfigMap/" + hook, "hook Job/" + hook}));
        release.kubelet.setJobs(StandInKubelet::Fate::Fails);
        QCOMPARE(release.deploy().status, 1);

        QCOMPARE(planOf(release)["manifests"], first["manifests"]);
        const QByteArray text = release.plan().out;
        PW_VERIFY_CONTAINS(text, "Revision 1 failed, and no revision has run yet.");
        QVERIFY(!text.contains("directly") && !text.contains("roll back"));
        QCOMPARE(release.status()["drifted"], false);
        release.kubelet.setJobs(StandInKubelet::Fate::Succeeds);
        deploy(release);
        verifyInStep(release);
    }

    void aHalfAppliedUpgradeIsNoHandEdit_data() { addRowForEachHelm(); }
    void aHalfAppliedUpgradeIsNoHandEdit()
    {
        QFETCH(QString, helm);
        FullDeployment release(m_cluster, helm);
        const QByteArray good = patchFor("red") + "workloads: {enableAnyscaleRayHeadNodePDB: false}\n";
        release.setValues(good);
        deploy(release);
        release.webhook.deny("too large", true);
        release.setValues(patchFor("blue") + "operator: {container: {additionalEnv: [{name: NEW, value: x}]}}\n"
                          + "workloads: {instanceTypes: {additional: {big: {resources: {CPU: 9, memory: 9Gi}}}}}\n");
        QCOMPARE(release.deploy().status, 1);
        release.webhook.allow();
        const QString patches = release.object("configmap/patches")["data"]["patches.yaml"].string();
        PW_VERIFY_CONTAINS(patches, "blue");

        release.setValues(good);
        const QStringList adopt{"drift", "--adopt", "-f", "values.yaml"};
        const Outcome nothing = release.run(adopt);
        QCOMPARE(nothing.status, 0);
        PW_VERIFY_CONTAINS(nothing.out, "Revision 2 failed");
        QCOMPARE(release.folder.read("values.yaml"), release.leastValues + good);
        QCOMPARE(release.status()["drifted"], false);
        QCOMPARE(statesIn(planOf(release)["manifests"]),
                 QStringList({"planned ConfigMap/patches", "planned Deployment/anyscale-operator",
                              "planned PodDisruptionBudget/anyscale-ray-head-nodes"}));

        release.editConfigMap("patches", "patches.yaml",
                              patches
                                  + "\n- {kind: Pod, patch: [{op: add, path: /metadata/labels/hand, value: made}]}");
        QCOMPARE(release.run(adopt).status, 0);
        const QByteArray adopted = release.folder.read("values.yaml");
        QVERIFY2(adopted.contains("made") && adopted.contains("red") && !adopted.contains("blue"), adopted);
        deploy(release);
        QVERIFY(release.object("pdb/anyscale-ray-head-nodes").isAbsent());
        QVERIFY(!toJson(release.object("deployment/anyscale-operator")["spec"]).contains("NEW"));
        verifyInStep(release);
    }

    void aSavedPlanIsBoundToTheLiveObjects()
    {
        const FullDeployment release(m_cluster);
        deploy(release);
        release.setValues(patchFor("red"));
        QCOMPARE(release.plan({"--out", "plan.json"}).status, 0);
        kubectl(release, "scale deployment/anyscale-operator --replicas=0");
        const QStringList apply{"deploy", "--plan", "plan.json", "--yes", "-o", "json"};
        QCOMPARE(release.run(apply).json()["error"]["code"], "stale-plan");

        const Map asReleased = parseJson(release.folder.read("plan.json")).value().map().with("driftDigest", {});
        release.folder.write("plan.json", toJson(asReleased).toUtf8());
        QCOMPARE(release.run(apply).json()["revision"], 2);
    }

    void aMaskKeepsTheReleasesSecret_data() { addRowForEachHelm(); }
    void aMaskKeepsTheReleasesSecret()
    {
        QFETCH(QString, helm);
        const FullDeployment release(m_cluster, helm);
        release.setValues("operator:\n  container:\n    additionalEnv:\n"
                          "      - {name: HTTPS_PROXY, value: \"http://bob:Planted1@proxy.invalid:3128\"}\n"
                          "patches: [{kind: Pod, patch: [{op: add, path: /spec/containers/0/env/-, value: {name: "
                          "HF_TOKEN, value: hf_Planted2}}]}]\n");
        deploy(release);
        const QByteArray imported = release.run({"import"}).out;
        QCOMPARE(imported.count("********"), 3);
        release.folder.write("values.yaml", imported);
        verifyInStep(release);

        const Outcome saved = release.plan({"--set", "operator.replicas=2", "--out", "plan.json"});
        const Outcome applied = release.run({"deploy", "--plan", "plan.json", "--yes"});
        QVERIFY2(applied.status == 0, applied.err);
        QVERIFY(!(saved.out + applied.out + release.folder.read("plan.json")).contains("lanted"));
        QCOMPARE(release.object("secret/anyscale-cli-token")["data"]["ANYSCALE_CLI_TOKEN"],
                 plantedToken.toBase64().constData());
        PW_VERIFY_CONTAINS(toJson(release.object("deployment/anyscale-operator")), "bob:Planted1@");
        deploy(release, {"--configmaps-only", "--set", "workloads.enableProcessTracing=false"});
        PW_VERIFY_CONTAINS(toJson(release.object("configmap/patches")), "hf_Planted2");

        const Deployment other(m_cluster, helm);
        other.folder.write("values.yaml", imported);
        const Outcome refused = other.deploy({"-o", "json"});
        QCOMPARE(refused.status, 1);
        QCOMPARE(refused.json()["error"]["code"], "masked-value");
        QVERIFY(other.object("configmap/patches").isAbsent());
    }

    void anotherCloudResourceMustBeAllowed_data() { addRowForEachHelm(); }
    void anotherCloudResourceMustBeAllowed()
    {
        QFETCH(QString, helm);
        const Deployment release(m_cluster, helm);
        release.folder.write("values.yaml", minimalValues("azure"));
        deploy(release);
        release.folder.write("values.yaml", minimalValues("aws").replace("k4w7", "z9z9"));
        release.folder.write("podwright.yaml", "formatVersion: 2\nvalues: [values.yaml]\n");
        const QStringList inProject{"--project", "podwright.yaml", "--chart", release.chart, "--yes", "-o", "json"};
        const Outcome plan = release.plan();
        QCOMPARE(plan.status, 0);
        QVERIFY2(
            plan.out.startsWith("== Danger\nThe provider changes from azure to aws. The cloud resource ID changes"),
            plan.out);
        for (const Outcome &stopped :
             {release.run(QStringList{"deploy"} + inProject), release.deploy({"--strict", "-o", "json"}),
              release.run(QStringList{"deploy", "--configmaps-only"} + inProject)}) {
            QCOMPARE(stopped.status, 1);
            QCOMPARE(stopped.json()["error"]["code"], "replaces-cloud-resource");
        }
        QCOMPARE(release.run(QStringList{"deploy", "--replace-cloud-resource"} + inProject).json()["revision"], 2);
        QCOMPARE(release.run(QStringList{"rollback"} + inProject).status, 1);

        release.folder.write("values.yaml", minimalValues("azure"));
        const Value warned = release.deploy({"-o", "json"}).json();
        QCOMPARE(warned["revision"], 3);
        PW_VERIFY_CONTAINS(warned["warnings"].item(0).string(), "from aws to azure");
    }

    void anOperatorThatArgoAppliedIsRead_data() { addRowForEachHelm(); }
    void anOperatorThatArgoAppliedIsRead()
    {
        QFETCH(QString, helm);
        const FullDeployment release(m_cluster, helm);
        m_cluster.kubectl({"create", "namespace", release.space});
        const Outcome rendered = runProgram(
            toolPath(helm + "/bin/helm"),
            {"template", "op", release.chart, "-n", release.space, "-f", "values.yaml", "--no-hooks"}, release.folder);
        kubectl(release, "apply -f -", rendered.out);
        QCOMPARE(release.status()["owner"], "unknown");
        kubectl(release, helm == u"helm3"
                             ? "label deployment/anyscale-operator argocd.argoproj.io/instance=op"
                             : "annotate configmap/patches argocd.argoproj.io/tracking-id=op:/ConfigMap:ray/patches");
        QTRY_COMPARE(release.status()["ready"], true);
        const Value status = release.status();
        QCOMPARE(status["owner"], "Argo CD");
        QCOMPARE(status["chartVersion"], "2.0.0");
        QCOMPARE(status["drifted"], false);
        const QStringList drift{"drift", "-f", "values.yaml", "--chart", release.chart, "-o", "json"};
        QCOMPARE(release.run(drift).status, 0);
        QCOMPARE(release.deploy({"-o", "json"}).json()["error"]["code"], "release-owned");

        release.setValues(patchFor("red"));
        PW_VERIFY_CONTAINS(release.run(drift).json()["valuesDiff"].string(), "red");
        kubectl(release, "scale deployment/anyscale-operator --replicas=0");
        release.editConfigMap("patches", "patches.yaml", "[]");
        QCOMPARE(statesIn(release.run({"drift", "-o", "json"}).json()["differences"]),
                 QStringList({"edited Deployment/anyscale-operator", "edited patches"}));

        release.folder.write("podwright.yaml", "formatVersion: 2\nenvironments: {prod: {values: [values.yaml], target: "
                                               "{kind: export, context: lab, namespace: "
                                                   + release.space.toUtf8() + "}}}\n");
        const Value live =
            runCli({"fleet", "--project", "podwright.yaml", "--live", "--kubeconfig", release.kubeconfig, "-o", "json"},
                   release.folder)
                .json()["environments"]
                .item(0)["live"];
        QCOMPARE(live["status"], "applied");
        QCOMPARE(live["ready"], false);
        QCOMPARE(live["drifted"], true);
    }
};

PW_REGISTER_TEST(TruePlanTest)

} // namespace pw::test

#include "TruePlanTest.moc"
