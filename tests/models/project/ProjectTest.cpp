#include "project/Draft.h"
#include "project/EnvironmentEdits.h"
#include "project/ProjectChecks.h"
#include "project/ProjectFile.h"
#include "project/ProjectWriter.h"
#include "project/Samples.h"
#include "support/Fixtures.h"

#include <QDir>

#include <random>

namespace pw::test {

class ProjectTest : public QObject {
    Q_OBJECT

    static constexpr const char *twoEnvironments = R"(# ours
formatVersion: 2
values: [./base.yaml]
set: [operator.replicas=2]
ignore: [audience]
chartVersion: 1.8.0
pools: [{name: shared, size: m5.4xlarge}]
environments:
  # The one that matters.
  prod:
    values: [prod.yaml] # reviewed by two
    protected: yes
    target: {kind: helm, context: prod, owner: us}
  dev:
    values: [dev.yaml]
    set: [operator.replicas=1]
    ignore: [unknown-key]
    chartVersion: 1.7
    region: eastus
    cloudResource: aks-dev
    pools: []
)";

    static QString writeProjectIn(const Folder &folder, const QByteArray &text = twoEnvironments)
    {
        folder.write("base.yaml", minimalValues());
        folder.write("prod.yaml", "# prod\n");
        folder.write("dev.yaml", "# dev\n");
        return folder.write("podwright.yaml", text);
    }

    static Project loaded(const QString &path) { return ProjectFile::read(path).and_then(&ProjectFile::load).value(); }

    static QString filesOf(const Environment &environment)
    {
        QStringList names;
        for (const ValuesSource &layer : environment.values.layers)
            names << QFileInfo(layer.name).fileName();
        return names.join(u' ');
    }

    static void changeAtRandom(Environment &environment, const Folder &folder, std::mt19937 &random)
    {
        const auto pick = [&](size_t count) { return static_cast<int>(random() % count); };
        std::vector<ValuesSource> &layers = environment.values.layers;
        const QString word = QStringLiteral("w%1").arg(random() % 1000000);
        const std::vector<std::function<void()>> changes{
            [&] {
                layers.insert(layers.begin() + pick(layers.size() + 1), {.name = folder.write(word + ".yaml", {})});
            },
            [&] { layers.erase(layers.begin(), layers.begin() + pick(std::min<size_t>(layers.size(), 2))); },
            [&] { std::ranges::reverse(layers); },
            [&] {
                environment.values.flags.push_back({SetFlag::Kind::Typed, word + "=1"});
            },
            [&] { environment.values.flags.clear(); },
            [&] {
                environment.silences.push_back({"unknown-key", {word}});
            },
            [&] { environment.silences.clear(); },
            [&] { environment.values.chart.reset(); },
            [&] { environment.values.chart = ChartVersion::parse("1.6.0").value(); },
            [&] { environment.pools = poolsOf(pick(2) == 0 ? "[]" : "[{name: shared, size: m5.4xlarge}]"); },
            [&] { environment.target = pick(2) == 0 ? Target() : Target{.kind = Target::Kind::Helm, .context = word}; },
            [&] { environment.values.measuredPods = {}; },
            [&] {
                environment.values.measuredPods.worker = {
                    word, {{"vector", Quantity::fromMilli(pick(900)), {}, true}}, {}, {}};
            },
            [&] { environment.region = pick(2) == 0 ? QString() : word; },
            [&] { environment.isProtected = !environment.isProtected; }};
        changes.at(static_cast<size_t>(pick(changes.size())))();
    }

private slots:
    void anEnvironmentAddsToSomeKeysAndReplacesTheOthers()
    {
        const Folder folder;
        const Project project = loaded(writeProjectIn(folder));
        const Environment prod = project.environment(0);
        const Environment dev = project.environment(1);
        QCOMPARE(filesOf(prod), "base.yaml prod.yaml");
        QCOMPARE(filesOf(dev), "base.yaml dev.yaml");
        QCOMPARE(Values::read(prod.values).get("operator.replicas"), 2);
        QCOMPARE(Values::read(dev.values).get("operator.replicas"), 1);
        QCOMPARE(dev.silences.size(), 2);
        QCOMPARE(prod.values.chart.value_or(ChartVersion()).text(), "1.8.0");
        QCOMPARE(dev.values.chart.value_or(ChartVersion()).text(), "1.7.0");
        QCOMPARE(prod.pools.size(), 1);
        QCOMPARE(dev.pools.size(), 0);
        QVERIFY(prod.isProtected && !dev.isProtected);
        QCOMPARE(dev.region + dev.cloudResource + dev.target.context, "eastusaks-dev");
    }

