#include "support/TestMain.h"
#include "ui/Session.h"
#include "widgets/Banner.h"
#include "widgets/YamlEditor.h"

#include <QApplication>

namespace pw::test {
namespace {

void pressKeys(Session &session, const QStringList &parts)
{
    for (const QString &part : parts) {
        if (part.startsWith(u'<'))
            QTest::keySequence(QApplication::focusWidget(), QKeySequence(part.mid(1).chopped(1)));
        else
            QTest::keyClicks(QApplication::focusWidget(), part);
        session.settle();
    }
}

YamlEditor &focusedEditor(Session &session)
{
    session.trigger("pageValues");
    auto *editor = session.find<YamlEditor>("yamlEditor");
    editor->setFocus();
    return *editor;
}

int cursorLine(const YamlEditor &editor)
{
    int line = 0;
    int column = 0;
    editor.getCursorPosition(&line, &column);
    return line + 1;
}

bool showsLine(const YamlEditor &editor, unsigned long line)
{
    return editor.SendScintilla(YamlEditor::SCI_GETLINEVISIBLE, line - 1) != 0;
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void findGoesToWhereTheKeyboardIs()
    {
        Session session({"# Größe\noperator:\n  labels: {a: ray, b: Ray}\n  name: ray\n"});
        const YamlEditor &editor = focusedEditor(session);
        pressKeys(session, {"<Ctrl+F>", "ray"});
        const auto count = [&] { return session.find<QLabel>("findCount")->text(); };
        QCOMPARE(count(), "1 of 3");
        pressKeys(session, {"<Return>"});
        QCOMPARE(editor.selectedText(), "Ray");
        pressKeys(session, {"<F3>", "<F3>"});
        QCOMPARE(count(), "1 of 3");
        pressKeys(session, {"<Shift+Return>"});
        QCOMPARE(cursorLine(editor), 4);
        session.trigger("matchCase");
        QCOMPARE(count(), "2 of 2");
        pressKeys(session, {"s"});
        QCOMPARE(count(), "No match");
        pressKeys(session, {"<Esc>"});
        QVERIFY(editor.hasFocus());

        session.find<QWidget>("onlyChanged")->setFocus();
        pressKeys(session, {"<Ctrl+F>"});
        QCOMPARE(QApplication::focusWidget()->objectName(), "valuesSearch");
        QCOMPARE(session.window.document().undoStack().count(), 0);
    }

    void eachReplacementIsOneStep()
    {
        const QByteArray original = "operator:\r\n  labels: {a: ray, b: ray, c: ray}\r\n";
        Session session({original});
        focusedEditor(session);
        pressKeys(session, {"<Ctrl+H>", "ray"});
        session.type("replaceText", "x-ray");
        pressKeys(session, {"<Return>", "<Return>"});
        const QByteArray two = "operator:\r\n  labels: {a: x-ray, b: x-ray, c: ray}\r\n";
        QCOMPARE(session.text(), two);
        session.type("replaceText", "");
        session.type("findText", "x-");
        session.click("replaceAll");
        QCOMPARE(session.text(), original);
        QCOMPARE(session.find<QLabel>("findCount")->text(), "2 replaced");
        session.trigger("undo");
        QCOMPARE(session.text(), two);
        QCOMPARE(session.find<QLabel>("findCount")->text(), "2");
    }

    void commentsComeAndGo()
    {
        const QByteArray original = "operator:\r\n  labels:\r\n    # ours\r\n\r\n    a: b\r\n  replicas: 2";
        Session session({original});
        YamlEditor &editor = focusedEditor(session);
        editor.setSelection(1, 0, 5, 0);
        pressKeys(session, {"<Ctrl+/>"});
        QCOMPARE(session.text(), "operator:\r\n  # labels:\r\n  #   # ours\r\n\r\n  #   a: b\r\n  replicas: 2");
        pressKeys(session, {"<Ctrl+/>"});
        QCOMPARE(session.text(), original);
        pressKeys(session, {"<Ctrl+End>", "<Ctrl+/>"});
        QCOMPARE(session.at("operator"), yaml("labels: {a: b}"));
        session.trigger("undo");
        QCOMPARE(session.text(), original);
    }

    void foldsOpenForWhatMustBeSeen()
    {
        Session session({minimalValues() + "operator:\n  labels:\n    a: b\n  replicas: 2\n"});
        YamlEditor &editor = focusedEditor(session);
        const int last = static_cast<int>(session.text().count('\n'));
        session.trigger("goToLine");
        session.type("lineNumber", "900");
        session.click("submit");
        PW_VERIFY_CONTAINS(session.find<Banner>("objection")->text(), "Type a number from 1 to");
        session.type("lineNumber", QString::number(last - 1));
        session.click("submit");
        session.trigger("toggleFold");
        QCOMPARE(cursorLine(editor), last - 2);
        QVERIFY(!showsLine(editor, last - 1) && showsLine(editor, last));

        session.trigger("foldAll");
        QCOMPARE(cursorLine(editor), last - 3);
        QVERIFY(!showsLine(editor, 2));
        session.type("global.aws.region", "us-east-1");
        QVERIFY(showsLine(editor, 2) && !showsLine(editor, last));
        session.trigger("unfoldAll");
        QVERIFY(showsLine(editor, last - 1));
    }

    void wrappingIsOffUntilItIsAskedFor()
    {
        Session session({minimalValues()});
        const YamlEditor &editor = focusedEditor(session);
        QCOMPARE(editor.wrapMode(), YamlEditor::WrapNone);
        pressKeys(session, {"<Alt+Z>"});
        QCOMPARE(editor.wrapMode(), YamlEditor::WrapWord);

        MainWindow next(session.settings, session.prompts);
        QVERIFY(next.workspace().openEmpty());
        QCOMPARE(next.findChild<YamlEditor *>()->wrapMode(), YamlEditor::WrapWord);
    }

    void aKeyExplainsItself()
    {
        Session session(
            {minimalValues()
             + "workloads:\n  instanceTypes:\n    additional:\n      big:\n        resources:\n          CPU: 1\n"
               "          memory: 1Gi\n        nodeSelector:\n          pool: a\noperator:\n  replicas: 2\n"});
        const YamlEditor &editor = focusedEditor(session);
        const auto helpAt = [&](const char *word) {
            return editor.hoverText(static_cast<int>(session.text().indexOf(word)));
        };
        PW_VERIFY_CONTAINS(helpAt("replicas"), "leader election on.\nDefault: 1");
        PW_VERIFY_CONTAINS(helpAt("cloudProvider"), "Use one of: aws, azure, gcp, generic.");
        PW_VERIFY_CONTAINS(helpAt("memory"), "such as 32Gi");
        PW_VERIFY_CONTAINS(helpAt("pool:"), "Labels that the pod's node must have.");
    }

    void aSecretStaysCoveredWhateverIsDoneToIt()
    {
        // Long enough for the editor to follow a form from a worker.
        Session session({minimalValues("generic") + QByteArray("# padding\n").repeated(1000)});
        YamlEditor &editor = focusedEditor(session);
        const auto token = [&] { return static_cast<int>(editor.bytes().indexOf("planted")); };
        editor.select({token() - 8, token() + 7});
        pressKeys(session, {"<Ctrl+F>"});
        QCOMPARE(session.find<QLineEdit>("findText")->text(), "");
        session.trigger("toggleComment");
        QVERIFY(editor.isCovered(token()));
        session.trigger("undo");

        session.type("valuesSearch", "cli token");
        session.type("global.auth.anyscaleCliToken", "another-planted-one");
        QCOMPARE(editor.bytes(), session.text());
        QVERIFY(editor.isCovered(token()));

        // Typing in the editor at once must not bring back the text from before the form's edit.
        QTest::keyClicks(session.find<QLineEdit>("global.auth.anyscaleCliToken"), "-more");
        editor.setFocus();
        pressKeys(session, {"<Ctrl+End>", "#"});
        QCOMPARE(session.at("global.auth.anyscaleCliToken"), "another-planted-one-more");
    }
};

PW_REGISTER_TEST(EditorTest)

} // namespace pw::test

#include "EditorTest.moc"
