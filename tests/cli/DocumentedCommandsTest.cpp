#include "base/Json.h"
#include "operations/azure/Deployment.h"
#include "support/ArmStandIn.h"
#include "support/StandInGateway.h"
#include "support/StandInPrograms.h"

#include <QDir>

namespace pw::test {
namespace {

const QString checkout = PODWRIGHT_SOURCE_DIR;

/// A shell block's calls of the command-line program, and the lines of the text block that follows it.
struct DocumentedExample {
    QStringList commands;
    QStringList output;
};

std::vector<DocumentedExample> examplesOn(const QString &page)
{
    static const QRegularExpression block("```sh\n([^`]*)```\n(?:\n```text\n([^`]*)```)?");
    std::vector<DocumentedExample> examples;
    for (const QRegularExpressionMatch &match :
         block.globalMatch(QString::fromUtf8(contentsOf(checkout + u'/' + page)))) {
        if (const QStringList commands = match.captured(1).split(u'\n').filter("podwright-cli"); !commands.isEmpty())
            examples.push_back({commands, match.captured(2).split(QRegularExpression("[\n…]"))});
    }
    return examples;
}

/// Answers the questions, and leads what would go to a public host to the stand-ins.
const QString programOnLoopback = R"(case "$*" in
  'resource check '*) ;;
  'setup '*) set -- "$@" --yes ;;
  'resource gateway '*) set -- "$@" --yes --arm-endpoint '%2' --envoy-chart '%3' ;;
  'resource '* | 'aks-pool '* | 'deploy '*) set -- "$@" --yes --arm-endpoint '%2' ;;
esac
KUBECONFIG='%4' exec '%1' "$@")";

/// Hands out the small chart in place of the operator's.
const QString helmOnLoopback = R"(if [ "$1" = pull ]; then exec '%1' package '%2' "$2" "$3"; fi
exec '%1' "$@")";

/// No kubelet runs, so the operator is Ready only by being written so.
const QByteArray readyOperator = R"(apiVersion: apps/v1
kind: Deployment
metadata: {name: anyscale-operator, namespace: anyscale-operator}
spec:
  selector: {matchLabels: {app: anyscale-operator}}
  template:
    metadata: {labels: {app: anyscale-operator}}
    spec: {containers: [{name: operator, image: never-pulled}]}
status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1}
)";

void writeReadersFiles(const Folder &folder)
{
    for (const char *name : {"values.yaml", "staging.yaml"})
        folder.write(name, minimalValues("azure"));
    folder.write("production.yaml", contentsOf(checkout + "/resources/samples/aks.yaml"));
    folder.write("pools.yaml", contentsOf(checkout + "/resources/samples/aks-pools.yaml"));
    folder.write("overlay.yaml", "global: {auth: {iamIdentity: ray-operator@larch-4821.iam.gserviceaccount.com}}\n");
    folder.write("podwright.yaml", "formatVersion: 1\nvalues: [values.yaml]\n");
    folder.write("cloudresource.parameters.json", toJson(parametersDocument(ArmStandIn::sample("Azure"))).toUtf8());
    folder.write("answers.yaml", "cloud: research\n");
    folder.write("eks-values.yaml", "");
    folder.write("plan.json", contentsOf(checkout + "/tests/cases/terraform-plan.json"));
    QFile::link(checkout + "/resources", folder.path("resources"));
    QDir(folder.path()).mkpath("build/release");
    runProgram("sh",
               {"-c", "git init -b main && git add values.yaml && git -c user.name=test -c "
                      "user.email=test@example.invalid commit -m values"},
               folder);
}

} // namespace

/// Types the manual's commands into a shell, each page from top to bottom.
class DocumentedCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void eachCommandSucceeds_data()
    {
        QTest::addColumn<QString>("page");
        QStringList pages{"README.md"};
        for (const QString &name : QDir(checkout + "/docs").entryList({"*.md"}))
            pages << "docs/" + name;
        for (const QString &page : pages) {
            if (!examplesOn(page).empty())
                QTest::newRow(qPrintable(page)) << page;
        }
    }

    void eachCommandSucceeds()
    {
        QFETCH(QString, page);
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        PW_NEED(toolPath("helm4/bin/helm"), "Helm 4");
        qunsetenv("PODWRIGHT_HELM");
        LabCluster cluster;
        std::optional<StandInGateway> envoy;
        const bool needsOperator = page == u"docs/azure.md" || page == u"docs/live.md";
        if (needsOperator || page == u"docs/deploy.md" || page == u"docs/getting-started.md")
            QCOMPARE(cluster.start(), "");
        if (page == u"docs/getting-started.md")
            cluster.addEksNode();
        if (page == u"docs/azure.md")
            envoy.emplace(cluster);
        if (needsOperator) {
            cluster.kubectl({"create", "namespace", "anyscale-operator"});
            cluster.put(readyOperator);
        }
        const ArmStandIn azure;
        const StandInPrograms programs;
        programs.replace("helm", helmOnLoopback.arg(toolPath("helm4/bin/helm"), smallChart()).toUtf8());
        programs.replace(
            "podwright-cli",
            programOnLoopback.arg(cliPath(), azure.url(), envoy ? envoy->chart() : QString(), cluster.kubeconfig())
                .toUtf8());
        const Folder folder;
        writeReadersFiles(folder);
        QFile::link(programs.folder.path("bin"), folder.path("build/release/bin"));

        // These two show a cluster that has more in it than the test's.
        const bool comparesOutput = page != u"docs/live.md" && page != u"docs/provisioners.md";
        qsizetype calls = 0;
        for (const auto &[commands, output] : examplesOn(page)) {
            QString said;
            for (const QString &command : commands) {
                const Outcome typed = runProgram("bash", {"-o", "pipefail", "-c", command}, folder);
                QVERIFY2(typed.status == 0, command.toUtf8() + '\n' + typed.out + typed.err);
                said += QString::fromUtf8(typed.out + typed.err);
            }
            for (const QString &line : comparesOutput ? output : QStringList())
                QVERIFY2(said.contains(line), qPrintable(line + "\nis not in\n" + said));
            calls += commands.size();
        }
        QCOMPARE(programs.calls().count("podwright-cli "), calls);
    }
};

PW_REGISTER_TEST(DocumentedCommandsTest)

} // namespace pw::test

#include "DocumentedCommandsTest.moc"
