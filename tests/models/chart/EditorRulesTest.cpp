#include "chart/instancetypes/TypeEdits.h"
#include "chart/schema/PatchPlaces.h"
#include "chart/schema/TreeEdits.h"
#include "checks/FindingPlaces.h"
#include "support/Fixtures.h"

namespace pw::test {

/// What the window's forms decide by.
class EditorRulesTest : public QObject {
    Q_OBJECT

private slots:
    void typedTextKeepsTheValuesType_data()
    {
        QTest::addColumn<Value>("old");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<Value>("expected");
        QTest::newRow("a number") << Value(1) << " 80 " << Value(80);
        QTest::newRow("no number") << Value(1) << "http" << Value("http");
        QTest::newRow("digits as text") << Value("a") << "007" << Value("007");
        QTest::newRow("a switch") << Value(false) << "true" << Value(true);
    }

    void typedTextKeepsTheValuesType()
    {
        QFETCH(Value, old);
        QFETCH(QString, typed);
        QTEST(retypedValue(old, typed), "expected");
    }

    void aNewKeyTakesTheKindThatTheSchemaWants()
    {
        const SchemaType *pod = SchemaType::named("Pod");
        const Value tree = yaml("{spec: {hostname: a, '': ''}}");
        const Path unnamed{"spec", ""};
        QCOMPARE(withRenamedKey(tree, unnamed, "tolerations", pod), yaml("{spec: {hostname: a, tolerations: []}}"));
        QCOMPARE(withRenamedKey(tree, unnamed, "hostname", pod), Value());
        QCOMPARE(withoutUnnamedKeys(tree), yaml("{spec: {hostname: a}}"));
    }

    void placesAreTheObjectsAndThenTheSchemas()
    {
        const std::vector<PatchPlace> places = patchPlacesIn(
            yaml("{kind: Pod, metadata: {uid: u, labels: {a: b}}, spec: {containers: [{name: ray}]}, status: {}}"));
        QCOMPARE(places.size(), 2);
        QCOMPARE(places[0].children.size(), 4);
        QVERIFY(places[0].children[0].takesAnyKey);
        const PatchPlace &containers = places[1].children.at(0);
        QCOMPARE(containers.children.at(0).children.at(0).segments.join(u'/'), "spec/containers/0/name");
        QVERIFY(containers.children.at(1).appends);
        QVERIFY(places[1].children.at(1).value.isAbsent());
    }

    void aNewTypeNeedsResourcesAndAFreeName()
    {
        const Value sound = yaml("{resources: {CPU: 1, memory: 4Gi}}");
        QCOMPARE(problemWithNewType("a", sound, {"b"}), "");
        QCOMPARE(problemWithNewType("a", sound, {"a"}), problemWithTypeName("a", {"a"}));
        QCOMPARE(problemWithNewType("a", yaml("{resources: {CPU: 1}}"), {}), "Give CPU and memory.");
    }

    void aTypeIsMarkedByItsWorstFinding()
    {
        const Path types = TypeSections(Layout::Nested).additional;
        const Findings findings{{.severity = Severity::Error, .path = types / "a" / "resources"},
                                {.severity = Severity::Warning, .path = types / "a"},
                                {.severity = Severity::Error, .path = types}};
        QCOMPARE(worstByInstanceType(findings, Layout::Nested), (QHash<QString, Severity>{{"a", Severity::Error}}));
    }
};

PW_REGISTER_TEST(EditorRulesTest)

} // namespace pw::test

#include "EditorRulesTest.moc"
