#include "base/Json.h"
#include "operations/azure/Extension.h"
#include "project/Draft.h"
#include "project/convert/FlatSettings.h"
#include "support/Fixtures.h"
#include "yaml/WholeYaml.h"
#include "yaml/YamlWriter.h"

#include <QCryptographicHash>

namespace pw::test {

class CredentialsTest : public QObject {
    Q_OBJECT

private slots:
    void aVariableIsMaskedInEveryForm_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("shown");
        const auto row = [](const char *name, const QString &value, const QString &shown) {
            QTest::addRow("%s %s", name, qPrintable(shown.left(40))) << name << value << shown;
        };
        const QString generated = QString("a1B2").repeated(9);
        for (const char *name :
             {"HF_TOKEN", "AWS_SECRET_ACCESS_KEY", "PGPASSWORD", "WANDB_API_KEY", "DB_PASS", "MYSQL_PWD",
              "AZURE_CLIENT_SECRET", "Authorization", "apiKey", "GITHUB_PAT", "TOKEN_2"})
            row(name, "plain", "********");
        row("DB_PASSWORD", "it's \"a\", {b} #c", "********");
        row("SECRET_KEY", "/Xk3/" + generated, "********");
        row("HF_TOKEN_PROD", generated, "********");
        row("WANDB_KEY", generated, "********");
        row("ANY", "hf_" + generated, "********");
        row("HTTPS_PROXY", "http://bob:p@ss@proxy.test:3128", "http://bob:********@proxy.test:3128");
        row("REDIS", "redis://:pw@redis:6379/0", "redis://:********@redis:6379/0");
        row("INDEX", "git+https://" + generated + "@git.test/a", "git+https://********@git.test/a");
        row("DATA", "https://a.test/b?sv=2024&sig=x%2By&se=1", "https://a.test/b?sv=2024&sig=********&se=1");
        row("STORE", "AccountName=a;AccountKey=eHl6==;Suffix=b", "AccountName=a;AccountKey=********;Suffix=b");
        row("FLAGS", "--port=80 --db-password=pw", "--port=80 --db-password=********");
        row("ALERTS", "https://hooks.slack.com/services/T0/B0/" + generated,
            "https://hooks.slack.com/services/********");

        for (const auto &[name, value] : std::initializer_list<std::pair<const char *, QString>>{
                 {"TOKENIZERS_PARALLELISM", "false"},
                 {"MAX_TOKENS", "4096"},
                 {"EOS_TOKEN", "[END]"},
                 {"USE_TOKEN", "true"},
                 {"HF_TOKEN", "$(FROM_SECRET)"},
                 {"HF_TOKEN", "<your token>"},
                 {"HF_TOKEN_PATH", "tokens/hf"},
                 {"TOKEN_URL", "https://login.test/oauth2/token"},
                 {"SECRET_NAME", "db-login"},
                 {"IMAGE_PULL_SECRET", "regcred"},
                 {"GOOGLE_APPLICATION_CREDENTIALS", "/var/run/Keys/key.json"},
                 {"DB_SECRET", "arn:aws:secretsmanager:us-west-2:1:secret:db"},
                 {"AWS_ACCESS_KEY_ID", generated},
                 {"SSH_PUBLIC_KEY", generated},
                 {"GIT_COMMIT", generated},
                 {"TOPOLOGY_KEY", "topology.kubernetes.io/zone"},
                 {"RAY_AUTH_MODE", "token"},
                 {"PROXY_BYPASS", "internal"},
                 {"PWD", "work"},
                 {"HTTPS_PROXY", "http://bob:$(PASSWORD)@proxy.test"},
                 {"BUCKET", "abfss://" + generated + "@account.dfs.core.windows.net"},
                 {"REPOSITORY", "ssh://git@git.test:22/a"},
                 {"IMAGE", "docker://ray:2.9@sha256:" + generated},
                 {"SELECTOR", "example.com/token=a,key=gpu"},
             })
            row(name, value, value);
    }

    void aVariableIsMaskedInEveryForm()
    {
        QFETCH(QString, name);
        QFETCH(QString, value);
        QFETCH(QString, shown);
        const auto envWith = [&](const QString &text) -> Value {
            return Map{{"env", List{Map{{"name", name}, {"value", text}}, Map{{"name", "B"}, {"value", "b"}}}}};
        };
        const Value env = envWith(value);
        // It has learnt nothing, like one that meets a hand edit in a live object.
        const Redactor redactor = Redactor::of(QStringList());
        QCOMPARE(redactor.masked(env), envWith(shown));
        QCOMPARE(Redactor::of(env).masked(envWith(shown)), envWith(shown));
        for (const QString &text : {toYaml(env), emitYaml(env), toFlowYaml(env), toJson(env)}) {
            QCOMPARE(yaml(redactor.maskedYaml(text.toUtf8())), envWith(shown));
            const auto unquoted = [](QString masked) { return masked.remove(u'"').remove(u'\''); };
            QCOMPARE(unquoted(redactor.masked(text)), unquoted(redactor.maskedYaml(text.toUtf8())));
            QCOMPARE(Redactor::secretRanges(text.toUtf8()).empty(), shown == value);
            QCOMPARE(Redactor::revealing().masked(text), text);
        }
        for (const Value &values : {env, envWith(shown)})
            QCOMPARE(ExtensionSettings::from(values).secret.keys(),
                     shown == value ? QStringList() : QStringList{"env[0].value"});
    }

