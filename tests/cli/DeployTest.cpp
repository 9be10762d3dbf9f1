#include "base/Json.h"
#include "cli/Deployment.h"

#include <QDirIterator>

namespace pw::test {
namespace {

const QByteArray bigType =
    "workloads:\n  instanceTypes:\n    additional:\n      big: {resources: {CPU: 8, memory: 32Gi}}\n";
const QByteArray teamPatch =
    "patches:\n  - kind: Pod\n    patch:\n      - {op: add, path: /metadata/labels/team, value: red}\n";

QByteArray workerPod(const QByteArray &name, const QByteArray &cpu, const QByteArray &more = {})
{
    return "apiVersion: v1\nkind: Pod\nmetadata:\n  name: " + name
           + "\n  namespace: NAMESPACE\n  labels: {ray-node-type: head}\n"
             "  annotations: {anyscale.com/instance-type: big}\nspec:\n  containers: [{name: ray, image: none, "
             "resources: {requests: {cpu: "
           + cpu + "}}}]\n" + more;
}

} // namespace

/// The release commands against real Helm and a real API server.
class DeployTest : public QObject {
    Q_OBJECT

    LabCluster m_cluster;

private slots:
    void initTestCase()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        QCOMPARE(m_cluster.start(), "");
    }

    void installsUpgradesRollsBackAndUninstalls_data() { addRowForEachHelm(); }
    void installsUpgradesRollsBackAndUninstalls()
    {
        QFETCH(QString, helm);
        const Deployment release(m_cluster, helm);
        const Outcome planned = release.plan({"-o", "json"});
        QVERIFY2(planned.status == 0, planned.err);
        QCOMPARE(planned.json()["action"], "install");
        QCOMPARE(release.run({"deploy", "-f", "values.yaml", "--chart", smallChart()}).status, 2);
        QCOMPARE(release.run({"deploy", "-f", "values.yaml", "--yes"}).status, 2);
        QVERIFY(release.object("namespace/" + release.space).isAbsent());

        const Outcome installed = release.deploy();
        QVERIFY2(installed.status == 0, installed.err);
        PW_VERIFY_CONTAINS(release.deploy().out, "Nothing to change");
        QCOMPARE(release.status()["revision"], 1);

        release.setValues(bigType + teamPatch);
        const Outcome upgraded = release.deploy();
        for (const char *part : {"Added: all pods of big", "Changed: all pods of 2CPU-8GB", "team: red",
                                 "Changed: ConfigMap/patches", "at revision 2"})
            PW_VERIFY_CONTAINS(upgraded.out, part);
        QCOMPARE(yaml(release.run({"import", "--show-secrets"}).out), yaml(release.folder.read("values.yaml")));

        PW_VERIFY_CONTAINS(release.run({"rollback", "--yes"}).out, "at revision 3");
        QVERIFY(!toJson(release.object("configmap/patches")["data"]).contains("team"));
        QCOMPARE(release.run({"history", "-o", "json"}).json()["revisions"].item(2)["description"], "Rollback to 1");
        QCOMPARE(release.run({"rollback", "9", "--yes", "-o", "json"}).json()["error"]["code"], "no-revision");

        QCOMPARE(release.run({"uninstall", "--yes"}).status, 0);
        QCOMPARE(release.status()["error"]["code"], "no-release");
    }

    void driftIsShownOverwrittenOrAdopted_data() { addRowForEachHelm(); }
    void driftIsShownOverwrittenOrAdopted()
    {
        QFETCH(QString, helm);
        const Deployment release(m_cluster, helm);
        release.setValues("# mine\n" + bigType);
        release.deploy();
        release.editConfigMap(
            "instance-types", "instance_types.yaml",
            "# reordered\nbig: {resources: {memory: 32Gi, CPU: 8}}\n2CPU-8GB: {resources: {CPU: 2, memory: 8Gi}}");
        QCOMPARE(release.run({"drift", "-f", "values.yaml"}).status, 0);
        QCOMPARE(release.run({"drift", "-f", "values.yaml", "--set", "trial.note=x"}).status, 3);

        const auto editByHand = [&] {
            release.editConfigMap("instance-types", "instance_types.yaml",
                                  "big: {resources: {CPU: 9, memory: 32Gi}}\nnew: {resources: {CPU: 1, memory: 4Gi}}");
            release.editConfigMap(
                "patches", "patches.yaml",
                release.object("configmap/patches")["data"]["patches.yaml"].string()
                    + "- {kind: Pod, patch: [{op: add, path: /metadata/labels/hand, value: made}]}\n");
        };
        editByHand();
        const Outcome drifted = release.run({"drift"});
        QCOMPARE(drifted.status, 3);
        PW_VERIFY_CONTAINS(drifted.out, "Changed: instance type big");
        PW_VERIFY_CONTAINS(release.deploy().out, "will be overwritten (Added: instance type new)");
        QCOMPARE(release.run({"drift"}).status, 0);

        editByHand();
        QCOMPARE(release.run({"drift", "--adopt", "-f", "values.yaml"}).status, 0);
        PW_VERIFY_CONTAINS(release.folder.read("values.yaml"), "# mine");
        const Value adopted = release.deploy({"-o", "json"}).json();
        QCOMPARE(adopted["warnings"], List());
        QCOMPARE(adopted["pods"], List());
        QCOMPARE(release.run({"drift", "-f", "values.yaml"}).status, 0);
    }

