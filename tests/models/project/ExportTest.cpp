#include "project/convert/Export.h"
#include "project/Files.h"
#include "project/convert/FlatSettings.h"
#include "support/Cases.h"
#include "support/Fixtures.h"
#include "support/RandomValues.h"
#include "yaml/DataFile.h"
#include "yaml/YamlWriter.h"

#include <QFileInfo>

namespace pw::test {
namespace {

Export exported(const Analysis &analysis, ExportFormat format, bool showsSecrets = true)
{
    return exportValues(analysis, {format, showsSecrets}).value();
}

Value renderingOf(const Analysis &analysis)
{
    return List{analysis.rendered().instanceTypes, analysis.rendered().patchList()};
}

AnalysisPtr fromFlags(const Value &values, const QString &chartVersion)
{
    Environment input = inputOf({}, chartVersion);
    input.values.flags = setFlagsFor(values);
    return std::make_shared<Analysis>(input.values);
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void everyRecordedCaseReadsBackTheSame_data() { addRowForEachCase({"chart-render.jsonl"}); }

    void everyRecordedCaseReadsBackTheSame()
    {
        QFETCH(Value, record);
        const QString version = record["chartVersion"].string();
        const AnalysisPtr analysis = analyse(textsOf(record["values"]), version);
        if (record["refused"].toBool()) {
            QVERIFY(!analysis->obstacles().empty());
            return;
        }
        const Value expected = renderingOf(*analysis);
        const auto differenceFrom = [&](const QString &text) {
            return differenceOf(renderingOf(*analyse({text.toUtf8()}, version)), expected);
        };
        for (const ExportFormat format : {ExportFormat::Values, ExportFormat::Minimal})
            PW_VERIFY_NO_FAULT(differenceFrom(exported(*analysis, format).text));
        PW_VERIFY_NO_FAULT(differenceOf(renderingOf(*fromFlags(analysis->values().user, version)), expected));
        const List maps = parseDocuments(exported(*analysis, ExportFormat::ConfigMaps).text.toUtf8(), {}).value();
        PW_VERIFY_NO_FAULT(differenceOf(yaml(maps.back()["data"]["patches.yaml"].string().toUtf8()), expected.item(1)));
        const ExtensionSettings settings = ExtensionSettings::from(analysis->values().user);
        if (settings.inexact.empty())
            PW_VERIFY_NO_FAULT(differenceFrom(toYaml(ExtensionSettings::toValues(settings.open).value())));
    }

    void valuesKeepTheFirstFilesComments()
    {
        const AnalysisPtr analysis =
            analyse({"# why\n" + minimalValues() + "operator:\n  replicas: 1 # one\n", "operator: {replicas: 2}"});
        QCOMPARE(exported(*analysis, ExportFormat::Values).text,
                 "# why\n" + minimalValues() + "operator:\n  replicas: 2 # one\n");
    }

    void minimalDropsDefaultsButKeepsNulls()
    {
        const AnalysisPtr analysis = analyse({"operator: {replicas: 1, name: x}\nworkloads: {enableProcessTracing: "
                                              "true, instanceTypes: {defaults: {2CPU-8GB: null}}}"});
        const Export result = exported(*analysis, ExportFormat::Minimal);
        QCOMPARE(result.data["values"],
                 yaml("{operator: {name: x}, workloads: {instanceTypes: {defaults: {2CPU-8GB: null}}}}"));
        PW_VERIFY_CONTAINS(result.notes.join(u' '), "cloudDeploymentId");
        QVERIFY(!exportValues(*analysis, {ExportFormat::ConfigMaps}));
    }

    void secretsAreMaskedWhereverTheyStand()
    {
        const QByteArray more =
            "# old: aph0_commented-out-token\nanchors: [&k hunter2-hunter2]\n"
            "credentialMount: {aws: {createSecret: {secretAccessKey: *k}}}\n"
            "workloads:\n  imagePullSecrets:\n    - name: a\n      data:\n        config: |\n          "
            "hunter3-hunter3\n"
            "patches: [{kind: Pod, patch: [{op: add, path: /a, value: 'Bearer aph0_planted-token-4711'}]}]\n";
        const AnalysisPtr analysis = analyse({minimalValues("generic") + more});
        for (int format = 0; format < exportFormatNames().size(); ++format) {
            const Export result = exported(*analysis, static_cast<ExportFormat>(format), false);
            // The formats for a pipeline refer to a secret instead.
            QCOMPARE(result.masksSecrets, format < static_cast<int>(ExportFormat::Terraform));
            QVERIFY2(!result.text.contains("aph0_") && !result.text.contains("hunter"), qPrintable(result.text));
        }
        QVERIFY(!exported(*analyse({minimalValues()}), ExportFormat::Values, false).masksSecrets);
    }

    void extensionSettingsKeepSecretsApartAndSayWhatTheyCannotCarry()
    {
        const ExtensionSettings settings =
            ExtensionSettings::from(yaml("{global: {auth: {anyscaleCliToken: t}}, a.b: [{c: 1}, 'true', {}]}"));
        QCOMPARE(Value(settings.secret), yaml("{global.auth.anyscaleCliToken: t}"));
        QCOMPARE(Value(settings.open), yaml(R"({'a\.b[0].c': '1', 'a\.b[1]': 'true'})"));
        QCOMPARE(settings.inexact, (std::vector<Path>{{"a.b", 1}, {"a.b", 2}}));
    }

    void awkwardValuesSurviveAShellAndRealHelm_data() { addRowForEachHelm(); }

    void awkwardValuesSurviveAShellAndRealHelm()
    {
        QFETCH(QString, helm);
        const QString program = toolPath(helm + "/bin/helm");
        PW_NEED(program, "Helm");
        const Folder folder;
        folder.write("echo/Chart.yaml", "apiVersion: v2\nname: echo\nversion: 1.0.0\n");
        folder.write("echo/templates/values.yaml", "values: {{ toJson .Values.data | b64enc }}\n");
        const auto seenByHelm = [&](const QString &arguments) {
            const Outcome outcome = runProgram("sh", {"-c", "\"$0\" template echo " + arguments, program}, folder);
            return parseDocument(QByteArray::fromBase64(yaml(outcome.out)["values"].string().toUtf8()), {})
                .value_or(Value(QString(outcome.err)));
        };
        for (quint32 seed = 1; seed <= 4; ++seed) {
            RandomValues random(seed);
            Map data;
            for (int i = 0; i < 60; ++i) {
                const QString key = random.key() + QString::number(i);
                data.set(key, random.value(2));
            }
            const AnalysisPtr analysis = analyse({toYaml(Map{{"data", data}}).toUtf8()});
            QCOMPARE(seenByHelm(exported(*analysis, ExportFormat::SetFlags).text), Value(data));
            QCOMPARE(fromFlags(analysis->values().user, {})->values().user["data"], Value(data));
            folder.write("v.yaml", exported(*analysis, ExportFormat::Minimal).text.toUtf8());
            QCOMPARE(seenByHelm("-f v.yaml"), Value(data));
            // Helm must also read files as Podwright does, in all the styles that people write.
            const QByteArray styled = "data:\n  " + random.file(false).replace("\n", "\n  ") + "\n";
            folder.write("v.yaml", styled);
            QCOMPARE(seenByHelm("-f v.yaml"), valuesFile(styled)->value["data"]);
        }
    }

    void savingKeepsLinksAndPermissions()
    {
        const Folder folder;
        const QString path = folder.write("real.yaml", "old");
        QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
        QFile::link(path, folder.path("link.yaml"));
        QVERIFY(writeBytes(folder.path("link.yaml"), "new"));
        QCOMPARE(folder.read("real.yaml"), "new");
        QVERIFY(!QFile::permissions(path).testFlag(QFile::ReadOther));
        QCOMPARE(writeBytes(folder.path("no/such/folder.yaml"), "x").error().code, "cannot-save");
    }
};

PW_REGISTER_TEST(ExportTest)

} // namespace pw::test

#include "ExportTest.moc"