    void aMessageThatQuotesJsonIsMasked()
    {
        const QString patch = toJson(yaml("env: [{name: A_TOKEN, value: '%1'}]"));
        const QString message = "cannot patch: " + toJson(patch);
        QCOMPARE(Redactor::of(QStringList()).masked(message.arg("plain")), message.arg("********"));
    }

    void onlyAnUnusualSecretIsSoughtElsewhere()
    {
        const Value values =
            yaml("{image: postgres, vars: {DB_PASSWORD: postgres, A_TOKEN: x9-made-up}, note: x9-made-up}");
        const Redactor redactor = Redactor::of(values);
        QCOMPARE(yaml(redactor.maskedYaml(toYaml(values).toUtf8())), redactor.masked(values));
        QCOMPARE(redactor.masked(values),
                 yaml("{image: postgres, vars: {DB_PASSWORD: '********', A_TOKEN: '********'}, note: '********'}"));
    }

    void aVariableThatLeavesTheExtensionLosesItsProtectedValue()
    {
        const Value values = yaml("operator: {container: {additionalEnv: [{name: A_TOKEN, value: plain}]}}");
        const Extension present{.settings = ExtensionSettings::from(values).open};
        const QString key = "operator.container.additionalEnv[0].value";
        QCOMPARE(staleSecretKeys(present, present.settings, false), QStringList());
        for (const Map &wanted :
             {Map(), present.settings.with(key, "open"), present.settings.with(key.chopped(5) + "name", "B")})
            QCOMPARE(staleSecretKeys(present, wanted, false), QStringList{key});
    }

    void aDraftStoresNoneAndComesBackWhole()
    {
        const Folder folder;
        const QByteArray saved = "env: [{name: A_TOKEN, value: plain}, {name: B, value: 'http://u:plain@h'}]\n"
                                 "anyscaleCliToken: aph0_made-up\n";
        const QString file = folder.write("values.yaml", saved);
        Draft draft{.onDisk = {{file, {saved}}}};
        draft.project.shared.files << file;
        draft.project.takeSources({{.name = file, .text = {saved + "more: 1\n"}}});
        PW_VERIFY_OK(draft.write(folder.path()));
        QVERIFY2(!folder.read("draft.json").contains("plain"), folder.read("draft.json"));
        QCOMPARE(Draft::read(folder.path()).value().project.sources.front().text.utf8, saved + "more: 1\n");

        // As c926db8 writes it: only the chart's own key is taken out, and counted in the fingerprint.
        const QByteArray frame = QByteArray(saved).replace("aph0_made-up", QByteArray(1, '\0'));
        const QString text = QByteArray(saved).replace("aph0_made-up", "<secret-on-disk-0>") + "more: 1\n";
        const Map released{
            {"layers", List{Map{{"name", file}, {"encoding", 0}, {"text", text}}}},
            {"fingerprint", QString(QCryptographicHash::hash(frame, QCryptographicHash::Sha256).toHex())},
            {"secretsOnDisk", 1}};
        folder.write("draft.json", toJson(released).toUtf8());
        QCOMPARE(Draft::read(folder.path()).value().project.sources.front().text.utf8, saved + "more: 1\n");
    }

    void anAnchorABlockAndAKeyAreMaskedInTheText()
    {
        const QByteArray text =
            "a: &a one-1-made-up\nenv:\n- {value: *a, name: A_TOKEN}\n- name: B_SECRET\n  value: |\n    two\n"
            "    three\n- name: C\n  value: |\n    -----BEGIN PRIVATE KEY-----\n    four\n    five\n"
            "    -----END PRIVATE KEY-----\n# - {name: D_TOKEN, value: six}\n";
        const QByteArray masked = Redactor::of(QStringList()).maskedYaml(text);
        for (const char *secret : {"one", "two", "three", "four", "five", "six"})
            QVERIFY2(!masked.contains(secret), masked);
        QCOMPARE(yaml(masked), Redactor::of(yaml(text)).masked(yaml(text)));
    }
};

PW_REGISTER_TEST(CredentialsTest)

} // namespace pw::test

#include "CredentialsTest.moc"
