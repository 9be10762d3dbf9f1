#include "base/Json.h"
#include "chart/patches/JsonPatch.h"
#include "chart/patches/Template.h"
#include "support/Cases.h"
#include "support/Fixtures.h"
#include "support/RandomValues.h"

namespace pw::test {
namespace {

QString stepStatuses(const Preview &preview)
{
    QString letters;
    for (const Step &step : preview.steps)
        letters += QString("asf")[static_cast<int>(step.status)];
    return letters;
}

Preview patchedPod(const QByteArray &patches, PatchEngine::Record record = PatchEngine::Record::Everything)
{
    std::vector<PatchEntry> entries;
    const Value list = yaml(patches);
    for (const Value &entry : list.list())
        entries.push_back(PatchEntry::written(entry, {"patches", static_cast<int>(entries.size())}));
    const Value pod = yaml("{kind: Pod, metadata: {annotations: {role: head}}, spec: {l: [old]}}");
    return PatchEngine(entries).run({pod, pod, {}, {}}, record);
}

} // namespace

class PatchEngineTest : public QObject {
    Q_OBJECT

private slots:
    void speaksTheOperatorsDialect_data() { addRowForEachCase({"patch-dialect.json"}); }

    void speaksTheOperatorsDialect()
    {
        QFETCH(Value, record);
        const Preview preview = applyBarePatch(record["doc"], record["patch"]);
        const Step *failed = preview.failedStep();
        QVERIFY2((failed != nullptr) == record["error"].isSet(),
                 qPrintable(failed != nullptr ? failed->reason : record["error"].display()));
        if (failed == nullptr)
            PW_VERIFY_NO_FAULT(differenceOf(preview.object, record["expected"]));
    }

    void passesTheSuites_data()
    {
        QTest::addColumn<QList<int>>("departures");
        // The records on which the operator's library and RFC 6902 disagree.
        QTest::newRow("json-patch/tests.json") << QList<int>{19, 57, 58, 77, 78, 79, 87, 88};
        QTest::newRow("json-patch/spec_tests.json") << QList<int>{0, 12};
    }

    void passesTheSuites()
    {
        PW_NEED_SHARED_CASES();
        QFETCH(QList<int>, departures);
        QList<int> differing;
        int index = 0;
        for (const Value &each : casesIn(sharedPath(QTest::currentDataTag()))) {
            const Preview preview = applyBarePatch(each["doc"], each["patch"]);
            const bool agrees = each["error"].isSet()
                                    ? preview.failedStep() != nullptr
                                    : preview.failedStep() == nullptr && preview.object == each["expected"];
            if (!agrees && !each["disabled"].toBool())
                differing << index;
            ++index;
        }
        QVERIFY(index > 0);
        QCOMPARE(differing, departures);
    }

    void anAddThatDoesNotOverwriteKeepsEveryValue()
    {
        RandomValues random(8);
        const Value document = yaml("{a: {a: [], b: 1, 0: {}, a/b: {}, '': {}}, b: [{a: [x]}, null, [y]], c: null}");
        const QStringList parts{"a", "b", "c", "new", "0", "1", "2", "3", "-1", "-", "a~1b", "c~0", "", "01"};
        int taken = 0;
        for (int run = 0; run < 20'000; ++run) {
            QString pointer;
            for (int depth = random.below(4); depth >= 0; --depth)
                pointer += u'/' + random.pick(parts);
            const Value operation = Map{{"op", "add"}, {"path", pointer}, {"value", "v"}};
            const Result<JsonOperation::Applied> applied = JsonOperation(operation).appliedTo(document);
            if (!applied || applied->overwrites)
                continue;
            for (const Path &kept : {Path{"a", "b"}, Path{"b", 0, "a", 0}})
                QVERIFY2(applied->document.at(kept) == document.at(kept), qPrintable(pointer));
            ++taken;
        }
        QVERIFY(taken > 1000);
    }

