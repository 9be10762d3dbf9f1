#include "remote/kube/KubeClient.h"
#include "base/Json.h"
#include "support/LabCluster.h"
#include "support/LoopbackServer.h"

#include <QDateTime>
#include <QTcpServer>

namespace pw::test {

class KubeClientTest : public QObject {
    Q_OBJECT

    using Request = LoopbackServer::Request;

    static KubeClient clientOf(const Folder &folder, const QString &cluster, const QString &user)
    {
        const QString text = "current-context: c\ncontexts: [{name: c, context: {cluster: c, user: c}}]\n"
                             "clusters: [{name: c, cluster: {%1}}]\nusers: [{name: c, user: {%2}}]\n";
        return KubeClient::open(folder.write("config", text.arg(cluster, user).toUtf8()), {}).value();
    }

    static HttpReply echo(const Request &request)
    {
        return {
            200,
            {},
            toJson(Map{{"target", request.target}, {"token", request.headers["authorization"].constData()}}).toUtf8()};
    }

    /// A plugin that prints token-1, token-2 and so on.
    static QString countingPlugin(const Folder &folder, const QDateTime &expiry)
    {
        folder.writeScript("plugin", "echo \"$KUBERNETES_EXEC_INFO\" >> \"$COUNT\"\n"
                                     "printf '{\"apiVersion\":\"client.authentication.k8s.io/v1\","
                                     "\"status\":{\"token\":\"token-%s\",\"expirationTimestamp\":\"%s\"}}' "
                                     "\"$(wc -l < \"$COUNT\")\" \"$1\"");
        return QString("exec: {apiVersion: client.authentication.k8s.io/v1, command: ./plugin, args: ['%1'], env: "
                       "[{name: COUNT, value: '%2'}]}")
            .arg(expiry.toUTC().toString(Qt::ISODate), folder.path("count"));
    }

private slots:
    void theFirstFileToDefineANameWins()
    {
        const Folder folder;
        QDir(folder.path()).mkdir("sub");
        folder.write("sub/token", "from-file\n");
        const LoopbackServer server(echo);
        const QString first = folder.write(
            "a", "contexts: [{name: one, context: {cluster: c, user: u}}]\nclusters: [{name: c, cluster: {server: '"
                     + server.url().toUtf8() + "/'}}]");
        const QString second = folder.write(
            "sub/b", "current-context: one\nclusters: [{name: c, cluster: {server: 'https://127.0.0.1:1'}}]\n"
                     "users: [{name: u, user: {tokenFile: token}}]\ncontexts: [{name: two, context: {cluster: gone}}]");
        const QByteArray before = qgetenv("KUBECONFIG");
        qputenv("KUBECONFIG", QStringList{first, {}, folder.path("missing"), second}.join(u':').toLocal8Bit());
        const Result<KubeConfig> config = KubeConfig::read();
        qputenv("KUBECONFIG", before);
        PW_VERIFY_OK(config);
        QCOMPARE(config->contextNames(), QStringList({"one", "two"}));
        QCOMPARE(KubeClient(config->context().value()).get("/x", {}).value()["token"], "Bearer from-file");
        PW_VERIFY_CONTAINS(config->context("two").error().text(), "names no cluster");
        const QString broken =
            KubeConfig::read(folder.write("broken", "users:\n- token: \"my-secret\n")).error().text();
        QVERIFY2(broken.contains("not valid YAML") && !broken.contains("my-secret"), qPrintable(broken));
    }

