#include "support/Fixtures.h"
#include "yaml/DataFile.h"
#include "yaml/Scalars.h"

namespace pw::test {

class YamlReadingTest : public QObject {
    Q_OBJECT

private slots:
    void typesPlainScalarsAsHelmDoes_data()
    {
        QTest::addColumn<QString>("json");
        const QList<std::pair<const char *, const char *>> rows{{"y", "true"},
                                                                {"Off", "false"},
                                                                {"oFF", "\"oFF\""},
                                                                {"~", "null"},
                                                                {"010", "8"},
                                                                {"0o17", "15"},
                                                                {"-0x1F", "-31"},
                                                                {"0b11", "3"},
                                                                {"1_000", "1000"},
                                                                {"09", "9"},
                                                                {"1e3", "1000"},
                                                                {"1.10", "1.1"},
                                                                {".5", "0.5"},
                                                                {"1.", "1"},
                                                                {"1e999", "\"1e999\""},
                                                                {"_1", "\"_1\""},
                                                                {"2026-09-01", "\"2026-09-01\""},
                                                                {"12:30", "\"12:30\""},
                                                                {"2x2", "\"2x2\""},
                                                                {"0x", "\"0x\""}};
        for (const auto &[text, json] : rows)
            QTest::newRow(text) << json;
    }

    void typesPlainScalarsAsHelmDoes()
    {
        QFETCH(QString, json);
        QCOMPARE(plainScalar(QTest::currentDataTag()), yaml(json.toUtf8()));
    }

    void keysResolveAndBecomeText()
    {
        QCOMPARE(valuesFile("yes: 1\n010: 2\n1e7: 3\n1.50: 4")->value.map().keys(),
                 QStringList({"true", "8", "1e+07", "1.5"}));
    }

    void mergeKeyWritesWhereItStands()
    {
        const Value read =
            valuesFile("a: &a {p: 1, q: 1}\nb: &b {q: 2, r: 2}\nc:\n  p: 0\n  <<: [*a, *b]\n  r: 3\n")->value;
        QCOMPARE(read["c"], yaml("{p: 1, q: 1, r: 3}"));
    }

    void documentsLayerAndRepeatedKeysReplace()
    {
        const YamlFilePtr file = valuesFile("a: {p: 1}\na: {q: 1}\n---\n---\na: {r: 1}\n");
        QCOMPARE(file->value, yaml("{a: {q: 1, r: 1}}"));
        QCOMPARE(file->duplicateKeys.size(), 1);
        QCOMPARE(valuesFile("# only a comment")->value, Value(Map()));
    }

    void valuesKnowTheirPlaceInCharacters()
    {
        const Value read = valuesFile("é🙂: x\r\nlist:\r\n  - {ü: &a wert} # c\r\n")->value;
        const Origin origin = read.at({"list", 0, "ü"}).origin();
        QCOMPARE(origin.text(), "values.yaml:3");
        QCOMPARE(origin.span.column, 12);
        QCOMPARE(origin.span.endColumn, 16);
        QCOMPARE(origin.keySpan.column, 6);
        QCOMPARE(read[QString("é🙂")].origin().span.column, 5);
    }

    void explainsWhatHelmRefuses_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("mention");
        const auto row = [](const char *name, const QByteArray &text, int line, const char *mention) {
            QTest::newRow(name) << text << line << mention;
        };
        row("tab", "a:\n\tb: 1\n", 2, "tab");
        row("open quote", "a: 1\nb: \"x\nc: 2\n", 2, "quote");
        row("open bracket", "a: [1, 2\n", 1, "bracket");
        row("no colon", "a: 1\nb 2\nc: 3\n", 2, "colon");
        row("bad indentation", "a:\n    b: 1\n  c: 2\n", 3, "indentation");
        row("colon in value", "a: b: c\n", 1, "quote");
        row("non-breaking space", "a: 1\nb:\xC2\xA0x\nc: 2\n", 2, "non-breaking");
        row("list on top", "- a\n", 1, "map");
        row("infinity", "a: .inf\n", 1, "finite");
        row("unknown alias", "a: &x 1\n---\nb: *x\n", 3, "anchor");
        row("alias in itself", "a: &x [*x]\n", 1, "own anchor");
        row("template", "a: 1\nb: {{ .Values.x }}\n", 2, "quotes");
        row("null key", "~: 1\n", 1, "null");
        row("merged scalar", "<<: 1\n", 1, "merge");
        row("escaped slash", "a: \"x\\/y\"\n", 1, "backslash");
        row("question mark", "a: [http://h/?q]\n", 1, "question mark");
        row("crowded separator", "--- {a: 1}\n", 1, "---");
        row("Latin-1", "a: 1\nb: gr\xF6\xDF\n", 2, "UTF-8");
        row("code fence", "```yaml\na: 1\n```\n", 1, "Markdown");
        row("conflict", "a: 1\n<<<<<<< HEAD\nb: 2\n", 2, "conflict");
        row("nesting", "a: " + QByteArray(100'000, '['), 1, "200");
        QByteArray bomb = "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
        for (int i = 1; i < 12; ++i)
            bomb +=
                QStringLiteral("a%1: &a%1 [%2]\n").arg(i).arg(QStringLiteral("*a%1,").arg(i - 1).repeated(10)).toUtf8();
        row("alias bomb", bomb, 6, "Aliases expand");
        row("size", QByteArray((16 << 20) + 1, '#'), 1, "16 MiB");
    }

    void explainsWhatHelmRefuses()
    {
        QFETCH(QByteArray, text);
        QFETCH(int, line);
        QFETCH(QString, mention);
        const Result<YamlFilePtr> result = parseYaml(text, makeSource(Source::Kind::File, "v.yaml"));
        QVERIFY(!result);
        PW_VERIFY_CONTAINS(result.error().sentence(), mention);
        QCOMPARE(result.error().origin.span.line, line);
        QVERIFY(!result.error().hint.isEmpty());
    }

    void encodingsSurviveARoundTrip()
    {
        for (const QByteArray &bytes :
             {QByteArray("\xEF\xBB\xBF"
                         "a: \xC3\xA9"),
              QByteArray::fromHex("fffe61003a002000e900"), QByteArray::fromHex("feff0061003a002000e9")}) {
            QCOMPARE(decodeText(bytes).utf8, "a: é");
            QCOMPARE(encodeText(decodeText(bytes)), bytes);
        }
    }

    void jsonMayHaveComments()
    {
        const Result<Value> read =
            parseDocument("// top\n{\n\t\"url\": \"http://x/*y*/\", /* é */\n\t\"n\": 1 // end\n}",
                          makeSource(Source::Kind::File, "a.json"));
        QCOMPARE(read.value(), Value(Map{{"url", "http://x/*y*/"}, {"n", 1}}));
        QCOMPARE((*read)["n"].origin().span.line, 4);
        const Result<Value> broken = parseDocument("{\n \"a\": [] // no comma\n \"b\": 1\n}", {});
        QCOMPARE(broken.error().origin.span.line, 3);
        PW_VERIFY_CONTAINS(broken.error().hint, "comma");
        QCOMPARE(parseDocument("{kind: Pod, url: http://x}", {}).value()["url"], "http://x");
    }
};

PW_REGISTER_TEST(YamlReadingTest)

} // namespace pw::test

#include "YamlReadingTest.moc"
