#include "support/Fixtures.h"

namespace pw::test {

/// --env, check, fleet and report on a project of environments, with no cluster.
class EnvironmentCommandsTest : public QObject {
    Q_OBJECT

    struct TwoEnvironments {
        TwoEnvironments()
        {
            folder.write("base.yaml", minimalValues());
            folder.write("dev.yaml", "operator: {replicas: 1}\n");
            folder.write("prod.yaml",
                         "workloads: {instanceTypes: {additional: {big: {resources: {CPU: 30, memory: 99Gi}}}}}\n");
            setProject({});
        }

        void setProject(const QByteArray &more) const
        {
            folder.write("podwright.yaml", "formatVersion: 2\nvalues: [base.yaml]\nenvironments:\n"
                                           "  dev: {values: [dev.yaml], chartVersion: 1.8.0}\n"
                                           "  prod:\n    values: [prod.yaml]\n"
                                               + more);
        }

        Outcome run(const QStringList &arguments) const
        {
            return runCli(arguments + QStringList{"--project", "podwright.yaml"}, folder);
        }

        void commit() const
        {
            for (const char *line : {"init -q", "add .", "-c user.name=t -c user.email=t@example.com commit -qm t"})
                QCOMPARE(runProgram("git", QString(line).split(u' '), folder).status, 0);
        }

        Folder folder;
    };

    static QString findingsIn(const Outcome &outcome)
    {
        QStringList found;
        const Value reply = outcome.json();
        for (const Value &finding : reply["findings"].list())
            found << finding["rule"].string() + u'@'
                         + (finding["environment"].isNull() ? "all" : finding["environment"].string());
        return found.join(u' ');
    }

private slots:
    void aCommandThatNeedsOneEnvironmentSaysSo()
    {
        const TwoEnvironments project;
        for (const char *command : {"render", "export", "plan", "status", "history", "pools", "fit"}) {
            const Outcome outcome = project.run({command});
            QVERIFY2(outcome.status == 2, command);
            PW_VERIFY_CONTAINS(
                outcome.err,
                "podwright.yaml:3: The project has several environments. Choose one with --env: dev, prod.");
        }
        const Outcome unknown = project.run({"render", "--env", "Prod", "-o", "json"});
        QCOMPARE(unknown.status, 2);
        PW_VERIFY_CONTAINS(unknown.err, "podwright.yaml:3: The project has no environment “Prod”. Did you mean prod?");
        QCOMPARE(unknown.json()["error"]["line"], 3);
        QCOMPARE(runCli({"check", "-f", "base.yaml", "--env", "dev"}, project.folder).status, 2);
        PW_VERIFY_CONTAINS(project.run({"render", "--env", "prod"}).out, "big");
        QVERIFY(!project.run({"render", "--env", "dev"}).out.contains("big"));
    }

    void aMissingFileStopsOnlyItsEnvironment()
    {
        const TwoEnvironments project;
        QFile::remove(project.folder.path("prod.yaml"));
        const Outcome all = project.run({"check"});
        QCOMPARE(all.status, 2);
        PW_VERIFY_CONTAINS(all.err, "podwright.yaml:6: prod.yaml: The file cannot be opened");
        QCOMPARE(project.run({"check", "--env", "dev"}).status, 0);
    }

    void checkNamesTheEnvironmentOfEachFinding()
    {
        const TwoEnvironments project;
        QCOMPARE(findingsIn(project.run({"check", "-o", "json"})), "");
        project.folder.write("base.yaml", minimalValues() + "nonsense: 1\n");
        project.folder.write("dev.yaml", "Operator: {replicas: 1}\n");
        project.setProject("    targt: {kind: helm}\n");
        QCOMPARE(findingsIn(project.run({"check", "-o", "json"})), "unknown-key@all project-key@all key-case@dev");
        QCOMPARE(findingsIn(project.run({"check", "--env", "prod", "-o", "json"})), "unknown-key@prod project-key@all");
        PW_VERIFY_CONTAINS(project.run({"check"}).out, "podwright.yaml:7:5: warning: Podwright does not read “targt”");
        PW_VERIFY_CONTAINS(project.run({"check", "-o", "sarif"}).out, "(dev) ");
        QCOMPARE(findingsIn(project.run({"check", "--fix", "-o", "json"})), "unknown-key@all project-key@all");
        QCOMPARE(project.folder.read("dev.yaml"), "operator: {replicas: 1}\n");
    }

