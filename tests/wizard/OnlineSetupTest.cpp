#include "remote/helm/Release.h"
#include "support/ArmStandIn.h"
#include "support/LabCluster.h"
#include "support/StandInGateway.h"
#include "support/StandInPrograms.h"
#include "widgets/TaskView.h"

#include "operations/azure/Resources.h"
#include "wizard/WizardRun.h"

#include <QDir>

namespace pw::test {

/// The set-up against a real API server, real Helm and the Azure stand-in.
class OnlineSetupTest : public QObject {
    Q_OBJECT

    LabCluster m_cluster;
    std::optional<StandInGateway> m_gateway;

    /// Makes the cluster look like one of this provider, with no operator in it.
    void becomeCluster(const QByteArray &providerId, const QByteArray &region, const QByteArray &poolLabel)
    {
        m_cluster.kubectl({"delete", "nodes", "--all"});
        m_cluster.kubectl({"delete", "-n", "anyscale-operator", "deployments,configmaps,secrets,pdb", "--all"});
        for (const QByteArray pool : {"cpu", "gpu"}) {
            m_cluster.put("apiVersion: v1\nkind: Node\nmetadata:\n  name: " + pool
                          + "-1\n  labels: {topology.kubernetes.io/region: " + region
                          + ", topology.kubernetes.io/zone: " + region + "-1, " + poolLabel + ": " + pool
                          + (pool == "gpu" ? ", nvidia.com/gpu.product: NVIDIA-A10G" : "") + "}\nspec: {providerID: '"
                          + providerId + pool + "'}\nstatus: {allocatable: {cpu: 15740m, memory: 58Gi, pods: 110"
                          + (pool == "gpu" ? ", nvidia.com/gpu: 1}}" : "}}"));
        }
    }

    void playExtensionAgent()
    {
        m_cluster.put(
            "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: anyscale-operator, namespace: anyscale-operator}\n"
            "spec: {selector: {matchLabels: {a: b}}, template: {metadata: {labels: {a: b}}, spec: "
            "{containers: [{name: c, image: none}]}}}\n"
            "status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1}");
    }

    [[nodiscard]] int revisions() const
    {
        return static_cast<int>(
            Release::history(KubeClient::open(m_cluster.kubeconfig(), {}).value(), operatorName, operatorName, {})
                .value()
                .size());
    }

    static void examine(WizardRun &run, const QString &provider, const QString &region)
    {
        run.next();
        run.click("examine");
        QCOMPARE(run.setup().resource.provider, provider);
        QCOMPARE(run.setup().resource.region, region);
        PW_VERIFY_CONTAINS(run.said("clusterJobs/taskResult"), "Found 2 node pools. Nodes offer 1 GPU.");
        run.next();
    }

    /// From Networking to the checklist, with the small chart in place of the operator's.
    static void review(WizardRun &run)
    {
        run.session.window.sessions().cluster.changeTarget([](Target &target) { target.chart = smallChart(); });
        run.next();
        QCOMPARE(run.said("reviewFindings"), "No findings.");
        if (run.setup().reviewedRevision != 0)
            QFAIL(qPrintable(run.said("reviewJobs/taskResult")));
        run.next();
    }

    static void finish(WizardRun &run)
    {
        PW_VERIFY_CONTAINS(run.said("setupJobs/taskResult"), "deployed and Ready");
        run.next();
        PW_VERIFY_CONTAINS(run.said("verifyJobs/taskResult"), "is Ready");
        run.next();
        QVERIFY(run.session.find<QWidget>("overview")->isVisible());
        QCOMPARE(run.findings(), "");
    }

private slots:
    void initTestCase()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        QCOMPARE(m_cluster.start(), "");
        qputenv("PODWRIGHT_HELM", toolPath("helm4/bin/helm").toLocal8Bit());
        // Installed beforehand, so that no run asks for the public chart.
        m_gateway.emplace(m_cluster);
        QCOMPARE(runProgram(toolPath("helm4/bin/helm"),
                            {"install", "eg", m_gateway->chart(), "-n", "envoy-gateway-system", "--create-namespace",
                             "--kubeconfig", m_cluster.kubeconfig()},
                            Folder())
                     .status,
                 0);
        m_cluster.kubectl({"create", "namespace", "anyscale-operator"});
    }

