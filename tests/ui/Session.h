#pragma once

#include "shell/MainWindow.h"
#include "support/Fixtures.h"

#include <QTreeView>

namespace pw::test {

/// Answers from a script, and keeps the questions.
class ScriptedPrompts : public Prompts {
public:
    QStringList filesToOpen(const QString & /*title*/, const QString & /*filter*/) override
    {
        return std::exchange(files, {});
    }
    QString fileToSave(const QString & /*title*/, const QString & /*suggestion*/) override
    {
        return files.isEmpty() ? QString() : files.takeFirst();
    }
    int choose(const QString &question, const QString &detail, const QStringList &verbs) override;

    QStringList files;
    /// The verbs to press, in order. With none left, Cancel is pressed, unless a file waits for its place.
    QStringList answers;
    QStringList asked;
};

/// The real window with settings and files of its own, driven by object names as a user drives it by eye.
class Session {
public:
    /// Opens the texts as values.yaml, layer2.yaml and so on.
    explicit Session(const QByteArrayList &layers = {});

    /// The visible widget at the end of a chain of names such as "newTypeDialog/cpu", or the first of
    /// its children that has the type. Ends the test run if there is none.
    template<class T>
    T *find(const QString &names)
    {
        QWidget *named = findNamed(names);
        T *found = qobject_cast<T *>(named) != nullptr ? qobject_cast<T *>(named) : named->findChild<T *>();
        if (found == nullptr)
            qFatal("%s holds no %s", qPrintable(names), T::staticMetaObject.className());
        return found;
    }

    /// Triggers an action, below the named widget if there is one: "tolerations/addRow".
    void trigger(const QString &names);
    void click(const QString &names);
    /// Replaces the text of a field, key by key.
    void type(const QString &names, const QString &text);
    void choose(const QString &names, const QString &item);
    /// Types into the cell editor that is open, and commits it.
    void typeInCell(const QString &text);
    /// The first row of any item view whose first cell contains the text.
    QModelIndex rowOf(const QString &table, const QString &firstCell);
    void selectRow(const QString &table, const QString &firstCell);
    /// Selects the row and presses Enter.
    void activateRow(const QString &table, const QString &firstCell);
    /// Selects the row and presses Space, which turns its check box.
    void toggleRow(const QString &table, const QString &firstCell);
    /// Clicks a column's heading.
    void sortBy(const QString &table, int column);
    /// The first cell of the current row.
    [[nodiscard]] QString currentRow(const QString &table);
    void openPage(const QString &title);
    void openTab(const QString &title);
    /// If PODWRIGHT_SCREENSHOTS names a folder, saves the frontmost window there, light and dark.
    void capture(const QString &name);
    /// Waits until analysis, checks and views have caught up.
    void settle();

    [[nodiscard]] QByteArray text(int layer = 0)
    {
        return window.document().layers().at(static_cast<size_t>(layer)).text.utf8;
    }
    [[nodiscard]] Value at(const char *dottedPath)
    {
        return window.document().analysis()->values().user.at(Path::dotted(dottedPath));
    }
    /// A table's visible rows, with "|" between cells.
    [[nodiscard]] QString rows(const QString &table);
    /// Opens the list of problems, and gives its rows.
    QString problems();
    /// Selects an entry of the plan or comparison in view, and gives its diff.
    [[nodiscard]] QString diffOf(const QString &entry);

    Folder folder;
    ScriptedPrompts prompts;
    QSettings settings;
    MainWindow window;

private:
    QWidget *findNamed(const QString &names);
};

} // namespace pw::test