    void anAdoptedPatchIsNoLossThoughItMoves()
    {
        const Deployment release(m_cluster);
        release.deploy();
        release.editConfigMap("patches", "patches.yaml",
                              "- {kind: Pod, patch: [{op: add, path: /metadata/labels/hand, value: made}]}\n"
                                  + release.object("configmap/patches")["data"]["patches.yaml"].string());
        QCOMPARE(release.run({"drift", "--adopt", "-f", "values.yaml"}).status, 0);
        QCOMPARE(release.plan({"-o", "json"}).json()["warnings"], List());
    }

    void aDirectUpdateWarnsAndLeavesTheRevision()
    {
        const Deployment release(m_cluster);
        release.deploy();
        release.setValues(bigType);
        PW_VERIFY_CONTAINS(release.deploy({"--configmaps-only"}).out, "the next deploy or rollback replaces it");
        PW_VERIFY_CONTAINS(release.object("configmap/instance-types")["data"]["instance_types.yaml"].string(), "big:");
        QCOMPARE(release.status()["revision"], 1);
        QCOMPARE(release.status()["drifted"], true);
    }

    void aSavedPlanAppliesOnlyWhatWasPlanned()
    {
        const Deployment release(m_cluster);
        const QString chart = release.folder.path("chart");
        runProgram("cp", {"-r", smallChart(), chart}, release.folder);
        const QStringList save{"plan",    "-f",    "values.yaml", "--set",    "trial.note=1000000",
                               "--chart", "chart", "--out",       "plan.json"};
        const auto refusal = [&] {
            return release.run({"deploy", "--plan", "plan.json", "--yes", "-o", "json"})
                .json()["error"]["message"]
                .string();
        };
        QCOMPARE(release.run(save).status, 0);
        QCOMPARE(refusal(), "");
        QCOMPARE(release.object("configmap/note")["data"]["note"], "1000000");

        release.setValues(bigType);
        release.run(save);
        release.setValues(teamPatch);
        PW_VERIFY_CONTAINS(refusal(), "The values have changed");
        release.setValues(bigType);
        release.folder.write("chart/notes.txt", "new");
        PW_VERIFY_CONTAINS(refusal(), "The chart has changed");
        QFile::remove(chart + "/notes.txt");
        release.editConfigMap("patches", "patches.yaml", "[]");
        PW_VERIFY_CONTAINS(refusal(), "ConfigMaps have changed");
        // Another person upgrades.
        release.deploy({"--set", "trial.note=theirs"});
        PW_VERIFY_CONTAINS(refusal(), "now at revision 2");
        QCOMPARE(release.object("configmap/note")["data"]["note"], "theirs");
    }

