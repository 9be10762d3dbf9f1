#include "shell/MainWindow.h"

#include "base/Json.h"
#include "document/TaskRunner.h"
#include "domain/schema/ValuesSchema.h"
#include "io/Files.h"
#include "io/Language.h"
#include "shell/CommandPalette.h"
#include "shell/InputGuard.h"
#include "shell/ProblemsPanel.h"
#include "shell/WelcomePage.h"
#include "shell/Workbench.h"
#include "widgets/TabOrder.h"
#include "wizard/SetupCommands.h"

#include <QActionGroup>
#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QStackedWidget>
#include <QStatusBar>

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
      m_sessions(m_document), m_dialogs(this, m_document, m_workspace, m_sessions.chart), m_views(new QStackedWidget),
      m_notice(new Banner("notice")), m_recoveryOffer(new Banner("recoveryOffer")), m_chartStatus(new QToolButton),
      m_targetStatus(parts::label())
{
    theme::apply(static_cast<theme::Mode>(settings.value("theme").toInt()));
    setWindowIcon(theme::icon("podwright"));
    setAcceptDrops(true);
    new InputGuard(this);
    // As children, their jobs are found with the window's others.
    m_sessions.chart.setParent(this);
    m_sessions.azure.setParent(this);
    m_views->addWidget(new WelcomePage(m_workspace, makeFileMenu()));
    makeEditMenu();
    makeViewMenu();
    makeHelpMenu();

    auto *centre = new QWidget;
    QVBoxLayout *layout = parts::column(centre);
    layout->setSpacing(0);
    layout->addWidget(m_recoveryOffer);
    layout->addWidget(m_notice);
    layout->addWidget(m_views, 1);
    setCentralWidget(centre);
    m_chartStatus->setObjectName("chartStatus");
    m_chartStatus->setAutoRaise(true);
    m_chartStatus->setToolTip(tr("Change the chart"));
    statusBar()->addPermanentWidget(m_chartStatus);
    statusBar()->addPermanentWidget(m_targetStatus);

    connect(&m_document, &Document::failed, this,
            [this](const Error &error) { showNotice(Severity::Error, error.text()); });
    connect(&m_document, &Document::wasReset, m_notice, &Banner::clear);
    connect(&m_workspace, &Workspace::noted, this, [this](const QString &note) { showNotice(Severity::Info, note); });
    connect(&m_workspace, &Workspace::conflicted, this, [this](const QString &path) {
        m_notice->display(Severity::Warning,
                          tr("%1 has changed on disk, and has unsaved edits here. Reloading can be undone.")
                              .arg(QFileInfo(path).fileName()),
                          tr("Reload"), [this, path] { m_workspace.reload(path); });
    });
    connect(&m_workspace, &Workspace::changed, this, &MainWindow::refresh);
    connect(&m_document, &Document::analysisChanged, this, &MainWindow::showStatus);
    connect(&m_sessions.cluster, &ClusterSession::changed, this, &MainWindow::showStatus);
    connect(m_chartStatus, &QToolButton::clicked, &m_dialogs, &InputDialogs::askForChartVersion);
    if (!restoreGeometry(settings.value("layout/window").toByteArray()))
        resize(1280, 720);
    refresh();
    showStatus();
    offerRecovery();
}

MainWindow::~MainWindow()
{
    // The views refer to the document, which as a member goes before the base class deletes its children.
    delete takeCentralWidget();
    qDeleteAll(findChildren<QDialog *>(Qt::FindDirectChildrenOnly));
}

QAction *MainWindow::addCommand(QMenu *menu, const QString &name, const QString &text, const QKeySequence &keys,
                                Needs needs, const std::function<void()> &run)
{
    QAction *action = parts::action(name, text, {}, this, run);
    action->setShortcut(keys);
    menu->addAction(action);
    if (needs == Needs::Document)
        m_documentActions << action;
    return action;
}

