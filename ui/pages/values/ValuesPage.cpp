#include "pages/values/ValuesPage.h"

#include "base/Text.h"
#include "chart/values/ExactChart.h"
#include "editors/OperationsField.h"
#include "pages/values/KeyRow.h"

#include "chart/values/KeyRelevance.h"
#include "pages/values/SectionCard.h"
#include "theme/EmptyState.h"
#include <QCheckBox>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>

namespace pw {

namespace {

constexpr int rowsAtOnce = 10;

} // namespace

ValuesPage::ValuesPage(Document &document)
    : Page(document), m_search(parts::searchField("valuesSearch", tr("Search settings, keys and help"))),
      m_onlyChanged(new QCheckBox(tr("Changed only"))), m_allProviders(new QCheckBox(tr("All providers"))),
      m_nothing(new EmptyState("values", {}, {})), m_content(new QWidget), m_mostRows(rowsAtOnce)
{
    m_onlyChanged->setObjectName("onlyChanged");
    m_allProviders->setObjectName("allProviders");
    parts::column(m_content)->addStretch(1);
    m_scroll = qobject_cast<QScrollArea *>(parts::scrolled(m_content));

    QVBoxLayout *layout = startLayout(tr("Values"), {});
    QHBoxLayout *filters = parts::row({m_search, m_onlyChanged, m_allProviders});
    filters->setSpacing(theme::wide);
    layout->addLayout(filters);
    layout->addWidget(m_scroll, 1);
    layout->addWidget(m_nothing, 1);
    connect(m_search, &QLineEdit::textChanged, this, &ValuesPage::startAnew);
    connect(m_onlyChanged, &QCheckBox::toggled, this, &ValuesPage::startAnew);
    connect(m_allProviders, &QCheckBox::toggled, this, &ValuesPage::refresh);
    connect(m_scroll->verticalScrollBar(), &QScrollBar::valueChanged, this, &ValuesPage::growWithScrolling);
    connect(&document, &Document::findingsChanged, this, [this] {
        if (isVisible())
            showProblems();
    });
}

void ValuesPage::startAnew()
{
    m_mostRows = rowsAtOnce;
    m_hasMoreRows = false;
    m_scroll->verticalScrollBar()->setValue(0);
    refresh();
}

void ValuesPage::growWithScrolling()
{
    if (m_hasMoreRows
        && m_content->sizeHint().height() - m_scroll->verticalScrollBar()->value() < 2 * m_scroll->height()) {
        m_mostRows += rowsAtOnce / 2;
        refresh();
    }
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
    for (const Section &section : std::exchange(m_sections, {}))
        delete section.card;
    m_rows.clear();
    m_revealed = nullptr;
    m_chartsCatalogue = wanted;
    for (const KeyInfo &key : catalogue().keys()) {
        if (m_sections.empty() || m_sections.back().title != key.section)
            addSection(key.section);
        m_sections.back().keys.push_back(&key);
    }
}

void ValuesPage::addSection(const QString &title)
{
    auto *card = new SectionCard(title);
    connect(card, &SectionCard::toggled, this, [this, index = m_sections.size()] {
        m_sections[index].isOpen = !m_sections[index].isOpen;
        refresh();
    });
    auto *sections = qobject_cast<QVBoxLayout *>(m_content->layout());
    sections->insertWidget(sections->count() - 1, card);
    m_sections.push_back({title, card, {}, m_sections.empty()});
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
    section.card->insertRow(static_cast<int>(before), row);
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
    const Values &values = analysis().values();
    const Value shown = document().valuesAtActiveLayer();
    const bool isNested = values.layout() == Layout::Nested;
    const bool isSearching = !m_search->text().trimmed().isEmpty();
    const bool isFiltered = isSearching || m_onlyChanged->isChecked();
    int allMatching = 0;
    int foreign = 0;
    for (const Section &section : m_sections) {
        const bool isReached = !isFiltered || allMatching < m_mostRows;
        int matching = 0;
        int changed = 0;
        for (const KeyInfo *key : section.keys) {
            const bool isChanged = isNested && key->isChangedIn(shown, values.defaults());
            // A row stays while it is being edited, even if that takes it back to its default.
            const bool isInUse = m_rows.contains(key) && m_rows[key]->isAncestorOf(window()->focusWidget());
            const bool isForeign = !isChanged && !isInUse && key != m_revealed && !isRelevant(*key, values);
            const bool isWanted = m_onlyChanged->isChecked() ? isChanged || isInUse
                                                             : !isForeign || isSearching || m_allProviders->isChecked();
            const bool isOffered = isChanged || isInUse || isSearching || key == m_revealed || values.reads(key->path);
            const bool matches = isNested && isWanted && isOffered && (!isSearching || isSought(*key));
            const bool isShown = matches && (isFiltered ? allMatching + matching < m_mostRows : section.isOpen);
            matching += matches ? 1 : 0;
            changed += isChanged ? 1 : 0;
            foreign += isForeign ? 1 : 0;
            if (isShown)
                rowFor(section, *key)->refresh(shown, canEdit());
            if (KeyRow *row = m_rows.value(key))
                row->setVisible(isShown);
        }
        section.card->display(isFiltered || section.isOpen, matching, changed);
        section.card->setVisible(matching > 0 && isReached);
        allMatching += matching;
    }
    m_hasMoreRows = isFiltered && allMatching > m_mostRows;
    if (m_hasMoreRows)
        QTimer::singleShot(0, this, &ValuesPage::growWithScrolling);
    const bool hidesSome = foreign > 0 && !isFiltered && !m_allProviders->isChecked();
    header().setLine(hidesSome ? tr("The chart's settings that apply to %1.").arg(resourceSpelling(*values.provider()))
                               : tr("The chart's settings, with their help and defaults."));
    m_allProviders->setVisible(values.provider().has_value());
    m_nothing->display(isNested ? tr("No setting matches") : tr("These are flat values"),
                       isNested ? tr("Try fewer words.")
                                : tr("These forms are for the nested keys of the 1.x charts."));
    m_nothing->setVisible(allMatching == 0);
    m_scroll->setVisible(allMatching > 0);
    showProblems();
}

void ValuesPage::showProblems()
{
    QHash<QString, std::pair<int, Severity>> bySection;
    for (const Finding &finding : document().findings()) {
        const KeyInfo *key = finding.severity == Severity::Info ? nullptr : catalogue().owner(finding.path);
        if (key == nullptr)
            continue;
        auto &[count, worst] = bySection[key->section];
        ++count;
        worst = std::max(worst, finding.severity);
    }
    for (const Section &section : m_sections)
        section.card->setProblems(bySection.value(section.title).first, bySection.value(section.title).second);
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
    m_revealed = key;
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
