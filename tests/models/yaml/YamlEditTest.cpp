#include "yaml/YamlEdit.h"
#include "support/Fixtures.h"

Q_DECLARE_METATYPE(pw::Edit)

namespace pw::test {

class YamlEditTest : public QObject {
    Q_OBJECT

private slots:
    void changesOnlyWhatItMust_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<Edit>("edit");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *name, const QByteArray &before, const Edit &edit, const QByteArray &after) {
            QTest::newRow(name) << before << edit << after;
        };
        row("keeps the comment", "a:   1  # why\n", Edit::set({"a"}, 2), "a:   2  # why\n");
        row("keeps the quotes", "a: 'x'\nb: \"x\"\n", Edit::set({}, yaml("{a: z, b: z}")), "a: 'z'\nb: \"z\"\n");
        row("quotes what would change type", "a: x\n", Edit::set({"a"}, "yes"), "a: \"yes\"\n");
        row("same value, same bytes", "a: 0x10\n", Edit::set({"a"}, 16), "a: 0x10\n");
        row("fills an empty key", "a: # why\nb: 1\n", Edit::set({"a", "c"}, 1), "a: # why\n  c: 1\nb: 1\n");
        row("adds in the file's style", "a:\r\n    b:\r\n    - 1\r\n\r\n# next\r\nz: 1",
            Edit::set({"a", "c", "d"}, yaml("[x]")),
            "a:\r\n    b:\r\n    - 1\r\n    c:\r\n        d:\r\n        - x\r\n\r\n# next\r\nz: 1");
        row("starts a file", "# nothing yet", Edit::set({"a", "b"}, 1), "# nothing yet\na:\n  b: 1\n");
        row("opens empty brackets", "a: []  # none\n", Edit::insert({"a", 0}, yaml("{k: v}")),
            "a:  # none\n  - k: v\n");
        row("stays in brackets", "a: {b: 1}\n", Edit::set({"a", "c"}, "x,y"), "a: {b: 1, c: \"x,y\"}\n");
        row("JSON stays JSON", "{\n  \"a\": 1\n}\n", Edit::set({"b", "c"}, "x"),
            "{\n  \"a\": 1,\n  \"b\": {\"c\": \"x\"}\n}\n");
        row("writes lines as a block", "a: x\nb: 1\n", Edit::set({"a"}, "p\nq\n"), "a: |\n  p\n  q\nb: 1\n");
        row("replaces a block", "a: # why\n  b: 1\nc: 2\n", Edit::set({"a"}, Value::null()), "a: null # why\nc: 2\n");
        row("removes a line", "# top\na: 1 # gone\n# stays\nb: 2\n", Edit::remove({"a"}), "# top\n# stays\nb: 2\n");
        row("never leaves a null section", "a:\n  b: 1\nc: 2\n", Edit::remove({"a", "b"}), "a: {}\nc: 2\n");
        row("removes an item's first key", "l:\n- a: 1\n  b: 2\n", Edit::remove({"l", 0, "a"}), "l:\n- b: 2\n");
        row("removes from brackets", "l: [a, b, c]\n", Edit::remove({"l", 2}), "l: [a, b]\n");
        row("removes the named twin", "l:\n- x # one\n- x # two\n", Edit::remove({"l", 0}), "l:\n- x # two\n");
        row("removes every repeat", "a: 1\nb: 2\na: 3\n---\na: 4\n", Edit::remove({"a"}), "b: 2\n---\n");
        row("renames in place", "a: # why\n  b: 1\nc: 2\n", Edit::rename({"a"}, "no"), "\"no\": # why\n  b: 1\nc: 2\n");
        row("moves with its comment", "l:\n  # one\n  - 1\n\n  # two\n  - 2\n", Edit::move({"l", 1}, 0),
            "l:\n  # two\n  - 2\n\n  # one\n  - 1\n");
        row("edits the document that sets it", "a: 1\n---\nb: 2\n", Edit::set({"a"}, 3), "a: 3\n---\nb: 2\n");
        row("overrides through an alias", "a: &s {p: 1, q: 1}\nb: *s\n", Edit::set({"b", "p"}, 2),
            "a: &s {p: 1, q: 1}\nb:\n  <<: *s\n  p: 2\n");
        row("leaves aliases their value", "a: &s 1\nb: *s\n", Edit::set({"a"}, 2), "a: &s 2\nb: 1\n");
    }

    void changesOnlyWhatItMust()
    {
        QFETCH(QByteArray, before);
        QFETCH(Edit, edit);
        QFETCH(QByteArray, after);
        const Result<EditedYaml> edited = applyEdits(valuesFile(before), {edit});
        PW_VERIFY_OK(edited);
        QCOMPARE(edited->file->text, after);
        QCOMPARE(edited->sharedAnchors, before.contains("*s") ? QStringList{"s"} : QStringList());
    }
};

PW_REGISTER_TEST(YamlEditTest)

} // namespace pw::test

#include "YamlEditTest.moc"
