#pragma once

#include "itemmodels/RowView.h"
#include "operations/AzurePicker.h"
#include "operations/RemotePanel.h"
#include "operations/azure/NodePools.h"

namespace pw {

/// The real node pools of an AKS cluster, to read, create, scale and delete.
class AksPoolsTab : public RemotePanel {
    Q_OBJECT

public:
    AksPoolsTab(Document &document, Sessions &sessions);

protected:
    void refresh() override;
    void showEvent(QShowEvent *event) override;

private:
    /// Then shows `news`.
    void read(const QString &news = {});
    /// Reads unless there is something to show.
    void readOnce();
    void showPools();
    void edit(PoolAction action, const AgentPool &pool);
    void preview(PoolAction action, const AgentPool &pool);
    void copyToProject();
    [[nodiscard]] const AgentPool *selected() const;

    std::optional<ArmId> m_cluster;
    std::optional<AksPools> m_read;
    /// The last new pool that was not created, so that nothing typed is lost.
    std::optional<AgentPool> m_draft;
    AzurePicker *m_picker;
    RowView *m_table;
    QAction *m_reload;
    QAction *m_add;
    QAction *m_scale;
    QAction *m_delete;
    QAction *m_copy;
};

} // namespace pw