    void aTokenIsFoundNowhereAndShellCharactersArrive_data() { addRowForEachHelm(); }
    void aTokenIsFoundNowhereAndShellCharactersArrive()
    {
        QFETCH(QString, helm);
        const Deployment release(m_cluster, helm);
        // Notes Helm's arguments, and all that lies in the temporary folder while it runs.
        const QString spy = release.folder.writeScript(
            "spy", "echo \"$@\" >> seen\nfind \"$TMPDIR\" -type f -exec cat {} + >> seen\nexec '"
                       + qgetenv("PODWRIGHT_HELM") + "' \"$@\"");
        QDir(release.folder.path()).mkdir("tmp");
        const QString awkward = "a'b\"c $(touch pwned) `id` ; & | > \\n *, {x} =\n# é";
        release.setValues("trial: {note: " + toJson(awkward).toUtf8() + "}\n");
        QByteArray seen;
        const auto run = [&](const QStringList &arguments) {
            const Outcome outcome =
                runProgram("env",
                           QStringList{"TMPDIR=" + release.folder.path("tmp"), "PODWRIGHT_HELM=" + spy, cliPath()}
                               + release.line(arguments),
                           release.folder);
            seen += outcome.out + outcome.err;
            return outcome.status;
        };
        QCOMPARE(run({"plan", "-f", "values.yaml", "--chart", smallChart(), "--out", "plan.json"}), 0);
        QCOMPARE(run({"deploy", "--plan", "plan.json", "--yes"}), 0);
        QCOMPARE(run({"deploy", "-f", "values.yaml", "--set", "global.auth.anyscaleCliToken=another-secret-value",
                      "--chart", smallChart(), "--yes"}),
                 0);
        PW_VERIFY_CONTAINS(seen, "(changed)");
        for (const QString command :
             {"import", "history", "status", "drift -f values.yaml", "rollback --yes", "rollback --yes -o json"})
            QVERIFY(run(command.split(u' ')) != 1);
        seen += release.folder.read("seen") + release.folder.read("plan.json");
        PW_VERIFY_CONTAINS(seen, "upgrade --install");
        for (const QByteArray &secret : {plantedToken, QByteArray("another-secret-value")})
            QVERIFY(!seen.contains(secret) && !seen.contains(secret.toBase64()));
        QCOMPARE(release.object("configmap/note")["data"]["note"], awkward);
        QCOMPARE(release.object("secret/token")["data"]["TOKEN"],
                 QByteArray("another-secret-value").toBase64().constData());
        QVERIFY(QDir(release.folder.path("tmp")).isEmpty());
    }

    void explainsAnOperatorThatIsNotReady()
    {
        const Deployment release(m_cluster);
        release.setValues("trial: {replicas: 1}\n");
        QCOMPARE(release.deploy({"--no-wait"}).status, 0);
        release.put("apiVersion: v1\nkind: Pod\nmetadata: {name: op-1, namespace: NAMESPACE, labels: {app: "
                    "anyscale-operator}}\n"
                    "spec: {containers: [{name: operator, image: none}]}\nstatus: {containerStatuses: [{name: "
                    "operator, image: none, imageID: '', ready: false, restartCount: 0,"
                    " state: {waiting: {reason: ImagePullBackOff, message: no such image}}}]}");
        release.put(
            "apiVersion: v1\nkind: Event\nmetadata: {name: e1, namespace: NAMESPACE}\ntype: Warning\nreason: Failed\n"
            "message: denied for "
            + plantedToken + "\ninvolvedObject: {kind: Pod, name: op-1, namespace: NAMESPACE}");
        const Outcome waited = release.deploy({"--timeout", "1s"});
        QCOMPARE(waited.status, 1);
        for (const char *part :
             {"0 of 1 ready", "op-1/operator: ImagePullBackOff no such image", "Event Failed: denied for ********"})
            PW_VERIFY_CONTAINS(waited.err, part);
        m_cluster.kubectl(
            {"patch", "deployment/anyscale-operator", "-n", release.space, "--subresource=status", "--type=merge", "-p",
             R"({"status": {"observedGeneration": 1, "replicas": 1, "updatedReplicas": 1, "readyReplicas": 1}})"});
        QCOMPARE(release.deploy({"--timeout", "1s"}).status, 0);
    }

    void preflightAndDryRunSayWhatIsMissing()
    {
        const Deployment release(m_cluster);
        release.deploy();
        release.put("apiVersion: v1\nkind: LimitRange\nmetadata: {name: small, namespace: NAMESPACE}\nspec: {limits: "
                    "[{type: Pod, max: {cpu: 4}}]}");
        release.setValues("patches: [{kind: Pod, patch: [{op: add, path: /spec/serviceAccountName, value: ray}]}]\n"
                          "workloads:\n  instanceTypes:\n    additional:\n      gpu: "
                          "{resources: {CPU: 8, memory: 32Gi, GPU: 1}}\n");
        const QByteArray text = release.plan({"--server-dry-run"}).out;
        for (const char *part : {"Kubernetes v1.", "no service account ray", "no ingress class nginx",
                                 "no device plugin", "a limit of at most 4 CPU per Pod", "The cluster accepts"})
            PW_VERIFY_CONTAINS(text, part);

        m_cluster.kubectl({"label", "configmap/patches", "-n", release.space, "helm.toolkit.fluxcd.io/name=operator"});
        PW_VERIFY_CONTAINS(release.deploy().err, "managed by: Flux");
        QCOMPARE(release.deploy({"--ignore-owner"}).status, 0);
    }

