#include "base/Json.h"
#include "base/Shell.h"
#include "base/Tree.h"
#include "checks/Fixing.h"
#include "operations/Outcome.h"
#include "operations/azure/Deployment.h"
#include "operations/azure/ImpliedValues.h"
#include "operations/azure/Job.h"
#include "operations/azure/ManualCommands.h"
#include "operations/azure/ResourceExport.h"
#include "operations/azure/ResourceFile.h"
#include "project/replies/Replies.h"
#include "support/ArmStandIn.h"
#include "support/Fixtures.h"
#include "yaml/YamlWriter.h"

namespace pw::test {
namespace {

/// The errors and warnings about a parameters file, and about values that are held against it.
Findings faultsOfResource(const QByteArray &text, const Value &values)
{
    const Result<ResourceFile> file = ResourceFile::parse({text}, "parameters.json");
    if (!file)
        return {{"resource-file", Severity::Error, file.error().sentence(), file.error().origin}};
    Findings findings = file->check();
    if (findings.empty()) {
        Environment input = inputOf({toYaml(values).toUtf8()});
        input.cloudResources = {CloudResource::from(withValue(file->spec, {"usedByValues"}, true))};
        findings = findingsOf(input);
    }
    std::erase_if(findings, [](const Finding &finding) { return finding.severity == Severity::Info; });
    return findings;
}

} // namespace

class CloudResourceTest : public QObject {
    Q_OBJECT

private slots:
    void findsAndFixes_data()
    {
        QTest::addColumn<Value>("mistake");
        const Value mistakes = yaml(contentsOf(PODWRIGHT_SOURCE_DIR "/tests/models/checks/resource-mistakes.yaml"));
        for (int index = 0; const Value &mistake : mistakes.list())
            QTest::addRow("%d %s", index++, qPrintable(mistake["rule"].string())) << mistake;
    }

    void findsAndFixes()
    {
        QFETCH(Value, mistake);
        CloudResource resource =
            ArmStandIn::sample(mistake["provider"].isSet() ? mistake["provider"].string() : "Azure");
        resource.id = "cldrsrc_abc";
        Value document = parametersDocument(resource);
        for (const auto &[key, value] : mistake["set"].map())
            document = withValue(document, {"parameters", key, "value"}, value);
        const QByteArray text =
            (mistake["text"].isString() ? mistake["text"].string() : toJson(document, JsonLayout::Indented)).toUtf8();
        Value values = merged(treeOf(impliedValues(resource)), mistake["values"].map());
        if (resource.provider == u"Generic")
            values = withValue(values, {"global", "auth", "anyscaleCliToken"}, "aph0_token");
        const Findings findings = faultsOfResource(text, values);
        const QString shown = toJson(findingsReply(findings));
        QVERIFY2(findings.size() == (mistake["rule"].isSet() ? 1U : 0U), qPrintable(shown));
        if (findings.empty())
            return;
        QCOMPARE(findings[0].rule, mistake["rule"].string());
        QCOMPARE(severityName(findings[0].severity), mistake["is"].string());
        QVERIFY2(!shown.contains("planted"), qPrintable(shown));
        if (mistake["set"].isSet()) {
            const QString key = mistake["set"].map().keys().last();
            PW_VERIFY_CONTAINS(text.split('\n').mid(findings[0].origin.span.line - 2, 2).join(), key);
            QCOMPARE(findings[0].fix ? findings[0].fix->edits[0].value : Value(), mistake["fix"]);
        }
    }

    void publicParameterFilesHaveNoErrors()
    {
        PW_NEED_SHARED_CASES();
        for (const char *name : {"real-values/aws.parameters.json", "real-values/azure.parameters.json"}) {
            const ResourceFile file = ResourceFile::read(sharedPath(name)).value();
            QCOMPARE(countOf(file.check(), Severity::Error), 0);
            QCOMPARE(parametersDocument(CloudResource::from(file.spec)), parseJson(file.text.utf8).value());
        }
    }

    void savingKeepsCommentsAndEncoding_data()
    {
        QTest::addColumn<int>("encoding");
        for (const int encoding : {0, 1, 2, 3})
            QTest::addRow("%d", encoding) << encoding;
    }

