#include "base/Json.h"
#include "cli/Deployment.h"
#include "remote/Proxy.h"
#include "remote/kube/KubeClient.h"
#include "support/LoopbackServer.h"
#include "support/SocksProxy.h"

#include <QDir>

#include <future>

namespace pw::test {

/// Where kubectl can be given the same kubeconfig, its behaviour is what is expected.
class ConnectingTest : public QObject {
    Q_OBJECT

    static QString kubeconfigIn(const Folder &folder, const QString &cluster, const QString &user)
    {
        const QString text = "current-context: c\ncontexts: [{name: c, context: {cluster: c, user: c}}]\n"
                             "clusters: [{name: c, cluster: {%1}}]\nusers: [{name: c, user: {%2}}]\n";
        return folder.write("config", text.arg(cluster, user).toUtf8());
    }

    static Outcome kubectlWith(const Folder &folder, const QStringList &arguments)
    {
        return runProgram(LabCluster::programs() + "/kubectl", QStringList{"--kubeconfig=config"} + arguments, folder);
    }

    static Outcome cliWith(const QStringList &variables, const QStringList &arguments, const Folder &folder)
    {
        return runProgram("env", variables + QStringList{cliPath()} + arguments, folder);
    }

    [[nodiscard]] QString clusterAt(const QString &server) const
    {
        return QString("server: '%1', certificate-authority: '%2'").arg(server, m_lab.file("lab.crt"));
    }

    /// The lab under a name that only a SocksProxy knows.
    [[nodiscard]] QString privateCluster() const
    {
        return clusterAt(QString(m_lab.server()).replace("127.0.0.1", "private.invalid"))
               + ", tls-server-name: lab.test";
    }

    [[nodiscard]] QString adminToken() const { return contentsOf(m_lab.file("tokens.csv")).split(',').front(); }

    [[nodiscard]] QString pluginIn(const Folder &folder, const QByteArray &commands) const
    {
        const Value credential = Map{{"apiVersion", "client.authentication.k8s.io/v1"},
                                     {"kind", "ExecCredential"},
                                     {"status", Map{{"token", adminToken()}}}};
        folder.writeScript("plugin",
                           "cd \"$(dirname \"$0\")\"\n" + commands + "\necho '" + toJson(credential).toUtf8() + '\'');
        return "exec: {apiVersion: client.authentication.k8s.io/v1, command: ./plugin, interactiveMode: Never, "
               "provideClusterInfo: true}";
    }

    /// The variables of a pod whose service account has this token.
    [[nodiscard]] QStringList podWith(const Folder &folder, const QByteArray &token) const
    {
        QDir(folder.path()).mkdir("account");
        folder.write("account/token", token);
        folder.write("account/ca.crt", contentsOf(m_lab.file("lab.crt")));
        return {"KUBERNETES_SERVICE_HOST=127.0.0.1", "KUBERNETES_SERVICE_PORT=" + m_lab.server().section(u':', -1),
                "PODWRIGHT_SERVICE_ACCOUNT=" + folder.path("account")};
    }

    LabCluster m_lab;

private slots:
    void initTestCase()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        QCOMPARE(m_lab.start(), "");
    }

    void aSocksProxyResolvesTheName()
    {
        const SocksProxy proxy;
        const Folder folder;
        kubeconfigIn(folder, privateCluster() + ", proxy-url: '" + proxy.url() + "'", "token: '" + adminToken() + "'");
        const Outcome nodes = runCli({"nodes", "--kubeconfig=config"}, folder);
        QVERIFY2(nodes.status == 0, nodes.err);
        QCOMPARE(proxy.names(), QStringList{"private.invalid"});
        QCOMPARE(kubectlWith(folder, {"get", "nodes"}).status, 0);
    }

    void noProxyIsNotMatchedAgainstTheServerName()
    {
        const SocksProxy proxy;
        const Folder folder;
        kubeconfigIn(folder, privateCluster(), "token: '" + adminToken() + "'");
        const Outcome nodes =
            cliWith({"HTTPS_PROXY=" + proxy.url(), "NO_PROXY=lab.test"}, {"nodes", "--kubeconfig=config"}, folder);
        QVERIFY2(nodes.status == 0, nodes.err);
        QCOMPARE(proxy.names(), QStringList{"private.invalid"});
    }

