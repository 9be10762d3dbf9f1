#include "project/Files.h"
#include "support/Fixtures.h"

#include <QDir>
#include <QProcess>
#include <sys/stat.h>
#include <unistd.h>

namespace pw::test {

class FixCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void aGuessIsShownWithItsEffectAndTakenOnlyByName()
    {
        const Folder folder;
        const QByteArray text =
            minimalValues() + "_patches:\n- {kind: Pod, patch: [{op: add, path: /spec/hostNetwork, value: true}]}\n";
        folder.write("values.yaml", text);
        const Outcome fixed = runCli({"check", "-f", "values.yaml", "--fix"}, folder);
        QCOMPARE(folder.read("values.yaml"), text);
        PW_VERIFY_CONTAINS(fixed.err, "--suggest");

        const Value reply = runCli({"check", "-f", "values.yaml", "--suggest", "-o", "json"}, folder).json();
        QCOMPARE(reply["findings"].item(0)["fixable"], Value(false));
        QCOMPARE(reply["findings"].item(0)["suggestion"], "Rename to patches");
        QCOMPARE(reply["suggestions"].item(0)["effect"].item(0)["place"], "spec.hostNetwork");
        PW_VERIFY_CONTAINS(runCli({"check", "-f", "values.yaml", "--suggest"}, folder).out, "--accept _patches");

        QCOMPARE(runCli({"check", "-f", "values.yaml", "--accept", "other"}, folder).status, 2);
        QCOMPARE(runCli({"check", "-f", "values.yaml", "--accept", "_patches", "--strict"}, folder).status, 0);
        QCOMPARE(folder.read("values.yaml"), QByteArray(text).replace("_patches", "patches"));
    }

    void editsAtTheSameTimeAllLand()
    {
        constexpr int writers = 8;
        const Folder folder;
        const QString file = folder.write("values.yaml", minimalValues());
        std::array<QProcess, writers> processes;
        for (int index = 0; QProcess & process : processes)
            process.start(cliPath(), {"set", file, QString("operator.labels.l%1=x").arg(index++)});
        for (QProcess &process : processes)
            QVERIFY(process.waitForFinished() && process.exitCode() == 0);
        QCOMPARE(yaml(folder.read("values.yaml"))["operator"]["labels"].size(), writers);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"values.yaml"});
    }

    void aChangeToAFileThatHasMovedOnFails()
    {
        const Folder folder;
        const ValuesSource read = readLayer(folder.write("values.yaml", "a: 1\n")).value();
        folder.write("values.yaml", "a: 2\n");
        QVERIFY(!saveChange(read, {"a: 1\nb: 1\n"}));
        QCOMPARE(folder.read("values.yaml"), "a: 2\n");
    }

    void savingKeepsOwnerAndGroup()
    {
        const Folder folder;
        const QByteArray file = folder.write("values.yaml", minimalValues()).toLocal8Bit();
        std::array<gid_t, 64> groups{};
        const bool isRoot = ::geteuid() == 0;
        const int count = std::max(::getgroups(groups.size(), groups.data()), 0);
        const auto *const other =
            std::find_if(groups.begin(), groups.begin() + count, [](gid_t each) { return each != ::getegid(); });
        if (!isRoot && other == groups.begin() + count)
            QSKIP("This user can give a file neither another owner nor another group");
        const uid_t owner = isRoot ? 1234 : ::geteuid();
        const gid_t group = isRoot ? 1234 : *other;
        QCOMPARE(::chown(file, owner, group), 0);
        QCOMPARE(runCli({"set", file, "operator.replicas=2"}, folder).status, 0);
        struct stat saved {};
        QCOMPARE(::stat(file, &saved), 0);
        QCOMPARE(saved.st_uid, owner);
        QCOMPARE(saved.st_gid, group);
    }
};

PW_REGISTER_TEST(FixCommandsTest)

} // namespace pw::test

#include "FixCommandsTest.moc"
