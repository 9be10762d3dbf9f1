#pragma once

#include "operations/AzurePicker.h"
#include "operations/RemotePanel.h"
#include "operations/azure/ExtensionRelease.h"

namespace pw {

/// The operator as an AKS extension.
class ExtensionPanel : public RemotePanel {
    Q_OBJECT

public:
    ExtensionPanel(Document &document, const Workspace &workspace, Sessions &sessions);

    /// With `resends`, also if nothing differs.
    void plan(bool resends);

protected:
    void refresh() override;

private:
    [[nodiscard]] Result<ArmId> cluster() const;
    void readStatus();
    void showStatus(const std::optional<Extension> &extension, const ArmId &on);
    /// The sign-in, once a cluster is picked too.
    [[nodiscard]] Result<ArmClient> client() const;

    AzurePicker *m_cluster;
    QLineEdit *m_version;
    QLineEdit *m_train;
    std::optional<Extension> m_installed;
};

} // namespace pw
