#include "pages/values/ValuesPage.h"

#include "base/Text.h"
#include "chart/values/ExactChart.h"
#include "editors/OperationsField.h"
#include "pages/values/KeyRow.h"

#include <QCheckBox>
#include <QScrollArea>
#include <QTimer>

namespace pw {

ValuesPage::ValuesPage(Document &document)
    : Page(document), m_search(parts::searchField("valuesSearch", tr("Search settings, keys and help"))),
      m_onlyChanged(new QCheckBox(tr("Changed only"))),
      m_nothing(parts::paragraph(tr("No setting matches. Try fewer words."), true)), m_content(new QWidget)
{
    m_onlyChanged->setObjectName("onlyChanged");
    QVBoxLayout *sections = parts::column(m_content);
    sections->setSpacing(2);
    sections->addWidget(m_nothing);
    sections->addStretch(1);
    m_scroll = qobject_cast<QScrollArea *>(parts::scrolled(m_content));

    QVBoxLayout *layout = parts::column(this, theme::margin);
    layout->addLayout(parts::row({m_search, m_onlyChanged}));
    layout->addWidget(m_scroll, 1);
    connect(m_search, &QLineEdit::textChanged, this, &ValuesPage::refresh);
    connect(m_onlyChanged, &QCheckBox::toggled, this, &ValuesPage::refresh);
    connect(&document, &Document::findingsChanged, this, &ValuesPage::showSeverities);
}

const KeyCatalogue &ValuesPage::catalogue() const
{
    return m_chartsCatalogue ? *m_chartsCatalogue : KeyCatalogue::of(Layout::Nested);
}

void ValuesPage::followCatalogue()
{
    const std::shared_ptr<const ExactChart> &chart = analysis().values().exactChart;
    const std::shared_ptr<const KeyCatalogue> wanted = chart ? chart->catalogue : nullptr;
    if (wanted == m_chartsCatalogue && !m_sections.empty())
        return;
    for (const Section &section : std::exchange(m_sections, {})) {
        delete section.header;
        delete section.body;
    }
    m_rows.clear();
    m_chartsCatalogue = wanted;
    for (const KeyInfo &key : catalogue().keys()) {
        if (m_sections.empty() || m_sections.back().title != key.section)
            addSection(key.section);
        m_sections.back().keys.push_back(&key);
    }
}

void ValuesPage::addSection(const QString &title)
{
    auto *header = new QToolButton;
    header->setObjectName("section " + title);
    header->setAutoRaise(true);
    header->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    header->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QFont bold = font();
    bold.setBold(true);
    bold.setPointSizeF(bold.pointSizeF() * 1.1);
    header->setFont(bold);
    connect(header, &QToolButton::clicked, this, [this, index = m_sections.size()] {
        m_sections[index].isOpen = !m_sections[index].isOpen;
        refresh();
    });
    auto *body = new QWidget;
    parts::column(body)->setSpacing(0);
    auto *sections = qobject_cast<QVBoxLayout *>(m_content->layout());
    sections->insertWidget(sections->count() - 1, header);
    sections->insertWidget(sections->count() - 1, body);
    setTabOrder(m_sections.empty() ? static_cast<QWidget *>(m_onlyChanged) : m_sections.back().header, header);
    m_sections.push_back({title, header, body, {}, m_sections.empty()});
}

KeyRow *ValuesPage::rowFor(const Section &section, const KeyInfo &key)
{
    if (KeyRow *made = m_rows.value(&key))
        return made;
    auto *row = new KeyRow(document(), key);
    if (auto *operations = qobject_cast<OperationsField *>(row->field()))
        operations->setSampleSource([this] { return sampleObject("Pod"); });
    connect(row, &KeyRow::pageRequested, this, &Page::formRequested);
    const auto before = std::count_if(section.keys.begin(), std::ranges::find(section.keys, &key),
                                      [this](const KeyInfo *each) { return m_rows.contains(each); });
    auto *layout = qobject_cast<QVBoxLayout *>(section.body->layout());
    layout->insertWidget(static_cast<int>(before), row);
    setTabOrder(before == 0 ? section.header : layout->itemAt(static_cast<int>(before) - 1)->widget(), row);
    m_rows.insert(&key, row);
    return row;
}

bool ValuesPage::isSought(const KeyInfo &key) const
{
    const QString text =
        QStringList{key.label, key.path.text(), key.counterpart.text(), key.help, key.section}.join(u' ');
    return matchesSearch(text, m_search->text());
}

void ValuesPage::refresh()
{
    followCatalogue();
    const Value shown = document().valuesAtActiveLayer();
    const bool isNested = analysis().values().layout() == Layout::Nested;
    const bool isSearching = !m_search->text().trimmed().isEmpty();
    const bool isFiltered = isSearching || m_onlyChanged->isChecked();
    bool anyMatches = false;
    for (const Section &section : m_sections) {
        int matching = 0;
        int changed = 0;
        for (const KeyInfo *key : section.keys) {
            const bool isChanged = isNested && key->isChangedIn(shown, analysis().values().defaults());
            // A row stays while it is being edited, even if that takes it back to its default.
            const bool isInUse = m_rows.contains(key) && m_rows[key]->isAncestorOf(window()->focusWidget());
            const bool matches =
                isNested && (!isSearching || isSought(*key)) && (isChanged || isInUse || !m_onlyChanged->isChecked());
            const bool isShown = matches && (isFiltered || section.isOpen);
            matching += matches ? 1 : 0;
            changed += isChanged ? 1 : 0;
            if (isShown)
                rowFor(section, *key)->refresh(shown, canEdit());
            if (KeyRow *row = m_rows.value(key))
                row->setVisible(isShown);
        }
        section.header->setText(changed == 0 ? section.title
                                             : tr("%1  ·  %n changed", nullptr, changed).arg(section.title));
        section.header->setVisible(matching > 0);
        section.body->setVisible(matching > 0 && (isFiltered || section.isOpen));
        anyMatches = anyMatches || matching > 0;
    }
    m_nothing->setText(isNested ? tr("No setting matches. Try fewer words.")
                                : tr("These forms are for the nested keys of the 1.x charts."));
    m_nothing->setVisible(!anyMatches);
    showSeverities();
}

void ValuesPage::showSeverities()
{
    for (const Section &section : m_sections) {
        Severity worst = Severity::Info;
        for (const KeyInfo *key : section.keys) {
            if (const Finding *finding = worstFinding(document().findings(), key->path))
                worst = std::max(worst, finding->severity);
        }
        const bool isOpen = !section.body->isHidden();
        section.header->setIcon(worst > Severity::Info && !isOpen ? parts::iconOf(worst)
                                                                  : theme::icon(isOpen ? "down" : "right"));
    }
}

void ValuesPage::reveal(const Path &path)
{
    followCatalogue();
    const std::vector<KeyInfo> &keys = catalogue().keys();
    const auto below = std::ranges::find_if(keys, [&](const KeyInfo &each) { return each.path.startsWith(path); });
    const KeyInfo *key = below != keys.end() && below->path.size() > path.size() && catalogue().find(path) == nullptr
                             ? &*below
                             : catalogue().owner(path);
    if (key == nullptr)
        return;
    m_search->clear();
    m_onlyChanged->setChecked(false);
    std::ranges::find(m_sections, key->section, &Section::title)->isOpen = true;
    refresh();
    if (KeyRow *row = m_rows.value(key)) {
        // Once the section that has just opened is laid out.
        QTimer::singleShot(0, row, [this, row] { m_scroll->ensureWidgetVisible(row, 0, m_scroll->height() / 3); });
    }
}

void ValuesPage::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

} // namespace pw