    void aPluginRunsAgainOnlyAfterExpiryOrRefusal()
    {
        const LoopbackServer server([](const Request &request) {
            return request.target == u"/picky" && request.headers["authorization"].endsWith("-1") ? HttpReply{401}
                                                                                                  : echo(request);
        });
        const QString cluster = "server: '" + server.url() + "'";
        const Folder lasting;
        const KubeClient client =
            clientOf(lasting, cluster, countingPlugin(lasting, QDateTime::currentDateTime().addDays(1)));
        QCOMPARE(client.get("/", {}).value()["token"], "Bearer token-1");
        QCOMPARE(client.get("/", {}).value()["token"], "Bearer token-1");
        QCOMPARE(client.get("/picky", {}).value()["token"], "Bearer token-2");
        PW_VERIFY_CONTAINS(lasting.read("count"), R"("interactive":false)");

        const Folder brief;
        const KubeClient other =
            clientOf(brief, cluster, countingPlugin(brief, QDateTime::currentDateTime().addSecs(-1)));
        QCOMPARE(other.get("/", {}).value()["token"], "Bearer token-1");
        QCOMPARE(other.get("/", {}).value()["token"], "Bearer token-2");
        QCOMPARE(
            clientOf(brief, cluster, "exec: {command: not-installed, installHint: Get it.}").get("/", {}).error().hint,
            "Get it.");
    }

    void listsSurviveThrottlingAndAnExpiredPage()
    {
        std::atomic_int count = 0;
        const LoopbackServer server([&count](const Request &request) -> HttpReply {
            const int number = ++count;
            if (number == 1 || number == 3)
                return {number == 1 ? 429 : 410, {{"retry-after", "0"}}, "{}"};
            return {200,
                    {},
                    request.target.endsWith("continue=a%2Bb")
                        ? R"({"kind": "PodList", "items": [{"n": 2}]})"
                        : R"({"kind": "PodList", "metadata": {"continue": "a+b"}, "items": [{"n": 1}]})"};
        });
        const Result<List> pods = clientOf(Folder(), "server: '" + server.url() + "'", {}).list("/pods", {});
        PW_VERIFY_OK(pods);
        QCOMPARE(Value(*pods), yaml("[{kind: Pod, 'n': 1}, {kind: Pod, 'n': 2}]"));
    }

    void theKubeconfigsProxyIsUsed()
    {
        const LoopbackServer proxy(echo);
        const KubeClient client =
            clientOf(Folder(), "server: 'http://127.0.0.1:1', proxy-url: '" + proxy.url() + "'", {});
        QCOMPARE(client.get("/version", {}).value()["target"], "http://127.0.0.1:1/version");
    }

    void aStalledRequestCanBeCancelled()
    {
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        const KubeClient client =
            clientOf(Folder(), QString("server: 'http://127.0.0.1:%1'").arg(silent.serverPort()), {});
        QString code;
        {
            const std::jthread worker(
                [&](const std::stop_token &stop) { code = client.get("/", Task(stop, {})).error().code; });
            QVERIFY(silent.waitForNewConnection(20'000));
        }
        QCOMPARE(code, "cancelled");
    }

    void pluralsAndScopeComeFromTheServer()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        LabCluster lab;
        QCOMPARE(lab.start(), "");
        const KubeClient client = KubeClient::open(lab.kubeconfig(), "lab").value();
        const Value mouse = yaml("{apiVersion: lab.test/v1, kind: Mouse, metadata: {name: a, namespace: default}}");
        QCOMPARE(client.apply(mouse, {}).error().message, "The cluster has no kind Mouse in lab.test/v1.");
        QVERIFY(client.find(apiPath(mouse), {}).value().isAbsent());
        QVERIFY(client.list(apiPath("lab.test/v1", "Mouse"), {}).value().empty());

        PW_VERIFY_OK(client.apply(yaml(R"(
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: mice.lab.test}
spec:
  group: lab.test
  scope: Cluster
  names: {kind: Mouse, plural: mice}
  versions:
    - {name: v1, served: true, storage: true, subresources: {status: {}}, schema: {openAPIV3Schema: {type: object}}}
)"),
                                  {}));
        QTRY_VERIFY_WITH_TIMEOUT(client.apply(mouse, {}).has_value(), 20'000);
        QCOMPARE(client.spell(apiPath(mouse), {}).value(), "/apis/lab.test/v1/mice/a");
        QCOMPARE(client.spell(apiPath("v1", "Pod", "b", "a") + "/log", {}).value(), "/api/v1/namespaces/b/pods/a/log");
        PW_VERIFY_OK(client.remove(apiPath(mouse), {}));
        QVERIFY(client.find(apiPath(mouse), {}).value().isAbsent());
    }

    void aDryRunGivesTheAdmittedObjectAndEveryWarning()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        LabCluster lab;
        QCOMPARE(lab.start(), "");
        lab.put("{apiVersion: v1, kind: Namespace, metadata: {name: w, labels: {pod-security.kubernetes.io/warn: "
                "baseline}}}");
        const KubeClient client = KubeClient::open(lab.kubeconfig(), "lab").value();
        const Value pod = yaml("{apiVersion: v1, kind: Pod, metadata: {name: a, namespace: w}, spec: {hostPID: true, "
                               "nodeSelector: {beta.kubernetes.io/os: linux}, containers: [{name: c, image: i}]}}");
        const Result<KubeClient::Admitted> admitted = client.dryRun(pod, {});
        PW_VERIFY_OK(admitted);
        QCOMPARE(admitted->object["spec"]["restartPolicy"], "Always");
        QCOMPARE(admitted->warnings.size(), 2);
        PW_VERIFY_CONTAINS(admitted->warnings.join(u'\n'), "would violate PodSecurity \"baseline:latest\"");
        QVERIFY(client.find(apiPath(pod), {}).value().isAbsent());

        const auto nameIfShort = [](const Value &item) {
            return item["metadata"]["name"].string().size() == 1 ? item["metadata"]["name"] : Value();
        };
        QCOMPARE(Value(client.list(apiPath("v1", "Namespace"), {}, nameIfShort).value()), yaml("[w]"));
    }