    void init() { QDir(QDir::homePath() + "/anyscale-lab").removeRecursively(); }

    void aksNeedsNothingTypedAndAFailedStepIsRetriedAlone()
    {
        becomeCluster("azure:///", "westeurope", "kubernetes.azure.com/agentpool");
        playExtensionAgent();
        ArmStandIn arm;
        const StandInPrograms programs;
        WizardRun run(m_cluster.kubeconfig());
        run.pictures = "setup";
        run.signIn(arm.signIn());
        examine(run, "Azure", "westeurope");
        run.pick("cloud", "larch");
        run.pick("cluster", "aks-west");
        run.next();
        run.click("haveAccess");
        run.pick("identity", "ray-operator");
        run.pick("account", "larchstore");
        run.pick("container", "artifacts");
        run.next();
        PW_VERIFY_CONTAINS(run.session.rows("proposals"), "gpu: 1 per node");
        run.next();
        review(run);
        QCOMPARE(arm.creations(), 0);

        arm.intercept("PUT .*extensions/",
                      ArmStandIn::reply(400, Map{{"error", armFault("Refused", "The terms are not accepted.")}}));
        run.deploy();
        PW_VERIFY_CONTAINS(run.said("setupJobs/taskResult"), "The terms are not accepted.");
        PW_VERIFY_CONTAINS(run.session.rows("checklist"),
                           "Envoy Gateway|Done|\nInstall the operator as an AKS extension|Failed|");
        run.session.capture("setup-failed");
        run.click("setupJobs/taskResult");
        PW_VERIFY_CONTAINS(run.session.rows("checklist"), "extension|Done|\nWait until the operator is Ready|To do|");
        run.deploy();
        const QString id = run.setup().resource.id;
        finish(run);
        run.session.capture("setup-overview");

        QCOMPARE(run.typedValues, 0);
        QCOMPARE(arm.creations(), 1);
        const Value settings = arm.object(ArmStandIn::extensionId)["properties"]["configurationSettings"];
        QCOMPARE(settings["global.cloudDeploymentId"], id);
        QCOMPARE(settings["global.auth.iamIdentity"], ArmStandIn::clientId);
        QCOMPARE(settings["networking.gateway.hostname"], StandInGateway::address);
        const Outcome checked = runProgram("shellcheck", {QDir::homePath() + "/anyscale-lab/setup.sh"}, Folder());
        QVERIFY2(checked.status == 0, checked.out);
    }

    void aksMakesItsStorageAndIdentityWithNothingTyped()
    {
        becomeCluster("azure:///", "westeurope", "kubernetes.azure.com/agentpool");
        playExtensionAgent();
        ArmStandIn arm;
        const StandInPrograms programs;
        WizardRun run(m_cluster.kubeconfig());
        run.signIn(arm.signIn());
        examine(run, "Azure", "westeurope");
        run.pick("cloud", "larch");
        run.pick("cluster", "aks-west");
        run.next();
        run.session.capture("setup-aks-access");
        for (int step = 0; step < 2; ++step)
            run.next();
        review(run);
        QCOMPARE(arm.count("^PUT"), 0);
        run.deploy();
        const CloudResource made = run.setup().resource;
        finish(run);

        QCOMPARE(run.typedValues, 0);
        const Value identity = arm.object(made.identityId)["properties"];
        const Value registered = arm.object(ArmStandIn::cloudId + "/cloudResources/" + made.name)["properties"];
        QCOMPARE(registered["anyscaleOperatorIamIdentity"], identity["principalId"]);
        QCOMPARE(arm.object(ArmStandIn::extensionId)["properties"]["configurationSettings"]["global.auth.iamIdentity"],
                 identity["clientId"]);
    }

