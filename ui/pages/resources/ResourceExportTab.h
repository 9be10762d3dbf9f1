#pragma once

#include "operations/azure/ResourceExport.h"
#include "pages/resources/ChosenResource.h"
#include "widgets/Banner.h"
#include "widgets/CodeView.h"
#include "widgets/Page.h"

namespace pw {

/// The chosen resource as files for other tools.
class ResourceExportTab : public Page {
    Q_OBJECT

public:
    ResourceExportTab(Document &document, ChosenResource &chosen);

protected:
    void refresh() override;

private:
    [[nodiscard]] ResourceFormat format() const { return static_cast<ResourceFormat>(m_format->currentIndex()); }
    void save();

    ChosenResource &m_chosen;
    QComboBox *m_format;
    Banner *m_note;
    CodeView *m_text;
    QPushButton *m_copy;
    QPushButton *m_save;
};

} // namespace pw
