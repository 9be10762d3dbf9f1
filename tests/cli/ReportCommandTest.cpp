#include "support/Fixtures.h"

namespace pw::test {

class ReportCommandTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_folder.write("old.yaml", contentsOf(":/samples/aks.yaml"));
        m_folder.write("new.yaml", contentsOf(":/samples/aks.yaml").replace("CPU: 14", "CPU: 16"));
        m_folder.write("pools.yaml", contentsOf(":/samples/aks-pools.yaml"));
        m_folder.write("project.yaml", "formatVersion: 1\nvalues: [old.yaml]\nset: [operator.replicas=3]\n");
        m_folder.write("broken.yaml", "a: [\n");
    }

    void bothFormatsGoToStandardOutput()
    {
        const Outcome html = run("-f new.yaml --against old.yaml --nodes pools.yaml --format html");
        QCOMPARE(html.status, 0);
        QVERIFY(html.out.startsWith("<!DOCTYPE html>"));
        PW_VERIFY_CONTAINS(html.out, "Does not fit.");
        PW_VERIFY_CONTAINS(run("-f new.yaml --against old.yaml --format markdown").out,
                           "| 14CPU-52GB | `resources.CPU` | `14` | `16` |");
    }

    void setFlagsBelongToOneSide()
    {
        const auto replicas = [&](const QString &line) {
            const Value row = run(line + " -o json").json()["changes"]["settings"].item(0);
            return row["before"].string() + u'>' + row["after"].string();
        };
        QCOMPARE(replicas("-f old.yaml --set operator.replicas=2 --against old.yaml"), "1>2");
        QCOMPARE(replicas("-f old.yaml --against old.yaml --against-set operator.replicas=2"), "2>1");
        QCOMPARE(replicas("-f old.yaml --against project.yaml"), "3>1");
        QCOMPARE(replicas("--project project.yaml --against old.yaml"), ">");
    }

    void badInputHasItsExitStatus()
    {
        QCOMPARE(run("-f new.yaml").status, 2);
        QCOMPARE(run("-f new.yaml --against old.yaml --format pdf").status, 2);
        QCOMPARE(run("-f new.yaml --against missing.yaml").status, 2);
        QCOMPARE(run("-f - --against -").status, 2);
        const Outcome broken = run("-f new.yaml --against broken.yaml");
        QCOMPARE(broken.status, 1);
        PW_VERIFY_CONTAINS(broken.err, "broken.yaml:");
    }

private:
    [[nodiscard]] Outcome run(const QString &line) const { return runCli(("report " + line).split(u' '), m_folder); }

    Folder m_folder;
};

PW_REGISTER_TEST(ReportCommandTest)

} // namespace pw::test

#include "ReportCommandTest.moc"
