#include "operations/ReviewDialog.h"
#include "support/ArmStandIn.h"
#include "support/LabCluster.h"
#include "support/StandInPrograms.h"
#include "ui/Session.h"
#include "widgets/Banner.h"
#include "yaml/YamlWriter.h"

#include <QAbstractItemView>
#include <QPointer>
#include <QPushButton>

namespace pw::test {

namespace {

/// One project, open in the window and named to the command line, beside a stand-in for Azure.
struct TwoDesks : Session {
    TwoDesks(const LabCluster &cluster, const QString &kind, const QString &resourceId = {})
        : kubeconfig(cluster.kubeconfig())
    {
        const Value target = Map{{"kind", kind},
                                 {"context", "lab"},
                                 {"namespace", "ray"},
                                 {"chart", smallChart()},
                                 {"aksCluster", ArmStandIn::clusterId}};
        const CloudResource resource = ArmStandIn::sample("AWS").with(&CloudResource::id, resourceId);
        folder.write("values.yaml", minimalValues("generic")
                                        + "networking: {gateway: {name: edge}}\npatches: [{kind: Pod, patch: [{op: "
                                          "add, path: /metadata/labels/team, value: red}]}]\n");
        folder.write("dev.yaml", "# dev\n");
        folder.write("prod.yaml", "# prod\n");
        const Value project = Map{{"formatVersion", 2},
                                  {"values", List{"values.yaml"}},
                                  {"target", target},
                                  {"cloudResources", List{resource.toValue()}},
                                  {"environments", yaml("{prod: {values: [prod.yaml], protected: true}, dev: {values: "
                                                        "[dev.yaml]}, bare: {region: eu-west-1}}")}};
        prompts.files = QStringList{folder.write("podwright.yaml", toYaml(project).toUtf8())};
        window.sessions().cluster.setKubeconfig(kubeconfig);
        trigger("open");
        window.sessions().azure.begin(AzureSession::signIn(azure.signIn(), {}).value());
    }

    /// KUBECONFIG and ARM stand for the options that lead to the two servers.
    [[nodiscard]] Outcome run(const QString &line, const QString &environment = "prod") const
    {
        QStringList words;
        for (const QString &word : line.split(u' ')) {
            if (word == u"KUBECONFIG")
                words << "--kubeconfig" << kubeconfig;
            else if (word == u"ARM")
                words << "--arm-endpoint" << azure.url();
            else
                words << word;
        }
        return runCli(words << "--project" << folder.path("podwright.yaml") << "--env" << environment, folder);
    }

    /// Steps such as "page Deploy, tab Chores, click showBudget".
    void follow(const QString &steps)
    {
        for (const QString &step : steps.split(", ")) {
            const QString verb = step.section(u' ', 0, 0);
            const QString object = step.section(u' ', 1);
            if (verb == u"page")
                openPage(object);
            else if (verb == u"tab")
                openTab(object);
            else if (verb == u"click")
                click(object);
            else if (verb == u"trigger")
                trigger(object);
            else if (verb == u"select")
                selectRow(object.section(u' ', 0, 0), object.section(u' ', 1));
            else if (verb == u"type")
                type(object.section(u' ', 0, 0), object.section(u' ', 1));
            else if (verb == u"save")
                prompts.files = QStringList{folder.path(object)};
            else
                qFatal("Unknown step: %s", qPrintable(step));
        }
    }

    void show(const QString &environment)
    {
        Document &document = window.document();
        document.setActiveEnvironment(static_cast<int>(document.project().names().indexOf(environment)));
    }

    QString kubeconfig;
    StandInPrograms programs;
    ArmStandIn azure;
};

} // namespace

/// What holds for every operation, whichever way it is started.
class ProposalTest : public QObject {
    Q_OBJECT

    LabCluster m_cluster;