    void aMistakeInAKubeconfigHasItsPlace_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        QTest::addColumn<int>("line");
        const QByteArray start = "current-context: c\ncontexts: [{name: c, context: {cluster: c, user: u}}]\n";
        QTest::newRow("an open quote") << start + "users: \"my-secret\n"
                                       << "not valid YAML" << 3;
        QTest::newRow("a colon too many") << start + "a: b\nusers: token: my-secret\nc: d\n"
                                          << "not valid YAML" << 4;
        QTest::newRow("an unknown alias") << start + "users: *my-secret\n"
                                          << "not valid YAML" << 3;
        QTest::newRow("an alias in itself") << start + "users: &a [*a, *a]\n"
                                            << "not valid YAML" << 3;
        QTest::newRow("no such cluster") << start << "names no cluster" << 2;
        QTest::newRow("merged from an anchor")
            << start
                   + "x: &x {server: s, certificate-authority-data: my-secret}\nclusters:\n"
                     "- {name: c, cluster: {<<: *x}}\n"
            << "not PEM" << 3;
    }

    void aMistakeInAKubeconfigHasItsPlace()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        QFETCH(int, line);
        const Folder folder;
        const Result<KubeClient> client = KubeClient::open(folder.write("config", text), {});
        QVERIFY(!client);
        PW_VERIFY_CONTAINS(client.error().text(), cause);
        QCOMPARE(client.error().origin.shortText(), QString("config:%1").arg(line));
        QVERIFY(!client.error().text().contains("my-secret"));
    }

    void clientCertificatesAndServerNamesWorkWithARealServer()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        LabCluster lab;
        QCOMPARE(lab.start(), "");
        const QString cluster = QString("server: '%1', certificate-authority-data: %2, tls-server-name: ")
                                    .arg(lab.server(), contentsOf(lab.file("lab.crt")).toBase64());
        const QString user = QString("client-certificate: '%1', client-key-data: %2")
                                 .arg(lab.file("client.crt"), contentsOf(lab.file("client.key")).toBase64());
        const Result<List> namespaces =
            clientOf(Folder(), cluster + "lab.test", user).list(apiPath("v1", "Namespace"), {});
        PW_VERIFY_OK(namespaces);
        QCOMPARE(namespaces->front()["metadata"]["name"], "default");
        QCOMPARE(clientOf(Folder(), cluster + "other.test", user).get("/version", {}).error().code, "tls");
        QCOMPARE(clientOf(Folder(), "server: '" + lab.server() + "'", user).get("/version", {}).error().code, "tls");
    }
};

PW_REGISTER_TEST(KubeClientTest)

} // namespace pw::test

#include "KubeClientTest.moc"
