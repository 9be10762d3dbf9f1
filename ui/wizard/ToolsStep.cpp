#include "wizard/ToolsStep.h"

#include "operations/SignInBar.h"
#include "operations/setup/SetupTools.h"

namespace pw {

ToolsStep::ToolsStep(SetupDraft &draft)
    : SetupStep(draft), m_tools(parts::table("tools", {tr("Tool"), tr("Used for"), tr("State"), tr("How to get it")})),
      m_missing(new Banner("missingTools"))
{
    m_tools->setAccessibleName(tr("Tools"));
    QFormLayout *form = formLayout();
    form->addRow(tr("&Provider, if you know it"), bindProvider());
    QVBoxLayout *layout = parts::column(this);
    QHBoxLayout *top =
        parts::row({nullptr, parts::pushButton("lookAgain", tr("Look again"), this, [this] { refresh(); })});
    top->insertLayout(0, form);
    layout->addLayout(top);
    layout->addWidget(m_tools, 1);
    layout->addWidget(m_missing);
    layout->addWidget(parts::paragraph(tr("Sign in if your Anyscale cloud was made in Azure: then clouds, clusters and "
                                          "identities are picked from lists."),
                                       true));
    layout->addWidget(new SignInBar(draft.sessions.azure));
}

void ToolsStep::refresh()
{
    showBoundFields();
    const std::vector<SetupTool> tools = findSetupTools(setup(), draft().sessions.cluster.kubeconfig());
    parts::setRowCount(m_tools, static_cast<int>(tools.size()));
    QStringList missing;
    for (int row = 0; const SetupTool &tool : tools) {
        const bool isFound = !tool.location.isEmpty();
        QTreeWidgetItem *item = m_tools->topLevelItem(row++);
        parts::setRow(item, {tool.name, tool.purpose,
                             !tool.signInCommand.isEmpty() ? tr("Found, but no sign-in")
                             : isFound                     ? tr("Found")
                             : tool.isNeeded               ? tr("Needed")
                                                           : tr("Optional"),
                             isFound ? tool.signInCommand : tool.howToGet});
        item->setToolTip(2, parts::toolTip(tool.location));
        item->setIcon(0, isFound         ? theme::icon("ok", theme::Role::Added)
                         : tool.isNeeded ? parts::iconOf(Severity::Warning)
                                         : theme::icon("skipped", theme::Role::Muted));
        if (!isFound && tool.isNeeded)
            missing << tool.name + ": " + tool.howToGet;
    }
    m_missing->display(
        Severity::Warning,
        missing.isEmpty()
            ? QString()
            : (missing << tr("Without them you can still go on, and export a folder at the end.")).join(u'\n'));
}

} // namespace pw
