#include "pages/patches/PatchesPage.h"

#include "chart/schema/ValuesSchema.h"
#include "editors/OperationsField.h"
#include "editors/ScalarFields.h"
#include "editors/SelectorField.h"
#include "pages/patches/RecipeDialog.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QMenu>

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
      m_filter(parts::searchField("patchFilter", tr("Filter"))), m_showsCharts(new QCheckBox(tr("Show the chart's"))),
      m_note(new Banner("patchNote")), m_findings(new FindingNotes(document)),
      m_kind(new ChoiceField(patchableKinds())), m_selector(new SelectorField), m_operations(new OperationsField)
{
    m_showsCharts->setChecked(true);
    m_showsCharts->setObjectName("showCharts");
    m_table->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->setAccessibleName(tr("Patches"));
    m_table->setEmptyText(tr("You have no patches yet. Add offers recipes for the common ones."));
    // It does not sort, because the order is that in which the patches run.
    m_table->searchWith(m_filter);
    m_table->setTextElideMode(Qt::ElideMiddle);
    QWidget *splitter = parts::splitView("patchesSplitter", m_table, parts::scrolled(makeDetails()), {280, 240});
    QVBoxLayout *layout = parts::column(this, theme::margin);
    layout->addLayout(makeToolbar());
    layout->addWidget(splitter, 1);

    connect(m_showsCharts, &QCheckBox::toggled, this, &PatchesPage::refresh);
    connect(m_table, &RowView::currentRowChanged, this, &PatchesPage::chooseRow);
    connect(&document, &Document::findingsChanged, this, [this] {
        if (isVisible())
            fillTable();
    });
}

QLayout *PatchesPage::makeToolbar()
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
    m_add = parts::action("addPatch", tr("Add"), "add", this, {});
    m_add->setMenu(menu);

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
    return parts::row({parts::button(m_add), parts::button(m_entryActions[0]), parts::button(m_entryActions[1]),
                       parts::button(m_entryActions[2], Qt::ToolButtonIconOnly),
                       parts::button(m_entryActions[3], Qt::ToolButtonIconOnly), m_filter, m_showsCharts});
}

QWidget *PatchesPage::makeDetails()
{
    m_kind->setObjectName("patchKind");
    m_selector->setObjectName("patchSelector");
    m_operations->setSampleSource([this] { return sampleObject(m_kind->value().display()); });
    connect(m_kind, &Field::edited, this, [this](const Value &value) { setPart(tr("Set patch kind"), "kind", value); });
    connect(m_selector, &Field::edited, this,
            [this](const Value &value) { setPart(tr("Set patch selector"), "selector", value); });
    connect(m_operations, &Field::edited, this,
            [this](const Value &value) { setPart(tr("Change patch operations"), "patch", value); });

    m_details = new QWidget;
    QFormLayout *form = formLayout(m_details);
    form->setContentsMargins(0, theme::gap, theme::tight, 0);
    form->addRow(m_note);
    form->addRow(tr("Kind"), m_kind);
    form->addRow(tr("Only where"), m_selector);
    form->addRow(tr("Operations"), m_operations);
    form->addRow(m_findings);
    return m_details;
}

const PatchEntry *PatchesPage::chosen() const
{
    const std::vector<PatchEntry> &entries = analysis().rendered().patches;
    const int row = m_table->currentPosition() < 0 ? -1 : m_table->currentRow().payload.toInt();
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
        const QModelIndexList rows = m_table->shownRows();
        const auto entryAt = [this](const QModelIndex &index) -> const PatchEntry & {
            return analysis().rendered().patches.at(m_table->rowAt(index).payload.toUInt());
        };
        auto wanted = std::ranges::find_if(rows, [&](const auto &row) { return entryAt(row).cause.path == m_chosen; });
        if (wanted == rows.end())
            wanted = std::ranges::find_if(rows, [&](const auto &row) { return entryAt(row).isUsers; });
        const QSignalBlocker quiet(m_table);
        m_table->setCurrentIndex(wanted == rows.end() ? rows.value(0) : *wanted);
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
    if (entry == nullptr)
        return;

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
    const QIcon lock = theme::icon("lock", theme::Role::Muted);
    const QIcon own = theme::icon("edit", theme::Role::Accent);
    std::vector<TableRow> rows;
    for (int index = 0; index < std::ssize(entries); ++index) {
        const PatchEntry &entry = entries[static_cast<size_t>(index)];
        if (!entry.isUsers && !m_showsCharts->isChecked())
            continue;
        TableCell summary = TableCell(redactor.masked(entry.summary())).withIcon(entry.isUsers ? own : lock);
        if (const Finding *finding = entry.isUsers ? worstFinding(document().findings(), entry.cause.path) : nullptr)
            summary.icon = parts::iconOf(finding->severity);
        const QString selector = entry.selector().remove("anyscale.com/");
        const QString subject = selector.isEmpty() ? tr("Every %1").arg(entry.kind()) : entry.kind() + ": " + selector;
        rows.push_back(
            {.key = entry.cause.path.text(),
             .cells = {summary, subject, entry.isUsers ? entry.cause.origin.shortText() : entry.cause.path.text()},
             .payload = index});
    }
    m_table->setRows(std::move(rows));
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
