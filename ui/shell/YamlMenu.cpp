#include "shell/YamlMenu.h"

#include "shell/MainWindow.h"
#include "shell/Workbench.h"
#include "shell/YamlPane.h"
#include "widgets/FindBar.h"
#include "widgets/YamlEditor.h"

namespace pw {

YamlMenu::YamlMenu(MainWindow &window, QSettings &settings) : QMenu(tr("&YAML"), &window), m_window(window)
{
    addCommand("findInYaml", tr("&Find"), Qt::CTRL | Qt::SHIFT | Qt::Key_F,
               [](YamlPane &pane) { pane.findBar().open(false); });
    addCommand("replaceInYaml", tr("&Replace"), Qt::CTRL | Qt::Key_H,
               [](YamlPane &pane) { pane.findBar().open(true); });
    addCommand("findNext", tr("Find &Next"), Qt::Key_F3, [](YamlPane &pane) { pane.findBar().step(true); });
    addCommand("findPrevious", tr("Find &Previous"), Qt::SHIFT | Qt::Key_F3,
               [](YamlPane &pane) { pane.findBar().step(false); });
    addCommand("goToLine", tr("&Go to Line…"), Qt::CTRL | Qt::Key_G, &YamlPane::askForLine);
    addSeparator();
    addCommand("toggleComment", tr("Toggle &Comment"), Qt::CTRL | Qt::Key_Slash,
               [](YamlPane &pane) { pane.editor().toggleComment(); });
    addCommand("complete", tr("C&omplete"), Qt::CTRL | Qt::Key_Space, [](YamlPane &pane) { pane.editor().complete(); });
    addCommand("explainKey", tr("&Explain This Key"), Qt::CTRL | Qt::Key_I,
               [](YamlPane &pane) { pane.editor().explain(); });
    addSeparator();
    addCommand("toggleFold", tr("Fol&d or Unfold"), Qt::CTRL | Qt::Key_BracketLeft,
               [](YamlPane &pane) { pane.editor().toggleFold(); });
    addCommand("foldAll", tr("Fold &All"), {}, [](YamlPane &pane) { pane.editor().setAllFolded(true); });
    addCommand("unfoldAll", tr("&Unfold All"), Qt::CTRL | Qt::Key_BracketRight,
               [](YamlPane &pane) { pane.editor().setAllFolded(false); });
    m_wraps = addCommand("wrapLines", tr("&Wrap Lines"), Qt::ALT | Qt::Key_Z, [this, &settings](YamlPane &pane) {
        pane.setWraps(m_wraps->isChecked());
        settings.setValue("layout/wrapsYaml", m_wraps->isChecked());
    });
    m_wraps->setCheckable(true);
    m_wraps->setChecked(settings.value("layout/wrapsYaml").toBool());
    connect(&window.workspace(), &Workspace::changed, this, &YamlMenu::followDocument);
}

QAction *YamlMenu::addCommand(const QString &name, const QString &text, const QKeySequence &keys,
                              const std::function<void(YamlPane &)> &run)
{
    QAction *action = parts::action(name, text, {}, this, [this, run] {
        m_window.findChild<QAction *>("showYaml")->setChecked(true);
        if (!m_pane->isAncestorOf(m_window.focusWidget()))
            m_pane->setFocus();
        run(*m_pane);
    });
    action->setShortcut(keys);
    action->setEnabled(false);
    addAction(action);
    return action;
}

void YamlMenu::followDocument()
{
    const bool isOpen = m_window.document().isOpen();
    for (QAction *action : actions())
        action->setEnabled(isOpen);
    if (!isOpen || m_pane != nullptr)
        return;
    m_pane = qobject_cast<YamlPane *>(m_window.workbench().yamlPane());
    m_pane->offer(actions());
    m_pane->setWraps(m_wraps->isChecked());
}

} // namespace pw