    void noProxyIsReadAsGoReadsIt_data()
    {
        QTest::addColumn<QByteArray>("exempt");
        QTest::addColumn<QString>("host");
        QTest::addColumn<bool>("isDirect");
        const auto row = [](const char *exempt, const char *host, bool isDirect) {
            QTest::addRow("%s for %s", exempt, host) << QByteArray(exempt) << host << isDirect;
        };
        row("", "a.test", false);
        row("", "127.0.0.1", true);
        row("*", "a.test", true);
        row("b.test, A.test", "a.test", true);
        row("a.test", "api.a.test", true);
        row("a.test", "aa.test", false);
        row(".a.test", "a.test", false);
        row("*.a.test", "api.a.test", true);
        row("a.test:443", "a.test", true);
        row("a.test:443", "a.test:6443", false);
        row("192.0.2.0/25", "192.0.2.127", true);
        row("192.0.2.0/25", "192.0.2.128", false);
        row("192.0.2.0/99", "192.0.2.0", false);
        row("2.1", "192.0.2.1", false);
        row("2001:db8::/32", "[2001:db8::1]", true);
        row("[2001:db8:0::1]:443", "[2001:db8::1]", true);
    }

    /// Only asks which proxy would be used; nothing is contacted.
    void noProxyIsReadAsGoReadsIt()
    {
        QFETCH(QByteArray, exempt);
        QFETCH(QString, host);
        QFETCH(bool, isDirect);
        qputenv("https_proxy", "http://127.0.0.1:1");
        qputenv("no_proxy", exempt);
        const QString proxy = environmentProxyFor(QUrl("https://" + host));
        qunsetenv("https_proxy");
        qunsetenv("no_proxy");
        QCOMPARE(proxy.isEmpty(), isDirect);
    }

    void theHostHeaderAndAPasswordAreSentAsKubectlSendsThem()
    {
        const LoopbackServer server(
            [](const LoopbackServer::Request &request) -> HttpReply {
                const Map seen{{"host", request.headers["host"].constData()},
                               {"login", request.headers["authorization"].constData()}};
                return {200, {}, toJson(seen).toUtf8()};
            },
            m_lab.file("lab.crt"), m_lab.file("lab.key"));
        const Folder folder;
        const QString cluster = clusterAt(server.url()) + ", tls-server-name: lab.test";
        const QString config = kubeconfigIn(folder, cluster, "username: ann, password: 'p:ä'");
        const Result<Value> seen = KubeClient::open(config, {}).value().get("/seen", {});
        PW_VERIFY_OK(seen);
        QCOMPARE((*seen)["host"].string(), QUrl(server.url()).authority());
        QCOMPARE(*seen, kubectlWith(folder, {"get", "--raw=/seen"}).json());

        const auto both = KubeClient::open(kubeconfigIn(folder, cluster, "username: ann, token: t"), {});
        PW_VERIFY_CONTAINS(both.error().message, "both a token and a username");
    }

    void theServerSeesTheWholeImpersonatedUser()
    {
        const Folder folder;
        const QString config = kubeconfigIn(folder, clusterAt(m_lab.server()),
                                            "token: '" + adminToken()
                                                + "', as: ann, as-uid: '7', as-groups: [ml], "
                                                  "as-user-extra: {example.com/scopes: [read, write]}");
        const Result<Value> review =
            KubeClient::open(config, {})
                .value()
                .create(yaml("{apiVersion: authentication.k8s.io/v1, kind: SelfSubjectReview}"), {});
        PW_VERIFY_OK(review);
        QCOMPARE((*review)["status"]["userInfo"]["uid"], "7");
        QCOMPARE((*review)["status"], kubectlWith(folder, {"auth", "whoami", "-o=json"}).json()["status"]);
    }

    void aPluginIsToldWhatKubectlTellsIt_data()
    {
        QTest::addColumn<QString>("cluster");
        QTest::newRow("with an authority") << clusterAt(m_lab.server());
        QTest::newRow("with everything")
            << "server: 'https://private.invalid:" + m_lab.server().section(u':', -1)
                   + "', tls-server-name: lab.test, insecure-skip-tls-verify: true, disable-compression: true, "
                     "proxy-url: 'PROXY', extensions: [{name: other, extension: {a: b}}, "
                     "{name: client.authentication.k8s.io/exec, extension: {audience: lab}}]";
    }

    void aPluginIsToldWhatKubectlTellsIt()
    {
        QFETCH(QString, cluster);
        const SocksProxy proxy;
        const Folder folder;
        const QString config = kubeconfigIn(folder, cluster.replace("PROXY", proxy.url()),
                                            pluginIn(folder, "echo \"$KUBERNETES_EXEC_INFO\" > told"));
        PW_VERIFY_OK(KubeClient::open(config, {}).value().get("/api", {}));
        const Value told = parseJson(folder.read("told")).value();
        QVERIFY(QFile::remove(folder.path("told")));
        QCOMPARE(kubectlWith(folder, {"get", "--raw=/api"}).status, 0);
        QCOMPARE(told, parseJson(folder.read("told")).value());
    }

