#include "support/Cases.h"

#include "base/Json.h"
#include "base/Text.h"

namespace pw::test {

QString casePath(const QString &name)
{
    return PODWRIGHT_SOURCE_DIR "/tests/cases/" + name;
}

List casesIn(const QString &path)
{
    const QByteArray bytes = contentsOf(path);
    if (!path.endsWith(".jsonl"))
        return parseJson(bytes).value().list();
    List cases;
    for (const QByteArray &line : bytes.trimmed().split('\n'))
        cases.push_back(parseJson(line).value());
    return cases;
}

void addRowForEachCase(const QStringList &files)
{
    QTest::addColumn<Value>("record");
    for (const QString &file : files) {
        for (const Value &record : casesIn(casePath(file))) {
            const QString name = record[record["name"].isSet() ? "name" : "comment"].string();
            const QString chart = record["chartVersion"].isSet() ? u'@' + record["chartVersion"].string() : QString();
            QTest::newRow(qPrintable(file.section(u'.', 0, 0) + u'/' + name + chart)) << record;
        }
    }
}

QByteArrayList textsOf(const Value &list)
{
    QByteArrayList texts;
    for (const Value &text : list.list())
        texts << text.string().toUtf8();
    return texts;
}

QString differenceOf(const Value &actual, const Value &expected, const Path &path)
{
    if (actual == expected)
        return {};
    QString text;
    if (actual.isMap() && expected.isMap()) {
        QStringList keys = expected.map().keys() + actual.map().keys();
        keys.removeDuplicates();
        for (const QString &key : std::as_const(keys))
            text += differenceOf(actual[key], expected[key], path / key);
    } else if (actual.isList() && expected.isList()) {
        for (int index = 0; index < std::max(actual.size(), expected.size()); ++index)
            text += differenceOf(actual.item(index), expected.item(index), path / index);
    }
    const auto shown = [](const Value &value) { return value.isAbsent() ? QString("absent") : toJson(value); };
    return text.isEmpty() ? QString("\n%1 is %2, not %3").arg(path.text(), shown(actual), shown(expected)) : text;
}

} // namespace pw::test
