#include "project/ProjectFile.h"
#include "support/HangingCluster.h"
#include "support/LabCluster.h"
#include "ui/Session.h"
#include "widgets/Banner.h"
#include "widgets/ObjectDiffView.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace pw::test {

class EnvironmentsTest : public QObject {
    Q_OBJECT

    static void openSample(Session &session)
    {
        session.prompts.answers << "Three environments";
        session.trigger("chooseSample");
    }

    static void saveProject(Session &session)
    {
        session.prompts.files = {session.folder.path("podwright.yaml")};
        session.trigger("save");
    }

    static void editLayer(Session &session, int layer, const QByteArray &from, const QByteArray &to)
    {
        session.window.document().typeText(layer, session.text(layer).replace(from, to));
        session.settle();
    }

    static QString shown(Session &session) { return session.window.document().environment().name; }

    static void deployTo(Session &session, const QString &environment, const QString &space)
    {
        session.choose("environmentSwitcher", environment);
        session.window.sessions().cluster.chooseContext("lab");
        session.openPage("Deploy");
        session.type("namespace", space);
        session.type("chart", smallChart());
        session.click("makePlan");
        QVERIFY(session.find<QPushButton>("applyPlan")->isEnabled());
        session.click("applyPlan");
        session.click("reviewDialog/submit");
    }

private slots:
    void switchingKeepsEditsAndHistory()
    {
        Session session;
        openSample(session);
        editLayer(session, 2, "ray.westus2", "edge.westus2");
        session.choose("environmentSwitcher", "burst");
        QCOMPARE(session.at("global.cloudProvider"), "aws");
        editLayer(session, 0, "ml-platform", "research");
        session.trigger("nextEnvironment");
        QCOMPARE(shown(session), "prod");
        QCOMPARE(session.at("networking.gateway.hostname"), "edge.westus2.cloudapp.azure.com");
        PW_VERIFY_CONTAINS(session.text(0), "research");

        session.choose("environmentSwitcher", "dev");
        session.trigger("undo");
        QCOMPARE(shown(session), "dev");
        // An undo that dev would not show goes to where it can be seen.
        session.trigger("undo");
        QCOMPARE(shown(session), "prod");
        QVERIFY(!session.window.workspace().isModified());
    }

    void anEditToASharedFileShowsWhatItChangesAndBreaks()
    {
        Session session;
        openSample(session);
        session.openPage("Environments");
        session.capture("environments");
        const QString matrix = session.rows("environmentMatrix");
        PW_VERIFY_CONTAINS(matrix, "Cloud|azure · westus2|azure · eastus|aws · eu-west-1|");
        PW_VERIFY_CONTAINS(matrix, "22CPU-200GB-1xA100|22 CPU, 200Gi, 1 × A100|Missing|Missing|");
        PW_VERIFY_CONTAINS(matrix, "Release|Not read|Not read|Not read|");

        editLayer(session, 0, "ml-platform", "research");
        editLayer(session, 1, "cloudProvider: azure", "cloudProvider: asure");
        PW_VERIFY_CONTAINS(session.rows("environmentMatrix"), "Unsaved edits|1 new error|1 new error|1 change|");
        QCOMPARE(session.find<QToolButton>("editEffects")->text(),
                 "The unsaved edits break prod, dev, and change burst.");
        session.capture("environments-broken");
        session.activateRow("environmentProblems", "dev");
        QCOMPARE(shown(session), "dev");
        QCOMPARE(session.window.document().activeLayer(), 1);
    }

    void environmentsAreAddedDuplicatedRenamedAndRemoved()
    {
        Session session({minimalValues(), "operator: {replicas: 3}\n"});
        session.openPage("Environments");
        session.click("firstEnvironment");
        session.type("environmentName", "prod");
        session.capture("environment-first");
        session.click("environmentDialog/submit");
        PW_VERIFY_CONTAINS(session.find<Banner>("objection")->text(), "named prod already");
        session.type("environmentName", "dev");
        session.click("environmentDialog/submit");
        QCOMPARE(shown(session), "dev");
        QVERIFY(session.at("operator.replicas").isAbsent());

        session.choose("environmentSwitcher", "prod");
        session.trigger("duplicateEnvironmentButton");
        session.type("environmentName", "qa");
        session.click("environmentDialog/submit");
        QCOMPARE(session.at("operator.replicas"), 3);
        session.trigger("editEnvironmentButton");
        session.type("environmentName", "staging");
        session.find<QCheckBox>("environmentProtected")->setChecked(true);
        session.click("environmentDialog/submit");
        session.choose("environmentSwitcher", "dev");
        session.prompts.answers << "Remove";
        session.trigger("removeEnvironmentButton");

        saveProject(session);
        QVERIFY(!session.window.workspace().isModified());
        QCOMPARE(yaml(session.folder.read("podwright.yaml")),
                 yaml("{formatVersion: 2, values: [values.yaml], environments: {prod: {values: [layer2.yaml]},"
                      " staging: {values: [qa.yaml], protected: true}}}"));
        QCOMPARE(session.folder.read("qa.yaml"), "operator: {replicas: 3}\n");
        session.trigger("undo");
        QCOMPARE(session.window.document().project().names().join(u' '), "prod dev staging");
    }

    void filesOfSeveralCloudResourcesAreOfferedAsEnvironments()
    {
        Session session;
        QStringList files;
        for (const QString name : {"base.yaml", "prod.yaml", "burst.yaml"})
            files << session.folder.write(name, contentsOf(":/samples/environments/" + name));
        session.prompts.answers << "Open as layers";
        QVERIFY(session.window.workspace().open(files));
        QCOMPARE(session.window.document().layers().size(), 3);
        session.prompts.answers << "Make environments";
        QVERIFY(session.window.workspace().open(files));
        QCOMPARE(session.window.document().project().shared.files, QStringList{files.first()});
        QCOMPARE(session.window.document().project().names().join(u' '), "prod burst");
        QVERIFY(session.window.workspace().isModified());
    }