QStringList MainWindow::chooseValuesFiles()
{
    return m_document.prompts().filesToOpen(tr("Open values"),
                                            tr("Values and projects (*.yaml *.yml *.json);;All files (*)"));
}

QList<QAction *> MainWindow::makeFileMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&File"));
    const auto way = [](QAction *action, const QString &icon, const QString &explanation) {
        action->setIcon(theme::icon(icon));
        action->setStatusTip(explanation);
        return action;
    };
    auto *setup = new SetupCommands(this, m_document, m_workspace, m_sessions, m_settings);
    connect(setup, &SetupCommands::finished, this, [this] { workbench().showPage(Workbench::OverviewId); });
    QList<QAction *> ways = setup->addTo(
        menu, way(addCommand(menu, "open", tr("&Open…"), QKeySequence::Open, Needs::Nothing,
                             [this] { m_workspace.open(chooseValuesFiles()); }),
                  "open", tr("A values file, several to layer, or a project. You can also drop files here.")));
    ways << QList<QAction *>{
        way(addCommand(menu, "import", tr("&Import…"), {}, Needs::Nothing, [this] { m_dialogs.askForImport(); }),
            "copy", tr("From helm get values, the operator's ConfigMaps, or an install command.")),
        way(addCommand(menu, "new", tr("&New"), QKeySequence::New, Needs::Nothing,
                       [this] { m_workspace.openText({}); }),
            "add", tr("Start from the chart's defaults."))};
    QMenu *recent = menu->addMenu(tr("Open &Recent"));
    recent->setObjectName("recentMenu");
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &path : m_workspace.recentFiles())
            recent->addAction(parts::withoutMnemonic(QDir::toNativeSeparators(path)), this,
                              [this, path] { m_workspace.open({path}); });
        recent->setEnabled(!recent->isEmpty());
    });
    menu->addSeparator();
    m_layerActions = {addCommand(menu, "addLayer", tr("Add Values &File…"), {}, Needs::Document,
                                 [this] { m_workspace.addLayers(chooseValuesFiles()); }),
                      addCommand(menu, "addEmptyLayer", tr("Add &Empty Values File"), {}, Needs::Document,
                                 [this] { m_workspace.addEmptyLayer(); }),
                      addCommand(menu, "setFlags", tr("Values from --se&t…"), {}, Needs::Document,
                                 [this] { m_dialogs.askForSetFlags(); })};
    menu->addSeparator();
    addCommand(menu, "save", tr("&Save"), QKeySequence::Save, Needs::Document, [this] {
        if (m_workspace.save())
            m_notice->clear();
    })->setIcon(theme::icon("save"));
    addCommand(menu, "saveAs", tr("Save &As…"), QKeySequence::SaveAs, Needs::Document,
               [this] { m_workspace.saveLayerAs(m_document.activeLayer()); });
    addCommand(menu, "saveProject", tr("Save Pro&ject As…"), {}, Needs::Document,
               [this] { m_workspace.saveProjectAs(); });
    addCommand(menu, "saveSchema", tr("Save JSON Sc&hema…"), {}, Needs::Document, [this] {
        const QString path = m_document.prompts().fileToSave(tr("Save JSON Schema"), "values.schema.json");
        const QString schema = toJson(valuesSchema(m_document.analysis()->values().chart), JsonLayout::Indented);
        if (const Result<void> saved = path.isEmpty() ? Result<void>() : writeBytes(path, schema.toUtf8()); !saved)
            emit m_document.failed(saved.error());
    });
    menu->addSeparator();
    addCommand(menu, "close", tr("&Close"), QKeySequence::Close, Needs::Document, [this] { m_workspace.close(); });
    addCommand(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, Needs::Nothing, [this] { close(); });
    return ways;
}

