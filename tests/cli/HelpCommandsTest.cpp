#include "support/Fixtures.h"

namespace pw::test {

class HelpCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void bashCompletes_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QByteArray>("offered");
        QTest::newRow("a command") << "prev" << QByteArray("preview");
        QTest::newRow("its second word") << "preview ing" << QByteArray("ingress");
        QTest::newRow("an option") << "preview pod -f a.yaml --inst" << QByteArray("--instance-type");
        QTest::newRow("an output format") << "check -o s" << QByteArray("sarif");
        QTest::newRow("an option's choices") << "report --format ''" << QByteArray("html markdown");
        QTest::newRow("nothing, so that bash offers files") << "check -f ''" << QByteArray();
    }

    void bashCompletes()
    {
        QFETCH(QString, typed);
        QFETCH(QByteArray, offered);
        const Folder folder;
        folder.write("completion", runCli({"completion", "bash"}, folder).out);
        const QString script = ". ./completion; COMP_WORDS=(podwright-cli %1); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); "
                               "_podwright_cli; echo \"${COMPREPLY[*]}\"";
        QCOMPARE(runProgram("bash", {"-c", script.arg(typed)}, folder).out.trimmed(), offered);
    }

    void theManualHasEveryCommand()
    {
        const Folder folder;
        const QByteArray manual = runCli({"manual"}, folder).out.replace("\\-", "-");
        const QStringList lines = QString(runCli({"--help"}, folder).out).split(u'\n').filter("  ");
        QVERIFY(lines.size() > 15);
        for (const QString &line : lines)
            PW_VERIFY_CONTAINS(manual, ".SS \\&" + line.trimmed().section("  ", 0, 0));
    }
};

PW_REGISTER_TEST(HelpCommandsTest)

} // namespace pw::test

#include "HelpCommandsTest.moc"
