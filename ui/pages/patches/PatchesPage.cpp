#include "pages/patches/PatchesPage.h"

#include "chart/schema/ValuesSchema.h"
#include "editors/OperationsField.h"
#include "editors/ScalarFields.h"
#include "editors/SelectorField.h"
#include "pages/patches/RecipeDialog.h"

#include "pages/patches/PatchWords.h"
#include "theme/Card.h"
#include "theme/EmptyState.h"
#include <QHeaderView>
#include <QMenu>
#include <QSplitter>

namespace pw {
namespace {

const Path &usersList()
{
    static const Path path{"patches"};
    return path;
}

} // namespace

PatchesPage::PatchesPage(Document &document)
    : Page(document), m_table(new RowView("patches", {tr("Patch"), tr("Applies to"), tr("Comes from")})),
      m_filter(parts::searchField("patchFilter", tr("Filter"))), m_tableCard(new Card({}, m_table)),
      m_details(new Card), m_nothing(new EmptyState("patches", {}, {})), m_effects(parts::paragraph()),
      m_note(new Banner("patchNote")), m_findings(new FindingNotes(document)),
      m_kind(new ChoiceField(patchableKinds())), m_selector(new SelectorField), m_operations(new OperationsField)
{
    QVBoxLayout *layout = startLayout(tr("Patches"), tr("What changes each pod and ingress before it is made."));
    fillHeader();
    makeEntryActions();
    makeDetails();
    m_table->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->header()->setStretchLastSection(false);
    m_table->header()->setSectionResizeMode(2, QHeaderView::Fixed);
    m_table->setColumnWidth(2, 5 * theme::section);
    m_table->setAccessibleName(tr("Patches"));
    m_table->setEmptyText(tr("You have no patches yet. Add offers recipes for the common ones."));
    // It does not sort, because the order is that in which the patches run.
    m_table->searchWith(m_filter);
    m_tableCard->body()->setContentsMargins(theme::gap, theme::tight, theme::gap, theme::gap);
    auto *lower = new QWidget;
    QVBoxLayout *either = parts::column(lower);
    either->addWidget(m_details);
    either->addWidget(m_nothing);
    layout->addWidget(parts::splitView("patchesSplitter", m_tableCard, lower, {240, 340}), 1);

    connect(m_table, &RowView::expanded, this, &PatchesPage::fitTableToRows);
    connect(m_table, &RowView::collapsed, this, &PatchesPage::fitTableToRows);
    connect(m_filter, &QLineEdit::textChanged, this, &PatchesPage::fitTableToRows);
    connect(m_table, &RowView::clicked, this, [this](const QModelIndex &index) {
        if (m_table->model()->hasChildren(index.siblingAtColumn(0)))
            m_table->expand(index.siblingAtColumn(0));
    });
    connect(m_table, &RowView::currentRowChanged, this, &PatchesPage::chooseRow);
    connect(&document, &Document::findingsChanged, this, [this] {
        if (isVisible())
            fillTable();
    });
}

void PatchesPage::fillHeader()
{
    auto *menu = new QMenu(this);
    for (const Recipe &recipe : Recipe::all()) {
        menu->addAction(parts::action("recipe " + recipe.id, tr("%1…").arg(recipe.title), {}, this, [this, &recipe] {
            connect(new RecipeDialog(this, document(), recipe), &QDialog::accepted, this, [this, next = usersCount()] {
                m_filter->clear();
                m_chosen = usersList() / next;
            });
        }));
    }
    menu->addSeparator();
    menu->addAction(parts::action("addEmptyPatch", tr("Empty patch"), {}, this, [this] {
        editList(tr("Add patch"), usersCount(), [](LayerEdit &edit) {
            edit.append(usersList(), Map{{"kind", "Pod"}, {"patch", List()}});
        });
    }));
    m_add = parts::primaryButton("addPatch", tr("Add patch"), this, [] {});
    m_add->setMenu(menu);
    m_filter->setMaximumWidth(6 * theme::section);
    header().addActions({m_filter, m_add});
}

void PatchesPage::makeEntryActions()
{
    const auto mover = [this](int step) {
        return [this, step] {
            editList(tr("Move patch"), chosenIndex() + step,
                     [&](LayerEdit &edit) { edit.move(m_chosen, chosenIndex() + step); });
        };
    };
    m_entryActions = {parts::action("duplicatePatch", tr("Duplicate"), "copy", this,
                                    [this] {
                                        editList(tr("Duplicate patch"), chosenIndex() + 1, [this](LayerEdit &edit) {
                                            edit.insert(usersList() / (chosenIndex() + 1), edit.current().at(m_chosen));
                                        });
                                    }),
                      parts::action("deletePatch", tr("Delete"), "remove", this,
                                    [this] {
                                        editList(tr("Delete patch"), std::max(chosenIndex() - 1, 0),
                                                 [this](LayerEdit &edit) { edit.assign(m_chosen, {}); });
                                    }),
                      parts::action("patchUp", tr("Run earlier"), "up", this, mover(-1)),
                      parts::action("patchDown", tr("Run later"), "down", this, mover(1))};
    for (QAction *action : std::as_const(m_entryActions))
        m_details->addActions({parts::button(action, Qt::ToolButtonIconOnly)});
}

void PatchesPage::makeDetails()
{
    m_kind->setObjectName("patchKind");
    m_selector->setObjectName("patchSelector");
    m_operations->setSampleSource([this] { return sampleObject(m_kind->value().display()); });
    connect(m_kind, &Field::edited, this, [this](const Value &value) { setPart(tr("Set patch kind"), "kind", value); });
    connect(m_selector, &Field::edited, this,
            [this](const Value &value) { setPart(tr("Set patch selector"), "selector", value); });
    connect(m_operations, &Field::edited, this,
            [this](const Value &value) { setPart(tr("Change patch operations"), "patch", value); });

    m_effects->setObjectName("patchEffects");
    auto *content = new QWidget;
    QFormLayout *form = formLayout();
    form->addRow(tr("Effect"), m_effects);
    form->addRow(tr("Kind"), m_kind);
    form->addRow(tr("Only where"), m_selector);
    QVBoxLayout *layout = parts::column(content);
    layout->addWidget(m_note);
    layout->addWidget(m_findings);
    layout->addLayout(form);
    layout->addWidget(m_operations);
    layout->addStretch(1);
    m_details->body()->addWidget(parts::scrolled(content), 1);
}

const PatchEntry *PatchesPage::chosen() const
{
    const std::vector<PatchEntry> &entries = analysis().rendered().patches;
    const int row = m_table->currentRow().payload.isNull() ? -1 : m_table->currentRow().payload.toInt();
    return row >= 0 && row < std::ssize(entries) ? &entries[static_cast<size_t>(row)] : nullptr;
}

int PatchesPage::usersCount() const
{
    return static_cast<int>(std::ranges::count(analysis().rendered().patches, true, &PatchEntry::isUsers));
}

void PatchesPage::refresh()
{
    fillTable();
    if (chosen() == nullptr || chosen()->cause.path != m_chosen) {
        QModelIndexList rows = m_table->shownRows();
        rows.removeIf([this](const QModelIndex &row) { return m_table->rowAt(row).payload.isNull(); });
        const auto entryAt = [this](const QModelIndex &index) -> const PatchEntry & {
            return analysis().rendered().patches.at(m_table->rowAt(index).payload.toUInt());
        };
        auto wanted = std::ranges::find_if(rows, [&](const auto &row) { return entryAt(row).cause.path == m_chosen; });
        if (wanted == rows.end())
            wanted = std::ranges::find_if(rows, [&](const auto &row) { return entryAt(row).isUsers; });
        const QSignalBlocker quiet(m_table);
        m_table->setCurrentIndex(wanted == rows.end() ? QModelIndex() : *wanted);
        m_chosen = chosen() != nullptr ? chosen()->cause.path : Path();
    }
    showChosen();
}

void PatchesPage::chooseRow()
{
    m_chosen = chosen() != nullptr ? chosen()->cause.path : Path();
    showChosen();
    if (chosen() != nullptr
        && chosen()->cause.origin.file() == document().layers().at(static_cast<size_t>(document().activeLayer())).name)
        emit document().revealRequested(chosen()->cause.origin);
}

void PatchesPage::showChosen()
{
    const PatchEntry *entry = chosen();
    // A list in a later file replaces this file's whole, so an edit here would not be seen.
    const QString shadow = document().shadowNote(usersList());
    const bool canEditList = canEdit() && shadow.isEmpty();
    const bool isEditable = canEditList && entry != nullptr && entry->isUsers;
    m_add->setEnabled(canEditList);
    m_add->setToolTip(shadow);
    for (QAction *action : std::as_const(m_entryActions))
        action->setEnabled(isEditable);
    m_entryActions[2]->setEnabled(isEditable && chosenIndex() > 0);
    m_entryActions[3]->setEnabled(isEditable && chosenIndex() + 1 < usersCount());
    m_details->setVisible(entry != nullptr);
    m_nothing->setVisible(entry == nullptr);
    if (entry == nullptr) {
        m_nothing->display(usersCount() == 0 ? tr("You have no patches of your own") : tr("Choose a patch"),
                           tr("Add patch has recipes for node selectors, tolerations, volumes, sidecars and more."));
        return;
    }
    m_details->setTitle(patchName(*entry, analysis().values(), document().redactor()));
    const QString effects = patchEffects(*entry, document().redactor());
    m_effects->setText(effects.isEmpty() ? tr("None yet. Add an operation.") : effects);

    const Value spec = entry->isUsers ? analysis().values().effective.at(m_chosen) : entry->spec;
    m_kind->setValue(spec["kind"]);
    m_selector->setKeys(selectorKeys(entry->kind(), analysis().instanceTypes()));
    m_selector->setValue(spec["selector"]);
    m_operations->setRedactor(document().redactor());
    m_operations->setValue(spec["patch"]);
    m_kind->setEnabled(isEditable);
    m_selector->setEnabled(isEditable);
    m_operations->setReadOnly(!isEditable);
    m_findings->setPath(entry->isUsers ? m_chosen : Path());
    if (entry->isUsers) {
        m_note->display(Severity::Info, shadow);
    } else {
        m_note->display(Severity::Info, tr("The chart writes this patch because of %1.").arg(m_chosen.text()),
                        canEdit() ? tr("Go to setting") : QString(), [this] { emit formRequested(Path(m_chosen)); });
    }
}

void PatchesPage::fillTable()
{
    const std::vector<PatchEntry> &entries = analysis().rendered().patches;
    const Redactor redactor = document().redactor();
    std::vector<TableRow> rows;
    TableRow charts{.key = "chart"};
    for (int index = 0; index < std::ssize(entries); ++index) {
        const PatchEntry &entry = entries[static_cast<size_t>(index)];
        TableCell name(entry.isUsers ? patchName(entry, analysis().values(), redactor) : entry.title);
        if (const Finding *finding = entry.isUsers ? worstFinding(document().findings(), entry.cause.path) : nullptr)
            name.icon = parts::iconOf(finding->severity);
        const QString place = entry.isUsers ? entry.cause.origin.shortText() : tr("The chart");
        (entry.isUsers ? rows : charts.children)
            .push_back({.key = entry.cause.path.text(),
                        .cells = {name, patchAudience(entry),
                                  TableCell(place)
                                      .withColor(theme::Role::Muted)
                                      .withToolTip(entry.isUsers ? place : entry.cause.path.text())},
                        .payload = index});
    }
    if (!charts.children.empty()) {
        charts.cells = {TableCell(tr("The chart's patches (%1)").arg(charts.children.size()))
                            .withIcon(theme::icon("lock", theme::Role::Muted))
                            .withColor(theme::Role::Muted)};
        rows.push_back(std::move(charts));
    }
    m_table->setRows(std::move(rows));
    fitTableToRows();
}

void PatchesPage::fitTableToRows()
{
    // A short list leaves its room to the form.
    constexpr int fewestRows = 2;
    constexpr int manyRows = 100;
    const bool isOpen = m_table->isExpanded(m_table->indexAtPosition(m_table->rowCount() - 1));
    const int rows = isOpen ? static_cast<int>(analysis().rendered().patches.size()) + 1 : m_table->rowCount();
    const int height = m_table->header()->sizeHint().height() + theme::wide
                       + (fontMetrics().height() + theme::wide) * std::clamp(rows, fewestRows, manyRows);
    if (height == m_tableCard->maximumHeight())
        return;
    m_tableCard->setMaximumHeight(height);
    auto *splitter = qobject_cast<QSplitter *>(m_tableCard->parentWidget());
    splitter->setSizes({splitter->height() * 2 / 5, splitter->height() * 3 / 5});
}

void PatchesPage::setPart(const QString &label, const char *key, const Value &value)
{
    document().edit(
        label, [&](LayerEdit &edit) { edit.assign(m_chosen / key, value); },
        value.isCollection() ? QString() : (m_chosen / key).text());
}

void PatchesPage::editList(const QString &label, int thenChosen, const std::function<void(LayerEdit &)> &change)
{
    if (!document().edit(label, change))
        return;
    m_filter->clear();
    m_chosen = usersList() / thenChosen;
}

void PatchesPage::reveal(const Path &path)
{
    m_filter->clear();
    m_chosen = path.first(2);
    refresh();
}

void PatchesPage::focusSearch()
{
    m_filter->setFocus();
}

} // namespace pw