    void eksNeedsOneValueAndASecondClusterJoinsItsProject()
    {
        becomeCluster("aws:///", "eu-west-1", "eks.amazonaws.com/capacityType: ON_DEMAND, eks.amazonaws.com/nodegroup");
        m_cluster.kubectl({"delete", "gateways", "--all", "-A"});
        const StandInPrograms programs;
        WizardRun run(m_cluster.kubeconfig());
        run.pictures = "eks";
        examine(run, "AWS", "eu-west-1");
        run.type("cloudName", "research");
        for (int step = 0; step < 4; ++step)
            run.next();
        PW_VERIFY_CONTAINS(run.said("reviewJobs/taskResult"), "Planning fetches Anyscale's public chart");
        run.session.type("setupWizard/chart", smallChart());
        run.click("planSetup");
        run.next();
        QVERIFY(!programs.calls().contains(QRegularExpression("create|put-|register")));
        const QString answers = run.session.folder.path("answers.yaml");
        run.session.prompts.files << answers;
        run.click("saveAnswers");
        run.deploy();
        const CloudResource made = run.setup().resource;
        finish(run);
        QCOMPARE(run.typedValues, 1);
        QCOMPARE(run.session.at("global.cloudDeploymentId"), "cldrsrc_k4w7n2xq9bdm5tvh3rj8fzc6p1");
        QCOMPARE(run.session.at("global.auth.iamIdentity"), made.identity);
        PW_VERIFY_CONTAINS(programs.folder.read("anyscale-clouds.yaml"), made.identity);

        const Outcome replayed = runCli(
            {"setup", "--answers", answers, "--kubeconfig", m_cluster.kubeconfig(), "-o", "json"}, run.session.folder);
        QVERIFY2(replayed.json()["changed"] == false, replayed.out + replayed.err);

        run.pictures = "added";
        run.session.prompts.answers << "Add an environment";
        run.session.trigger("guidedSetup");
        run.next();
        run.click("offline");
        run.pick("provider", "GCP");
        run.type("region", "europe-west4");
        run.session.prompts.files << run.session.folder.write("p.yaml", "pools: [{name: a, size: n2-standard-16}]");
        run.session.trigger("setupWizard/importPools");
        run.next();
        QCOMPARE(run.setup().resource.cloudName, "research");
        run.type("resourceName", "gke");
        run.next();
        run.type("clusterName", "gke_larch-4821_europe-west4_ml");
        while (run.setup().stage != Setup::Stage::Deploy)
            run.next();
        run.click("exportFolder");
        run.next();
        run.next();
        QCOMPARE(run.session.window.document().project().names(), (QStringList{"default", "gke"}));
        QCOMPARE(run.session.at("global.cloudProvider"), "gcp");
        const Outcome first = runCli(
            {"check", "--strict", "--project", QDir::homePath() + "/anyscale-lab/podwright.yaml", "--env", "default"},
            Folder());
        QVERIFY2(first.status == 0, first.out + first.err);
    }

