#pragma once

#include "itemmodels/RowView.h"
#include "widgets/Banner.h"
#include "widgets/Page.h"

namespace pw {

/// The pools, to add, import, change and remove, and to get instance types suggested for.
class PoolListTab : public Page {
    Q_OBJECT

public:
    explicit PoolListTab(Document &document);

protected:
    void refresh() override;

private:
    void showChosen();
    void importFile();
    void removeChosen();
    void offerSuggestions();
    [[nodiscard]] const NodePool *chosen() const;

    RowView *m_table;
    Banner *m_note;
    QLabel *m_details;
    QList<QAction *> m_poolActions;
};

} // namespace pw
