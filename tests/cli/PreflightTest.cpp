#include "base/Json.h"
#include "cli/Deployment.h"

namespace pw::test {

/// Every plan says what the cluster will refuse, once for each cause, and `status` says why each pod waits.
class PreflightTest : public QObject {
    Q_OBJECT

    LabCluster m_cluster;

    static QByteArray clusterCase(const QString &name)
    {
        return contentsOf(PODWRIGHT_SOURCE_DIR "/tests/cases/cluster/" + name);
    }

    void makeNamespace(const QString &name, const QByteArray &labels = "{}") const
    {
        m_cluster.put("apiVersion: v1\nkind: Namespace\nmetadata: {name: " + name.toUtf8() + ", labels: " + labels
                      + "}");
        m_cluster.kubectl({"create", "serviceaccount", "default", "-n", name});
    }

    /// The lines that are not "ok", but for those about the lab's lack of an ingress class and of GPUs.
    static QStringList troublesIn(const Outcome &plan)
    {
        const Value verdicts = plan.json()["preflight"];
        if (!verdicts.isSet())
            return {plan.out + plan.err};
        QStringList lines;
        for (const Value &verdict : verdicts.list()) {
            if (verdict["status"] != "ok" && verdict["check"] != "traffic" && verdict["check"] != "gpu-plugin")
                lines << verdict["message"].string();
        }
        return lines;
    }

    static QStringList troublesOf(const Deployment &release, const QStringList &more = {})
    {
        return troublesIn(release.plan(more + QStringList{"-o", "json"}));
    }

private slots:
    void initTestCase()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        QCOMPARE(m_cluster.start(LabCluster::Admission::Strict), "");
    }

    void baselineRefusesProcessTracing_data() { addRowForEachHelm(); }
    void baselineRefusesProcessTracing()
    {
        QFETCH(QString, helm);
        const FullDeployment release(m_cluster, helm);
        makeNamespace(release.space, "{pod-security.kubernetes.io/enforce: baseline}");
        const QStringList said{
            "In " + release.space
            + ", the cluster would refuse every workload pod: Pod Security “baseline” "
              "forbids the capability SYS_PTRACE. Set workloads.enableProcessTracing to false, or label "
              "the namespace pod-security.kubernetes.io/enforce=privileged."};
        QCOMPARE(troublesOf(release), said);
        QCOMPARE(troublesOf(release, {"--server-dry-run"}), said);

        const Outcome stopped = release.deploy({"--strict"});
        QCOMPARE(stopped.status, 1);
        PW_VERIFY_CONTAINS(stopped.err, said.front());
        QVERIFY(release.object("deployment/anyscale-operator").isAbsent());
        const Outcome mended = release.deploy(
            {"--strict", "--server-dry-run", "--no-wait", "--set", "workloads.enableProcessTracing=false"});
        QVERIFY2(mended.status == 0, mended.out + mended.err);
    }

    void restrictedRefusesTheOperatorAndItsHookToo()
    {
        const FullDeployment release(m_cluster);
        makeNamespace(release.space, "{pod-security.kubernetes.io/enforce: restricted}");
        const QStringList said = troublesOf(release, {"--server-dry-run"});
        QVERIFY2(said.size() == 3, qPrintable(said.join(u'\n')));
        PW_VERIFY_CONTAINS(said.last(), "the pod of Deployment/anyscale-operator, the pod of Job/");
    }

    void aWarnLabelIsShownOnceAndDoesNotStop()
    {
        const FullDeployment release(m_cluster);
        makeNamespace(release.space, "{pod-security.kubernetes.io/warn: baseline}");
        const Outcome plan = release.plan({"--strict", "--server-dry-run", "-o", "json"});
        QCOMPARE(plan.status, 0);
        QCOMPARE(troublesIn(plan).size(), 1);
        PW_VERIFY_CONTAINS(troublesIn(plan).front(), "is not enforced, but warns of the capability SYS_PTRACE");
    }

