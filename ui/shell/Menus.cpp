#include "shell/Menus.h"

#include "base/Json.h"
#include "base/Language.h"
#include "chart/schema/ValuesSchema.h"
#include "project/Files.h"
#include "shell/CommandPalette.h"
#include "shell/EnvironmentDialogs.h"
#include "shell/MainWindow.h"
#include "shell/ProblemsPanel.h"
#include "shell/Workbench.h"
#include "wizard/SetupCommands.h"

#include "pages/deploy/DeployPage.h"
#include "shell/ManualWindow.h"
#include "shell/YamlMenu.h"
#include <QActionGroup>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>

namespace pw {

Menus::Menus(MainWindow &window, QSettings &settings, InputDialogs &dialogs)
    : m_window(window), m_document(window.document()), m_workspace(window.workspace()), m_settings(settings),
      m_dialogs(dialogs)
{
    makeFileMenu();
    makeEditMenu();
    m_window.menuBar()->addMenu(new YamlMenu(window, settings));
    makeEnvironmentMenu();
    makeViewMenu();
    makeHelpMenu();
}

void Menus::setDocumentOpen(bool isOpen)
{
    for (QAction *action : std::as_const(m_documentActions))
        action->setEnabled(isOpen);
    for (QAction *action : std::as_const(m_environmentActions))
        action->setEnabled(m_document.project().hasNamedEnvironments());
}

QAction *Menus::addCommand(QMenu *menu, const QString &name, const QString &text, const QKeySequence &keys, Needs needs,
                           const std::function<void()> &run)
{
    QAction *action = parts::action(name, text, {}, &m_window, run);
    action->setShortcut(keys);
    menu->addAction(action);
    if (needs == Needs::Document)
        m_documentActions << action;
    if (needs == Needs::Environments)
        m_environmentActions << action;
    return action;
}

QStringList Menus::chooseValuesFiles()
{
    return m_document.prompts().filesToOpen(tr("Open values"),
                                            tr("Values and projects (*.yaml *.yml *.json);;All files (*)"));
}

void Menus::makeFileMenu()
{
    QMenu *menu = m_window.menuBar()->addMenu(tr("&File"));
    const auto way = [](QAction *action, const QString &icon, const QString &explanation) {
        action->setIcon(theme::icon(icon));
        action->setStatusTip(explanation);
        return action;
    };
    auto *setup = new SetupCommands(&m_window, m_document, m_workspace, m_window.sessions(), m_settings);
    connect(setup, &SetupCommands::finished, this, [this] { m_window.workbench().showPage("Overview"); });
    connect(setup, &SetupCommands::sampleOpened, this, [this] { m_window.workbench().startTour(); });
    m_waysToStart = setup->addTo(
        menu, way(addCommand(menu, "open", tr("&Open…"), QKeySequence::Open, Needs::Nothing,
                             [this] { m_workspace.open(chooseValuesFiles()); }),
                  "open", tr("A values file, several to layer, or a project. You can also drop files here.")));
    m_waysToStart << QList<QAction *>{
        way(addCommand(menu, "import", tr("&Import…"), {}, Needs::Nothing, [this] { m_dialogs.askForImport(); }),
            "copy", tr("From helm get values, ConfigMaps, a script or a Terraform plan.")),
        way(addCommand(menu, "new", tr("&New"), QKeySequence::New, Needs::Nothing, [this] { m_workspace.openEmpty(); }),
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
                                 [this] { m_document.addEmptyLayer(); }),
                      addCommand(menu, "setFlags", tr("Values from --se&t…"), {}, Needs::Document,
                                 [this] { m_dialogs.askForSetFlags(); })};
    menu->addSeparator();
    addCommand(menu, "save", tr("&Save"), QKeySequence::Save, Needs::Document, [this] {
        if (m_workspace.save())
            emit saved();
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
    addCommand(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, Needs::Nothing, [this] { m_window.close(); });
}

void Menus::makeEditMenu()
{
    QMenu *menu = m_window.menuBar()->addMenu(tr("&Edit"));
    QAction *undo = m_document.undoStack().createUndoAction(&m_window);
    QAction *redo = m_document.undoStack().createRedoAction(&m_window);
    undo->setObjectName("undo");
    undo->setShortcuts(QKeySequence::Undo);
    redo->setObjectName("redo");
    redo->setShortcuts(QKeySequence::Redo);
    menu->addActions({undo, redo});
    menu->addSeparator();
    addCommand(menu, "find", tr("&Find"), QKeySequence::Find, Needs::Document, [this] {
        if (m_window.workbench().yamlPane()->isAncestorOf(m_window.focusWidget()))
            m_window.findChild<QAction *>("findInYaml")->trigger();
        else if (Page *page = m_window.workbench().currentPage())
            page->focusSearch();
    });
    addCommand(menu, "commands", tr("Find a C&ommand…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, Needs::Nothing,
               [this] { showPalette(); });
    addCommand(menu, "findSetting", tr("Find a &Setting"), Qt::CTRL | Qt::Key_K, Needs::Document,
               [this] { m_window.workbench().showPage("Values")->focusSearch(); });
    menu->addSeparator();
    addCommand(menu, "nextProblem", tr("&Next Problem"), Qt::Key_F8, Needs::Document,
               [this] { m_window.workbench().problems()->step(1); });
    addCommand(menu, "previousProblem", tr("&Previous Problem"), Qt::SHIFT | Qt::Key_F8, Needs::Document,
               [this] { m_window.workbench().problems()->step(-1); });
    addCommand(menu, "fixProblem", tr("Fi&x Problem…"), Qt::CTRL | Qt::Key_Period, Needs::Document,
               [this] { m_window.workbench().problems()->fixCurrent(); });
    addCommand(menu, "fixAllProblems", tr("Fix &All…"), {}, Needs::Document,
               [this] { m_window.workbench().problems()->fixAllAction()->trigger(); });
    menu->addSeparator();
    addCommand(menu, "chartVersion", tr("&Chart…"), {}, Needs::Document, [this] { m_dialogs.askForChartVersion(); });
    addCommand(menu, "adviseUpgrade", tr("Upgrade Ad&visor…"), {}, Needs::Document,
               [this] { m_dialogs.askForChartVersion(ChartVersion().text()); });
    addCommand(menu, "migrate", tr("&Migrate to Nested Keys…"), {}, Needs::Document,
               [this] { m_dialogs.offerMigration(); });
}

void Menus::makeEnvironmentMenu()
{
    QMenu *menu = m_window.menuBar()->addMenu(tr("E&nvironment"));
    auto *dialogs = new EnvironmentDialogs(&m_window, m_document, m_workspace);
    dialogs->setParent(this);
    addCommand(menu, "addEnvironment", tr("&Add…"), {}, Needs::Document, [dialogs] { dialogs->askForNew(); });
    addCommand(menu, "duplicateEnvironment", tr("&Duplicate…"), {}, Needs::Document,
               [dialogs] { dialogs->askForDuplicate(); });
    addCommand(menu, "editEnvironment", tr("Name and &Settings…"), {}, Needs::Environments,
               [dialogs] { dialogs->askForSettings(); });
    addCommand(menu, "removeEnvironment", tr("&Remove"), {}, Needs::Environments,
               [dialogs] { dialogs->askToRemove(); });
    menu->addSeparator();
    addCommand(menu, "planDeployment", tr("P&lan a Deployment"), Qt::CTRL | Qt::Key_D, Needs::Document,
               [this] { qobject_cast<DeployPage *>(m_window.workbench().showPage("Deploy"))->plan(); });
    menu->addSeparator();
    const auto step = [this](int by) {
        const int count = m_document.project().size();
        m_document.setActiveEnvironment((m_document.activeEnvironment() + by + count) % count);
    };
    addCommand(menu, "nextEnvironment", tr("&Next"), Qt::Key_F6, Needs::Environments, [step] { step(1); });
    addCommand(menu, "previousEnvironment", tr("&Previous"), Qt::SHIFT | Qt::Key_F6, Needs::Environments,
               [step] { step(-1); });
}

void Menus::makeViewMenu()
{
    QMenu *menu = m_window.menuBar()->addMenu(tr("&View"));
    for (const PageEntry &page : pageEntries()) {
        addCommand(menu, "page" + page.name, page.title, page.keys, Needs::Document,
                   [this, name = page.name] { m_window.workbench().showPage(name); });
    }
    menu->addSeparator();
    QAction *yaml = addCommand(menu, "showYaml", tr("&YAML"), Qt::CTRL | Qt::Key_E, Needs::Document, {});
    yaml->setCheckable(true);
    yaml->setIcon(theme::icon("code"));
    addCommand(menu, "showProblems", tr("&Problems"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, Needs::Document, {})
        ->setCheckable(true);
    QAction *secrets = addCommand(menu, "showSecrets", tr("Show &Secrets"), {}, Needs::Document, {});
    secrets->setCheckable(true);
    connect(secrets, &QAction::toggled, &m_document, &Document::setShowsSecrets);
    makeThemeMenu(menu->addMenu(tr("&Theme")));
    makeLanguageMenu(menu->addMenu(tr("&Language")));
}

void Menus::makeThemeMenu(QMenu *menu)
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

void Menus::makeLanguageMenu(QMenu *menu)
{
    auto *group = new QActionGroup(this);
    std::vector<Language> choices = languages();
    choices.insert(choices.begin(), {{}, tr("&System")});
    for (const Language &language : choices) {
        QAction *action = addCommand(
            menu, "language-" + language.code, language.name, {}, Needs::Nothing, [this, code = language.code] {
                code.isEmpty() ? m_settings.remove("language") : m_settings.setValue("language", code);
                emit noted(tr("The language changes when Podwright next starts."));
            });
        action->setCheckable(true);
        action->setChecked(m_settings.value("language").toString() == language.code);
        group->addAction(action);
    }
    menu->addSeparator();
    menu->addAction(tr("German and Japanese are model-translated"))->setEnabled(false);
}

void Menus::makeHelpMenu()
{
    QMenu *menu = m_window.menuBar()->addMenu(tr("&Help"));
    addCommand(menu, "help", tr("Help on This &Page"), Qt::Key_F1, Needs::Nothing, [this] {
        auto *manual = m_window.findChild<ManualWindow *>();
        (manual != nullptr ? manual : new ManualWindow(&m_window))
            ->showTopic(m_document.isOpen() ? m_window.workbench().currentEntry().manual : "getting-started");
    })->setIcon(theme::icon("help"));
    addCommand(menu, "takeTour", tr("Take the &Tour"), {}, Needs::Nothing, [this] {
        if (m_workspace.openSample("environments"))
            m_window.workbench().startTour();
    });
    menu->addSeparator();
    addCommand(menu, "about", tr("&About Podwright"), {}, Needs::Nothing, [this] {
        QMessageBox::about(&m_window, tr("About Podwright"),
                           tr("Podwright %1\n\nFree software under the GNU General Public License, version 3. It comes "
                              "with no warranty, and is not a product of Anyscale.")
                               .arg(PODWRIGHT_VERSION));
    });
}

void Menus::showPalette()
{
    std::vector<CommandPalette::Entry> entries = CommandPalette::commandsOf(m_window.menuBar());
    const auto addPlace = [&](const QString &text, const Path &path) {
        entries.push_back({text, path.text(), [this, path] { m_window.workbench().showForm(path); }});
    };
    if (const AnalysisPtr analysis = m_document.analysis();
        m_document.isOpen() && analysis->values().layout() == Layout::Nested) {
        for (const InstanceType &type : analysis->instanceTypes())
            addPlace(tr("Instance types") + " › " + type.name, type.path);
        for (const KeyInfo &key : analysis->values().catalogue().keys()) {
            if (!key.isUnread && !key.label.isEmpty())
                addPlace(key.section + " › " + key.label, key.path);
        }
    }
    (new CommandPalette(&m_window, std::move(entries)))->open();
}

} // namespace pw
