#include "support/Fixtures.h"

namespace pw::test {

/// Files that released versions wrote must keep their meaning.
class SavedFilesTest : public QObject {
    Q_OBJECT

private slots:
    void aProjectOfFormatOneOpens()
    {
        const Value checked = run({"check", "--project", saved("podwright.yaml")});
        QCOMPARE(checked["chartVersion"], Value("1.8.0"));
        QCOMPARE(checked["findings"], Value(List()));
        const Value exported = run({"export", "--format", "values", "--project", saved("podwright.yaml")});
        QCOMPARE(yaml(exported["text"].string().toUtf8())["operator"]["replicas"], Value(2));
        QCOMPARE(run({"fit", "--project", saved("podwright.yaml")})["fits"].item(0)["pool"], Value("cpu16"));
    }

    void aPoolsFileOfFormatOneOpens()
    {
        const Value fits = run({"fit", "--project", saved("podwright.yaml"), "--nodes", saved("pools.yaml")})["fits"];
        QStringList fitting;
        for (const Value &fit : fits.list()) {
            if (fit["instanceType"] == "2CPU-8GB" && fit["fits"].toBool())
                fitting << fit["pool"].string() + u' ' + fit["podsPerNode"].display();
        }
        QCOMPARE(fitting.join(", "), "cpu16 7, cpu16spot 7");
    }

    void aProjectWithEveryKeyOpens()
    {
        const QString project = PODWRIGHT_SOURCE_DIR "/tests/saved/c926db8/project/podwright.yaml";
        QCOMPARE(run({"check", "--strict", "--project", project})["findings"], Value(List()));
        const Value values =
            yaml(run({"export", "--format", "values", "--project", project})["text"].string().toUtf8());
        QCOMPARE(values["operator"], yaml("{replicas: 2, labels: {tier: '1', owner: ml}}"));
        const Value exported =
            run({"resource", "export", "--format", "parameters", "--name", "aks-west", "--project", project});
        QCOMPARE(yaml(exported["text"].string().toUtf8())["parameters"]["anyscaleOperatorIamIdentity"]["value"],
                 "d83f60b7-19ac-4e52-8b74-c5a2097e3d16");
    }

private:
    static QString saved(const QString &name) { return PODWRIGHT_SOURCE_DIR "/tests/saved/format-1/" + name; }
    static Value run(const QStringList &arguments)
    {
        return runCli(arguments + QStringList{"-o", "json"}, Folder()).json();
    }
};

PW_REGISTER_TEST(SavedFilesTest)

} // namespace pw::test

#include "SavedFilesTest.moc"
