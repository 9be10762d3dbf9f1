#include "chart/schema/Completion.h"
#include "chart/schema/ValuesSchema.h"
#include "checks/Fixing.h"
#include "checks/Rules.h"
#include "project/replies/Replies.h"
#include "support/Fixtures.h"
#include "yaml/YamlWriter.h"

#include <QDir>

namespace pw::test {
namespace {

List ownMistakes()
{
    return yaml(contentsOf(PODWRIGHT_SOURCE_DIR "/tests/models/checks/mistakes.yaml")).list();
}

Environment inputOfMistake(const Value &mistake)
{
    QString text = mistake["values"].string();
    if (mistake["type"].isSet())
        text = "workloads:\n  instanceTypes:\n    additional:\n      own: " + mistake["type"].string();
    for (const auto &[key, kind] : {std::pair{"pod", "Pod"}, std::pair{"ingress", "Ingress"}}) {
        if (mistake[key].isSet())
            text = QString("patches:\n- kind: %1\n  patch: [%2]").arg(kind, mistake[key].string());
    }
    if (mistake["selector"].isSet())
        text = "patches:\n- kind: Pod\n  selector: '" + mistake["selector"].string()
               + "'\n  patch: [{op: add, path: /spec/hostname, value: a}]";
    const QByteArray base =
        mistake["chart"] == "0.9.2"
            ? "cloudDeploymentId: cldrsrc_a\ncloudProvider: aws\nregion: eu-west-1\nanyscaleCliToken: t\n"
            : minimalValues(mistake["provider"].isSet() ? mistake["provider"].string() : "aws");
    return inputOf({base, text.toUtf8()}, mistake["chart"].string());
}

/// The errors and warnings, a line each.
QString problemsOf(const Environment &input)
{
    QString text;
    for (const Finding &finding : findingsOf(input))
        text += finding.severity == Severity::Info ? QString() : findingLine(finding) + u'\n';
    return text;
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

private slots:
    void findsAndFixes_data()
    {
        QTest::addColumn<Value>("mistake");
        int index = 0;
        for (const Value &mistake : ownMistakes())
            QTest::addRow("%d %s", index++, qPrintable(mistake["rule"].string())) << mistake;
    }

    void findsAndFixes()
    {
        QFETCH(Value, mistake);
        const Environment input = inputOfMistake(mistake);
        if (mistake["rule"].isAbsent()) {
            QCOMPARE(problemsOf(input), "");
            return;
        }
        const Findings findings = findingsOf(input);
        const auto found = std::ranges::find(findings, mistake["rule"].string(), &Finding::rule);
        QVERIFY2(found != findings.end(), qPrintable(problemsOf(input)));
        QCOMPARE(severityName(found->severity), mistake["is"].string());
        QCOMPARE(std::ranges::max(findings, {}, &Finding::severity).severity, found->severity);
        QVERIFY(found->origin.file() == "layer2.yaml" || found->path.isEmpty());
        QVERIFY(!found->message.contains("planted"));
        if (mistake["fixable"].isSet()) {
            QCOMPARE(found->hasSuggestion(), mistake["fixable"] == "guess");
            QCOMPARE(problemsOf(withAllFixes(input, found->hasSuggestion())), "");
        }
    }

    void everyRuleIsExplainedAndTried()
    {
        QSet<QString> tried{"set-syntax",    "utf16-file",  "flat-values-assumed", "fits-no-pool",
                            "chart-differs", "project-key", "same-target"};
        for (const Value &mistake : ownMistakes())
            tried << mistake["rule"].string();
        const Value ofResources = yaml(contentsOf(PODWRIGHT_SOURCE_DIR "/tests/models/checks/resource-mistakes.yaml"));
        for (const Value &mistake : ofResources.list())
            tried << mistake["rule"].string();
        tried.remove({});
        // Those of workloads and provisioners take other files than values, and are tried where these are.
        const QString ofWorkloads = contentsOf(PODWRIGHT_SOURCE_DIR "/tests/models/checks/WorkloadTest.cpp")
                                    + contentsOf(PODWRIGHT_SOURCE_DIR "/tests/cli/WorkloadCommandsTest.cpp");
        const QString ofPools = contentsOf(PODWRIGHT_SOURCE_DIR "/tests/models/checks/ProvisionerTrapsTest.cpp")
                                + contentsOf(PODWRIGHT_SOURCE_DIR "/tests/models/checks/FitCausesTest.cpp");
        for (const RuleInfo &rule : RuleInfo::all()) {
            if ((rule.id.startsWith("workload-") && ofWorkloads.contains(rule.id)) || ofPools.contains(rule.id))
                tried << rule.id;
        }
        for (const RuleInfo &rule : RuleInfo::all())
            QVERIFY2(tried.remove(rule.id), qPrintable(rule.id));
        QVERIFY2(tried.isEmpty(), qPrintable(tried.values().join(u' ')));
    }

    void samplesAndTheChartsOwnDefaultsAreClean()
    {
        QCOMPARE(findingsOf(inputOf({contentsOf(":/samples/aks.yaml")})).size(), 0);
        for (const char *provider : {"aws", "azure", "gcp", "generic"})
            QCOMPARE(problemsOf(inputOf({toYaml(chartDefaults(Layout::Nested)).toUtf8(), minimalValues(provider)})),
                     "");
    }

    void publicFilesGetOnlyTrueErrors()
    {
        PW_NEED_SHARED_CASES();
        QCOMPARE(problemsOf(inputOf({contentsOf(sharedPath("alb-values.yaml"))})), "");
        for (const QFileInfo &file : QDir(sharedPath("real-values")).entryInfoList({"*.yaml"})) {
            const Analysis analysis(inputOf({contentsOf(file.filePath())}).values);
            const Findings findings = runChecks(analysis);
            QCOMPARE(countOf(findings, Severity::Error), 1);
            const Finding &error = *std::ranges::find(findings, Severity::Error, &Finding::severity);
            QCOMPARE(error.path.text(), "global.cloudDeploymentId");
            QVERIFY(error.message.contains("--set") || error.rule == "placeholder");
            QVERIFY(analysis.isPreviewable());
        }
    }

    void layersConflictOnlyOverRealIds()
    {
        const auto withId = [](const char *id) { return "global: {cloudDeploymentId: '" + QByteArray(id) + "'}"; };
        const QString problems = problemsOf(inputOf({withId("cldrsrc_a"), withId("cldrsrc_b"), "{}", minimalValues()}));
        PW_VERIFY_CONTAINS(problems, "overrules cldrsrc_a (values.yaml:1), cldrsrc_b (layer2.yaml:1)");
        QCOMPARE(problems.count(u'\n'), 1);
        for (const char *standIn : {"", "<id>", "cldrsrc_xxxx", "cldrsrc_${ID}"})
            QCOMPARE(problemsOf(inputOf({withId(standIn), minimalValues()})), "");
        Environment flagged = inputOf({minimalValues()});
        flagged.values.flags = {{SetFlag::Kind::String, "global.cloudDeploymentId=cldrsrc_b"}};
        QCOMPARE(problemsOf(flagged), "");
    }

    void fixesKeepComments()
    {
        const QByteArray text = minimalValues()
                                + "# the types\ninstanceTypes:  # ours\n  additional:\n    # small\n    a:\n      "
                                  "resources: {CPU: 2, memory: 8GB} # why\n";
        QCOMPARE(withAllFixes(inputOf({text})).values.layers[0].text.utf8,
                 minimalValues()
                     + "workloads:\n  # the types\n  instanceTypes:  # ours\n    additional:\n      # small\n      "
                       "a:\n        resources: {CPU: 2, memory: 8Gi} # why\n");
    }

    void utf16IsReadAndConverted()
    {
        const Environment input = inputOf({encodeText({minimalValues(), Encoding::Utf16LittleEndian})});
        PW_VERIFY_CONTAINS(problemsOf(input), "[utf16-file]");
        QCOMPARE(encodeText(withAllFixes(input).values.layers[0].text), minimalValues());
    }

    void commentsAndProjectsSilence()
    {
        for (const char *more :
             {"a: 1 # podwright: ignore key-case, unknown-key", "# podwright: ignore unknown-key\n# why\na: 1",
              "a: 1\nb: 1\n# podwright: ignore-file unknown-key"})
            QCOMPARE(problemsOf(inputOf({minimalValues() + more})), "");
        Environment input = inputOf({minimalValues() + "a: 1 # podwright: ignore key-case\nb: 1\n"});
        input.silences = {{"unknown-key", {"b"}}};
        const Analysis analysis(input.values);
        const Findings findings = runChecks(analysis, input.surroundings());
        QCOMPARE(findings.size(), 1);
        input.values.layers =
            withFix(input.values.layers, silencingFix(findings[0], analysis.values()).value()).value();
        QCOMPARE(problemsOf(input), "");
    }

    void completesKeysAndValuesInBrokenText()
    {
        const Value schema = valuesSchema({});
        const auto offered = [&](const QByteArray &text) {
            return completionsAfter(text, schema).candidates.join(u' ');
        };
        QCOMPARE(offered("global:\n  cloudDeploymentId: x\n  clo"), "cloudProvider:");
        QCOMPARE(offered("global:\n  cloudProvider: a"), "aws azure");
        QCOMPARE(offered("patches:\n- kind: Pod\n  patch:\n  - op: re"), "remove replace");
        QCOMPARE(offered("patches:\n  - kind: Pod\n    se"), "selector:");
        QCOMPARE(offered("workloads:\n  instanceTypes:\n    additional:\n      a:\n        resources:\n          "
                         "accelerators: [T4, L4"),
                 "L40S");
        QCOMPARE(offered("operator:\n  tolerations:\n    - key: a\n      effect: P"), "PreferNoSchedule");
        PW_VERIFY_CONTAINS(helpForLastLine("operator:\n  replicas: 2", schema), "leader election");
    }
};

PW_REGISTER_TEST(ChecksTest)

} // namespace pw::test

#include "ChecksTest.moc"