    void aMisspeltTargetNeverReachesTheCurrentContext()
    {
        const TwoEnvironments project;
        for (const char *slip :
             {"    targt: {kind: helm, context: prod}\n", "    target: {kind: helm, contxt: prod}\n"}) {
            project.setProject(slip);
            const Outcome outcome = project.run({"deploy", "--env", "prod", "--yes"});
            QCOMPARE(outcome.status, 2);
            PW_VERIFY_CONTAINS(outcome.err, "podwright.yaml:7: Podwright does not read");
        }
    }

    void fleetHasARowForEach()
    {
        const TwoEnvironments project;
        project.folder.write("dev.yaml", "global: {cloudProvider: asure}\n");
        const Outcome outcome = project.run({"fleet", "-o", "json"});
        QCOMPARE(outcome.status, 0);
        const Value rows = outcome.json()["environments"];
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows.item(0)["errors"], 1);
        QVERIFY(!rows.item(0)["instanceTypes"].holds("big") && rows.item(1)["instanceTypes"].holds("big"));
        QCOMPARE(rows.item(1)["name"], "prod");
        QCOMPARE(rows.item(1)["provider"], "aws");
        QVERIFY(rows.item(1)["live"].isNull());
        PW_VERIFY_CONTAINS(project.run({"fleet"}).out, "\nprod         aws       eu-west-1  1.8.0");
        const Value unaimed = project.run({"fleet", "--live", "-o", "json"}).json()["environments"].item(0)["live"];
        PW_VERIFY_CONTAINS(unaimed["error"].string(), "names no cluster");
        QVERIFY(unaimed["ready"].isNull());
    }

    void reportComparesWithAnotherEnvironmentOrChartVersion()
    {
        const TwoEnvironments project;
        const Outcome outcome = project.run({"report", "--env", "prod", "--against-env", "dev"});
        QCOMPARE(outcome.status, 0);
        PW_VERIFY_CONTAINS(outcome.out, "big");
        QCOMPARE(project.run({"report", "--env", "prod", "--against-env", "qa"}).status, 2);
        QCOMPARE(project.run({"report", "--env", "prod", "--against-env", "dev", "--against-git", "HEAD"}).status, 2);
        const Value older =
            project.run({"report", "--env", "dev", "--against-chart-version", "1.7.2", "-o", "json"}).json();
        QCOMPARE(older["against"]["chartVersion"], "1.7.2");
    }

    void reportComparesWithACommit()
    {
        const TwoEnvironments project;
        const QStringList line{"report", "--env", "dev", "--against-git", "HEAD"};
        PW_VERIFY_CONTAINS(project.run(line).err, "not a git repository");
        project.commit();
        PW_VERIFY_CONTAINS(project.run(line).out, "No changes");

        project.folder.write("renamed.yaml", "operator: {replicas: 7}\n");
        QFile::remove(project.folder.path("dev.yaml"));
        project.folder.write("podwright.yaml",
                             project.folder.read("podwright.yaml").replace("dev.yaml", "renamed.yaml"));
        PW_VERIFY_CONTAINS(project.run(line).out, "operator.replicas");
        const Outcome ofFiles =
            runCli({"report", "-f", "base.yaml", "-f", "renamed.yaml", "--against-git", "HEAD"}, project.folder);
        PW_VERIFY_CONTAINS(ofFiles.out, "operator.replicas");
        for (const char *ref : {"nowhere", "--output=made"}) {
            const Outcome unknown = project.run({"report", "--env", "dev", "--against-git=" + QString(ref)});
            QCOMPARE(unknown.status, 2);
            PW_VERIFY_CONTAINS(unknown.err, "has no commit");
        }
    }
};

PW_REGISTER_TEST(EnvironmentCommandsTest)

} // namespace pw::test

#include "EnvironmentCommandsTest.moc"
