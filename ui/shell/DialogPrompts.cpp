#include "shell/DialogPrompts.h"

#include "widgets/Parts.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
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
    QDialog dialog(QApplication::activeWindow());
    dialog.setWindowTitle(QApplication::applicationDisplayName());
    QLabel *heading = parts::paragraph(question);
    heading->setFont(theme::font(theme::TextStyle::Heading));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    int chosen = -1;
    for (int index = 0; index < verbs.size(); ++index) {
        buttons->addButton(parts::pushButton({}, verbs[index], &dialog, [&chosen, index] { chosen = index; }),
                           QDialogButtonBox::AcceptRole);
    }
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    buttons->button(QDialogButtonBox::Cancel)->setFocus();
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QVBoxLayout *layout = parts::column(&dialog, theme::section);
    layout->addWidget(heading);
    layout->addWidget(parts::paragraph(detail, true));
    layout->addSpacing(theme::gap);
    layout->addWidget(buttons);
    const int width = std::max(60 * dialog.fontMetrics().horizontalAdvance(u'x'), dialog.minimumSizeHint().width());
    dialog.resize(width, dialog.heightForWidth(width));
    dialog.exec();
    return chosen;
}

} // namespace pw