    void savingKeepsCommentsAndEncoding()
    {
        QFETCH(int, encoding);
        const QByteArray before =
            "// für Ünal\r\n{\"parameters\": {\r\n\t/* where */ \"Region\": {\"value\": \"old\"}, // why\r\n"
            "\t\"provider\": {\"value\": \"AWS\"}\r\n}}\r\n";
        const Folder folder;
        const QString path = folder.write("p.json", encodeText({before, static_cast<Encoding>(encoding)}));
        const CloudResource resource = ArmStandIn::sample("AWS");
        PW_VERIFY_OK(saveResourceFile(path, resource));
        const ResourceFile saved = ResourceFile::read(path).value();
        QCOMPARE(static_cast<int>(saved.text.encoding), encoding);
        QVERIFY(saved.text.utf8.startsWith("// für Ünal\r\n"));
        QVERIFY(saved.text.utf8.endsWith(before.mid(before.indexOf("\r\n\t/*")).replace("old", "eu-west-1")));
        QCOMPARE(deploymentParameters(CloudResource::from(saved.spec)), deploymentParameters(resource));
        QVERIFY(saved.check().empty());
    }

    void impliedValuesReplaceAnotherProvidersIdentity()
    {
        CloudResource resource = ArmStandIn::sample();
        resource.id = "cldrsrc_new";
        const AnalysisPtr before =
            analyse({"# mine\n" + minimalValues("aws") + "workloads: {serviceAccount: {name: ray}}\n"});
        LayerEdit edit(before->values(), 0);
        assignAll(edit, impliedValues(resource, edit.current(), edit.layout()));
        Environment input{.values = before->input()};
        input.values.layers = withFix(input.values.layers, {{}, 0, edit.edits(), {}}).value();
        input.cloudResources = {resource};
        const Analysis after(input.values);
        QVERIFY(input.values.layers[0].text.utf8.startsWith("# mine\n"));
        QCOMPARE(after.values().get("global.auth.iamIdentity"), ArmStandIn::clientId);
        QCOMPARE(after.values().get("workloads.serviceAccount.name"), "ray");
        QVERIFY(!after.values().get("global.aws.region").isSet());
        QCOMPARE(findingsOf(input).size(), 0);
    }

    void longNamesGetDeploymentNamesOfTheirOwn()
    {
        QCOMPARE(deploymentName("eks"), "add-cloudresource-eks");
        const QString stem(255, u'a');
        QCOMPARE(deploymentName(stem + u'1').size(), 64);
        QVERIFY(deploymentName(stem + u'1') != deploymentName(stem + u'2'));
    }

    void exportedCommandsKeepTextAsText()
    {
        CloudResource resource = ArmStandIn::sample();
        resource.cloudId.replace("rg-larch", "rg(1)");
        const QList<QStringList> commands =
            shellCommands(exportResource(resource, ResourceFormat::Commands).value()).value();
        QCOMPARE(commands.last(), manual::createResource(resource.cloud().value(), resource.name));
        QVERIFY(commands.last().contains("rg(1)"));
        for (const QString &key : resourceTemplate()["parameters"].map().keys())
            PW_VERIFY_CONTAINS(resourceBicep(), "param " + key + " string");
    }

    void jobsArePinnedOrFallBack()
    {
        const AnalysisPtr analysis = analyse({minimalValues("azure")});
        JobSpec job = JobSpec::suggested(ArmStandIn::sample(), analysis->instanceTypes());
        QCOMPARE(jobDocument(job).value()["compute_config"],
                 yaml("{cloud_resource: aks-west, head_node: {instance_type: 2CPU-8GB}, worker_nodes: [{instance_type: "
                      "2CPU-8GB, min_nodes: 0, max_nodes: 4}]}"));
        job.resources.push_back(job.resources.front().movedTo("eks", {}));
        job.resources.back().workerType = "only-on-eks";
        const Value config = jobDocument(job).value()["compute_config"];
        QCOMPARE(config["cloud"], ArmStandIn::cloudId.toLower());
        QCOMPARE(config["flags"], yaml("{cloud_resource_strategy: input_order, cloud_resource_starting_timeout: 15m}"));
        QCOMPARE(config["configs"].item(1)["cloud_resource"], "eks");
        QCOMPARE(config["configs"].item(1)["worker_nodes"].item(0)["instance_type"], "only-on-eks");
        job.resources.push_back(job.resources.back());
        PW_VERIFY_CONTAINS(jobDocument(job).error().message, "must differ");
        job.resources.resize(1);
        job.resources.front().workerType = "none";
        PW_VERIFY_CONTAINS(jobDocument(job).error().message, "“none”");
    }
};

PW_REGISTER_TEST(CloudResourceTest)

} // namespace pw::test

#include "CloudResourceTest.moc"
