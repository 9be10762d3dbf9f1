#include "wizard/SetupCommands.h"

#include "widgets/Parts.h"
#include "wizard/ClusterImportDialog.h"

#include <QMenu>

namespace pw {

SetupCommands::SetupCommands(QWidget *window, Document &document, Workspace &workspace, Sessions &sessions,
                             QSettings &settings)
    : QObject(window), m_window(window), m_document(document), m_workspace(workspace), m_sessions(sessions),
      m_settings(settings)
{}

QList<QAction *> SetupCommands::addTo(QMenu *menu, QAction *open)
{
    QAction *sample =
        parts::action("openSample", tr("Try the Sam&ple"), "preview", this, [this] { m_workspace.openSample("aks"); });
    sample->setStatusTip(tr("An installation on AKS with a GPU type, two patches and node pools."));
    QAction *import = parts::action("importCluster", tr("Import from a C&luster…"), "resources", this, [this] {
        askForClusterImport(m_window, m_document.prompts(), m_workspace, m_sessions.cluster);
    });
    import->setStatusTip(tr("The values of the operator's release, and the nodes as pools."));
    menu->addActions({import, sample});
    return {open, import, sample};
}

} // namespace pw