    void aDeviceCodeIsShownWhileThePluginWaitsAndOnlyOnce()
    {
        const Folder folder;
        const QString plugin = pluginIn(folder, "printf 'Enter the code ABCD' >&2\n"
                                                "for i in $(seq 200); do [ -f entered ] || sleep 0.1; done\n"
                                                "[ -f entered ] || exit 1");
        const KubeClient client = KubeClient::open(kubeconfigIn(folder, clusterAt(m_lab.server()), plugin), {}).value();
        QStringList shown;
        const Task task({}, [&](const Progress &progress) {
            shown << progress.text;
            folder.write("entered", {});
        });
        auto other = std::async(std::launch::async, [&] { return client.get("/api", task); });
        PW_VERIFY_OK(client.get("/api", task));
        PW_VERIFY_OK(other.get());
        QCOMPARE(shown, QStringList{"Enter the code ABCD"});

        const Outcome nodes = runCli({"nodes", "--kubeconfig=config", "-o", "json"}, folder);
        PW_VERIFY_CONTAINS(nodes.err, "Enter the code ABCD");
        QVERIFY(nodes.json().isMap() && !nodes.err.contains(adminToken().toUtf8()));
    }

    void aWrongPathPrefixIsNotAnEmptyCluster()
    {
        const Folder folder;
        const QString config =
            kubeconfigIn(folder, clusterAt(m_lab.server() + "/k8s/gone"), "token: '" + adminToken() + "'");
        for (const char *command : {"status", "history", "nodes"}) {
            const Outcome outcome = runCli({command, "--kubeconfig=config"}, folder);
            QVERIFY(outcome.status != 0);
            PW_VERIFY_CONTAINS(outcome.err, "/k8s/gone does not answer as a Kubernetes API server does");
        }
        const KubeClient client = KubeClient::open(config, {}).value();
        QCOMPARE(client.find(apiPath("apps/v1", "Deployment", "a", "b"), {}).error().code, "kube-api");
        QCOMPARE(client.list("/api/v1/pods", {}).error().code, "not-found");
    }

    void aPodUsesItsServiceAccount_data() { addRowForEachHelm(); }

    void aPodUsesItsServiceAccount()
    {
        QFETCH(QString, helm);
        const FullDeployment release(m_lab, helm);
        const Folder &folder = release.folder;
        const QStringList place{"--namespace", release.space, "-f", "values.yaml"};
        const Outcome deployed = cliWith(podWith(folder, adminToken().toUtf8()),
                                         QStringList{"deploy", "--chart", release.chart, "--yes"} + place, folder);
        QVERIFY2(deployed.status == 0, deployed.err);
        QCOMPARE(release.status()["revision"], 1);

        // The account and the rights are those of the manual's CronJob.
        const QString manual = contentsOf(PODWRIGHT_SOURCE_DIR "/docs/connecting.md");
        QString example = manual.section("## Inside the cluster", 1).section("```yaml\n", 1).section("```", 0, 0);
        m_lab.put(example.replace("namespace: anyscale-operator", "namespace: " + release.space).toUtf8());
        const QStringList pod =
            podWith(folder, m_lab.kubectl({"create", "token", "drift-check", "-n", release.space}).out);
        const QStringList drift = QStringList{"drift"} + place;
        const Outcome same = cliWith(pod, drift, folder);
        QVERIFY2(same.status == 0, same.out + same.err);
        release.editConfigMap("patches", "patches.yaml", "[]");
        QCOMPARE(cliWith(pod, drift, folder).status, 3);

        // What was meant for another cluster must not be answered from this one.
        PW_VERIFY_CONTAINS(cliWith(pod, drift + QStringList{"--context=prod"}, folder).err, "Use one of: in-cluster.");
        PW_VERIFY_CONTAINS(cliWith(pod + QStringList{"KUBECONFIG=" + m_lab.kubeconfig()}, drift, folder).err,
                           "Context lab ");
        QVERIFY(QFile::remove(folder.path("account/token")));
        PW_VERIFY_CONTAINS(cliWith(pod, drift, folder).err, "There is no kubeconfig");
    }
};

PW_REGISTER_TEST(ConnectingTest)

} // namespace pw::test

#include "ConnectingTest.moc"
