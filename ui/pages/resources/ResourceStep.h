#pragma once

#include "operations/RemotePanel.h"
#include "pages/resources/ChosenResource.h"

namespace pw {

/// One step of the Cloud resources page, about the chosen resource.
class ResourceStep : public RemotePanel {
    Q_OBJECT

public:
    struct Context {
        Document &document;
        Sessions &sessions;
        ChosenResource &chosen;
    };

    ResourceStep(const Context &context, const QString &name, const QString &purpose);

signals:
    /// Its work has succeeded for the chosen resource.
    void succeeded();

protected:
    [[nodiscard]] ChosenResource &chosen() const { return m_chosen; }
    [[nodiscard]] CloudResource resource() const { return m_chosen.get(); }

    /// Chooses the kubeconfig's context, which is the one that the Deploy page uses too.
    QWidget *makeContextChoice();

private:
    ChosenResource &m_chosen;
    int m_shownIndex = -1;
};

} // namespace pw
