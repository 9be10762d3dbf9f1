#pragma once

#include "itemmodels/RowView.h"
#include "operations/azure/Resources.h"
#include "pages/resources/ResourceStep.h"

namespace pw {

/// Creates or registers the resource. In Azure it also lists and deletes those of its cloud.
class CreateStep : public ResourceStep {
    Q_OBJECT

public:
    explicit CreateStep(const Context &context);

protected:
    void refresh() override;

private:
    void preview();
    /// Then shows `news`.
    void listLive(const QString &news = {});
    void confirmDeletion();
    [[nodiscard]] const LiveResource *selected() const;

    std::vector<LiveResource> m_live;
    QString m_listedCloud;
    RowView *m_table;
    QWidget *m_listing = nullptr;
    QAction *m_copy;
    QAction *m_delete;
};

} // namespace pw
