#pragma once

#include "project/convert/Export.h"
#include "widgets/Banner.h"
#include "widgets/Page.h"

namespace pw {

class Card;
class CodeView;
class OutlineList;

/// The values in each export format, to copy or save.
class ExportPage : public Page {
    Q_OBJECT

public:
    explicit ExportPage(Document &document);

protected:
    void refresh() override;

private:
    [[nodiscard]] std::optional<ExportOptions> options(bool showsSecrets) const;
    void present(const Result<Export> &result);
    /// The text to hand over, after asking about secrets if the view masks some. Nothing if cancelled.
    [[nodiscard]] std::optional<QString> textToHandOver();
    void save();

    OutlineList *m_format;
    Card *m_card;
    QLabel *m_purpose;
    Banner *m_notes;
    CodeView *m_text;
    QPushButton *m_copy;
    QPushButton *m_save;
    LatestJob m_exporting{this};
};

} // namespace pw
