#include "support/Fixtures.h"

namespace pw::test {

class ArgumentsTest : public QObject {
    Q_OBJECT

    /// Two spaces in a row stand for an empty argument.
    static Outcome run(const QString &line)
    {
        const Folder folder;
        folder.write("v.yaml", minimalValues());
        for (const char *name : {"a", "-b", "=c", "-f=d", "--e=", "check", "++", "[a,b]", "größe"})
            folder.write(QString::fromUtf8(name), "from: '" + QByteArray(name) + "'\n");
        return runCli(line.split(u' '), folder, "from: input\n");
    }

private slots:
    void aValueArrivesAsItWasTyped_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("from");
        const auto row = [](const char *line, const char *from) { QTest::newRow(line) << line << from; };
        row("export -f a -o json", "a");
        row("export -fa -ojson", "a");
        row("export -f=a -o=json", "a");
        row("export --f a --output=json", "a");
        row("export -f - -o json", "input");
        row("export -f -b -o json", "-b");
        row("export -f =c -o json", "=c");
        row("export -f==c -o json", "=c");
        row("export -f -f=d -o json", "-f=d");
        row("export -f --e= -o json", "--e=");
        row("export --values=--e= -o json", "--e=");
        row("export -f ++ -o json", "++");
        row("export -f [a,b] -o json", "[a,b]");
        row("export -f größe -o text -o json --", "größe");
        row("export --values a -f ++ --values -b -o json", "-b");
        row("export --namespace= -f a -o json", "a");
        row("export --namespace  -f a -o json", "a");
        row("-f check -o json export", "check");
        row("-f check export -f a -o json", "a");
        row("-f a -o json -- export", "a");
    }

    void aValueArrivesAsItWasTyped()
    {
        QFETCH(QString, line);
        QFETCH(QString, from);
        const Outcome outcome = run(line);
        QVERIFY2(outcome.status == 0, outcome.err);
        QCOMPARE(outcome.json()["values"]["from"].string(), from);
    }

    void aLineIsAccepted_data()
    {
        QTest::addColumn<QString>("line");
        for (const char *line :
             {"unset check from", "unset ++ from", "unset [a,b] from", "unset -- -b from", "-- unset -b from",
              "unset a -o json from", "completion -o json bash", "completion -- bash", "--help check", "preview -h",
              "preview pod -h", "help", "version", "--version"})
            QTest::newRow(line) << line;
    }

    void aLineIsAccepted()
    {
        QFETCH(QString, line);
        const Outcome outcome = run(line);
        QVERIFY2(outcome.status == 0, outcome.err);
    }

    void aMistakeIsNamed_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("message");
        const auto row = [](const char *line, const char *message) { QTest::newRow(line) << line << message; };
        row("check --bogus=1 -o json", "There is no option --bogus.");
        row("--skipped check -o json", "There is no option --skipped.");
        row("check -o json -f", "-f needs a value.");
        row("deploy --yes=false -o json", "--yes takes no value.");
        row("chek -o json", "There is no command “chek”.");
        row("bogus check -o json", "There is no command “bogus”.");
        row("completion tcsh -o json", "completion needs one of: bash, zsh, fish.");
        row("rules -o json check", "Usage: podwright-cli rules [options].");
    }

    void aMistakeIsNamed()
    {
        QFETCH(QString, line);
        QFETCH(QString, message);
        const Outcome outcome = run(line);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.json()["error"]["code"], "usage");
        QCOMPARE(outcome.json()["error"]["message"].string(), message);
    }

    void aValueThatLooksLikeAnOutputFormatIsNone()
    {
        const Outcome outcome = run("check --bogus -f -ojson");
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.out, "");
    }
};

PW_REGISTER_TEST(ArgumentsTest)

} // namespace pw::test

#include "ArgumentsTest.moc"
