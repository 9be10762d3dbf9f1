#include "wizard/ToolsStep.h"

#include "operations/SignInBar.h"
#include "operations/setup/SetupTools.h"

namespace pw {

ToolsStep::ToolsStep(SetupDraft &draft)
    : SetupStep(draft), m_tools(new RowView("tools", {tr("Tool"), tr("Used for"), tr("State"), tr("How to get it")})),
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
    std::vector<TableRow> rows;
    QStringList missing;
    for (const SetupTool &tool : tools) {
        const bool isFound = !tool.location.isEmpty();
        const QString state = !tool.signInCommand.isEmpty() ? tr("Found, but no sign-in")
                              : isFound                     ? tr("Found")
                              : tool.isNeeded               ? tr("Needed")
                                                            : tr("Optional");
        rows.push_back({.key = tool.name,
                        .cells = {TableCell(tool.name).inBold(), tool.purpose,
                                  TableCell::pill(state, isFound && tool.signInCommand.isEmpty() ? theme::Role::Added
                                                         : tool.isNeeded                         ? theme::Role::Warning
                                                                                                 : theme::Role::Muted)
                                      .withToolTip(tool.location),
                                  isFound ? tool.signInCommand : tool.howToGet}});
        if (!isFound && tool.isNeeded)
            missing << tool.name;
    }
    m_tools->setRows(std::move(rows));
    m_missing->display(
        Severity::Warning,
        missing.isEmpty()
            ? QString()
            : tr("Without %1 you can still go on, and export a folder at the end.").arg(missing.join(", ")));
}

} // namespace pw