void MainWindow::makeEditMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&Edit"));
    QAction *undo = m_document.undoStack().createUndoAction(this);
    QAction *redo = m_document.undoStack().createRedoAction(this);
    undo->setObjectName("undo");
    undo->setShortcuts(QKeySequence::Undo);
    redo->setObjectName("redo");
    redo->setShortcuts(QKeySequence::Redo);
    menu->addActions({undo, redo});
    menu->addSeparator();
    addCommand(menu, "find", tr("&Filter This Page"), QKeySequence::Find, Needs::Document, [this] {
        if (Page *page = workbench().currentPage())
            page->focusSearch();
    });
    addCommand(menu, "commands", tr("Find a C&ommand…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, Needs::Nothing,
               [this] { showPalette(); });
    addCommand(menu, "findSetting", tr("Find a &Setting"), Qt::CTRL | Qt::Key_K, Needs::Document,
               [this] { workbench().showPage(Workbench::ValuesId)->focusSearch(); });
    menu->addSeparator();
    addCommand(menu, "nextProblem", tr("&Next Problem"), Qt::Key_F8, Needs::Document,
               [this] { workbench().problems()->step(1); });
    addCommand(menu, "previousProblem", tr("&Previous Problem"), Qt::SHIFT | Qt::Key_F8, Needs::Document,
               [this] { workbench().problems()->step(-1); });
    addCommand(menu, "fixProblem", tr("Fi&x Problem…"), Qt::CTRL | Qt::Key_Period, Needs::Document,
               [this] { workbench().problems()->fixAction()->trigger(); });
    addCommand(menu, "fixAllProblems", tr("Fix &All…"), {}, Needs::Document,
               [this] { workbench().problems()->fixAllAction()->trigger(); });
    menu->addSeparator();
    addCommand(menu, "chartVersion", tr("&Chart…"), {}, Needs::Document, [this] { m_dialogs.askForChartVersion(); });
    m_migrate = addCommand(menu, "migrate", tr("&Migrate to Nested Keys…"), {}, Needs::Document,
                           [this] { m_dialogs.offerMigration(); });
}

void MainWindow::makeViewMenu()
{
    QMenu *menu = menuBar()->addMenu(tr("&View"));
    for (int id = 0; const QString &title : Workbench::pageTitles()) {
        addCommand(menu, "page" + Workbench::pageNames()[id], title, Qt::CTRL | static_cast<Qt::Key>(Qt::Key_0 + id),
                   Needs::Document, [this, id] { workbench().showPage(id); });
        ++id;
    }
    menu->addSeparator();
    QAction *yaml = addCommand(menu, "showYaml", tr("&YAML"), Qt::CTRL | Qt::Key_E, Needs::Document, {});
    yaml->setCheckable(true);
    yaml->setChecked(m_settings.value("layout/showsYaml", true).toBool());
    connect(yaml, &QAction::toggled, this, [this](bool shown) {
        workbench().yamlPane()->setVisible(shown);
        m_settings.setValue("layout/showsYaml", shown);
    });
    QAction *secrets = addCommand(menu, "showSecrets", tr("Show &Secrets"), {}, Needs::Document, {});
    secrets->setCheckable(true);
    connect(secrets, &QAction::toggled, &m_document, &Document::setShowsSecrets);
    makeThemeMenu(menu->addMenu(tr("&Theme")));
    makeLanguageMenu(menu->addMenu(tr("&Language")));
}

void MainWindow::makeThemeMenu(QMenu *menu)
{
    auto *group = new QActionGroup(this);
    for (int mode = 0; const QString &name : {tr("&System"), tr("&Light"), tr("&Dark")}) {
        QAction *action = addCommand(menu, QStringLiteral("theme%1").arg(mode), name, {}, Needs::Nothing, [this, mode] {
            m_settings.setValue("theme", mode);
            theme::apply(static_cast<theme::Mode>(mode));
        });
        action->setCheckable(true);
        action->setChecked(m_settings.value("theme").toInt() == mode++);
        group->addAction(action);
    }
}

