#include "yaml/WholeYaml.h"

#include "support/Fixtures.h"
#include "support/RandomValues.h"
#include "yaml/Resources.h"

#include <QDirIterator>

namespace pw::test {

class WholeYamlTest : public QObject {
    Q_OBJECT

private slots:
    void resourcesReadAsHelmWouldReadThem_data()
    {
        QTest::addColumn<QString>("path");
        for (QDirIterator files(":/", {"*.yaml"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString path = files.next();
            QTest::newRow(qPrintable(path)) << path;
        }
    }

    void resourcesReadAsHelmWouldReadThem()
    {
        QFETCH(QString, path);
        QCOMPARE(loadResource(path), parseYaml(resourceBytes(path), {}, YamlFile::Dialect::Manifests).value()->value);
    }

    void textThatLooksLikeSomethingElseIsQuoted()
    {
        const Value value = yaml(R"({'on': ['yes', '1e3', '010', '', 8, true, null, {}], b: "x\ny\n", c: []})");
        QCOMPARE(emitYaml(value),
                 "\"on\":\n  - \"yes\"\n  - \"1e3\"\n  - \"010\"\n  - \"\"\n  - 8\n  - true\n  - null\n"
                 "  - {}\nb: |\n  x\n  y\nc: []\n");
    }

    void whatIsWrittenReadsBackTheSame()
    {
        RandomValues random(13);
        List values{Map{{QString(2000, u'k'), "a\n\n  b\n"}}, Map{{"a", List{"b\n", Map{{"c", "d\n"}}}}}};
        for (int run = 0; run < 2000; ++run)
            values.push_back(random.map(3));
        for (const Value &value : values) {
            const QByteArray text = emitYaml(value).toUtf8();
            const Result<YamlFilePtr> read = parseYaml(text, {});
            QVERIFY2(read && (*read)->value == value, text.constData());
        }
    }
};

PW_REGISTER_TEST(WholeYamlTest)

} // namespace pw::test

#include "WholeYamlTest.moc"
