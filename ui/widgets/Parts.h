#pragma once

#include "checks/Finding.h"
#include "theme/Theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

class QCompleter;
class QTabWidget;

/// Small widgets made the same way everywhere. Labels show their text as plain text, whatever is in it.
namespace pw::parts {

QLabel *label(const QString &text = {});
/// Wraps, and may shrink to any width.
QLabel *paragraph(const QString &text = {}, bool muted = false);
QLabel *heading(const QString &text, double scale = 1.1);
QString toolTip(const QString &plainText);
/// For menus, tabs and buttons, which would take & for a shortcut mark.
QString withoutMnemonic(QString text);

QAction *action(const QString &name, const QString &text, const QString &icon, QObject *context,
                const std::function<void()> &run);
QToolButton *button(QAction *action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);
QPushButton *pushButton(const QString &name, const QString &text, QObject *context, const std::function<void()> &run);
/// The one main action of a page.
QPushButton *primaryButton(const QString &name, const QString &text, QObject *context,
                           const std::function<void()> &run);
QLineEdit *searchField(const QString &name, const QString &prompt);
QComboBox *comboBox(const QString &name, const QStringList &items = {});
/// Takes the width that there is, however long its items are.
QComboBox *narrowComboBox(const QString &name, int leastColumns = 10);
/// Replaces the items only if they differ, and keeps the current one where it can.
void setItems(QComboBox *box, const QStringList &items);
/// Offers the entries that contain what is typed, in any case.
QCompleter *completeFrom(QLineEdit *edit, const QStringList &entries);
QTabWidget *tabs(const QString &name);
/// Each page is named after its title, and starts a little below the tabs.
void addTabs(QTabWidget *tabs, std::initializer_list<std::pair<QWidget *, QString>> pages);
/// One above the other, with a handle between them and these heights at first.
QWidget *splitView(const QString &name, QWidget *upper, QWidget *lower, const QList<int> &heights);
/// Side by side, with these widths at first.
QWidget *splitAcross(const QString &name, QWidget *left, QWidget *right, const QList<int> &widths);
/// It has no frame or ground of its own, so it may lie on a card or on the page.
QWidget *scrolled(QWidget *content);

/// A null entry is a stretch.
QHBoxLayout *row(std::initializer_list<QWidget *> widgets);
/// Fields side by side, each below its accessible name.
QWidget *captioned(std::initializer_list<QWidget *> fields);
QVBoxLayout *column(QWidget *parent, int margins = 0);

theme::Role roleOf(Severity severity);
QIcon iconOf(Severity severity);

} // namespace pw::parts
