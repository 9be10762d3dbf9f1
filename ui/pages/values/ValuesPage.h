#pragma once

#include "chart/values/KeyCatalogue.h"
#include "widgets/Page.h"

class QCheckBox;
class QLineEdit;
class QScrollArea;

namespace pw {

class EmptyState;
class KeyRow;
class SectionCard;

/// A searchable form for the chart's keys, in sections that fold. Those of other providers come on request.
class ValuesPage : public Page {
    Q_OBJECT

public:
    explicit ValuesPage(Document &document);

    void reveal(const Path &path) override;
    void focusSearch() override;

protected:
    void refresh() override;

private:
    struct Section {
        QString title;
        SectionCard *card = nullptr;
        std::vector<const KeyInfo *> keys;
        bool isOpen = false;
    };

    /// Starts afresh if the chart, and with it the set of keys, has changed.
    void followCatalogue();
    [[nodiscard]] const KeyCatalogue &catalogue() const;
    void addSection(const QString &title);
    /// Rows are made when they are first shown: most users open a few sections of many.
    KeyRow *rowFor(const Section &section, const KeyInfo &key);
    [[nodiscard]] bool isSought(const KeyInfo &key) const;
    void showProblems();
    void startAnew();
    void growWithScrolling();

    QLineEdit *m_search;
    QCheckBox *m_onlyChanged;
    QCheckBox *m_allProviders;
    EmptyState *m_nothing;
    QWidget *m_content;
    QScrollArea *m_scroll = nullptr;
    /// Null for the built-in one. Sections and rows point into it.
    std::shared_ptr<const KeyCatalogue> m_chartsCatalogue;
    std::vector<Section> m_sections;
    QHash<const KeyInfo *, KeyRow *> m_rows;
    /// Shown even if it is for another provider.
    const KeyInfo *m_revealed = nullptr;
    /// A search shows only this many of its matches, and more as the user scrolls to them.
    int m_mostRows = 0;
    bool m_hasMoreRows = false;
};

} // namespace pw