    void selectorsFollowKubernetes()
    {
        const Value annotations = yaml("{a/k: v, num: '5', empty: ''}");
        for (const char *text : {"", "a/k", "!x", "a/k=v", "a/k == v", "a/k in (w,v)", "x!=v", "x notin (v)",
                                 "num>4,num<6", "empty=", "empty in ()", "empty in (a,)"})
            QVERIFY2(Selector::parse(text).value().firstMismatch(annotations) == nullptr, text);
        for (const char *text : {"x", "!a/k", "a/k=V", "a/k!=v", "x in (v)", "a/k>1", "x<9", "a/k,x"})
            QVERIFY2(Selector::parse(text).value().firstMismatch(annotations) != nullptr, text);
        for (const char *text : {"k in v", "k IN (v)", "!k=v", "k='v'", "k,", ",k", "k in (a b)", "k in (a", "k>x",
                                 "A.B/k", "k=a b", "k=v || j"})
            QVERIFY2(!Selector::parse(text), text);
        QCOMPARE(Selector::parse("k in SPOT").error().hint, "Write k in (SPOT).");
    }

    void templatesEndAtTheFirstBraces()
    {
        const Value annotations = yaml("{anyscale.com/primary-weight: '80'}");
        QCOMPARE(expandTemplate("{{.PrimaryWeight}}} }} {{ .PrimaryWeight }} [{{.CanarySvc}}] {{.Other}}", annotations),
                 "80} }} 80 [] {{.Other}}");
        QCOMPARE(expandTemplate("a {{- .PrimaryWeight -}} b {{.Open", annotations), "a80b {{.Open");
    }

    void selectorsSeeTheAnnotationsFromBeforeThePatches()
    {
        const Preview preview =
            patchedPod("- {kind: Pod, patch: [{op: add, path: /metadata/annotations/role, value: worker}]}\n"
                       "- {kind: Pod, selector: role=worker, patch: [{op: add, path: /a, value: 1}]}\n"
                       "- {kind: pod, patch: [{op: add, path: /b, value: 1}]}\n"
                       "- {kind: Pod, patch: null}\n");
        QCOMPARE(stepStatuses(preview), "asss");
        QCOMPARE(preview.steps[1].reason, "The selector needs role in (worker), but the object has head.");
    }

    void aFailureVoidsItsPatchAndBlocksTheRest()
    {
        const QByteArray patches = "- {kind: Pod, patch: [{op: add, path: /a, value: 1}, {op: remove, path: /nope}]}\n"
                                   "- {kind: Pod, patch: [{op: add, path: /b, value: 1}]}\n";
        QCOMPARE(stepStatuses(patchedPod(patches)), "sfs");
        QCOMPARE(patchedPod(patches).object, patchedPod(patches).base);
        QCOMPARE(stepStatuses(patchedPod(patches, PatchEngine::Record::MatchesOnly)), "sfa");
    }

    void eachFieldKnowsItsStepEvenAfterIndexesShift()
    {
        const Preview preview = patchedPod("- kind: Pod\n  patch:\n"
                                           "  - {op: add, path: /spec/l/-, value: &v same}\n"
                                           "  - {op: add, path: /spec/l/0, value: *v}\n"
                                           "  - {op: remove, path: /spec/l/1}\n");
        QCOMPARE(preview.writerOf(preview.object.at({"spec", "l", 0})), &preview.steps[1]);
        QCOMPARE(preview.writerOf(preview.object.at({"spec", "l", 1})), preview.steps.data());
        QCOMPARE(preview.writerOf(preview.object["kind"]), nullptr);
        QCOMPARE(preview.removerOf(preview.base.at({"spec", "l", 0})), &preview.steps[2]);
    }

    void runawayPatchesAreRefused()
    {
        QVERIFY(applyBarePatch(Map(), yaml("[{op: add, path: /a/2000000000/b, value: 1}]")).failedStep());
        const Value doubling = List(60, yaml("{op: copy, from: /a, path: /a/-}"));
        QVERIFY(applyBarePatch(yaml("{a: [1]}"), doubling).failedStep());
    }
};

PW_REGISTER_TEST(PatchEngineTest)

} // namespace pw::test

#include "PatchEngineTest.moc"