    static void addEveryOperation()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("command");
        const auto add = [](const char *name, const QString &steps, const QString &command, const QString &before = {},
                            const QString &kind = "helm") {
            QTest::newRow(name) << kind << before << steps << command;
        };
        add("upgrade", "page Deploy, click makePlan, click applyPlan", "deploy KUBECONFIG");
        add("roll back", "page Deploy, tab Release and drift, trigger rollback, click applyPlan",
            "rollback 1 KUBECONFIG");
        add("uninstall", "page Deploy, tab Release and drift, trigger uninstall, click applyPlan",
            "uninstall KUBECONFIG");
        add("ConfigMaps", "page Deploy, tab Chores, click planDirectUpdate, click applyPlan",
            "deploy --configmaps-only KUBECONFIG");
        add("budget", "page Deploy, tab Chores, click showBudget, click budget", "budget remove KUBECONFIG");
        add("load balancer", "page Deploy, tab Chores, click findAlbAddress, click albDialog/submit",
            "alb-address --keep KUBECONFIG");
        add("install the extension", "page Deploy, click planExtension", "deploy ARM", {}, "aks-extension");
        add("remove the extension", "page Deploy, click removeExtension", "uninstall ARM", "deploy ARM --yes",
            "aks-extension");
        add("create a resource", "page Cloud resources, select resourceSteps Create, click previewResource",
            "resource create ARM");
        add("delete a resource",
            "page Cloud resources, select resourceSteps Create, select liveResources default, trigger "
            "create/deleteLive",
            "resource delete default --cloud larch ARM");
        add("bucket and identity",
            "page Cloud resources, select resourceSteps Bucket, type clusterName lab, click prepareAccess",
            "resource prepare --cluster lab ARM");
        add("CORS", "page Cloud resources, select resourceSteps CORS, click readCors", "resource cors ARM");
        add("gateway", "page Cloud resources, select resourceSteps Gateway, click installGateway",
            "resource gateway --resource-id cldrsrc_a ARM KUBECONFIG");
        add("test workspace", "page Cloud resources, select resourceSteps Verify, click verifyFunctional",
            "resource verify --functional ARM KUBECONFIG");
        add("job", "page Cloud resources, select resourceSteps Job, save job.yaml, click submitJob",
            "resource job --out job.yaml --submit ARM");
        add("create a pool",
            "page Node pools, tab In Azure, trigger newAgentPool, type agentPoolDialog/name big, type "
            "agentPoolDialog/size Standard_D16s_v5, click agentPoolDialog/submit",
            "aks-pool create big --size Standard_D16s_v5 ARM");
        add("scale a pool",
            "page Node pools, tab In Azure, select agentPools system, trigger scaleAgentPool, type "
            "agentPoolDialog/taints a=b:PreferNoSchedule, click agentPoolDialog/submit",
            "aks-pool scale system --taint a=b:PreferNoSchedule ARM");
        add("delete a pool", "page Node pools, tab In Azure, select agentPools big, trigger deleteAgentPool",
            "aks-pool delete big ARM", "aks-pool create big --size Standard_D16s_v5 ARM --yes");
    }

private slots:
    void initTestCase()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        QCOMPARE(m_cluster.start(), "");
        qputenv("PODWRIGHT_HELM", toolPath("helm4/bin/helm").toLocal8Bit());
        for (const char *note : {"trial.note=first", "trial.note=second"}) {
            QCOMPARE(runCli({"deploy", "-f", "-", "--set", note, "--chart", smallChart(), "--kubeconfig",
                             m_cluster.kubeconfig(), "-n", "ray", "--yes"},
                            Folder(), minimalValues("generic"))
                         .status,
                     0);
        }
    }

    void theWindowAndTheCommandLineProposeTheSame_data() { addEveryOperation(); }

    void theWindowAndTheCommandLineProposeTheSame()
    {
        QFETCH(QString, kind);
        QFETCH(QString, before);
        QFETCH(QString, steps);
        QFETCH(QString, command);
        TwoDesks desks(m_cluster, kind, "cldrsrc_a");
        if (!before.isEmpty())
            QCOMPARE(desks.run(before).status, 0);
        desks.follow(steps);
        const Proposal shown = desks.find<ReviewDialog>("reviewDialog")->proposal();
        desks.capture("review-" + QString(QTest::currentDataTag()).replace(u' ', u'-'));

        // With no terminal to ask at, the command shows its proposal and stops. The text ends in the fingerprint.
        const Outcome refused = desks.run(command);
        QVERIFY2(refused.status == 2 && refused.err.contains("no terminal"), refused.err);
        const QString printed = QString::fromUtf8(refused.out + refused.err);
        QVERIFY2(printed.contains(shown.text()), qPrintable(shown.text() + "is not in\n" + printed));

        QCOMPARE(desks.find<Banner>("reviewEnvironment")->text(), "Environment: prod (protected)");
        const QPointer submit = desks.find<QPushButton>("reviewDialog/submit");
        QVERIFY(!submit->isEnabled());
        desks.type("typedName", "prod");
        QVERIFY(submit->isEnabled());
        desks.show("dev");
        QVERIFY(submit.isNull() || !submit->isVisible());
    }

    void noOutcomeGoesIntoASharedFile()
    {
        TwoDesks desks(m_cluster, "helm");
        desks.show("bare");
        desks.settle();
        desks.follow("page Cloud resources, select resourceSteps Create, click previewResource");
        PW_VERIFY_CONTAINS(desks.find<Banner>("createTask/taskResult")->text(), "other environments use too");
        PW_VERIFY_CONTAINS(desks.run("resource create ARM --yes", "bare").err, "other environments use too");
        QCOMPARE(desks.azure.count("^PUT"), 0);
    }

    void theGatewayIsNamedByTheValues()
    {
        TwoDesks desks(m_cluster, "helm", "cldrsrc_a");
        desks.follow("page Cloud resources, select resourceSteps Gateway, click installGateway");
        PW_VERIFY_CONTAINS(desks.find<ReviewDialog>("reviewDialog")->proposal().text(), "Added: Gateway/edge");
    }

    void aShownPlanGoesWithItsEnvironment()
    {
        TwoDesks desks(m_cluster, "helm");
        desks.show("dev");
        desks.settle();
        desks.follow("page Deploy, tab Release and drift, tab Plan, click makePlan");
        QCOMPARE(desks.find<QPushButton>("applyPlan")->text(), "Upgrade in dev…");
        // The same target and equal values: only the environment is another.
        desks.show("prod");
        desks.openPage("Deploy");
        QVERIFY(!desks.window.findChild<QPushButton *>("applyPlan")->isVisible());
        QVERIFY(!desks.window.findChild<QWidget *>("planView")->isVisible());
        QCOMPARE(desks.window.findChild<QAbstractItemView *>("history")->model()->rowCount(), 0);
    }

    void anOutcomeGoesOnlyToItsEnvironment_data()
    {
        QTest::addColumn<bool>("switches");
        QTest::newRow("it stays open") << false;
        QTest::newRow("another is opened") << true;
    }

    void anOutcomeGoesOnlyToItsEnvironment()
    {
        QFETCH(bool, switches);
        TwoDesks desks(m_cluster, "helm");
        Document &document = desks.window.document();
        desks.show("dev");
        desks.settle();
        document.setActiveLayer(0);
        const QByteArray shared = desks.text(0);
        desks.azure.configure({.holdsOperations = true});
        desks.follow("page Cloud resources, select resourceSteps Create, click previewResource");
        desks.find<QPushButton>("reviewDialog/submit")->click();
        QTRY_VERIFY_WITH_TIMEOUT(desks.azure.count("^PUT") > 0, 30'000);
        if (switches)
            desks.show("prod");
        desks.azure.configure({});
        desks.settle();

        QCOMPARE(desks.text(0), shared);
        QCOMPARE(desks.text(1).contains("cldrsrc_standin1"), !switches);
        QCOMPARE(document.environment().cloudResources.at(0).id, switches ? "" : "cldrsrc_standin1");
        desks.follow("page Cloud resources, select resourceSteps Create");
        const QString said = desks.find<Banner>("createTask/taskResult")->text();
        PW_VERIFY_CONTAINS(said, "has the ID cldrsrc_standin1");
        QCOMPARE(said.contains("for the environment dev"), switches);
    }
};

PW_REGISTER_TEST(ProposalTest)

} // namespace pw::test

#include "ProposalTest.moc"
