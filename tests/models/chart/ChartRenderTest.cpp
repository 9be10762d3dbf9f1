#include "base/Tree.h"
#include "chart/values/KeyCatalogue.h"
#include "support/Cases.h"
#include "support/Fixtures.h"

namespace pw::test {

class ChartRenderTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithTheRealChart_data() { addRowForEachCase({"chart-render.jsonl", "chart-versions.jsonl"}); }

    void agreesWithTheRealChart()
    {
        QFETCH(Value, record);
        const AnalysisPtr analysis = analyse(textsOf(record["values"]), record["chartVersion"].string());
        const bool isRefused = !analysis->obstacles().empty();
        if (isRefused || record["refused"].toBool()) {
            const QString verdict = isRefused ? analysis->obstacles().front().text() : "The chart refuses this.";
            PW_VERIFY_NO_FAULT(isRefused == record["refused"].toBool() ? QString() : verdict);
            return;
        }
        const Rendered &rendered = analysis->rendered();
        PW_VERIFY_NO_FAULT(differenceOf(
            Map{{"instanceTypes", rendered.instanceTypes}, {"patches", rendered.patchList()}}, record["expected"]));
    }

    void defaultsAreTheCharts()
    {
        PW_NEED_SHARED_CASES();
        QCOMPARE(chartDefaults(Layout::Nested), yaml(contentsOf(sharedPath("chart-defaults-1.8.0.json"))));
        QCOMPARE(chartDefaults(Layout::Flat), yaml(contentsOf(sharedPath("chart-defaults-0.9.2.json"))));
    }

    void everyDefaultHasACatalogueEntryOfItsType()
    {
        for (const Layout layout : {Layout::Nested, Layout::Flat}) {
            const KeyCatalogue &catalogue = KeyCatalogue::of(layout);
            QStringList faults;
            walk(chartDefaults(layout), [&](const Path &path, const Value &value) {
                const KeyInfo *key = catalogue.find(path);
                if (key == nullptr ? !catalogue.knows(path)
                                   : key->help.isEmpty() || (value.isSet() && value.type() != key->valueType()))
                    faults << path.text();
                return key == nullptr;
            });
            QCOMPARE(faults, QStringList());
        }
    }

    void refusalsNameTheKeyAndLine_data()
    {
        QTest::addColumn<QByteArray>("more");
        QTest::addColumn<QString>("mention");
        const auto row = [](const QByteArray &more, const char *mention) { QTest::newRow(mention) << more << mention; };
        row("workloads:\n", "layer2.yaml:1: workloads is empty");
        row("operator:\n  config:\n    status: null\n", "layer2.yaml:3: operator.config.status is empty");
        row("global:\n  cloudProvider: 5\n", "layer2.yaml:2: global.cloudProvider is a number");
        row("operator: {name: null}\n", "operator.name is null");
        row("operator: {labels: [a]}\n", "operator.labels is a list");
        row("workloads: {imagePullSecrets: ''}\n", "workloads.imagePullSecrets is text");
        row("global: {controlPlaneURL: https://x/}\n", "ends in a slash");
        row("credentialMount:\n  gcp: {enabled: true}\n", "global.gcp.projectId is not set");
        row("workloads:\n  imagePullSecrets: [{name: a, create: true}]\n", "imagePullSecrets[0].data is not set");
        row("workloads:\n  instanceTypes:\n    additional: {big: 8}\n",
            "layer2.yaml:3: workloads.instanceTypes.additional.big");
    }

    void refusalsNameTheKeyAndLine()
    {
        QFETCH(QByteArray, more);
        QFETCH(QString, mention);
        const std::vector<Error> obstacles = analyse({minimalValues(), more})->obstacles();
        QCOMPARE(obstacles.size(), 1);
        PW_VERIFY_CONTAINS(obstacles.front().text(), mention);
    }

    void flatValuesAreReadAsTheFlatChartUnlessOneIsNamed()
    {
        const QByteArray flat = "cloudDeploymentId: x\nregion: r\n";
        QCOMPARE(analyse({flat})->values().chart.text(), "0.9.2");
        PW_VERIFY_CONTAINS(analyse({flat})->chartCaveat(), "1.x charts ignore");
        QVERIFY(!analyse({flat}, "1.8.0")->obstacles().empty());
        PW_VERIFY_CONTAINS(analyse({minimalValues()}, "1.12.0")->chartCaveat(), "no built-in rules");
    }

    void generatedPatchesNameTheKeyThatCausesThem()
    {
        const AnalysisPtr analysis = analyse({minimalValues(), "workloads:\n  enableZoneSelector: true\n"});
        const auto zone = std::ranges::find(analysis->rendered().patches, "Zone selector", &PatchEntry::title);
        QCOMPARE(zone->cause.path.text(), "workloads.enableZoneSelector");
        QCOMPARE(zone->cause.origin.text(), "layer2.yaml:2");
        for (const PatchEntry &entry : analysis->rendered().patches)
            QVERIFY2(!analysis->values().effective.at(entry.cause.path).isAbsent(), qPrintable(entry.title));
    }
};

PW_REGISTER_TEST(ChartRenderTest)

} // namespace pw::test

#include "ChartRenderTest.moc"
