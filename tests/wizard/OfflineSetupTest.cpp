#include "wizard/WizardRun.h"

#include <QPushButton>
#include <QStandardPaths>

namespace pw::test {

class OfflineSetupTest : public QObject {
    Q_OBJECT

    static void describeCluster(WizardRun &run, const QString &provider, const QString &region, const QString &size)
    {
        run.next();
        run.click("offline");
        PW_VERIFY_CONTAINS(run.said("stepObjection"), "provider and the region");
        run.pick("provider", provider);
        run.type("region", region);
        PW_VERIFY_CONTAINS(run.said("stepObjection"), "at least one node pool");
        run.session.prompts.files << run.session.folder.write("pools.yaml", "pools: [{name: cpu, size: " + size.toUtf8()
                                                                                + ", count: 2}]");
        run.session.trigger("setupWizard/importPools");
        run.next();
    }

    /// Runs the script with programs that only note their arguments, one to a line.
    static QByteArray callsOf(const QString &script)
    {
        const Folder folder;
        for (const char *program : {"az", "aws", "gcloud", "helm", "kubectl"}) {
            folder.writeScript(program, R"(printf '%s\n' "$@" >> "$CALLS"
case $* in
*' -f -' | *' -f - '*) cat >> "$CALLS.in" ;;
*cloudResourceId*) echo cldrsrc_made ;;
*jsonpath*) echo lb.test ;;
esac)");
        }
        const Outcome outcome = runProgram("env",
                                           {"PATH=" + folder.path() + ":/usr/bin:/bin", "CALLS=" + folder.path("calls"),
                                            "ANYSCALE_CLI_TOKEN=aph0_from-the-environment",
                                            "AZURE_SUBSCRIPTION_ID=sub-1", "AZURE_RESOURCE_GROUP=rg 1", script},
                                           folder);
        return outcome.status == 0 ? folder.read("calls") + "--- input\n" + folder.read("calls.in") : outcome.err;
    }

    static void verifyScript(const QString &folder)
    {
        PW_NEED(QStandardPaths::findExecutable("shellcheck"), "shellcheck");
        const Outcome checked = runProgram("shellcheck", {folder + "/setup.sh"}, Folder());
        QVERIFY2(checked.status == 0, checked.out);
    }

