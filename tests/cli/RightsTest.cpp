#include "base/Json.h"
#include "cli/Deployment.h"

namespace pw::test {

/// A change that the user may only half make is not begun, and a user of one namespace gets what their rights allow.
class RightsTest : public QObject {
    Q_OBJECT

    LabCluster m_cluster;
    const QStringList m_asNobody{"--context", "lab-nobody", "-o", "json"};

    /// Replaces what "nobody" may do in the whole cluster.
    void grant(const List &rules) const
    {
        m_cluster.put(toJson(Map{{"apiVersion", "rbac.authorization.k8s.io/v1"},
                                 {"kind", "ClusterRole"},
                                 {"metadata", Map{{"name", "granted"}}},
                                 {"rules", rules}})
                          .toUtf8());
    }

    static Value rule(const QStringList &verbs, const QStringList &resources)
    {
        return Map{{"apiGroups", List{"*"}}, {"verbs", Value::listOf(verbs)}, {"resources", Value::listOf(resources)}};
    }

    void makeAdminOf(const Deployment &release) const
    {
        release.put(
            "---\n{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: all, namespace: NAMESPACE}, "
            "rules: [{apiGroups: ['*'], resources: ['*'], verbs: ['*']}]}");
        m_cluster.kubectl({"create", "rolebinding", "all", "-n", release.space, "--role=all", "--user=nobody"});
    }

    static QStringList missingIn(const Outcome &outcome)
    {
        const QString message = outcome.json()["error"]["message"].string();
        return message.section("These rights are missing: ", 1).section(". ", 0, 0).split(", ", Qt::SkipEmptyParts);
    }

private slots:
    void initTestCase()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        QCOMPARE(m_cluster.start(), "");
        m_cluster.kubectl({"create", "clusterrolebinding", "granted", "--clusterrole=granted", "--user=nobody"});
    }

    void whatItNamesIsEnough_data() { addRowForEachHelm(); }
    void whatItNamesIsEnough()
    {
        QFETCH(QString, helm);
        const FullDeployment release(m_cluster, helm);
        const QStringList deploy{"deploy", "-f", "values.yaml", "--chart", release.chart, "--no-wait"};
        const QStringList smaller{"--set", "workloads.enableAnyscaleRayHeadNodePDB=false,operator.replicas=2"};
        for (const QStringList &command :
             {deploy, deploy + smaller, QStringList{"rollback", "--no-wait"}, QStringList{"uninstall"}}) {
            List rules{rule({"get"}, {"*"}), rule({"list"}, {"secrets"})};
            grant(rules);
            const QStringList line = command + m_asNobody + QStringList{"--yes"};
            const Outcome refused = release.run(line);
            QVERIFY2(!missingIn(refused).isEmpty(), refused.out + refused.err);
            for (const QString &right : missingIn(refused))
                rules.push_back(rule({right.section(u' ', 0, 0)}, {right.section(u' ', 1, 1)}));
            grant(rules);
            const Outcome done = release.run(line + QStringList{"--timeout", "30s"});
            QVERIFY2(done.status == 0, qPrintable(missingIn(refused).join(", ") + done.out + done.err));
        }
        QVERIFY(release.object("validatingwebhookconfiguration/anyscale-operator-" + release.space).isAbsent());
    }

    void aDeployerWithoutHooksOrEscalationIsStoppedFirst_data() { addRowForEachHelm(); }
    void aDeployerWithoutHooksOrEscalationIsStoppedFirst()
    {
        QFETCH(QString, helm);
        const FullDeployment release(m_cluster, helm);
        List rules = yaml(contentsOf(PODWRIGHT_SOURCE_DIR "/tests/cases/cluster/deployer-rbac.yaml"))["rules"].list();
        grant(rules);
        const QStringList missing = missingIn(release.deploy(m_asNobody));
        for (const char *right : {"create namespaces", "create jobs", "watch jobs", "escalate roles", "bind roles",
                                  "escalate clusterroles", "bind clusterroles"})
            QVERIFY2(missing.contains(right), qPrintable(right + (" is not among " + missing.join(", "))));
        QVERIFY(release.object("namespace/" + release.space).isAbsent());

        // Whoever holds what the roles grant needs neither escalate nor bind.
        rules.push_back(rule({"create", "delete", "get", "list", "patch", "update", "watch"},
                             {"namespaces", "jobs", "pods", "services", "ingresses", "nodes", "tokenreviews"}));
        grant(rules);
        const Outcome done = release.deploy(m_asNobody + QStringList{"--no-wait"});
        QVERIFY2(done.status == 0, done.out + done.err);
    }

    void aNamespaceAdminCannotHalfRemoveTheRelease_data() { addRowForEachHelm(); }
    void aNamespaceAdminCannotHalfRemoveTheRelease()
    {
        QFETCH(QString, helm);
        const FullDeployment release(m_cluster, helm);
        grant({});
        QCOMPARE(release.deploy({"--no-wait"}).status, 0);
        makeAdminOf(release);
        QCOMPARE(missingIn(release.run(QStringList{"uninstall", "--yes"} + m_asNobody)),
                 QStringList(
                     {"delete clusterroles", "delete clusterrolebindings", "delete validatingwebhookconfigurations"}));
        QVERIFY(
            missingIn(release.run(QStringList{"rollback", "1", "--yes"} + m_asNobody)).contains("get clusterroles"));
        QVERIFY(release.object("deployment/anyscale-operator").isSet());
        QCOMPARE(release.status()["status"], "deployed");
        QCOMPARE(release.status()["revision"], 1);
    }

    void aNamespaceAdminGetsTheirShareAndIsToldTheRest()
    {
        const FullDeployment release(m_cluster);
        grant({});
        release.setValues("workloads: {managedNamespaces: [kube-public]}\n");
        QCOMPARE(release.deploy({"--no-wait"}).status, 0);
        makeAdminOf(release);
        release.put("---\n{apiVersion: v1, kind: Pod, metadata: {name: head, namespace: NAMESPACE, labels: "
                    "{ray-node-type: head}}, "
                    "spec: {containers: [{name: ray, image: none}]}, status: {conditions: [{type: PodScheduled, "
                    "status: 'False', message: 0/3 nodes are available}]}}");

        const Value status = release.run(QStringList{"status"} + m_asNobody).json();
        QCOMPARE(status["pending"].item(0)["verdict"], "The scheduler says: 0/3 nodes are available");
        PW_VERIFY_CONTAINS(toJson(status["hidden"]), "may not list the pods in kube-public");
        PW_VERIFY_CONTAINS(toJson(status["hidden"]), "may not list the nodes");

        const Value budget = release.run(QStringList{"budget", "remove", "--yes"} + m_asNobody).json();
        QCOMPARE(budget["headPods"], 1);
        PW_VERIFY_CONTAINS(budget["hidden"].string(), "kube-public");

        const Outcome direct = release.deploy(
            m_asNobody + QStringList{"--configmaps-only", "--set", "workloads.enableProcessTracing=false"});
        QVERIFY2(direct.status == 0, direct.out + direct.err);
        QStringList unknown;
        const Value verdicts = direct.json()["preflight"];
        for (const Value &verdict : verdicts.list()) {
            if (verdict["status"] == "unknown")
                unknown << verdict["check"].string();
        }
        QCOMPARE(unknown, QStringList({"traffic", "gpu-plugin", "pod-security", "limit-range", "quota"}));
    }
};

PW_REGISTER_TEST(RightsTest)

} // namespace pw::test

#include "RightsTest.moc"