    void aChangeReachesItsEnvironmentAndNoOtherAndSurvivesSaving()
    {
        const Folder folder;
        const QString path = writeProjectIn(folder);
        std::mt19937 random(13); // NOLINT(cert-msc32-c,cert-msc51-cpp)
        Project project = loaded(path);
        for (int round = 0; round < 150; ++round) {
            const int index = static_cast<int>(random() % 2);
            Environment changed = project.environment(index);
            changeAtRandom(changed, folder, random);
            const Environment other = project.environment(1 - index);
            project = project.with(index, changed);
            QVERIFY2(project.environment(index) == changed, qPrintable(QString::number(round)));
            QVERIFY2(project.environment(1 - index) == other, qPrintable(QString::number(round)));
            PW_VERIFY_OK(writeProject(project, path));
            QVERIFY2(loaded(path) == project, contentsOf(path).constData());
        }
        PW_VERIFY_CONTAINS(contentsOf(path), "  # The one that matters.\n  prod:");
    }

    void savingAnUnchangedProjectChangesNoByte()
    {
        const Folder folder;
        const QString path = writeProjectIn(folder);
        PW_VERIFY_OK(writeProject(loaded(path), path));
        QCOMPARE(contentsOf(path), twoEnvironments);
    }

    void format1StaysFormat1()
    {
        const Folder folder;
        folder.write("base.yaml", minimalValues());
        const QString path =
            folder.write("prod/podwright.yaml",
                         "# ours\nformatVersion: 1\nvalues: [../base.yaml]\nchartVersion: 1.10\nlater: kept\n");
        Environment only = loaded(path).environment(0);
        QCOMPARE(only.values.layers[0].text.utf8, minimalValues());
        QCOMPARE(only.values.chart.value_or(ChartVersion()).text(), "1.10.0");
        only.values.layers.push_back({.name = folder.path("prod/own.yaml")});
        only.silences = {{"unknown-key", {"a.b"}}};
        PW_VERIFY_OK(writeProject(Project::of(only), path));
        QCOMPARE(contentsOf(path), "# ours\nformatVersion: 1\nvalues: [../base.yaml, own.yaml]\nchartVersion: "
                                   "1.10\nlater: kept\nignore:\n  - rule: unknown-key\n    path: a\\.b\n");
        only.values.flags = {{SetFlag::Kind::Typed, "global.auth.anyscaleCliToken=x"}};
        PW_VERIFY_CONTAINS(writeProject(Project::of(only), path).error().message, "secret");
    }

    void theStepToFormat2KeepsEveryComment()
    {
        const Folder folder;
        const QString path = writeProjectIn(folder, R"(# head
formatVersion: 1 # format
values:
  - base.yaml # common
  - prod.yaml # overrides
# the big cluster
target:
  kind: helm
  context: prod # not the old one
# what it runs on
pools:
  # general
  - {name: cpu, size: m5.4xlarge}
)");
        const Environment before = loaded(path).environment(0);
        const Result<Project> project = environments::named(loaded(path), "prod", 1).and_then([&](const Project &one) {
            return environments::added(one, "dev", {.name = folder.path("dev.yaml")});
        });
        PW_VERIFY_OK(writeProject(project.value(), path));
        QCOMPARE(contentsOf(path), R"(# head
formatVersion: 2 # format
values:
  - base.yaml # common
environments:
  prod:
    values:
      - prod.yaml # overrides
    # what it runs on
    pools:
      # general
      - {name: cpu, size: m5.4xlarge}
    # the big cluster
    target:
      kind: helm
      context: prod # not the old one
  dev:
    values:
      - dev.yaml
)");
        Environment after = loaded(path).environment(0);
        after.name.clear();
        QVERIFY(after == before);
        QVERIFY(loaded(path).environment(1).target == Target());
    }

    void renamingKeepsCommentsAndRemovingLeavesTheRest()
    {
        const Folder folder;
        const QString path = writeProjectIn(folder);
        PW_VERIFY_OK(writeProject(environments::renamed(loaded(path), 0, "live").value(), path));
        QCOMPARE(contentsOf(path), QByteArray(twoEnvironments).replace("  prod:", "  live:"));
        const Project both = loaded(path);
        PW_VERIFY_OK(writeProject(environments::removed(both, 0).value(), path));
        QCOMPARE(loaded(path).names(), QStringList{"dev"});
        QVERIFY(!environments::removed(loaded(path), 0));
        PW_VERIFY_OK(writeProject(both, path));
        QVERIFY(loaded(path) == both);
        QVERIFY(!environments::renamed(both, 0, "DEV") && !environments::renamed(both, 0, "a b"));
    }