    void theProjectFileIsCheckedAndFollowed()
    {
        Session session;
        openSample(session);
        saveProject(session);
        session.choose("environmentSwitcher", "dev");
        session.folder.write("podwright.yaml", session.folder.read("podwright.yaml") + "targt: {}\n");
        QTRY_COMPARE(session.window.document().findings().size(), 1);
        QCOMPARE(session.window.document().findings().front().rule, "project-key");
        QCOMPARE(shown(session), "dev");
        session.folder.write("burst.yaml", "# emptied\n");
        QTRY_COMPARE(session.window.document().project().environment(2).values.layers[1].text.utf8, "# emptied\n");
    }

    void compareTakesAnEnvironmentACommitOrAChartVersion()
    {
        Session session;
        openSample(session);
        saveProject(session);
        session.openPage("Compare");
        session.choose("compareWith", "Another environment");
        PW_VERIFY_CONTAINS(session.diffOf("Instance types"), "22CPU-200GB-1xA100");
        session.capture("compare-environment");
        session.choose("compareWith", "A git commit");
        PW_VERIFY_CONTAINS(session.find<Banner>("taskResult")->text(), "not a git repository");
        for (const char *line : {"init -q", "add .", "-c user.name=t -c user.email=t@example.com commit -qm t"})
            QCOMPARE(runProgram("git", QString(line).split(u' '), session.folder).status, 0);
        editLayer(session, 2, "ray.westus2", "edge.westus2");
        session.trigger("save");
        session.click("fetchBaseline");
        PW_VERIFY_CONTAINS(session.diffOf("Settings"), "+ networking.gateway.hostname: edge.westus2");
        session.choose("compareWith", "Another chart version");
        session.type("otherChartVersion", "0.9.2");
        PW_VERIFY_CONTAINS(session.diffOf("Pods"), "@@");
    }

    void theSampleIsEditedPreviewedAndDeployedToTwoNamespaces()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        qputenv("PODWRIGHT_HELM", toolPath("helm4/bin/helm").toLocal8Bit());
        LabCluster cluster;
        QCOMPARE(cluster.start(), "");
        HangingCluster hanging;
        Session session;
        const QString kubeconfig = cluster.file("both");
        PW_VERIFY_OK(writeBytes(kubeconfig, hanging.addedTo(contentsOf(cluster.kubeconfig()))));
        session.window.sessions().cluster.setKubeconfig(kubeconfig);
        openSample(session);
        editLayer(session, 0, "ml-platform", "research");
        session.openPage("Preview");
        const QAbstractItemModel *pod = session.find<ObjectDiffView>("objectDiff")->model();
        QCOMPARE(pod->match(pod->index(0, 1), Qt::DisplayRole, "team: research", 1, Qt::MatchContains).size(), 1);
        deployTo(session, "dev", "ray-dev");
        deployTo(session, "burst", "ray-burst");
        for (const char *space : {"ray-dev", "ray-burst"})
            PW_VERIFY_CONTAINS(cluster.kubectl({"get", "configmap/patches", "-n", space, "-o", "yaml"}).out,
                               "research");

        editLayer(session, 1, "eu-west-1", "eu-west-2");
        session.openPage("Compare");
        session.choose("compareWith", "The live release");
        PW_VERIFY_CONTAINS(session.diffOf("Settings"),
                           "- global.aws.region: eu-west-1\n+ global.aws.region: eu-west-2");

        cluster.kubectl({"patch", "configmap/patches", "-n", "ray-dev", "--type=merge", "-p",
                         R"({"data": {"patches.yaml": "[]"}})"});
        session.choose("environmentSwitcher", "prod");
        session.window.sessions().cluster.chooseContext("hanging");
        session.openPage("Environments");
        session.find<QPushButton>("readClusters")->click();
        QTRY_VERIFY_WITH_TIMEOUT(
            session.rows("environmentMatrix").contains("Drift||Edited in the cluster|Values not deployed|"), 20'000);
        PW_VERIFY_CONTAINS(session.rows("environmentMatrix"),
                           "Release|Reading…|deployed, revision 1|deployed, revision 1|");
        session.click("readClusters");
        PW_VERIFY_CONTAINS(session.rows("environmentMatrix"), "Release|Unknown|deployed");
        session.capture("environments-live");

        saveProject(session);
        const Value rows = runCli({"fleet", "--project", "podwright.yaml", "--live", "--kubeconfig", kubeconfig,
                                   "--request-timeout", "1s", "-o", "json"},
                                  session.folder)
                               .json()["environments"];
        QVERIFY(rows.item(0)["live"]["error"].isSet() && rows.item(0)["live"]["status"].isNull());
        QCOMPARE(rows.item(1)["live"]["drifted"], true);
        QCOMPARE(rows.item(2)["live"]["drifted"], false);
        QCOMPARE(rows.item(2)["live"]["status"], "deployed");
        PW_VERIFY_CONTAINS(runCli({"report", "--project", "podwright.yaml", "--env", "burst", "--against-live",
                                   "--kubeconfig", kubeconfig},
                                  session.folder)
                               .out,
                           "eu-west-2");
    }
};

PW_REGISTER_TEST(EnvironmentsTest)

} // namespace pw::test

#include "EnvironmentsTest.moc"
