#include "base/Json.h"
#include "base/Text.h"
#include "cli/CallScript.h"
#include "support/Cases.h"

namespace pw::test {
namespace {

/// What a script that was written against the released reply would miss in today's. Additions are no loss.
QStringList lossesBetween(const Value &released, const Value &today)
{
    QStringList losses;
    for (const char *key : {"status", "code"}) {
        if (released[key] != today[key])
            losses << QString("The %1 was %2 and is %3.").arg(key, released[key].display(), today[key].display());
    }
    for (const auto &[path, types] : released["fields"].map()) {
        const QStringList before = types.string().split(u' ');
        const QStringList now = today["fields"][path].string().split(u' ');
        const auto isOld = [&](const QString &type) { return before.contains(type); };
        if (today["fields"][path].isAbsent())
            losses << path + " is gone.";
        else if (types != "null" && !std::ranges::all_of(now, isOld))
            losses << QString("%1 was %2 and is %3.").arg(path, types.string(), now.join(u' '));
    }
    for (const Value &flag : released["flags"].list()) {
        if (std::ranges::count(today["flags"].list(), flag) == 0)
            losses << flag.string() + " is gone.";
    }
    return losses;
}

} // namespace

/// Holds today's command line to the record of a released one. tests/saved/README.md says how to make a record.
class ReleasedInterfaceTest : public QObject {
    Q_OBJECT

private slots:
    void commandsKeepTheirFlags_data()
    {
        CallScript script(m_program, m_release);
        QStringList commands;
        for (const Value &each : isRecording() ? List() : casesIn(m_release + "/commands.jsonl"))
            commands << each["command"].string();
        List described;
        for (const QString &command : isRecording() ? script.commands() : commands)
            described.push_back(script.describe(command));
        addRows("commands.jsonl", described);
    }

    void commandsKeepTheirFlags() { verifyRow(); }

    void offlineRepliesKeepTheirForm_data()
    {
        addRows("offline.jsonl", CallScript(m_program, m_release).run("offline.txt"));
    }

    void offlineRepliesKeepTheirForm() { verifyRow(); }

    void azureRepliesKeepTheirForm_data() { addRows("azure.jsonl", CallScript(m_program, m_release).run("azure.txt")); }

    void azureRepliesKeepTheirForm() { verifyRow(); }

    void clusterRepliesKeepTheirForm_data()
    {
        PW_NEED(LabCluster::programs(), "kube-apiserver");
        PW_NEED(toolPath("helm3/bin/helm"), "Helm 3");
        LabCluster cluster;
        QCOMPARE(cluster.start(), "");
        addRows("cluster.jsonl", CallScript(m_program, m_release).runIn(cluster, "cluster.txt"));
    }

    void clusterRepliesKeepTheirForm() { verifyRow(); }

    void rulesKeepTheirIds_data()
    {
        const QStringList ids = CallScript(m_program, m_release).ruleIds();
        QTest::addColumn<bool>("exists");
        for (const QString &id : recorded("rules.txt", ids))
            QTest::newRow(qPrintable(id)) << ids.contains(id);
    }

    void rulesKeepTheirIds()
    {
        QFETCH(bool, exists);
        QVERIFY(exists);
    }

    void aRemovalOrANewTypeIsALossAndAnAdditionIsNot()
    {
        const Value released = yaml("{status: 2, flags: [-f, -o], fields: {a: string, b: number, c: 'null'}}");
        const Value today = yaml("{status: 1, flags: [-f, -x], fields: {a: number, c: string, d: string}}");
        QCOMPARE(
            lossesBetween(released, today),
            (QStringList{"The status was 2 and is 1.", "a was string and is number.", "b is gone.", "-o is gone."}));
    }

private:
    [[nodiscard]] bool isRecording() const { return m_program != cliPath(); }

    /// The lines of a file of the record. A recording writes the file from `now` if it is not there yet.
    [[nodiscard]] QStringList recorded(const QString &name, const QStringList &now) const
    {
        if (QFile file(m_release + u'/' + name); isRecording() && file.open(QIODevice::NewOnly))
            file.write(now.join(u'\n').toUtf8() + '\n');
        return QString::fromUtf8(contentsOf(m_release + u'/' + name)).trimmed().split(u'\n');
    }

    void addRows(const QString &name, const List &replies) const
    {
        QStringList lines;
        for (const Value &reply : replies)
            lines << toJson(reply);
        QTest::addColumn<Value>("released");
        QTest::addColumn<Value>("today");
        for (int index = 0; const QString &line : recorded(name, lines)) {
            const Value released = parseJson(line.toUtf8()).value();
            QTest::addRow("%d %s", index + 1, qPrintable(released["call"].string()))
                << released << Value(replies).item(index);
            ++index;
        }
    }

    static void verifyRow()
    {
        QFETCH(Value, released);
        QFETCH(Value, today);
        QCOMPARE(today["call"], released["call"]);
        const QStringList losses = lossesBetween(released, today);
        QVERIFY2(losses.isEmpty(), qPrintable(losses.join(u'\n')));
    }

    QString m_program = qEnvironmentVariable("PODWRIGHT_RECORD_FROM", cliPath());
    QString m_release = PODWRIGHT_SOURCE_DIR "/tests/saved/c926db8";
};

PW_REGISTER_TEST(ReleasedInterfaceTest)

} // namespace pw::test

#include "ReleasedInterfaceTest.moc"
