#include "editors/Field.h"
#include "support/TestMain.h"
#include "ui/Session.h"

#include <QApplication>
#include <QLineEdit>
#include <QTreeView>

namespace pw::test {
namespace {

/// Sends each part to whatever has the focus by then: a text key by key, or a key such as <Tab>.
void typeAlong(Session &session, const QStringList &parts, bool waitsBetween = true)
{
    for (const QString &part : parts) {
        if (part == u"<Shift+Tab>")
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Backtab, Qt::ShiftModifier);
        else if (part.startsWith(u'<'))
            QTest::keySequence(QApplication::focusWidget(), QKeySequence(part.mid(1).chopped(1)));
        for (const QChar letter : part.startsWith(u'<') ? QString() : part)
            QTest::keyClick(QApplication::focusWidget(), letter.toLatin1());
        if (waitsBetween)
            session.settle();
    }
    session.settle();
}

} // namespace

class TableTypingTest : public QObject {
    Q_OBJECT

private slots:
    void keysFillATable_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char *name, const char *key, const char *typed, const char *expected) {
            QTest::newRow(name) << key << typed << QByteArray(expected);
        };
        row("Tab goes along the row", "tolerations", "key <Tab> Equal <Tab> spot <Tab> NoSchedule <Tab> <Tab>",
            "[{key: key, operator: Equal, value: spot, effect: NoSchedule}]");
        row("a choice is completed in its own case", "tolerations", "a <Tab> ex <Tab> <Tab> noe <Return>",
            "[{key: a, operator: Exists, effect: NoExecute}]");
        row("Shift+Tab goes back, and typing replaces", "tolerations",
            "a <Tab> Equal <Tab> v <Shift+Tab> Exists <Shift+Tab> b <Return>",
            "[{key: b, operator: Exists, value: v}]");
        row("Esc drops only the open cell", "tolerations", "a <Tab> Equal <Tab> oops <Esc>",
            "[{key: a, operator: Equal}]");
        row("past the last cell comes Add", "nodeSelector", "a <Tab> 1 <Tab> <Space> b <Tab> 2 <Tab>",
            "{a: '1', b: '2'}");
        row("Shift+Tab reaches the row above", "nodeSelector", "a <Tab> 1 <Tab> <Space> b <Shift+Tab> 3 <Return>",
            "{a: '3', b: ''}");
        row("a tree", "securityContext", "runAsUser <Tab> <Tab> 1000 <Tab> <Space> runAsGroup <Tab> <Tab> 7 <Return>",
            "{runAsUser: 1000, runAsGroup: 7}");
    }

    void keysFillATable()
    {
        QFETCH(QString, key);
        QFETCH(QString, typed);
        QFETCH(QByteArray, expected);
        const QString path = "operator." + key;
        // A quick typist is ahead of the analysis, and a slow one meets its answer in the middle of a row.
        for (const bool isSlow : {true, false}) {
            Session session({minimalValues()});
            session.type("valuesSearch", path);
            session.trigger(path + "/addRow");
            typeAlong(session, typed.split(u' '), isSlow);
            QCOMPARE(session.at(qPrintable(path)), yaml(expected));
        }
    }

    void anInstanceTypeTakesItsPlacementFromTheKeyboard()
    {
        Session session({minimalValues()});
        session.trigger("pageTypes");
        session.trigger("addType");
        session.trigger("newTypeDialog/tolerations/addRow");
        const QString taint = "kubernetes.azure.com/scalesetpriority";
        typeAlong(session, {taint, "<Tab>", "Equal", "<Tab>", "spot", "<Tab>", "NoSchedule", "<Return>"});
        const auto *table = session.find<QTreeView>("newTypeDialog/tolerations/rows");
        QVERIFY(table->columnWidth(0) > table->fontMetrics().horizontalAdvance(taint));

        // Neither Enter nor Esc in a cell closes the dialog, and a row that stays empty goes again.
        session.trigger("newTypeDialog/tolerations/addRow");
        typeAlong(session, {"<Esc>"});
        QCOMPARE(session.rows("newTypeDialog/tolerations/rows"), taint + "|Equal|spot|NoSchedule||\n");
    }

    void aCellThatIsStillOpenIsNotLost()
    {
        Session session({minimalValues()});
        session.type("valuesSearch", "operator.nodeSelector");
        session.trigger("operator.nodeSelector/addRow");
        typeAlong(session, {"a", "<Tab>", "x"});
        session.trigger("operator.nodeSelector/addRow");
        typeAlong(session, {"b", "<Tab>", "z", "<Ctrl+S>"});
        QCOMPARE(yaml(session.folder.read("values.yaml"))["operator"], yaml("nodeSelector: {a: x, b: z}"));

        typeAlong(session, {"<Shift+Tab>", "<Shift+Tab>", "typed"});
        session.trigger("operator.nodeSelector/removeRow");
        QCOMPARE(session.at("operator.nodeSelector"), yaml("{b: z}"));
    }
};

PW_REGISTER_TEST(TableTypingTest)

} // namespace pw::test

#include "TableTypingTest.moc"