private slots:
    void eachProviderEndsInACleanProject_data()
    {
        for (const char *column : {"provider", "region", "size", "key", "identity", "traffic"})
            QTest::addColumn<QString>(column);
        QTest::newRow("aks") << "Azure"
                             << "westus2"
                             << "Standard_D16s_v5"
                             << "iamIdentity"
                             << "7c1e9a42-5b3d-4f68-a0d7-2e94c6b81f35"
                             << "nginx";
        QTest::newRow("eks") << "AWS"
                             << "eu-west-1"
                             << "m6i.4xlarge"
                             << "iamIdentity"
                             << "arn:aws:iam::402718365194:role/ray"
                             << "alb";
        QTest::newRow("gke") << "GCP"
                             << "us-central1"
                             << "n2-standard-16"
                             << "iamIdentity"
                             << "ray-operator@larch-4821.iam.gserviceaccount.com"
                             << "nginx";
        QTest::newRow("generic") << "Generic"
                                 << "dc1"
                                 << "m6i.xlarge"
                                 << "anyscaleCliToken"
                                 << "aph0_planted-token-4711"
                                 << "nginx";
    }

    void eachProviderEndsInACleanProject()
    {
        QFETCH(QString, provider);
        QFETCH(QString, region);
        QFETCH(QString, size);
        QFETCH(QString, key);
        QFETCH(QString, identity);
        QFETCH(QString, traffic);
        WizardRun run;
        run.pictures = provider == u"AWS" ? "offline" : "";
        describeCluster(run, provider, region, size);
        run.click("pasteId");
        run.type("deploymentId", "cldrsrc_k4w7n2xq9bdm5tvh3rj8fzc6pe");
        run.next();
        QVERIFY(!run.session.find<QPushButton>("next")->isEnabled());
        run.type("global.auth." + key, identity);
        run.next();
        PW_VERIFY_CONTAINS(run.session.rows("proposals"), "8CPU-32GB-1xT4|8|32Gi|1|Fits no pool");
        run.next();
        run.click(traffic);
        run.next();
        QCOMPARE(run.said("reviewFindings"), "No findings.");

        const QByteArray values = run.session.text();
        while (run.setup().stage != Setup::Stage::Tools)
            run.click("back");
        run.pictures.clear();
        while (run.setup().stage != Setup::Stage::Deploy)
            run.next();
        QCOMPARE(run.session.text(), values);

        const QString folder = run.session.folder.path("it's a $folder");
        run.type("folder", folder);
        run.click("exportFolder");
        QVERIFY(!run.draft().contains("planted"));
        run.next();
        run.next();
        QVERIFY(run.session.find<QWidget>("overview")->isVisible());
        QCOMPARE(run.findings(), "");
        QCOMPARE(run.draft(), "");
        run.session.capture("overview");
        QCOMPARE(runProgram("grep", {"-r", "planted", folder}, Folder()).status, 1);
        verifyScript(folder);
        const QByteArray calls = callsOf(folder + "/setup.sh");
        PW_VERIFY_CONTAINS(calls, "upgrade\n--install\nanyscale-operator");
        QCOMPARE(calls.contains("networking.ingress.address=lb.test"), traffic == u"alb");
        QCOMPARE(contentsOf(folder + "/values.yaml").contains("address: lb.test"), traffic == u"alb");
        QVERIFY(!calls.contains("delete"));
        QCOMPARE(calls.indexOf("from-the-environment") > calls.indexOf("--- input"), provider == u"Generic");
    }

    void theScriptCreatesTheResourceAndKeepsAwkwardNames()
    {
        const QString chart = "my chart's \"$(touch pwned)\" `id`; \\";
        WizardRun run;
        describeCluster(run, "AWS", "eu-west-1", "m6i.4xlarge");
        run.click("createResource");
        run.type("resourceName", "eks-1");
        run.type("cloudName", "larch");
        run.type("location", "westus2");
        run.next();
        run.click("haveAccess");
        run.type("anyscaleOperatorIamIdentity", "arn:aws:iam::402718365194:role/ray");
        run.type("cloudStorageBucketName", "s3://larch-artifacts");
        run.next();
        run.next();
        run.click("envoy");
        run.next();
        QCOMPARE(run.said("reviewFindings"), "No findings.");
        run.type("chart", chart);
        run.next();
        const QString folder = run.session.folder.path();
        run.session.folder.write("values.yaml", "mine: 1\n");
        run.session.folder.write(".gitignore", "build");
        run.session.folder.write("job.yaml", "name: mine");
        run.type("folder", folder);
        run.click("exportFolder");
        QCOMPARE(run.session.folder.read("values.yaml"), "mine: 1\n");
        run.session.prompts.answers << "Replace";
        run.click("exportFolder");
        QCOMPARE(run.session.folder.read(".gitignore"), "build\nsecrets.yaml\n");
        QCOMPARE(run.session.folder.read("job.yaml"), "name: mine");

        verifyScript(folder);
        const QByteArray calls = callsOf(folder + "/setup.sh");
        for (const QString &part :
             QStringList{u'\n' + chart + u'\n', "--resource-group\nrg 1\n", "put-bucket-cors",
                         "global.cloudDeploymentId=cldrsrc_made", "networking.gateway.hostname=lb.test",
                         "anyscale-cldrsrc-made-certificate"})
            PW_VERIFY_CONTAINS(calls, part);
        QCOMPARE(runCli({"resource", "check", folder + "/cloudresource.parameters.json"}, Folder()).status, 0);
    }

    void itWorksByKeyboardAndAsksForTheTokenAgain()
    {
        WizardRun run;
        QTest::keyClick(run.session.find<QWidget>("setupWizard"), Qt::Key_Return);
        QCOMPARE(run.setup().stage, Setup::Stage::Cluster);
        run.click("back");
        describeCluster(run, "Generic", "dc1", "m6i.4xlarge");
        run.click("pasteId");
        run.type("deploymentId", "cldrsrc_k4w7n2xq9bdm5tvh3rj8fzc6pe");
        run.next();
        run.type("global.auth.anyscaleCliToken", "aph0_planted-token-4711");
        run.next();

        WizardRun resumed({}, run.draft());
        QCOMPARE(resumed.setup().stage, Setup::Stage::Types);
        PW_VERIFY_CONTAINS(resumed.said("stepObjection"), "asks for it again");
        resumed.type("global.auth.anyscaleCliToken", "aph0_planted-token-4711");
        QCOMPARE(yaml(resumed.session.text()), yaml(run.session.text()));
        resumed.next();
    }

    void everySampleHasPoolsAndNoFindings()
    {
        for (const char *sample : {"AKS", "EKS", "GKE", "Generic"}) {
            Session session;
            session.prompts.answers << sample;
            session.trigger("chooseSample");
            QVERIFY(!session.window.document().environment().pools.empty());
            QCOMPARE(session.window.document().findings().size(), 0);
        }
    }
};

PW_REGISTER_TEST(OfflineSetupTest)

} // namespace pw::test

#include "OfflineSetupTest.moc"
