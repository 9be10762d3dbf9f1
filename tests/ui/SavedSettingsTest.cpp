#include "operations/setup/SetupStore.h"
#include "theme/Theme.h"
#include "ui/Session.h"
#include "widgets/Banner.h"

#include <QApplication>
#include <QDirIterator>
#include <QPushButton>

namespace pw::test {
namespace {

const QString releasedFolder = PODWRIGHT_SOURCE_DIR "/tests/saved/c926db8/";

/// A copy of the released window's settings folder, because a window writes to it.
struct ReleasedSettings : Folder {
    ReleasedSettings()
    {
        const QDir saved(releasedFolder + "settings");
        for (QDirIterator files(saved.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString file = files.next();
            write(saved.relativeFilePath(file), contentsOf(file));
        }
    }
};

/// The first start after an update.
struct UpdatedWindow {
    UpdatedWindow() { window.show(); }

    ReleasedSettings folder;
    QSettings settings{folder.path("podwright.conf"), QSettings::IniFormat};
    ScriptedPrompts prompts;
    MainWindow window{settings, prompts};
};

} // namespace

/// What the released window stored must keep its meaning.
class SavedSettingsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { theme::apply(theme::Mode::Light); }

    void theWindowComesBackAsItWasLeft()
    {
        UpdatedWindow updated;
        QVERIFY(QApplication::palette().window().color().lightness() < 128);
        QCOMPARE(updated.window.workspace().recentFiles(), QStringList{"/tmp/podwright/project/podwright.yaml"});
        QVERIFY(updated.window.workspace().open({releasedFolder + "project/podwright.yaml"}));
        QTRY_VERIFY(updated.window.findChild<QAbstractItemView *>("patches") != nullptr);
        QVERIFY(!updated.window.findChild<QAction *>("showYaml")->isChecked());
    }

    void aProjectWithEveryKeyOpensWhole()
    {
        Session session;
        QVERIFY(session.window.workspace().open({releasedFolder + "project/podwright.yaml"}));
        session.settle();
        const Value written = yaml(contentsOf(releasedFolder + "project/podwright.yaml"));
        const Environment &environment = session.window.document().environment();
        QCOMPARE(environment.values.layers.size(), 2);
        QCOMPARE(environment.values.flags.size(), 4);
        QCOMPARE(environment.silences.size(), 2);
        QCOMPARE(environment.target.toValue(), written["target"]);
        QCOMPARE(Value(descriptionsOf(environment.pools)), written["pools"]);
        QCOMPARE(environment.cloudResources.size(), 2);
        QCOMPARE(environment.cloudResources[0].id, "cldrsrc_k4w7n2xq9bdm5tvh3rj8fzc6pe");
        QCOMPARE(environment.cloudResources[1].stored(), written["cloudResources"].item(1));
    }

    void aProjectWithEnvironmentsOpensWhole()
    {
        const QDir saved(PODWRIGHT_SOURCE_DIR "/tests/saved/format-2");
        Session session;
        for (const QString &name : saved.entryList(QDir::Files))
            session.folder.write(name, contentsOf(saved.filePath(name)));
        QVERIFY(session.window.workspace().open({session.folder.path("podwright.yaml")}));
        session.settle();
        const Project project = session.window.document().project();
        QCOMPARE(project.names(), QStringList({"prod", "burst"}));
        QVERIFY(!project.findings || project.findings->empty());
        QCOMPARE(project.workloadFiles, QStringList{session.folder.path("train.yaml")});

        const Environment prod = project.environment(0);
        QCOMPARE(session.at("operator"), yaml("{replicas: 2, name: op, labels: {tier: '1', owner: ml}}"));
        QCOMPARE(session.at("workloads.serviceAccount.name"), "ray");
        QVERIFY(prod.isProtected);
        QCOMPARE(prod.region, "westeurope");
        QCOMPARE(prod.silences.size(), 2);
        QCOMPARE(prod.pools.at(0).name, "cpu16");
        QCOMPARE(prod.target.toValue(), yaml("{kind: helm, context: aks-prod, namespace: ray, release: operator}"));
        QCOMPARE(prod.cloudResources.at(0).id, "cldrsrc_k4w7n2xq9bdm5tvh3rj8fzc6pe");

        const Environment burst = project.environment(1);
        QVERIFY(!burst.isProtected && burst.pools.at(0).isSpot);
        QCOMPARE(burst.values.layers.at(1).name, session.folder.path("burst.yaml"));
        QCOMPARE(burst.values.chart->text(), "1.7.2");
        QCOMPARE(burst.region, "eu-west-1");
        QCOMPARE(burst.cloudResource, "eks-burst");
        QCOMPARE(burst.target.kubernetesNamespace, "ray");

        session.prompts.files = {session.folder.path("podwright.yaml")};
        session.trigger("saveProject");
        QCOMPARE(session.folder.read("podwright.yaml"), contentsOf(saved.filePath("podwright.yaml")));
    }

    void aDraftThatACrashLeftIsRecovered()
    {
        UpdatedWindow updated;
        const Value draft = yaml(updated.folder.read("recovery/crashed/draft.json"));
        updated.prompts.answers = {"Recover"};
        updated.window.findChild<Banner *>("recoveryOffer")->findChild<QPushButton *>()->click();
        const Environment &environment = updated.window.document().environment();
        QCOMPARE(environment.values.layers.size(), 1);
        QCOMPARE(environment.values.layers[0].text.utf8, draft["layers"].item(0)["text"].string().toUtf8());
        QCOMPARE(environment.target.kind, Target::Kind::Helm);
    }

    void aSetUpUnderWayKeepsEveryAnswer()
    {
        const UpdatedWindow updated;
        const QString text = updated.settings.value("setup/draft").toString();
        const std::optional<StoredSetup> stored = StoredSetup::from(text);
        QVERIFY(stored);
        const Value before = yaml(text.toUtf8());
        const Value after = yaml(stored->text().toUtf8());
        QCOMPARE(after["values"], before["values"]);
        QCOMPARE(before["answers"]["pastedOnAzure"], stored->setup.resource.isInArm());
        const Map kept = before["answers"].map().with("pastedOnAzure", {});
        for (const auto &[key, answer] : kept)
            QCOMPARE(after["answers"][key], answer);
    }
};

PW_REGISTER_TEST(SavedSettingsTest)

} // namespace pw::test

#include "SavedSettingsTest.moc"
