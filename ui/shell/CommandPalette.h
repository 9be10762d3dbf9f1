#pragma once

#include "itemmodels/RowView.h"
#include "widgets/Parts.h"

#include <QDialog>

namespace pw {

/// Finds a command or a place by a few typed words. It deletes itself when closed.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    struct Entry {
        QString text;
        /// Its keys, or its path in the values.
        QString detail;
        std::function<void()> run;
    };

    CommandPalette(QWidget *window, std::vector<Entry> entries);

    /// The enabled commands of a menu bar or menu, and of the menus below it.
    static std::vector<Entry> commandsOf(const QWidget *menu, const QString &prefix = {});

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void filter();
    void runCurrent();

    std::vector<Entry> m_entries;
    QLineEdit *m_search;
    RowView *m_list;
};

} // namespace pw
