#include "base/Json.h"
#include "support/Fixtures.h"

namespace pw::test {
namespace {

int rankOf(const Value &severity)
{
    return static_cast<int>(QStringList{"info", "warning", "error"}.indexOf(severity.string()));
}

bool mentionsMistake(const Value &finding, const Value &expect)
{
    return std::ranges::any_of(expect["mentions"].list(),
                               [&](const Value &word) { return finding["message"].string().contains(word.string()); });
}

Value findingsFor(const Value &mistake, const Value &files, const Folder &folder)
{
    for (const auto &[name, text] : files.map())
        folder.write(name, text.string().toUtf8());
    QStringList arguments;
    for (const Value &word : mistake["args"].list())
        arguments << word.string();
    return runCli(arguments << "-o"
                            << "json",
                  folder)
        .json()["findings"];
}

} // namespace

class SharedMistakesTest : public QObject {
    Q_OBJECT

private slots:
    void isFoundAndItsFixedFormIsClean_data()
    {
        PW_NEED_SHARED_CASES();
        QTest::addColumn<Value>("mistake");
        for (const Value &mistake : sharedCases("mistakes.jsonl"))
            QTest::newRow(qPrintable(mistake["name"].string())) << mistake;
    }

    void isFoundAndItsFixedFormIsClean()
    {
        QFETCH(Value, mistake);
        const Value &expect = mistake["expect"];
        const Folder folder;
        const Value found = findingsFor(mistake, mistake["files"], folder);
        const auto isExpected = [&](const Value &finding) {
            const double line = finding["line"].number();
            const bool isInPlace = expect["lines"].isAbsent()
                                   || (finding["file"] == expect["file"] && line >= expect["lines"].item(0).number()
                                       && line <= expect["lines"].item(1).number());
            return rankOf(finding["severity"]) >= rankOf(expect["severity"]) && mentionsMistake(finding, expect)
                   && isInPlace;
        };
        QVERIFY2(std::ranges::any_of(found.list(), isExpected), qPrintable(toJson(found)));

        const Value left = findingsFor(mistake, mistake["fixed"], folder);
        QVERIFY(left.isList());
        for (const Value &finding : left.list())
            QVERIFY2(finding["severity"] == "info"
                         || (finding["severity"] == "warning" && !mentionsMistake(finding, expect)),
                     qPrintable(toJson(finding)));
    }
};

PW_REGISTER_TEST(SharedMistakesTest)

} // namespace pw::test

#include "SharedMistakesTest.moc"
