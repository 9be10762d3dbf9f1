#include "support/LabCluster.h"

#include <QUuid>

namespace pw::test {

void LabCluster::launch(const QString &program, const QStringList &arguments)
{
    QProcessEnvironment environment;
    // The operator's webhook names no authority, so the API server checks it against the system's.
    environment.insert("SSL_CERT_FILE", file("lab.crt"));
    m_processes.push_back(
        std::make_unique<ServerProcess>(programs() + u'/' + program, arguments, m_folder, environment));
}

void LabCluster::writeCredentials(quint16 port) const
{
    writeLoopbackCertificate(m_folder);
    runProgram(
        "openssl",
        QString(
            "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=holder/O=system:masters "
            "-keyout client.key -out client.crt")
            .split(u' '),
        m_folder);
    const QString admin = QUuid::createUuid().toString(QUuid::Id128);
    const QString nobody = QUuid::createUuid().toString(QUuid::Id128);
    m_folder.write("tokens.csv", QString("%1,admin,1,system:masters\n%2,nobody,2\n").arg(admin, nobody).toUtf8());
    m_folder.write("kubeconfig", QString(R"(apiVersion: v1
kind: Config
current-context: lab
clusters:
  - name: lab
    cluster: {server: "https://127.0.0.1:%1", certificate-authority: lab.crt}
users:
  - {name: admin, user: {token: "%2"}}
  - {name: nobody, user: {token: "%3"}}
contexts:
  - {name: lab, context: {cluster: lab, user: admin}}
  - {name: lab-nobody, context: {cluster: lab, user: nobody}}
)")
                                     .arg(port)
                                     .arg(admin, nobody)
                                     .toUtf8());
}

QString LabCluster::start(Admission admission)
{
    const QList<quint16> ports = freePorts(3);
    const QString client = QString("http://127.0.0.1:%1").arg(ports[0]);
    const QString peer = QString("http://127.0.0.1:%1").arg(ports[1]);
    writeCredentials(ports[2]);
    m_server = QString("https://127.0.0.1:%1").arg(ports[2]);
    launch("etcd", {"--data-dir=etcd", "--unsafe-no-fsync", "--listen-client-urls=" + client,
                    "--advertise-client-urls=" + client, "--listen-peer-urls=" + peer,
                    "--initial-advertise-peer-urls=" + peer, "--initial-cluster=default=" + peer});
    // Without the first of these admission plugins, nodes need no kubelet.
    const QString disabled =
        admission == Admission::Strict ? "TaintNodesByCondition" : "TaintNodesByCondition,ServiceAccount,Priority";
    launch("kube-apiserver",
           {"--etcd-servers=" + client, "--bind-address=127.0.0.1", "--advertise-address=127.0.0.1",
            QString("--secure-port=%1").arg(ports[2]), "--endpoint-reconciler-type=none",
            "--service-cluster-ip-range=10.96.0.0/16", "--tls-cert-file=lab.crt", "--tls-private-key-file=lab.key",
            "--token-auth-file=tokens.csv", "--client-ca-file=client.crt", "--authorization-mode=RBAC",
            "--allow-privileged", "--service-account-issuer=https://127.0.0.1", "--service-account-key-file=lab.crt",
            "--service-account-signing-key-file=lab.key", "--disable-admission-plugins=" + disabled});
    constexpr int patienceMs = 120'000;
    const auto isReady = [this] {
        return kubectl({"get", "--raw=/readyz"}).status == 0 && kubectl({"get", "namespace", "default"}).status == 0;
    };
    if (QTest::qWaitFor(isReady, patienceMs))
        return {};
    return QString::fromUtf8(m_folder.read("etcd.log").right(1000) + m_folder.read("kube-apiserver.log").right(2000))
           + "(not ready)";
}

void LabCluster::startScheduler()
{
    m_folder.write("scheduler.yaml", "apiVersion: kubescheduler.config.k8s.io/v1\nkind: KubeSchedulerConfiguration\n"
                                     "leaderElection: {leaderElect: false}\n"
                                     "clientConnection: {kubeconfig: kubeconfig, qps: 5000, burst: 5000}\n");
    launch("kube-scheduler", {"--config=scheduler.yaml", "--secure-port=0"});
}

void LabCluster::put(const QByteArray &manifests) const
{
    QStringList apply{"apply", "--server-side", "--force-conflicts", "-f", "-"};
    Outcome outcome = kubectl(apply, manifests);
    if (outcome.status == 0 && manifests.contains("status:"))
        outcome = kubectl(apply << "--subresource=status", manifests);
    if (outcome.status != 0)
        qFatal("%s", outcome.err.constData());
}

void LabCluster::addEksNode() const
{
    put("apiVersion: v1\nkind: Node\nmetadata:\n  name: a\n"
        "  labels: {topology.kubernetes.io/region: eu-west-1, eks.amazonaws.com/capacityType: ON_DEMAND}\n"
        "spec: {providerID: 'aws:a'}\nstatus: {allocatable: {cpu: 15740m, memory: 58Gi, pods: 110}}");
}

void LabCluster::crash()
{
    m_processes.at(1)->end();
}

QString smallChart()
{
    return PODWRIGHT_SOURCE_DIR "/tests/charts/small";
}

QString fullChart()
{
    return PODWRIGHT_SOURCE_DIR "/tests/charts/full";
}

Outcome LabCluster::kubectl(const QStringList &arguments, const QByteArray &input) const
{
    return runProgram(programs() + "/kubectl", QStringList{"--kubeconfig", kubeconfig()} + arguments, m_folder, input);
}

} // namespace pw::test