    void eachMissingThingIsOneLineForAllNamespaces()
    {
        const FullDeployment release(m_cluster);
        const QString team = release.space + "-team";
        makeNamespace(release.space);
        makeNamespace(team);
        List patches;
        for (const char *name : {"sa", "priority", "runtime", "pvc"})
            patches.push_back(yaml(clusterCase(QString("missing-%1.yaml").arg(name)))["patches"].item(0));
        patches.push_back(yaml(R"({kind: Pod, selector: anyscale.com/accelerator-type, patch: [
            {op: add, path: /spec/volumes/-, value: {name: c, configMap: {name: nope}}},
            {op: add, path: /spec/volumes/-, value: {name: o, configMap: {name: spare, optional: true}}},
            {op: add, path: /spec/volumes/-, value: {name: e, ephemeral: {volumeClaimTemplate: {spec: {storageClassName: nope,
              accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}}]})"));
        // The chart makes the pull secret, and the operator copies it.
        release.setValues(
            "workloads:\n  imagePullSecrets: [{name: pull, create: true, data: {a: Yg==}}]\n  managedNamespaces: ["
            + team.toUtf8() + ", gone]\npatches: " + toJson(patches).toUtf8());
        const QString refuses =
            QString("In %1, %2, the cluster would refuse every workload pod: there is no ").arg(release.space, team);
        const QString stuck =
            QString("In %1, %2, the cluster could not start %3: there is no ").arg(release.space, team);
        const QStringList said{
            refuses + "service account nope. Create it, or change patches[0].patch[0].value.",
            refuses + "priority class nope. Create it, or change patches[1].patch[0].value.",
            refuses + "runtime class nope. Create it, or change patches[2].patch[0].value.",
            stuck.arg("every workload pod")
                + "volume claim nope. Create it, or change patches[3].patch[0].value.persistentVolumeClaim.claimName.",
            stuck.arg("every workload pod")
                + "Secret nope. Create it, or change patches[3].patch[1].value.secret.secretName.",
            stuck.arg("the pods of 8CPU-32GB-1xT4")
                + "ConfigMap nope. Create it, or change patches[4].patch[0].value.configMap.name.",
            stuck.arg("the pods of 8CPU-32GB-1xT4")
                + "storage class nope. Create it, or change "
                  "patches[4].patch[2].value.ephemeral.volumeClaimTemplate.spec.storageClassName.",
            QString("In gone, the cluster would refuse every workload pod: the namespace does not exist. Create it, or "
                    "take it "
                    "out of workloads.managedNamespaces.")};
        QCOMPARE(troublesOf(release), said);
        QCOMPARE(troublesOf(release, {"--server-dry-run"}), said);

        m_cluster.kubectl({"create", "serviceaccount", "nope", "-n", release.space});
        PW_VERIFY_CONTAINS(troublesOf(release).filter("service account").join(u'\n'), "In " + team + ", the cluster");
    }

    void aFirstInstallIsNotRefusedForWhatTheChartMakes_data() { addRowForEachHelm(); }
    void aFirstInstallIsNotRefusedForWhatTheChartMakes()
    {
        QFETCH(QString, helm);
        const FullDeployment release(m_cluster, helm);
        release.setValues("workloads: {serviceAccount: {name: anyscale-operator}}\n");
        const QStringList before = troublesOf(release, {"--server-dry-run"});
        QVERIFY(!before.isEmpty());
        QCOMPARE(before.filter("a dry run needs the namespace"), before);
        makeNamespace(release.space);
        QCOMPARE(troublesOf(release, {"--server-dry-run"}), QStringList());
    }

    void aSecretThatAHookMakesIsNotMissing()
    {
        FullDeployment release(m_cluster);
        release.setValues(
            "operator: {container: {additionalEnv: [{name: A, valueFrom: {secretKeyRef: {name: made, key: a}}}]}}\n");
        PW_VERIFY_CONTAINS(troublesOf(release).join(u'\n'), "could not start the pod of Deployment/anyscale-operator");
        release.setChartVersion("2.1.0");
        release.folder.write(
            "chart-2.1.0/templates/maker.yaml",
            "apiVersion: batch/v1\nkind: Job\nmetadata: {name: maker, annotations: {helm.sh/hook: pre-install}}\n"
            "spec: {template: {spec: {restartPolicy: Never, containers: [{name: c, image: none, args: "
            "[--secret-name=made]}]}}}");
        QCOMPARE(troublesOf(release), QStringList());
    }

    void aLimitRangeChangesSmallPodsAndRefusesLargeOnes()
    {
        const FullDeployment release(m_cluster);
        makeNamespace(release.space);
        m_cluster.kubectl({"create", "-n", release.space, "-f", "-"}, "---\n" + clusterCase("limitrange.yaml"));
        const QStringList said = troublesOf(release);
        QCOMPARE(troublesOf(release, {"--server-dry-run"}), said);
        const QString text = said.join(u'\n');
        QVERIFY2(said.filter("would refuse").size() == 1, qPrintable(text));
        PW_VERIFY_CONTAINS(
            text,
            "refuse the pods of 8CPU-32GB, 8CPU-32GB-1xT4: the limit range l gives each container a limit of 4 CPU");
        QCOMPARE(said.size(), 2);
        PW_VERIFY_CONTAINS(text, "change the pods of 2CPU-8GB and the pod of Deployment/");
        PW_VERIFY_CONTAINS(text, "the requests 4 CPU, 60 GiB ephemeral-storage");
    }

    void aQuotaOnObjectsIsHeldAgainstTheChart()
    {
        const FullDeployment release(m_cluster);
        makeNamespace(release.space);
        release.put("apiVersion: v1\nkind: ResourceQuota\nmetadata: {name: q, namespace: NAMESPACE}\n"
                    "spec: {hard: {secrets: 3}}\nstatus: {hard: {secrets: 3}, used: {secrets: 2}}");
        PW_VERIFY_CONTAINS(
            troublesOf(release).join(u'\n'),
            "refuse Secret/anyscale-cli-token, Helm's record of the revision: the quota q allows 3 of secrets");
    }

    void theDryRunShowsWhatPoliciesAndWebhooksDo()
    {
        const FullDeployment release(m_cluster);
        makeNamespace(release.space);
        const LoopbackServer policy(
            [](const LoopbackServer::Request &request) {
                const Value asked = parseJson(request.body).value_or(Value())["request"];
                const bool hasGpu = asked["object"]["metadata"]["annotations"]["anyscale.com/accelerator-type"].isSet();
                const QByteArray patch = R"([{"op": "add", "path": "/spec/nodeSelector", "value": {"team": "a"}}])";
                const Map refusal{{"allowed", false}, {"status", Map{{"message", "no GPUs here"}}}};
                const Map consent{{"allowed", true},
                                  {"warnings", List{"no team label"}},
                                  {"patchType", "JSONPatch"},
                                  {"patch", patch.toBase64().constData()}};
                const Value response = (hasGpu ? refusal : consent).with("uid", asked["uid"]);
                return HttpReply{
                    200,
                    {},
                    toJson(
                        Map{{"apiVersion", "admission.k8s.io/v1"}, {"kind", "AdmissionReview"}, {"response", response}})
                        .toUtf8()};
            },
            m_cluster.file("lab.crt"), m_cluster.file("lab.key"));
        release.put(
            "apiVersion: admissionregistration.k8s.io/v1\nkind: MutatingWebhookConfiguration\nmetadata: {name: "
            "NAMESPACE}\n"
            "webhooks: [{name: policy.lab.test, admissionReviewVersions: [v1], sideEffects: None, clientConfig: {url: '"
            + policy.url().toUtf8()
            + "'}, namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: NAMESPACE}}, "
              "rules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]}]");
        QCOMPARE(troublesOf(release), QStringList());
        const Outcome plan = release.plan({"--server-dry-run", "--strict"});
        QCOMPARE(plan.status, 1);
        const QStringList lines = QString(plan.out).split(u'\n');
        for (const char *part : {"no GPUs here", "no team label", "other nodeSelector"})
            QVERIFY2(lines.filter(part).size() == 1, plan.out + part);
    }

    void eachWaitingPodHasItsTrueCause()
    {
        const FullDeployment release(m_cluster);
        QCOMPARE(release.deploy({"--no-wait"}).status, 0);
        release.put("apiVersion: v1\nkind: Node\nmetadata: {name: roomy}\nstatus: {allocatable: {cpu: 8, memory: 32Gi, "
                    "pods: 30}}");
        m_cluster.kubectl({"create", "-n", release.space, "-f", "-"}, "---\n" + clusterCase("pending-pods.yaml"));
        const auto pod = [](const QByteArray &name, const QByteArray &spec, const QByteArray &status = "{}") {
            return "---\napiVersion: v1\nkind: Pod\nmetadata: {name: " + name
                   + ", namespace: NAMESPACE, labels: {ray-node-type: worker}}\n"
                     "spec: {containers: [{name: ray, image: none}], "
                   + spec + "}\nstatus: " + status + '\n';
        };
        release.put("apiVersion: v1\nkind: PersistentVolumeClaim\nmetadata: {name: data, namespace: NAMESPACE}\n"
                    "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}");
        release.put(
            pod("free", "") + pod("other", "schedulerName: volcano")
            + pod("unbound", "volumes: [{name: d, persistentVolumeClaim: {claimName: data}}]")
            + pod("nosecret", "nodeName: roomy, volumes: [{name: s, secret: {secretName: nope}}]")
            + pod("noimage", "nodeName: roomy",
                  "{containerStatuses: [{name: ray, state: {waiting: {reason: ImagePullBackOff}}}]}")
            + pod("preempts", "", "{nominatedNodeName: roomy}")
            + pod("refused", "",
                  "{conditions: [{type: PodScheduled, status: 'False', message: volume node affinity conflict}]}"));
        const QMap<QString, QString> causes{
            {"free", "scheduled shortly"},        {"gated", "until Kueue admits it"},
            {"noimage", "ray: ImagePullBackOff"}, {"nopvc", "no volume claim nope"},
            {"nosecret", "no Secret nope"},       {"other", "the scheduler volcano"},
            {"preempts", "lower priority"},       {"refused", "volume node affinity conflict"},
            {"unbound", "data has no volume yet"}};
        const Value pending = release.status()["pending"];
        QCOMPARE(pending.size(), causes.size());
        for (const Value &each : pending.list())
            PW_VERIFY_CONTAINS(each["verdict"].string(),
                               causes.value(each["pod"].string().section(u'/', 1), "no such pod"));
    }
};

PW_REGISTER_TEST(PreflightTest)

} // namespace pw::test

#include "PreflightTest.moc"
