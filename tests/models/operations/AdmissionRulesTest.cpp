#include "base/Json.h"
#include "base/Tree.h"
#include "operations/preflight/PodSecurity.h"
#include "operations/preflight/ResourceLimits.h"
#include "remote/kube/KubeClient.h"
#include "support/LabCluster.h"
#include "yaml/YamlWriter.h"

namespace pw::test {

/// Holds the rules that a plan applies without asking against the API server's own answers.
class AdmissionRulesTest : public QObject {
    Q_OBJECT

    LabCluster m_cluster;
    std::optional<KubeClient> m_kube;
    int m_spaces = 0;

    QString makeNamespace(const Map &labels = {})
    {
        const QString name = QString("rules-%1").arg(++m_spaces);
        const Value space =
            Map{{"apiVersion", "v1"}, {"kind", "Namespace"}, {"metadata", Map{{"name", name}, {"labels", labels}}}};
        return m_kube->create(space, {}) ? name : QString();
    }

    static Value podIn(const QString &space, const QByteArray &ofPod, const QByteArray &ofContainer,
                       const Value &containerBase = Map())
    {
        const Value container = merged(containerBase, yaml("{name: ray, image: none, " + ofContainer + "}"));
        return Map{{"apiVersion", "v1"},
                   {"kind", "Pod"},
                   {"metadata", Map{{"name", "pod"}, {"namespace", space}}},
                   {"spec", yaml('{' + ofPod + '}').map().with("containers", List{container})}};
    }

    static QList<Value> sizedPodsIn(const QString &space)
    {
        QList<Value> pods;
        for (const char *ofPod :
             {"", "activeDeadlineSeconds: 5", "priorityClassName: high",
              "initContainers: [{name: i, image: none, resources: {limits: {cpu: 3, memory: 1Gi}}}]"}) {
            for (const char *resources :
                 {"", "requests: {cpu: 100m}", "requests: {cpu: 1, memory: 1Gi}", "requests: {cpu: 3}",
                  "limits: {cpu: 2, memory: 2Gi}", "requests: {cpu: 500m}, limits: {cpu: 2}", "limits: {cpu: 5}",
                  "limits: {cpu: 1, nvidia.com/gpu: 2}"})
                pods << podIn(space, ofPod, "resources: {" + QByteArray(resources) + '}');
        }
        return pods;
    }

    /// Fails unless the server refuses exactly the pods that `refuses` does, and those are some but not all.
    void verifyAgreement(const QList<Value> &pods, const std::function<bool(const Value &)> &refuses)
    {
        int refused = 0;
        for (const Value &pod : pods) {
            const Result<KubeClient::Admitted> admitted = m_kube->dryRun(pod, {});
            QVERIFY2(refuses(pod) == !admitted,
                     qPrintable(toJson(pod["spec"]) + (admitted ? " is accepted" : admitted.error().message)));
            refused += admitted ? 0 : 1;
        }
        QVERIFY(refused > 0 && refused < pods.size());
    }

    static bool anyRefuses(const std::vector<Objection> &objections)
    {
        return std::ranges::count(objections, Objection::Effect::Refused, &Objection::effect) > 0;
    }

private slots:
    void initTestCase()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        QCOMPARE(m_cluster.start(), "");
        m_kube = *KubeClient::open(m_cluster.kubeconfig(), {});
    }

    void podSecurity_data()
    {
        QTest::addColumn<QString>("level");
        QTest::newRow("baseline") << "baseline";
        QTest::newRow("restricted") << "restricted";
    }