    void aDuplicateGetsItsOwnFilesAndNoCluster()
    {
        const Project project = environments::duplicated(sampleProject("environments"), 0, "staging").value();
        const Environment copy = project.environment(3);
        QCOMPARE(filesOf(copy), "base.yaml azure.yaml staging.yaml");
        QCOMPARE(copy.values.layers[2].text.utf8, project.environment(0).values.layers[2].text.utf8);
        QVERIFY(copy.pools == project.environment(0).pools);
        QVERIFY(copy.target == Target() && copy.cloudResource.isEmpty() && !copy.isProtected);
    }

    void aFileThatCannotBeReadIsNotWrittenOver()
    {
        const Folder folder;
        const QString path = folder.write("podwright.yaml", "formatVersion: 3\n");
        PW_VERIFY_CONTAINS(writeProject(sampleProject("aks"), path).error().text(), "newer than this Podwright");
        QCOMPARE(contentsOf(path), "formatVersion: 3\n");
    }

    void badProjectsAreRefusedWithTheirPlace_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("said");
        const auto row = [](const char *name, const QByteArray &text, const QString &said) {
            QTest::newRow(name) << text << said;
        };
        const QByteArray start = "formatVersion: 2\nenvironments:\n";
        row("a later format", "# x\nformatVersion: 3\n", "podwright.yaml:2: The project has format 3");
        row("a list of environments", start + "  - name: dev\n", "podwright.yaml:3: “environments” must be a map");
        row("a bare file name", start + "  dev: dev.yaml\n", "podwright.yaml:3: An environment is a name");
        row("one file, not a list", start + "  dev:\n    values: dev.yaml\n", "podwright.yaml:4: “values” must be");
        row("protected as text", start + "  dev:\n    protected: 'true'\n", "podwright.yaml:4: “protected”");
        row("a missing file", start + "  dev:\n    values: [gone.yaml]\n", "podwright.yaml:4: ");
        row("a bad pool", start + "  dev:\n    pools: [{name: a}]\n", "podwright.yaml:4: ");
        QByteArray many = start;
        for (int index = 0; index <= Project::mostEnvironments; ++index)
            many += "  e" + QByteArray::number(index) + ": {}\n";
        row("too many", many, "at most 200");
    }

    void badProjectsAreRefusedWithTheirPlace()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, said);
        const Folder folder;
        const Result<Project> project = ProjectFile::read(writeProjectIn(folder, text)).and_then(&ProjectFile::load);
        QVERIFY(!project);
        PW_VERIFY_CONTAINS(project.error().text(), said);
    }

    void keysWithoutEffectAreWarnedOf_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("said");
        const auto row = [](const char *name, const QByteArray &text, const QString &said) {
            QTest::newRow(name) << text << said;
        };
        const QByteArray start = "formatVersion: 2\nenvironments:\n  dev:\n";
        row("targt", "formatVersion: 1\ntargt: {kind: helm}\n",
            "2 project-key Podwright does not read “targt” here. Did you mean target?");
        row("contxt", start + "    target:\n      contxt: a\n",
            "5 project-key Podwright does not read “contxt” here. Did you mean context?");
        row("context a level too high", start + "    context: a\n",
            "4 project-key Podwright does not read “context” here. It belongs below “target”.");
        row("environments in format 1", "formatVersion: 1\nenvironments: {}\n",
            "2 project-key Podwright does not read “environments” here. It needs formatVersion: 2.");
        row("protected for all", "formatVersion: 2\nprotected: true\n",
            "2 project-key Podwright does not read “protected” here. It belongs directly");
        row("an environment twice", start + "    region: a\n  dev: {}\n",
            "5 project-key “dev” stands on line 3 already");
        row("one release for two", start + "  prod:\ntarget: {kind: helm, context: a}\n",
            "4 same-target dev and prod deploy");
    }

    void keysWithoutEffectAreWarnedOf()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, said);
        const Folder folder;
        const Project project = loaded(writeProjectIn(folder, text));
        QVERIFY(project.findings != nullptr);
        QCOMPARE(project.findings->size(), 1);
        const Finding &finding = project.findings->front();
        QVERIFY(finding.severity == Severity::Warning);
        PW_VERIFY_CONTAINS(QStringLiteral("%1 %2 %3").arg(finding.origin.span.line).arg(finding.rule, finding.message),
                           said);
    }

    void filesWithDifferentIdsBecomeEnvironments_data()
    {
        QTest::addColumn<QStringList>("files");
        QTest::addColumn<QString>("found");
        QTest::newRow("overlays") << QStringList{"base.yaml", "values-dev.yaml=a", "prod.values.yaml=b"}
                                  << "dev: base.yaml values-dev.yaml; prod: base.yaml prod.values.yaml";
        QTest::newRow("folders") << QStringList{"dev/values.yaml=a", "prod/values.yaml=b", "prod/gpu.yaml"}
                                 << "dev: values.yaml; prod: values.yaml gpu.yaml";
        QTest::newRow("a second file by name") << QStringList{"dev.yaml=a", "dev-secrets.yaml", "eks.yaml=b"}
                                               << "dev: dev.yaml dev-secrets.yaml; eks: eks.yaml";
        QTest::newRow("one ID") << QStringList{"base.yaml=a", "more.yaml=a", "gpu.yaml"} << "";
    }

    void filesWithDifferentIdsBecomeEnvironments()
    {
        QFETCH(QStringList, files);
        QFETCH(QString, found);
        std::vector<ValuesSource> sources;
        for (const QString &file : std::as_const(files)) {
            const QString text =
                file.contains(u'=') ? "global: {cloudDeploymentId: " + file.section(u'=', 1) + "}" : "";
            sources.push_back({.name = "/x/" + file.section(u'=', 0, 0), .text = {text.toUtf8()}});
        }
        const std::optional<Project> project = environments::foundIn(sources);
        QStringList lines;
        for (const Environment &environment : project ? project->environments() : Environments())
            lines << environment.name + ": " + filesOf(environment);
        QCOMPARE(lines.join("; "), found);
    }

    void theSampleIsClean()
    {
        const Fleet fleet = summariesOf(sampleProject("environments").environments());
        QCOMPARE(fleet.size(), 3);
        for (const Finding &finding : findingsOf(fleet))
            QVERIFY2(finding.severity == Severity::Info, qPrintable(finding.environment + ": " + finding.message));
        QCOMPARE(fleet[0].region() + u' ' + fleet[2].region(), "westus2 eu-west-1");
        QVERIFY(typeDiffersIn(fleet, "22CPU-200GB-1xA100") && !typeDiffersIn(fleet, "14CPU-52GB"));
    }

    void anEditToASharedFileHasAnEffectOnEachEnvironment()
    {
        const Project saved = sampleProject("environments");
        const auto effectsOf = [&](int layer, const QByteArray &from, const QByteArray &to) {
            Environment edited = saved.environment(0);
            edited.values.layers.at(static_cast<size_t>(layer)).text.utf8.replace(from, to);
            return describeEffects(EditEffect::between(summariesOf(saved.environments()),
                                                       summariesOf(saved.with(0, edited).environments())));
        };
        QCOMPARE(effectsOf(0, "# What every", "\n\n# What each"), "");
        QCOMPARE(effectsOf(0, "ml-platform", "research"), "The unsaved edits change prod, dev, burst.");
        QCOMPARE(effectsOf(1, "name: gateway", "name: edge"), "The unsaved edits change prod, dev.");
        QCOMPARE(effectsOf(0, "workloads:", "global: {cloudDeploymentId: overridden}\nworkloads:"), "");
        QCOMPARE(effectsOf(1, "global:", "global: ["), "The unsaved edits break prod, dev.");
    }

    void aSharedFileIsFixedOnlyWhereAllAgree()
    {
        Environment dev = inputOf({minimalValues() + "Operator: {replicas: 2}\n", "Patches: []\n"});
        dev.name = "dev";
        Environment prod = inputOf({dev.values.layers[0].text.utf8});
        prod.name = "prod";
        Environments agreeing{dev, prod};
        QCOMPARE(fixEnvironments(agreeing).size(), 2);
        QCOMPARE(agreeing[1].values.layers[0].text.utf8, minimalValues() + "operator: {replicas: 2}\n");

        prod.silences = {{"key-case", {}}};
        Environments divided{dev, prod};
        QCOMPARE(fixEnvironments(divided).size(), 1);
        QVERIFY(divided[0].values.layers[0] == dev.values.layers[0]);
    }

    void aDraftKeepsEveryEnvironmentAndNoSecret()
    {
        const Folder folder;
        Draft draft{.title = "sample", .project = sampleProject("environments"), .environment = 2};
        PW_VERIFY_OK(draft.write(folder.path()));
        const Draft read = Draft::read(folder.path()).value();
        QVERIFY(read.project == draft.project);
        QCOMPARE(read.environment, 2);

        draft.project.takeSources({{.name = "dev.yaml", .text = {minimalValues("generic")}}});
        PW_VERIFY_OK(draft.write(folder.path()));
        QVERIFY(!folder.read("draft.json").contains("planted-token"));
    }
};

PW_REGISTER_TEST(ProjectTest)

} // namespace pw::test

#include "ProjectTest.moc"
