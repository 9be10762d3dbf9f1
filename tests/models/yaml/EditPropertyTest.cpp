#include "base/Tree.h"
#include "support/Fixtures.h"
#include "support/RandomValues.h"
#include "yaml/YamlEdit.h"
#include "yaml/YamlWriter.h"

#include <QRegularExpression>

namespace pw::test {
namespace {

Edit randomEdit(RandomValues &random, const Value &root)
{
    QList<Path> paths;
    walk(root, [&](const Path &path, const Value &) {
        paths << path;
        return true;
    });
    const Path path = random.pick(paths);
    const Value &target = root.at(path);
    if (path.isEmpty() || (target.isMap() && random.oneIn(2))) {
        const QString key = random.key();
        return Edit::set(path / key, random.value(2));
    }
    if (target.isList() && random.oneIn(2)) {
        const int index = random.below(target.size() + 1);
        return Edit::insert(path / index, random.value(2));
    }
    if (random.oneIn(4))
        return path.last().isIndex() ? Edit::move(path, random.below(root.at(path.parent()).size()))
                                     : Edit::rename(path, "renamed");
    return random.oneIn(3) ? Edit::remove(path) : Edit::set(path, random.value(2));
}

/// Whether all lines that the edit had no business with are there, byte for byte and in order.
/// Its business is the member it addresses, and the line on which that member's parent opens.
bool keepsOtherLines(const YamlFile &before, const Edit &edit, const QByteArray &after)
{
    const Value &parent = before.value.at(edit.path.parent());
    const Value &member = edit.kind == Edit::Kind::Insert ? Value() : before.value.at(edit.path);
    const bool inBrackets = QByteArrayView("[{").contains(before.text[parent.origin().span.beginByte]);
    const Origin &place = (inBrackets || edit.kind == Edit::Kind::Move ? parent : member).origin();
    int first = place.atKey().span.line - (edit.path.last().isIndex() ? 1 : 0);
    if (edit.kind == Edit::Kind::Move || (parent.size() == 1 && edit.value.isAbsent()))
        first = parent.origin().atKey().span.line - 1;
    // When a list item loses its first key, the next key moves up to the dash.
    const bool nextMovesUp = edit.value.isAbsent() && edit.path.size() > 1 && edit.path.parent().last().isIndex()
                             && place.keySpan.line == parent.origin().span.line;
    const int last = place.span.endLine + (nextMovesUp ? 2 : 0);
    const QByteArrayList lines = before.text.split('\n');
    const QByteArrayList kept = after.split('\n');
    qsizetype position = 0;
    for (int line = 1; line <= lines.size(); ++line) {
        const QByteArray &text = lines[line - 1];
        if ((line >= first && line <= last) || (text.isEmpty() && line == lines.size()))
            continue;
        // A last line without a line end gains or loses one when its neighbour comes or goes.
        const auto found = std::find_if(kept.begin() + position, kept.end(), [&](const QByteArray &each) {
            return each == text || (!before.text.endsWith('\n') && (each == text + '\r' || each + '\r' == text));
        });
        if (found == kept.end())
            return false;
        position = found - kept.begin() + 1;
    }
    return true;
}

/// PODWRIGHT_SEEDS widens the search.
quint32 seedCount()
{
    return static_cast<quint32>(std::max(qEnvironmentVariableIntValue("PODWRIGHT_SEEDS"), 1500));
}

} // namespace

class EditPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void editsGiveTheIntendedValue_data()
    {
        QTest::addColumn<bool>("sharing");
        QTest::newRow("and keep all other bytes") << false;
        QTest::newRow("through anchors, merges, repeats and documents") << true;
    }

    void editsGiveTheIntendedValue()
    {
        QFETCH(bool, sharing);
        for (quint32 seed = 1; seed <= seedCount(); ++seed) {
            RandomValues random(seed);
            const YamlFilePtr file = valuesFile(random.file(sharing));
            const Edit edit = randomEdit(random, file->value);
            const Result<EditedYaml> edited = applyEdits(file, {edit});
            const QByteArray after = edited ? edited->file->text : "(refused)";
            const QByteArray story =
                QStringLiteral("seed %1, edit %2 of %3 to %4\n")
                    .arg(seed)
                    .arg(static_cast<int>(edit.kind))
                    .arg(edit.path.text(), edit.value.isAbsent() ? "nothing" : toFlowYaml(edit.value))
                    .toUtf8()
                + file->text + "\n=====\n" + after;
            QVERIFY2(edited && valuesFile(after)->value == edit.appliedTo(file->value), story);
            QVERIFY2(sharing || keepsOtherLines(*file, edit, after), story);
            QVERIFY2(!file->text.contains("\r\n") || after.count("\r\n") == after.count('\n'), story);
        }
    }

    void replacingAScalarTouchesOnlyItsBytes()
    {
        for (quint32 seed = 1; seed <= seedCount() / 5; ++seed) {
            RandomValues random(seed);
            const YamlFilePtr file = valuesFile(random.file(false));
            walk(file->value, [&](const Path &path, const Value &old) {
                const Span &span = old.origin().span;
                if (old.isCollection() || span.line != span.endLine || !random.oneIn(3))
                    return true;
                const QByteArray number = span.beginByte == span.endByte ? " 4711" : "4711";
                const QByteArray expected =
                    QByteArray(file->text).replace(span.beginByte, span.endByte - span.beginByte, number);
                return QTest::qCompare(applyEdits(file, {Edit::set(path, 4711)}).value().file->text, expected, "text",
                                       "expected", __FILE__, __LINE__);
            });
        }
    }

    void writtenYamlReadsBack()
    {
        for (quint32 seed = 1; seed <= seedCount(); ++seed) {
            RandomValues random(seed);
            const Value value = random.map(4);
            QCOMPARE(valuesFile(toYaml(value, {1 + random.below(4), seed % 2 == 0}).toUtf8())->value, value);
            QCOMPARE(valuesFile(toFlowYaml(value, random.oneIn(2)).toUtf8())->value, value);
        }
    }
};

PW_REGISTER_TEST(EditPropertyTest)

} // namespace pw::test

#include "EditPropertyTest.moc"
