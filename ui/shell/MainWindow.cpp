#include "shell/MainWindow.h"

#include "document/RunningChanges.h"
#include "shell/FieldNames.h"
#include "shell/InputGuard.h"
#include "shell/WelcomePage.h"
#include "shell/Workbench.h"
#include "widgets/Banner.h"
#include "widgets/TabOrder.h"

#include <QCloseEvent>
#include <QDir>
#include <QMimeData>
#include <QStackedWidget>

namespace pw {
namespace {

QStringList droppedFiles(const QDropEvent &event)
{
    QStringList paths;
    for (const QUrl &url : event.mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(QSettings &settings, Prompts &prompts)
    : m_settings(settings), m_document(prompts), m_workspace(m_document, settings),
      m_recovery(m_document, m_workspace, QFileInfo(settings.fileName()).dir().filePath("recovery")),
      m_sessions(m_document), m_dialogs(this, m_document, m_workspace, m_sessions.chart),
      m_menus(*this, m_settings, m_dialogs), m_views(new QStackedWidget), m_notice(new Banner("notice")),
      m_recoveryOffer(new Banner("recoveryOffer"))
{
    theme::apply(static_cast<theme::Mode>(settings.value("theme").toInt()));
    setWindowIcon(theme::icon("podwright"));
    setAcceptDrops(true);
    new InputGuard(this);
    new FieldNames(this);
    // As children, their jobs are found with the window's others.
    m_sessions.chart.setParent(this);
    m_sessions.azure.setParent(this);
    m_views->addWidget(new WelcomePage(m_workspace, m_menus.waysToStart()));

    auto *centre = new QWidget;
    QVBoxLayout *layout = parts::column(centre);
    layout->setSpacing(0);
    layout->addWidget(m_recoveryOffer);
    layout->addWidget(m_notice);
    layout->addWidget(m_views, 1);
    setCentralWidget(centre);

    connect(&m_document, &Document::failed, this,
            [this](const Error &error) { showNotice(Severity::Error, error.text()); });
    connect(&m_document, &Document::wasReset, m_notice, &Banner::clear);
    connect(&m_menus, &Menus::saved, m_notice, &Banner::clear);
    connect(&m_menus, &Menus::noted, &m_workspace, &Workspace::noted);
    connect(&m_workspace, &Workspace::noted, this, [this](const QString &note) { showNotice(Severity::Info, note); });
    connect(&m_workspace, &Workspace::conflicted, this, [this](const QString &path) {
        m_notice->display(Severity::Warning,
                          tr("%1 has changed on disk, and has unsaved edits here. Reloading can be undone.")
                              .arg(QFileInfo(path).fileName()),
                          tr("Reload"), [this, path] { m_workspace.reload(path); });
    });
    connect(&m_workspace, &Workspace::changed, this, &MainWindow::refresh);
    if (!restoreGeometry(settings.value("layout/window").toByteArray()))
        resize(1280, 760);
    refresh();
    offerRecovery();
}

MainWindow::~MainWindow()
{
    // The views refer to the document, which as a member goes before the base class deletes its children.
    delete takeCentralWidget();
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
}

void MainWindow::showNotice(Severity severity, const QString &text)
{
    m_notice->display(severity, m_document.redactor().masked(text), tr("Dismiss"), [this] { m_notice->clear(); });
}

void MainWindow::offerRecovery()
{
    const QString title = m_recovery.abandonedTitle();
    m_recoveryOffer->display(Severity::Warning,
                             title.isEmpty() ? title : tr("Podwright ended with unsaved edits to %1.").arg(title),
                             tr("Recover or discard…"), [this] {
                                 m_recovery.offer();
                                 offerRecovery();
                             });
}

Workbench &MainWindow::workbench()
{
    if (m_workbench == nullptr) {
        m_workbench = new Workbench(*this, m_document, m_workspace, m_sessions, m_settings, m_menus.layerActions());
        m_views->addWidget(m_workbench);
        if (isVisible())
            m_workbench->showFirstPage();
        // The editor would take a dropped file for text to insert.
        for (QWidget *part : m_workbench->yamlPane()->findChildren<QWidget *>())
            part->installEventFilter(this);
    }
    return *m_workbench;
}

void MainWindow::refresh()
{
    const bool isOpen = m_document.isOpen();
    m_views->setCurrentWidget(isOpen ? &workbench() : m_views->widget(0));
    m_menus.setDocumentOpen(isOpen);
    setWindowTitle(isOpen ? m_workspace.title().replace("[*]", "[*][*]") + "[*]" : QString());
    setWindowModified(m_workspace.isModified());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(confirmNoChangeRuns(*this, m_document.prompts()) && m_workspace.confirmLeaving());
    m_settings.setValue("layout/window", saveGeometry());
    if (m_workbench != nullptr)
        m_workbench->saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(!droppedFiles(*event).isEmpty());
}

void MainWindow::dropEvent(QDropEvent *event)
{
    // Later, because a question asked now would freeze the program that the files were dragged from.
    QMetaObject::invokeMethod(
        this,
        [this, paths = droppedFiles(*event)] {
            const int choice =
                !m_document.isOpen()
                    ? 0
                    : m_document.prompts().choose(tr("Open the dropped file instead, or lay it over the open values?"),
                                                  tr("As a layer, its values win over those that are open."),
                                                  {tr("Open"), tr("Add as layer")});
            if (choice >= 0)
                choice == 0 ? m_workspace.open(paths) : m_workspace.addLayers(paths);
        },
        Qt::QueuedConnection);
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return focusNextStop(this, next) || QMainWindow::focusNextPrevChild(next);
}

bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    auto *drop = dynamic_cast<QDropEvent *>(event);
    if (drop == nullptr || droppedFiles(*drop).isEmpty())
        return QMainWindow::eventFilter(watched, event);
    drop->accept();
    if (event->type() == QEvent::Drop)
        dropEvent(drop);
    return true;
}

} // namespace pw
