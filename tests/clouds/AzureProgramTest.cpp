#include "clouds/CloudDesk.h"
#include "operations/azure/Deployment.h"
#include "support/ArmStandIn.h"
#include "support/ServerProcess.h"

#include <QStandardPaths>

namespace pw::test {
namespace {

/// The real az, signed in to a cloud that is the stand-in behind TLS.
struct AzDesk : CloudDesk {
    AzDesk()
    {
        writeLoopbackCertificate(folder);
        front.emplace([this](const LoopbackServer::Request &request) { return serve(request); }, folder.path("lab.crt"),
                      folder.path("lab.key"));
        azure.configure({.takesAnyVersion = true});
        // Without a record of its own version, az asks GitHub for the newest at every start.
        const Outcome version = run("/usr/bin/python3 -c", {"import azure.cli.core as az; print(az.__version__)"});
        const Value record = withValue(Map(), {"versions", "core", "local"}, QString(version.out.trimmed()));
        folder.write("home/.azure/versionCheck.json", toJson(record).toUtf8());
        use("/usr/bin/az", {"REQUESTS_CA_BUNDLE=" + folder.path("lab.crt"), "AZURE_CORE_COLLECT_TELEMETRY=false",
                            "AZURE_CORE_SURVEY_MESSAGE=false", "AZURE_EXTENSION_USE_DYNAMIC_INSTALL=no"});
        // With an authority of this kind, az asks no public host about it.
        const QString aim =
            "--endpoint-resource-manager %1 --endpoint-active-directory %1/adfs "
            "--endpoint-active-directory-resource-id %1 --endpoint-active-directory-graph-resource-id %1 "
            "--endpoint-gallery %1 --endpoint-management %1";
        run("az cloud register -n lab " + aim.arg(front->url()));
        run("az cloud set -n lab");
        signedIn = run("az login --service-principal -u app -p secret --tenant adfs");
    }

    HttpReply serve(LoopbackServer::Request request)
    {
        const QString authority = front->url() + "/adfs";
        if (request.target.endsWith("/openid-configuration"))
            return ArmStandIn::reply(200, Map{{"issuer", authority},
                                              {"authorization_endpoint", authority + "/oauth2/authorize"},
                                              {"token_endpoint", authority + "/oauth2/token"}});
        if (request.target.startsWith("/adfs/oauth2/token"))
            return ArmStandIn::reply(200,
                                     yaml("{access_token: stand-in-for-az, token_type: Bearer, expires_in: 3600}"));
        // ARM lets these pass: an empty segment, another letter case, and a key without quotes.
        request.target.replace("//", "/").replace("/resourcegroups/", "/resourceGroups/");
        request.body.replace(", template:", ", \"template\":");
        HttpReply reply = azure.serve(request);
        // For 0, az waits half a minute.
        reply.headers.insert("retry-after", "1");
        reply.body.replace(azure.url().toUtf8(), front->url().toUtf8());
        for (QByteArray &value : reply.headers)
            value.replace(azure.url().toUtf8(), front->url().toUtf8());
        return reply;
    }

    Outcome inAzure(const QString &line) const { return podwright(line, {"--arm-endpoint", azure.url()}); }

    ArmStandIn azure;
    std::optional<LoopbackServer> front;
    Outcome signedIn;
};

} // namespace

class AzureProgramTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { PW_NEED(QStandardPaths::findExecutable("az"), "az"); }

    void theScriptMakesWhatTheCheckAsksFor()
    {
        AzDesk desk;
        PW_VERIFY_RUNS(desk.signedIn);
        QCOMPARE(desk.signedIn.err, "");
        const QString line =
            "resource prepare --provider azure --region westeurope -n ray --cluster " + ArmStandIn::clusterId;
        desk.folder.write("access.sh", desk.inAzure(line + " --export script").out);
        for (int run = 0; run < 2; ++run)
            PW_VERIFY_RUNS(desk.run("bash access.sh"));
        QCOMPARE(
            desk.azure.count("^PUT .*/(storageAccounts|userAssignedIdentities|federatedIdentityCredentials)/[^/]+$"),
            3);
        PW_VERIFY_RUNS(desk.inAzure(line + " --check"));
        PW_VERIFY_CONTAINS(desk.programs.calls(), "get-access-token --resource " + desk.azure.url());
    }

    void theExportedTemplateMakesTheSameResource()
    {
        AzDesk desk;
        PW_VERIFY_RUNS(desk.signedIn);
        desk.folder.write("p.json", toJson(parametersDocument(ArmStandIn::sample())).toUtf8());
        desk.folder.write("t.json", desk.podwright("resource export p.json --format template").out);
        PW_VERIFY_RUNS(
            desk.run("az deployment group create -g rg-larch -n add --template-file t.json --parameters p.json"));
        QCOMPARE(desk.inAzure("resource what-if p.json -o json").json()["action"], "none");
    }

    void bicepBuildsTheSameTemplate()
    {
        const CloudDesk desk;
        const QString home = toolPath("bicep");
        desk.use(home + "/bin/bicep", {"CONDA_PREFIX=" + home, "DOTNET_ROOT=" + home + "/lib/dotnet",
                                       "DOTNET_ROLL_FORWARD=Major", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1"});
        desk.folder.write("p.json", toJson(parametersDocument(ArmStandIn::sample())).toUtf8());
        desk.folder.write("r.bicep", desk.podwright("resource export p.json --format bicep").out);
        const Outcome built = desk.run("bicep build r.bicep --stdout --no-restore");
        PW_VERIFY_RUNS(built);
        const Value ours = desk.podwright("resource export p.json --format template").json();
        QCOMPARE(built.json()["parameters"].map().keys(), ours["parameters"].map().keys());
        for (const char *key : {"type", "apiVersion", "location", "properties"})
            QCOMPARE(built.json()["resources"].item(0)[key], ours["resources"].item(0)[key]);
    }
};

PW_REGISTER_TEST(AzureProgramTest)

} // namespace pw::test

#include "AzureProgramTest.moc"
