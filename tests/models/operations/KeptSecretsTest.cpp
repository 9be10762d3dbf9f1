#include "operations/KeptSecrets.h"
#include "support/ArmStandIn.h"
#include "support/Fixtures.h"
#include "support/StandInPrograms.h"

namespace pw::test {

/// A mask in the values stands for the deployed secret, and is never deployed itself.
class KeptSecretsTest : public QObject {
    Q_OBJECT

private slots:
    void aMaskFindsItsSecret_data()
    {
        QTest::addColumn<QString>("deployed");
        QTest::addColumn<QString>("masked");
        QTest::addColumn<QString>("kept");
        const QString two = "env: [{name: A_TOKEN, value: one}, {name: B_TOKEN, value: two}]";
        const QString proxy = "proxy: 'http://bob:pw1@a.invalid'";
        const QString patches =
            "p: [{selector: a, env: [{name: A_TOKEN, value: %1}]}, {selector: %3, env: [{name: A_TOKEN, value: %2}]}]";
        QTest::newRow("variables that have moved")
            << two << "env: [{name: B_TOKEN, value: 'MASK'}, {name: X, value: x}]"
            << "env: [{name: B_TOKEN, value: two}, {name: X, value: x}]";
        QTest::newRow("a renamed variable") << two << "env: [{name: C_TOKEN, value: 'MASK'}]"
                                            << "";
        QTest::newRow("in a URL") << proxy << "proxy: 'http://bob:MASK@a.invalid'" << proxy;
        QTest::newRow("a URL of another host") << proxy << "proxy: 'http://bob:MASK@b.invalid'"
                                               << "";
        QTest::newRow("namesakes in two patches")
            << patches.arg("one", "two", "b") << "p: [{selector: b, env: [{name: A_TOKEN, value: 'MASK'}]}]"
            << "p: [{selector: b, env: [{name: A_TOKEN, value: two}]}]";
        QTest::newRow("twins that stay") << patches.arg("one", "two", "a") << patches.arg("'MASK'", "'MASK'", "a")
                                         << patches.arg("one", "two", "a");
        QTest::newRow("one of twins") << patches.arg("one", "two", "a")
                                      << "p: [{selector: a, env: [{name: A_TOKEN, value: 'MASK'}]}]"
                                      << "";
        QTest::newRow("migrated values") << "anyscaleCliToken: abc"
                                         << "global: {auth: {anyscaleCliToken: 'MASK'}}"
                                         << "global: {auth: {anyscaleCliToken: abc}}";
        QTest::newRow("a mask that was deployed") << "anyscaleCliToken: 'MASK'"
                                                  << "anyscaleCliToken: 'MASK'"
                                                  << "";
        QTest::newRow("no secret there") << "region: west"
                                         << "region: 'MASK'"
                                         << "";
        QTest::newRow("an ornament") << "{}"
                                     << "banner: 'MASK**'"
                                     << "banner: '**********'";
    }

    void aMaskFindsItsSecret()
    {
        QFETCH(QString, deployed);
        QFETCH(QString, masked);
        QFETCH(QString, kept);
        const auto parsed = [](QString text) { return yaml(text.replace("MASK", "********").toUtf8()); };
        const Result<Value> result = withKeptSecrets(parsed(masked), parsed(deployed));
        QCOMPARE(result ? *result : Value(result.error().code), kept.isEmpty() ? Value("masked-value") : parsed(kept));
    }

    void theExtensionKeepsItsSecretAndItsCloudResource()
    {
        const StandInPrograms programs;
        ArmStandIn azure;
        const Folder folder;
        folder.write("values.yaml", minimalValues("azure"));
        folder.write("podwright.yaml", "formatVersion: 2\nenvironments: {prod: {values: [values.yaml]}}\n");
        const auto deploy = [&](const QString &more) {
            const QString line =
                "deploy --project podwright.yaml --yes -o json --target aks-extension --aks-cluster aks-west " + more;
            return runCli(line.split(u' ') << "--arm-endpoint" << azure.url(), folder).json()["error"]["code"].string();
        };
        const QString masked = "--set global.auth.anyscaleCliToken=********";
        QCOMPARE(deploy(masked), "masked-value");
        QCOMPARE(deploy("--set global.auth.anyscaleCliToken=aph0_planted"), "");
        QCOMPARE(deploy(masked + ",operator.replicas=2"), "");
        azure.visit([](ArmWorld &world) { QCOMPARE(world.secrets["global.auth.anyscaleCliToken"], "aph0_planted"); });

        const QString other = "cldrsrc_z9z9n2xq9bdm5tvh3rj8fzc6pe";
        const auto servedId = [&] {
            return azure
                .object(ArmStandIn::extensionId)["properties"]["configurationSettings"]["global.cloudDeploymentId"]
                .string();
        };
        QCOMPARE(deploy("--set global.cloudDeploymentId=" + other), "replaces-cloud-resource");
        QVERIFY(servedId() != other);
        QCOMPARE(deploy("--replace-cloud-resource --set global.cloudDeploymentId=" + other), "");
        QCOMPARE(servedId(), other);
    }
};

PW_REGISTER_TEST(KeptSecretsTest)

} // namespace pw::test

#include "KeptSecretsTest.moc"
