#include "itemmodels/RowView.h"
#include "itemmodels/ObjectDiffModel.h"
#include "support/Fixtures.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QSignalSpy>

namespace pw::test {
namespace {

/// "a b:x,y" is the row a, and the row b with the children x and y.
std::vector<TableRow> rowsNamed(const QString &names, QChar separator = u' ')
{
    std::vector<TableRow> rows;
    for (const QString &each : names.split(separator, Qt::SkipEmptyParts)) {
        const QString name = each.section(u':', 0, 0);
        rows.push_back({.key = name, .cells = {name}, .children = rowsNamed(each.section(u':', 1), u',')});
    }
    return rows;
}

QString namesIn(const QAbstractItemModel *model, const QModelIndex &parent = {})
{
    QStringList names;
    for (int row = 0; row < model->rowCount(parent); ++row) {
        const QModelIndex index = model->index(row, 0, parent);
        names << index.data().toString() + (model->rowCount(index) > 0 ? u':' + namesIn(model, index) : QString());
    }
    return names.join(parent.isValid() ? u',' : u' ');
}

/// A view with Qt's tester on its proxy and on the model below.
struct TestedView : RowView {
    TestedView() : RowView("table", {"Name", "Amount"})
    {
        new QAbstractItemModelTester(model(), this);
        new QAbstractItemModelTester(findChild<RowModel *>(), this);
    }
};

} // namespace

class RowViewTest : public QObject {
    Q_OBJECT

private slots:
    void theCurrentRowSurvivesAnUpdate_data()
    {
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("current");
        QTest::newRow("nothing changes") << "a b:x,y c d"
                                         << "b";
        QTest::newRow("a row comes before it") << "n a b:x,y c d"
                                               << "b";
        QTest::newRow("a row before it goes") << "b:x,y c d"
                                              << "b";
        QTest::newRow("the order turns") << "d c b:y,z,x a"
                                         << "b";
        QTest::newRow("it goes, and the next takes its place") << "a c d"
                                                               << "c";
        QTest::newRow("it is renamed") << "a renamed c d"
                                       << "renamed";
        QTest::newRow("all go") << ""
                                << "";
    }

    void theCurrentRowSurvivesAnUpdate()
    {
        QFETCH(QString, after);
        QFETCH(QString, current);
        TestedView view;
        view.setRows(rowsNamed("a b:x,y c d"));
        view.setCurrentPosition(1);
        view.expand(view.currentIndex());
        const QSignalSpy changes(&view, &RowView::currentRowChanged);
        view.setRows(rowsNamed(after));
        QCOMPARE(namesIn(view.model()), after);
        QCOMPARE(view.currentRow().key, current);
        QCOMPARE(view.isExpanded(view.currentIndex()), current == u"b");
        QCOMPARE(view.selectionModel()->selectedRows().value(0), view.currentIndex());
        QCOMPARE(changes.count(), 0);
    }

    void randomUpdatesShowWhatAFreshViewShows()
    {
        QRandomGenerator random(1);
        const auto letter = [&] { return QString(QChar(u'a' + random.bounded(8))); };
        TestedView view;
        view.allowSorting();
        for (int round = 0; round < 100; ++round) {
            QStringList names;
            for (int left = random.bounded(7); left > 0; --left)
                names << letter() + (random.bounded(2) == 0 ? u':' + letter() + u',' + letter() : QString());
            const QString search = round % 3 == 0 ? letter() : QString();
            RowView fresh("fresh", {"Name"});
            for (RowView *each : {static_cast<RowView *>(&view), &fresh}) {
                each->setSearch(search);
                each->setRows(rowsNamed(names.join(u' ')));
            }
            QCOMPARE(namesIn(view.model()), namesIn(fresh.model()));
        }
    }

    void theCurrentRowGoesFromAViewOnTheScreen()
    {
        RowView view("table", {"Name", "Amount"});
        view.show();
        for (int round = 0; round < 20; ++round) {
            view.setRows(rowsNamed("a b c d"));
            view.setCurrentPosition(0);
            QCoreApplication::processEvents();
            view.setRows(rowsNamed("b c d"));
            QCOMPARE(view.currentRow().key, "b");
        }
    }

    void theScrollSurvivesAnUpdate()
    {
        std::vector<TableRow> rows;
        rows.reserve(500);
        for (int number = 0; number < 500; ++number)
            rows.push_back({.key = QString::number(number), .cells = {TableCell::number(number)}});
        RowView view("table", {"Number"});
        view.setRows(rows);
        view.show();
        view.setCurrentPosition(0);
        view.verticalScrollBar()->setValue(200);
        rows.erase(rows.begin());
        view.setRows(rows);
        QCoreApplication::processEvents();
        QCOMPARE(view.verticalScrollBar()->value(), 200);
    }

    void sortsByKeyOrByTextWithNumbers()
    {
        TestedView view;
        view.allowSorting();
        view.setRows({{.cells = {QString("16CPU"), TableCell::number(512, "512Mi")}},
                      {.cells = {QString("a"), TableCell::number(2048, "2Gi")}},
                      {.cells = {QString("8cpu"), TableCell::number(1024, "1Gi")}}});
        QCOMPARE(namesIn(view.model()), "16CPU a 8cpu");
        view.sortByColumn(0, Qt::AscendingOrder);
        QCOMPARE(namesIn(view.model()), "8cpu 16CPU a");
        view.sortByColumn(1, Qt::DescendingOrder);
        QCOMPARE(namesIn(view.model()), "a 8cpu 16CPU");
        QCOMPARE(view.positionOf(view.model()->index(1, 0)), 2);
    }

    void aSearchKeepsTheFamilyOfAMatch()
    {
        TestedView view;
        view.setRows(rowsNamed("one:x,y two:x,z three"));
        view.setCurrentPosition(2);
        const QSignalSpy changes(&view, &RowView::currentRowChanged);
        view.setSearch("Z");
        QCOMPARE(namesIn(view.model()), "two:z");
        QCOMPARE(view.currentPosition(), -1);
        QCOMPARE(changes.count(), 1);
        view.setSearch("ne o");
        QCOMPARE(namesIn(view.model()), "one:x,y");
    }

    void aCheckBoxReportsItsRow()
    {
        TestedView view;
        view.setRows({{.cells = {QString("plain")}}, {.cells = {TableCell("<b>").withCheckBox(false)}}});
        const QSignalSpy toggles(&view, &RowView::rowToggled);
        view.setCurrentPosition(1);
        QTest::keyClick(&view, Qt::Key_Space);
        QCOMPARE(toggles.value(0), (QVariantList{1, true, 0}));
        QCOMPARE(view.currentIndex().data(Qt::ToolTipRole).toString(), "<qt>&lt;b&gt;</qt>");
    }

    void theModelOfADiffIsSound()
    {
        ObjectDiffModel model;
        const QAbstractItemModelTester tester(&model);
        model.compare(Map{{"a", 1}, {"b", 2}}, Map{{"a", 1}, {"b", 3}}, {}, {});
        QCOMPARE(model.rowCount({}), 3);
    }
};

PW_REGISTER_TEST(RowViewTest)

} // namespace pw::test

#include "RowViewTest.moc"