    void gkeResumesAfterACutAtEachStep()
    {
        becomeCluster("gce://", "us-central1", "cloud.google.com/gke-nodepool");
        ArmStandIn arm;
        const StandInPrograms programs;
        QStringList drafts;
        {
            WizardRun run(m_cluster.kubeconfig());
            run.signIn(arm.signIn());
            examine(run, "GCP", "us-central1");
            run.click("createResource");
            run.pick("cloud", "larch");
            run.next();
            run.click("haveAccess");
            run.type("anyscaleOperatorIamIdentity", "ray-operator@larch-4821.iam.gserviceaccount.com");
            run.type("cloudStorageBucketName", "gs://larch-artifacts");
            run.next();
            run.next();
            run.click("envoy");
            review(run);
            // What the settings hold while each step runs: the change is made, but not yet known to be.
            connect(&run.session.find<TaskView>("setupJobs")->runner(), &TaskRunner::started, this,
                    [&] { drafts << run.draft(); });
            run.deploy();
            finish(run);
        }
        QCOMPARE(drafts.size(), 5);
        for (int done = 0; const QString &draft : drafts) {
            WizardRun resumed(m_cluster.kubeconfig(), draft);
            QCOMPARE(resumed.setup().stage, Setup::Stage::Deploy);
            QCOMPARE(resumed.session.rows("checklist").count("|Done|"), done++);
            PW_VERIFY_CONTAINS(resumed.said("hindrance"), "sign-in");
            resumed.signIn(arm.signIn());
            resumed.deploy();
            PW_VERIFY_CONTAINS(resumed.said("setupJobs/taskResult"), "deployed and Ready");
        }
        QCOMPARE(arm.creations(), 1);
        QCOMPARE(programs.calls().count("buckets update"), 1);
        QCOMPARE(revisions(), 1);
    }

    void eksTakesAnExistingResourceAndFindsItsLoadBalancer()
    {
        becomeCluster("aws:///", "eu-west-1", "karpenter.sh/capacity-type: on-demand, karpenter.sh/nodepool");
        m_cluster.kubectl({"delete", "gateways", "--all", "-A"});
        m_cluster.put("apiVersion: networking.k8s.io/v1\nkind: IngressClass\nmetadata: {name: alb}\nspec: {controller: "
                      "ingress.k8s.aws/alb}");
        const std::jthread controller([this](const std::stop_token &stop) {
            while (Task(stop, {}).pause(std::chrono::milliseconds(500)))
                m_cluster.kubectl({"patch", "ingress/podwright-address-probe", "-n", operatorName,
                                   "--subresource=status", "--type=merge", "-p",
                                   R"({"status": {"loadBalancer": {"ingress": [{"hostname": "ray-1.elb.test"}]}}})"});
        });
        ArmStandIn arm;
        const StandInPrograms programs;
        const CloudResource existing = createResource(arm.client(), ArmStandIn::sample("AWS"), {}).value();
        WizardRun run(m_cluster.kubeconfig());
        run.signIn(arm.signIn());
        examine(run, "AWS", "eu-west-1");
        run.click("pickResource");
        run.pick("cloud", "larch");
        run.pick("existing", existing.name);
        run.next();
        run.next();
        run.next();
        review(run);
        run.deploy();
        finish(run);
        QCOMPARE(run.typedValues, 0);
        QCOMPARE(run.session.at("global.cloudDeploymentId"), existing.id);
        QCOMPARE(run.session.at("networking.ingress.address"), "ray-1.elb.test");
        QCOMPARE(run.session.at("workloads.enableKarpenterSupport"), true);
        m_cluster.kubectl({"delete", "ingressclass/alb"});
    }

    void aGenericClusterGetsItsTokenButNoFileDoes()
    {
        becomeCluster("metal://", "dc1", "node.kubernetes.io/instance-type");
        WizardRun run(m_cluster.kubeconfig());
        examine(run, "Generic", "dc1");
        run.click("pasteId");
        run.type("deploymentId", "cldrsrc_k4w7n2xq9bdm5tvh3rj8fzc6pe");
        run.next();
        run.type("global.auth.anyscaleCliToken", "aph0_planted-token-4711");
        run.next();
        run.next();
        run.click("nginx");
        review(run);
        run.deploy();
        QCOMPARE(runProgram("grep", {"-r", "planted", QDir::homePath(), run.session.folder.path()}, Folder()).status,
                 1);
        finish(run);
        PW_VERIFY_CONTAINS(m_cluster.kubectl({"get", "secret/token", "-n", operatorName, "-o", "yaml"}).out,
                           QByteArray("aph0_planted-token-4711").toBase64());
    }
};

PW_REGISTER_TEST(OnlineSetupTest)

} // namespace pw::test

#include "OnlineSetupTest.moc"