void MainWindow::makeLanguageMenu(QMenu *menu)
{
    auto *group = new QActionGroup(this);
    std::vector<Language> choices = languages();
    choices.insert(choices.begin(), {{}, tr("&System")});
    for (const Language &language : choices) {
        QAction *action = addCommand(
            menu, "language-" + language.code, language.name, {}, Needs::Nothing, [this, code = language.code] {
                code.isEmpty() ? m_settings.remove("language") : m_settings.setValue("language", code);
                showNotice(Severity::Info, tr("The language changes when Podwright next starts."));
            });
        action->setCheckable(true);
        action->setChecked(m_settings.value("language").toString() == language.code);
        group->addAction(action);
    }
    menu->addSeparator();
    menu->addAction(tr("German and Japanese are model-translated"))->setEnabled(false);
}

void MainWindow::showPalette()
{
    std::vector<CommandPalette::Entry> entries = CommandPalette::commandsOf(menuBar());
    const auto addPlace = [&](const QString &text, const Path &path) {
        entries.push_back({text, path.text(), [this, path] { workbench().showForm(path); }});
    };
    if (const AnalysisPtr analysis = m_document.analysis();
        m_document.isOpen() && analysis->values().layout() == Layout::Nested) {
        for (const InstanceType &type : analysis->instanceTypes())
            addPlace(Workbench::pageTitles()[Workbench::InstanceTypesId] + " › " + type.name, type.path);
        for (const KeyInfo &key : analysis->values().catalogue().keys()) {
            if (!key.isUnread && !key.label.isEmpty())
                addPlace(key.section + " › " + key.label, key.path);
        }
    }
    (new CommandPalette(this, std::move(entries)))->open();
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

void MainWindow::makeHelpMenu()
{
    addCommand(menuBar()->addMenu(tr("&Help")), "about", tr("&About Podwright"), {}, Needs::Nothing, [this] {
        QMessageBox::about(this, tr("About Podwright"),
                           tr("Podwright %1\n\nFree software under the GNU General Public License, version 3. It comes "
                              "with no warranty, "
                              "and is not a product of Anyscale.")
                               .arg(PODWRIGHT_VERSION));
    });
}

Workbench &MainWindow::workbench()
{
    if (m_workbench == nullptr) {
        m_workbench = new Workbench(m_document, m_workspace, m_sessions, m_settings, m_migrate, m_layerActions);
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
    for (QAction *action : std::as_const(m_documentActions))
        action->setEnabled(isOpen);
    m_chartStatus->setEnabled(isOpen);
    setWindowTitle(isOpen ? m_workspace.title().replace("[*]", "[*][*]") + "[*]" : QString());
    setWindowModified(m_workspace.isModified());
}

void MainWindow::showStatus()
{
    const ChartVersion &chart = m_document.analysis()->values().chart;
    const QString rules = m_document.analysis()->isExact() ? tr("rendered by Helm")
                          : chart.hasBuiltInRules()
                              ? tr("built-in rules")
                              : tr("rules of %1").arg(ChartVersion::builtIn(chart.layout()).text());
    m_chartStatus->setText(
        (chart.isAssumed ? tr("Chart %1 (assumed), %2") : tr("Chart %1, %2")).arg(chart.text(), rules));
    const int flags = static_cast<int>(m_document.input().values.flags.size());
    m_targetStatus->setText((flags > 0 ? tr("%n --set flag(s)", nullptr, flags) + "   " : QString())
                            + m_sessions.cluster.statusText());
}

bool MainWindow::confirmNoChangeIsRunning()
{
    QList<TaskRunner *> runners = findChildren<TaskRunner *>();
    runners.removeIf([](const TaskRunner *runner) { return !runner->isChanging(); });
    if (runners.isEmpty())
        return true;
    if (m_document.prompts().confirm(tr("A deployment is still running."),
                                     tr("The window stays open until it has ended or stopped in good order."),
                                     tr("Stop it")))
        std::ranges::for_each(runners, &TaskRunner::cancel);
    return false;
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(confirmNoChangeIsRunning() && m_workspace.confirmLeaving());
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