    void podSecurity()
    {
        QFETCH(QString, level);
        const QString space = makeNamespace({{"pod-security.kubernetes.io/enforce", level}});
        const Value hardened = yaml("securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}, "
                                    "runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}");
        QList<Value> pods{podIn(space, "", "")};
        for (const char *ofPod :
             {"hostNetwork: true", "hostPID: true", "hostIPC: false", "volumes: [{name: v, hostPath: {path: /}}]",
              "volumes: [{name: v, nfs: {server: s, path: /}}]", "volumes: [{name: v, emptyDir: {}}]",
              "volumes: [{name: v, persistentVolumeClaim: {claimName: c}}]", "securityContext: {runAsUser: 0}",
              "securityContext: {runAsNonRoot: false}",
              "securityContext: {sysctls: [{name: net.core.somaxconn, value: '1'}]}",
              "securityContext: {sysctls: [{name: net.ipv4.tcp_rmem, value: '1'}]}",
              "securityContext: {seccompProfile: {type: Unconfined}}", "initContainers: [{name: i, image: none}]"})
            pods << podIn(space, ofPod, "", hardened);
        for (const char *ofContainer : {"ports: [{containerPort: 1, hostPort: 1}]", "ports: [{containerPort: 1}]",
                                        "livenessProbe: {tcpSocket: {host: h, port: 1}}"})
            pods << podIn(space, "", ofContainer, hardened);
        for (const char *context :
             {"capabilities: {add: [SYS_PTRACE]}", "capabilities: {add: [CHOWN]}",
              "capabilities: {add: [NET_BIND_SERVICE]}", "capabilities: {drop: [KILL]}",
              "privileged: true, allowPrivilegeEscalation: true", "allowPrivilegeEscalation: true", "runAsUser: 0",
              "runAsUser: 1000", "runAsNonRoot: false", "seLinuxOptions: {type: spc_t}", "seLinuxOptions: {level: s0}",
              "seLinuxOptions: {user: u}", "appArmorProfile: {type: Unconfined}", "seccompProfile: {type: Unconfined}"})
            pods << podIn(space, "", "securityContext: {" + QByteArray(context) + '}', hardened);
        verifyAgreement(pods, [&](const Value &pod) { return !podSecurityViolations(pod, level).isEmpty(); });
    }

    void limitRanges_data()
    {
        QTest::addColumn<QByteArray>("limit");
        for (const char *limit :
             {"type: Container, default: {cpu: 2}", "type: Container, max: {cpu: 2}",
              "type: Container, min: {cpu: 200m}", "type: Container, maxLimitRequestRatio: {cpu: 2}",
              "type: Pod, max: {cpu: 2}", "type: Pod, min: {memory: 2Gi}"})
            QTest::newRow(limit) << QByteArray(limit);
    }

    void limitRanges()
    {
        QFETCH(QByteArray, limit);
        const QString space = makeNamespace();
        const Result<Value> range =
            m_kube->create(yaml("{apiVersion: v1, kind: LimitRange, metadata: {name: l, namespace: " + space.toUtf8()
                                + "}, spec: {limits: [{" + limit + "}]}}"),
                           {});
        PW_VERIFY_OK(range);
        verifyAgreement(sizedPodsIn(space),
                        [&](const Value &pod) { return anyRefuses(limitRangeObjections(pod, {*range})); });
    }

    void quotas_data()
    {
        QTest::addColumn<QByteArray>("spec");
        QTest::addColumn<QByteArray>("used");
        const auto row = [](const char *spec, const char *used) {
            QTest::newRow(spec) << QByteArray(spec) << QByteArray(used);
        };
        row("hard: {cpu: 2}", "cpu: 0");
        row("hard: {requests.cpu: 4}", "requests.cpu: 2500m");
        row("hard: {limits.cpu: 2}", "limits.cpu: 0");
        row("hard: {limits.memory: 8Gi}", "limits.memory: 1Gi");
        row("hard: {requests.nvidia.com/gpu: 1}", "requests.nvidia.com/gpu: 0");
        row("hard: {pods: 1}, scopes: [BestEffort]", "pods: 1");
        row("hard: {pods: 0}, scopes: [NotTerminating]", "pods: 0");
        row("hard: {pods: 0}, scopeSelector: {matchExpressions: [{scopeName: PriorityClass, operator: In, values: "
            "[high]}]}",
            "pods: 0");
    }

    void quotas()
    {
        QFETCH(QByteArray, spec);
        QFETCH(QByteArray, used);
        const QString space = makeNamespace();
        Value quota = yaml("{apiVersion: v1, kind: ResourceQuota, metadata: {name: q, namespace: " + space.toUtf8()
                           + "}, spec: {" + spec + "}, status: {used: {" + used + "}}}");
        quota = withValue(quota, {"status", "hard"}, quota["spec"]["hard"]);
        m_cluster.put(toYaml(quota).toUtf8());
        verifyAgreement(sizedPodsIn(space), [&](const Value &pod) {
            return anyRefuses(quotaObjections(withDefaultResources(pod, {}), false, {quota}));
        });
    }
};

PW_REGISTER_TEST(AdmissionRulesTest)

} // namespace pw::test

#include "AdmissionRulesTest.moc"
