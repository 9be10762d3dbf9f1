#include "base/Json.h"
#include "base/Text.h"
#include "support/Cases.h"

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

Outcome runCase(const Value &record, const Value &files, const Folder &folder, const QStringList &more = {})
{
    for (const auto &[name, text] : files.map())
        folder.write(name, text.string().toUtf8());
    return runCli(stringsOf(record["args"]) + more + QStringList{"-o", "json"}, folder);
}

/// What is wrong with the findings for a mistake and for its fixed form; empty if nothing is.
QString faultInFindingsFor(const Value &mistake)
{
    const Value &expect = mistake["expect"];
    const Folder folder;
    const Value found = runCase(mistake, mistake["files"], folder).json();
    const auto isInFile = [&](const Value &finding) {
        return expect["file"].isAbsent() || finding["file"] == expect["file"];
    };
    const auto isExpected = [&](const Value &finding) {
        const double line = finding["line"].number();
        const bool isInPlace =
            expect["lines"].isAbsent()
            || (line >= expect["lines"].item(0).number() && line <= expect["lines"].item(1).number());
        return rankOf(finding["severity"]) >= rankOf(expect["severity"]) && mentionsMistake(finding, expect)
               && isInFile(finding) && isInPlace;
    };
    if (std::ranges::none_of(found["findings"].list(), isExpected))
        return "Expected " + toJson(expect) + " in " + toJson(found);

    const Value left = runCase(mistake, mistake["fixed"], folder).json();
    const auto isHarmless = [&](const Value &finding) {
        const bool isTheSame = mentionsMistake(finding, expect) && isInFile(finding);
        return finding["severity"] == "info" || (finding["severity"] == "warning" && !isTheSame);
    };
    const bool isClean = left["findings"].isList() && std::ranges::all_of(left["findings"].list(), isHarmless);
    return isClean ? QString() : "The fixed form gives " + toJson(left);
}

} // namespace

class MistakeCasesTest : public QObject {
    Q_OBJECT

private slots:
    void isFoundAndItsFixedFormIsClean_data()
    {
        addRowForEachCase({"mistakes.jsonl", "field-mistakes.jsonl", "workload-mistakes.jsonl"});
    }

    void isFoundAndItsFixedFormIsClean()
    {
        QFETCH(Value, record);
        PW_VERIFY_NO_FAULT(faultInFindingsFor(record));
    }

    void aSoundSetUpPasses_data() { addRowForEachCase({"sound.jsonl"}); }

    void aSoundSetUpPasses()
    {
        QFETCH(Value, record);
        const Outcome checked = runCase(record, record["files"], Folder(), {"--strict"});
        PW_VERIFY_NO_FAULT(checked.status == 0 ? QString()
                                               : "It fails: " + QString::fromUtf8(checked.out + checked.err));
    }

    void aFixKeepsWhatWasMeant_data() { addRowForEachCase({"fixes.jsonl"}); }

    void aFixKeepsWhatWasMeant()
    {
        QFETCH(Value, record);
        const Folder folder;
        folder.write("values.yaml", record["values"].string().toUtf8());
        QVERIFY(runCli({"check", "--fix", "-f", "values.yaml", "-o", "json"}, folder).json()["fixed"].isList());
        const QString fixed = QString::fromUtf8(folder.read("values.yaml"));
        const auto isThere = [&](const Value &part) { return fixed.contains(part.string()); };
        const bool isRight = std::ranges::all_of(record["keeps"].list(), isThere)
                             && std::ranges::none_of(record["never"].list(), isThere);
        PW_VERIFY_NO_FAULT(isRight ? QString() : "It becomes:\n" + fixed);
    }

    void whatOnlyAClusterCanTellIsNoError_data()
    {
        QTest::addColumn<QString>("file");
        for (const QFileInfo &file : QDir(casePath("cluster")).entryInfoList({"missing-*.yaml"}))
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

    void whatOnlyAClusterCanTellIsNoError()
    {
        QFETCH(QString, file);
        const Outcome checked = runCli({"check", "-f", "-", "-f", file}, Folder(), minimalValues());
        QVERIFY2(checked.status == 0, checked.out + checked.err);
    }
};

PW_REGISTER_TEST(MistakeCasesTest)

} // namespace pw::test

#include "MistakeCasesTest.moc"
