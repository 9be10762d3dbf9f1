#include "ui/Session.h"

#include "theme/Theme.h"
#include "ui/WindowFaults.h"

#include "widgets/CodeView.h"
#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QTabWidget>

namespace pw::test {
namespace {

/// The first cell of each row that is not hidden, collapsed or not, from top to bottom.
QModelIndexList shownRows(const QAbstractItemView *view, const QModelIndex &parent = {})
{
    const auto *tree = qobject_cast<const QTreeView *>(view);
    QModelIndexList found;
    for (int row = 0; row < view->model()->rowCount(parent); ++row) {
        if (tree != nullptr && tree->isRowHidden(row, parent))
            continue;
        const QModelIndex index = view->model()->index(row, 0, parent);
        found << index << shownRows(view, index);
    }
    return found;
}

} // namespace

int ScriptedPrompts::choose(const QString &question, const QString & /*detail*/, const QStringList &verbs)
{
    asked << question;
    if (answers.isEmpty() && !files.isEmpty() && verbs.last() == u"Choose a place…")
        return static_cast<int>(verbs.size()) - 1;
    return answers.isEmpty() ? -1 : static_cast<int>(verbs.indexOf(answers.takeFirst()));
}

Session::Session(const QByteArrayList &layers)
    : settings(folder.path("settings.ini"), QSettings::IniFormat), window(settings, prompts)
{
    QStringList paths;
    for (const ValuesSource &layer : inputOf(layers).values.layers)
        paths << folder.write(layer.name, encodeText(layer.text));
    settings.setValue("layout/page", "Values");
    window.show();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not open");
    window.workspace().open(paths);
    settle();
}

void Session::settle()
{
    constexpr int patienceMs = 60'000;
    const auto isIdle = [this] { return std::ranges::none_of(window.findChildren<LatestJob *>(), &LatestJob::isBusy); };
    for (int pass = 0; pass < 2; ++pass) {
        QCoreApplication::processEvents();
        if (!QTest::qWaitFor([&] { return window.document().isSettled() && isIdle(); }, patienceMs))
            qFatal("The window did not settle");
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void Session::capture(const QString &name)
{
    const QString place = qEnvironmentVariable("PODWRIGHT_SCREENSHOTS");
    if (place.isEmpty())
        return;
    QList<QDialog *> dialogs = window.findChildren<QDialog *>();
    dialogs.removeIf([](const QDialog *dialog) { return !dialog->isVisible(); });
    for (const theme::Mode mode : {theme::Mode::Dark, theme::Mode::Light}) {
        theme::apply(mode);
        QCoreApplication::processEvents();
        QWidget *front = dialogs.isEmpty() ? static_cast<QWidget *>(&window) : dialogs.last();
        front->grab().save(place + u'/' + name + (mode == theme::Mode::Dark ? "-dark.png" : ".png"));
    }
}

QWidget *Session::findNamed(const QString &names)
{
    QWidget *found = &window;
    for (const QString &name : names.split(u'/', Qt::SkipEmptyParts)) {
        const QList<QWidget *> candidates = found->findChildren<QWidget *>(name);
        const auto visible = std::ranges::find_if(candidates, &QWidget::isVisible);
        if (visible == candidates.end())
            qFatal("%s of %s is not visible", qPrintable(name), qPrintable(names));
        found = *visible;
    }
    return found;
}

void Session::trigger(const QString &names)
{
    auto *action = findNamed(names.section(u'/', 0, -2))->findChild<QAction *>(names.section(u'/', -1));
    if (action == nullptr || !action->isEnabled())
        qFatal("The action %s is missing or disabled", qPrintable(names));
    action->trigger();
    settle();
}

void Session::click(const QString &names)
{
    auto *button = find<QAbstractButton>(names);
    // Some dialogs open only deep in a job, where EveryPageTest does not come.
    if (QWidget &dialog = *button->window(); button->objectName() == u"submit") {
        capture("dialog-" + dialog.objectName());
        if (const QStringList faults = clippedParts(dialog) + unnamedControls(dialog); !faults.isEmpty())
            qFatal("Clipped or unnamed: %s", qPrintable(faults.join(", ")));
    }
    button->click();
    settle();
}

void Session::type(const QString &names, const QString &text)
{
    auto *edit = find<QLineEdit>(names);
    edit->setFocus();
    edit->selectAll();
    text.isEmpty() ? QTest::keyClick(edit, Qt::Key_Delete) : QTest::keyClicks(edit, text);
    settle();
}

void Session::choose(const QString &names, const QString &item)
{
    auto *box = find<QComboBox>(names);
    if (box->findText(item) < 0)
        qFatal("%s does not offer %s", qPrintable(names), qPrintable(item));
    box->setCurrentIndex(box->findText(item));
    emit box->activated(box->currentIndex());
    settle();
}

void Session::typeInCell(const QString &text)
{
    const QList<QLineEdit *> edits = window.findChildren<QLineEdit *>();
    const auto isCellEditor = [](const QLineEdit *edit) {
        return edit->isVisible()
               && std::ranges::any_of(edit->window()->findChildren<QTreeView *>(),
                                      [&](const QTreeView *view) { return view->isAncestorOf(edit); });
    };
    const auto editor = std::ranges::find_if(edits, isCellEditor);
    if (editor == edits.end())
        qFatal("No cell is being edited");
    QWidget *outer = qobject_cast<QComboBox *>((*editor)->parent()) != nullptr ? (*editor)->parentWidget() : *editor;
    QTest::keyClicks(outer, text);
    QTest::keyClick(outer, Qt::Key_Tab);
    settle();
}

QModelIndex Session::rowOf(const QString &table, const QString &firstCell)
{
    for (const QModelIndex &index : shownRows(find<QAbstractItemView>(table))) {
        if (index.data().toString().contains(firstCell, Qt::CaseInsensitive))
            return index;
    }
    qFatal("%s has no row %s", qPrintable(table), qPrintable(firstCell));
}

void Session::selectRow(const QString &table, const QString &firstCell)
{
    find<QAbstractItemView>(table)->setCurrentIndex(rowOf(table, firstCell));
    settle();
}

void Session::activateRow(const QString &table, const QString &firstCell)
{
    selectRow(table, firstCell);
    QTest::keyClick(find<QAbstractItemView>(table), Qt::Key_Return);
    settle();
}

void Session::toggleRow(const QString &table, const QString &firstCell)
{
    selectRow(table, firstCell);
    QTest::keyClick(find<QAbstractItemView>(table), Qt::Key_Space);
    settle();
}

void Session::sortBy(const QString &table, int column)
{
    const QHeaderView *header = find<QTreeView>(table)->header();
    const QPoint middle(header->sectionViewportPosition(column) + header->sectionSize(column) / 2,
                        header->height() / 2);
    QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, middle);
    settle();
}

QString Session::currentRow(const QString &table)
{
    return find<QAbstractItemView>(table)->currentIndex().siblingAtColumn(0).data().toString();
}

void Session::openPage(const QString &title)
{
    auto *sidebar = find<QListWidget>("sidebar");
    sidebar->setCurrentItem(sidebar->findItems(title, Qt::MatchExactly).value(0));
    settle();
}

QString Session::problems()
{
    window.findChild<QAction *>("showProblems")->setChecked(true);
    settle();
    return rows("problems");
}

void Session::openTab(const QString &title)
{
    for (QTabWidget *tabs : window.findChildren<QTabWidget *>()) {
        for (int index = 0; tabs->isVisible() && index < tabs->count(); ++index) {
            if (tabs->tabText(index) == title) {
                tabs->setCurrentIndex(index);
                settle();
                return;
            }
        }
    }
    qFatal("No tab %s is visible", qPrintable(title));
}

QString Session::diffOf(const QString &entry)
{
    if (find<QWidget>("planView")->findChild<QWidget *>("planParts")->isVisible())
        selectRow("planParts", entry);
    return QString::fromUtf8(find<CodeView>("planDiff")->bytes());
}

QString Session::rows(const QString &table)
{
    QString text;
    for (const QModelIndex &row : shownRows(find<QAbstractItemView>(table))) {
        for (int column = 0; row.siblingAtColumn(column).isValid(); ++column)
            text += row.siblingAtColumn(column).data().toString() + u'|';
        text += u'\n';
    }
    return text;
}

} // namespace pw::test
