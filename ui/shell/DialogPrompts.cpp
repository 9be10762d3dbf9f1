#include "shell/DialogPrompts.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace pw {

QStringList DialogPrompts::filesToOpen(const QString &title, const QString &filter)
{
    QStringList paths = QFileDialog::getOpenFileNames(QApplication::activeWindow(), title, m_lastFolder, filter);
    if (!paths.isEmpty())
        m_lastFolder = QFileInfo(paths.first()).path();
    return paths;
}

QString DialogPrompts::fileToSave(const QString &title, const QString &suggestion)
{
    QString path =
        QFileDialog::getSaveFileName(QApplication::activeWindow(), title, QDir(m_lastFolder).filePath(suggestion));
    if (!path.isEmpty())
        m_lastFolder = QFileInfo(path).path();
    return path;
}

int DialogPrompts::choose(const QString &question, const QString &detail, const QStringList &verbs)
{
    QMessageBox box(QMessageBox::Question, QApplication::applicationDisplayName(), {}, QMessageBox::Cancel,
                    QApplication::activeWindow());
    // One label, because only this one can be told that its text is plain.
    box.setTextFormat(Qt::PlainText);
    box.setText(question + "\n\n" + detail);
    QList<QAbstractButton *> buttons;
    for (const QString &verb : verbs)
        buttons << box.addButton(verb, QMessageBox::ActionRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return static_cast<int>(buttons.indexOf(box.clickedButton()));
}

} // namespace pw
