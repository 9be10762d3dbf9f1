#include "base/Json.h"
#include "base/LineDiff.h"
#include "base/Spelling.h"
#include "base/Tree.h"
#include "support/Fixtures.h"

namespace pw::test {

class ValueTest : public QObject {
    Q_OBJECT

private slots:
    void printsNumbersAsGoTemplatesDo()
    {
        QCOMPARE(Value(100000).text(), "100000");
        QCOMPARE(Value(1000000).text(), "1e+06");
        QCOMPARE(Value(123456789012.0).text(), "1.23456789012e+11");
        QCOMPARE(Value(0.00001).text(), "1e-05");
        QCOMPARE(Value::integer(1000000).text(), "1000000");
        QCOMPARE(Value(1000000).display(), "1000000");
    }

    void comparesContentNotOrder()
    {
        QCOMPARE(yaml("{a: 1, b: [x]}"), yaml("{b: [x], a: 1.0}"));
        QVERIFY(yaml("{a: null}") != yaml("{b: null}"));
        QVERIFY(yaml("[1, 2]") != yaml("[2, 1]"));
    }

    void onlyTextEqualsALiteral()
    {
        QVERIFY(Value("größe") == "größe" && Value("") == "");
        QVERIFY(Value("a") != "ab" && Value(1) != "1" && Value() != "" && Value::null() != "");
        QVERIFY(Value(0) == 0);
    }

    void copiesOfALargeMapChangeApart()
    {
        Map original;
        for (int key = 0; key < 65; ++key)
            original.set(QString::number(key), key);
        const Map first = original.with("new", 1);
        const Map second = original.with("new", 2).with("0", "changed");
        Map nested = first;
        nested.set("self", first);
        QVERIFY(original.size() == 65 && !original.contains("new") && !first.contains("self"));
        QCOMPARE(Value(List{first["new"], second["new"], first["0"], second["0"]}), yaml("[1, 2, 0, changed]"));
        QCOMPARE(nested["self"], Value(first));
        QCOMPARE(second.keys(), first.keys());
    }

    void largeMapsKeepOrderAndFindKeysAfterRemoval()
    {
        Map map;
        for (int i = 0; i < 40; ++i)
            map.set(QString::number(i), i);
        map.remove("3");
        QCOMPARE(map["39"], Value(39));
        QVERIFY(map["3"].isAbsent());
        QCOMPARE(map.keys().mid(2, 2), QStringList({"2", "4"}));
    }

    void settingPadsListsAndMakesParents()
    {
        QCOMPARE(withValue(Map(), {"a", 1, "b"}, true), yaml("{a: [null, {b: true}]}"));
        QCOMPARE(withValue(yaml("{a: [1, 2]}"), {"a", 0}, {}), yaml("{a: [2]}"));
    }

    void jsonErrorsHaveAPlaceAndQuoteNoInput()
    {
        const Result<Value> result = parseJson("{\"a\": 1\n \"secret\": 2}");
        QCOMPARE(result.error().origin.span.line, 2);
        QCOMPARE(result.error().origin.span.column, 2);
        QVERIFY(!result.error().sentence().contains("secret"));
        QCOMPARE(parseJson(QByteArray(300, '[')).error().code, "input-limit");
    }

    void diffMarksChangedLines()
    {
        QCOMPARE(unifiedDiff("a\nb\nc\nd\ne\nf\ng", "a\nb\nc\nd\nE\nf\ng"), "@@ 3 @@\n  c\n  d\n- e\n+ E\n  f\n  g\n");
        QCOMPARE(unifiedDiff("same", "same"), "");
    }

    void suggestsOnlyNearSpellings()
    {
        QCOMPARE(nearestSpelling("cloud_provdier", {"cloudProvider", "region"}), "cloudProvider");
        QCOMPARE(nearestSpelling("foo", {"for", "region"}), "");
    }
};

PW_REGISTER_TEST(ValueTest)

} // namespace pw::test

#include "ValueTest.moc"