    void aPlanNamesTheWorkloadsThatItBreaks()
    {
        const Deployment release(m_cluster);
        release.setValues(bigType);
        QCOMPARE(release.deploy().status, 0);
        release.setValues({});
        release.folder.write("train.yaml",
                             "entrypoint: x\ncompute_config: {head_node: {instance_type: big}, worker_nodes: []}\n");
        release.folder.write("p.yaml", "formatVersion: 2\nvalues: [values.yaml]\nworkloads: [train.yaml]\n");
        const QStringList project{"--project", "p.yaml", "--chart", release.chart};
        PW_VERIFY_CONTAINS(release.run(QStringList{"plan"} + project).out,
                           "train.yaml. There is no instance type “big”.");
        QCOMPARE(release.run(QStringList{"deploy", "--yes", "--strict"} + project).status, 1);
        QCOMPARE(release.status()["revision"], 1);
    }

    void readsNodesAndExplainsPendingPods()
    {
        const Deployment release(m_cluster);
        release.setValues(bigType);
        release.deploy();
        release.put("apiVersion: v1\nkind: Node\nmetadata: {name: node-1, labels: {kubernetes.azure.com/agentpool: "
                    "cpu}}\nstatus: {allocatable: {cpu: 8, memory: 32Gi, pods: 30}}");
        release.put(
            "apiVersion: v1\nkind: Pod\nmetadata: {name: agent, namespace: NAMESPACE, ownerReferences: [{apiVersion: "
            "apps/v1, kind: DaemonSet, name: agent, uid: '1'}]}\n"
            "spec: {nodeName: node-1, containers: [{name: a, image: none, resources: {requests: {cpu: 300m}}}]}");
        release.put(workerPod("a-running", "6", "  nodeName: node-1\nstatus: {phase: Running}"));
        release.put(workerPod("b-waits", "4") + "---\n" + workerPod("c-huge", "8"));
        QCOMPARE(release.run({"nodes", "-o", "json"}).json()["pools"].item(0)["daemonSets"]["cpu"].display(), "300m");
        const Value pending = release.status()["pending"];
        QCOMPARE(pending.size(), 2);
        PW_VERIFY_CONTAINS(pending.item(0)["verdict"].string(), "fits a new node of cpu");
        PW_VERIFY_CONTAINS(pending.item(1)["verdict"].string(), "fits no known pool");
        PW_VERIFY_CONTAINS(pending.item(1)["reasons"].item(0).string(), "7.7");

        release.setValues({});
        PW_VERIFY_CONTAINS(release.plan().out, "big is removed, but is in use by 3 pods");
    }

    void theBudgetGoesAndComesBackAsHelms_data() { addRowForEachHelm(); }
    void theBudgetGoesAndComesBackAsHelms()
    {
        QFETCH(QString, helm);
        const Deployment release(m_cluster, helm);
        release.deploy();
        PW_VERIFY_CONTAINS(release.run({"budget", "show"}).out, "is in place");
        QCOMPARE(release.run({"budget", "remove"}).status, 2);
        QCOMPARE(release.run({"budget", "remove", "--yes"}).status, 0);
        QVERIFY(release.object("pdb/anyscale-ray-head-nodes").isAbsent());
        QCOMPARE(release.run({"budget", "restore", "--yes"}).status, 0);
        QCOMPARE(release.object("pdb/anyscale-ray-head-nodes")["spec"]["maxUnavailable"], 0);
        QCOMPARE(release.deploy({"--set", "trial.note=after"}).status, 0);
    }

    void theTemporaryIngressGoesWhateverHappens()
    {
        const Deployment release(m_cluster);
        const QString probe = "ingress/podwright-address-probe";
        const QStringList find{"alb-address", "-f", release.folder.path("values.yaml"), "--group", "ray", "--yes"};
        PW_VERIFY_CONTAINS(release.run(find + QStringList{"--timeout", "1s"}).err, "got no hostname");
        QVERIFY(release.object(probe).isAbsent());
        for (const bool cancels : {true, false}) {
            QProcess process;
            process.start(cliPath(), release.line(find));
            QTRY_COMPARE_WITH_TIMEOUT(
                release.object(probe)["metadata"]["annotations"]["alb.ingress.kubernetes.io/group.name"], "ray",
                30'000);
            if (cancels)
                process.terminate();
            else
                m_cluster.kubectl({"patch", probe, "-n", release.space, "--subresource=status", "--type=merge", "-p",
                                   R"({"status": {"loadBalancer": {"ingress": [{"hostname": "ray-1.elb.test"}]}}})"});
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitCode(), cancels ? 1 : 0);
            QVERIFY(release.object(probe).isAbsent());
        }
        QCOMPARE(yaml(release.folder.read("values.yaml"))["networking"]["ingress"]["address"], "ray-1.elb.test");
    }
};

PW_REGISTER_TEST(DeployTest)

} // namespace pw::test

#include "DeployTest.moc"
