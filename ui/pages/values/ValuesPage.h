#pragma once

#include "chart/values/KeyCatalogue.h"
#include "widgets/Page.h"

class QCheckBox;
class QLabel;
class QLineEdit;
class QScrollArea;
class QToolButton;

namespace pw {

class KeyRow;

/// A searchable form for every key of the chart, in sections that fold.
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
        QToolButton *header = nullptr;
        QWidget *body = nullptr;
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
    void showSeverities();

    QLineEdit *m_search;
    QCheckBox *m_onlyChanged;
    QLabel *m_nothing;
    QWidget *m_content;
    QScrollArea *m_scroll = nullptr;
    /// Null for the built-in one. Sections and rows point into it.
    std::shared_ptr<const KeyCatalogue> m_chartsCatalogue;
    std::vector<Section> m_sections;
    QHash<const KeyInfo *, KeyRow *> m_rows;
};

} // namespace pw
