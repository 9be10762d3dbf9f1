#include "pages/types/InstanceTypesPage.h"

#include "chart/instancetypes/Accelerators.h"
#include "editors/InstanceTypeForm.h"
#include "widgets/FormDialog.h"

#include "document/FitFollower.h"
#include "pages/types/FitSummary.h"
#include "pages/types/NewTypeDialog.h"
#include "pages/types/TypeTable.h"
#include "theme/Card.h"
#include <QHeaderView>
#include <QMenu>

namespace pw {

InstanceTypesPage::InstanceTypesPage(Document &document)
    : Page(document), m_filter(parts::searchField("typeFilter", tr("Filter"))), m_fits(new FitFollower(document, this)),
      m_table(new TypeTable(document, *m_fits)), m_tableCard(new Card({}, m_table)), m_details(new Card),
      m_fit(new FitSummary), m_noPools(new Banner("noPools")), m_note(new Banner("typeNote")),
      m_findings(new FindingNotes(document)), m_form(new InstanceTypeForm)
{
    QVBoxLayout *layout = startLayout(tr("Instance types"), tr("The pod shapes that workloads can ask for."));
    fillHeader();
    makeDetails();
    m_table->searchWith(m_filter);
    m_tableCard->body()->setContentsMargins(theme::gap, theme::tight, theme::gap, theme::gap);
    layout->addWidget(parts::splitView("typesSplitter", m_tableCard, m_details, {260, 320}), 1);
    layout->addStretch();

    connect(m_fits, &FitFollower::changed, this, [this] {
        fillTable();
        showFit();
    });
    connect(m_filter, &QLineEdit::textChanged, this, &InstanceTypesPage::fillTable);
    connect(&document, &Document::findingsChanged, this, [this] {
        if (isVisible())
            fillTable();
    });
    connect(m_table, &RowView::currentRowChanged, this, [this] {
        // The form stays while the filter hides its type.
        if (m_table->currentPosition() < 0)
            return;
        m_chosen = m_table->currentRow().key;
        showChosen();
        if (chosen() != nullptr
            && chosen()->spec.origin().file()
                   == this->document().layers().at(static_cast<size_t>(this->document().activeLayer())).name)
            emit this->document().revealRequested(chosen()->spec.origin().atKey());
    });
    connect(m_form, &InstanceTypeForm::edited, this, [this](TypeField field, const Value &value, const QString &label) {
        editTypes(
            tr("Set %1 of %2").arg(label, m_chosen),
            [&](TypeEdits &types) -> Result<void> {
                types.change(m_chosen, withTypeField(types.types()[m_chosen], field, value));
                return {};
            },
            value.isCollection() ? QString() : m_chosen + label);
    });
}

void InstanceTypesPage::fillHeader()
{
    QAction *add = parts::action("addType", tr("Add type…"), {}, this, [this] {
        askForNewType(Map{{"resources", Map{{"CPU", 4}, {"memory", "16Gi"}}}});
    });
    QPushButton *addButton = parts::primaryButton("addTypeButton", add->text(), this, [add] { add->trigger(); });
    connect(add, &QAction::enabledChanged, addButton, &QWidget::setEnabled);
    m_typeActions = {
        parts::action("duplicateType", tr("Duplicate…"), "copy", this, [this] { askForNewType(chosen()->spec); }),
        parts::action("renameType", tr("Rename…"), "edit", this, [this] { askForNewName(); }),
        parts::action("deleteType", tr("Delete"), "remove", this, [this] {
            editTypes(tr("Delete %1").arg(m_chosen), [this](TypeEdits &types) -> Result<void> {
                types.remove(m_chosen);
                return {};
            });
        })};
    QAction *restore = parts::action("restoreType", tr("Restore"), "reset", this, {});
    auto *menu = new QMenu(this);
    restore->setMenu(menu);
    restore->setToolTip(tr("Bring a default type back as the chart has it"));
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillRestoreMenu(menu); });
    m_editActions = {add, restore};
    m_filter->setMaximumWidth(6 * theme::section);
    header().addActions({m_filter, parts::button(restore, Qt::ToolButtonIconOnly), addButton});
}

void InstanceTypesPage::makeDetails()
{
    QAction *preview = parts::action("previewType", tr("Preview pod"), "preview", this, [this] {
        const TypeFit *fit = m_fits->of(m_chosen);
        emit previewRequested({.instanceType = m_chosen,
                               .market = fit != nullptr ? fit->market : Market::OnDemand,
                               .role = Scenario::Role::Worker});
    });
    m_details->addActions({parts::button(preview)});
    for (QAction *action : std::as_const(m_typeActions))
        m_details->addActions({parts::button(action, Qt::ToolButtonIconOnly)});
    auto *content = new QWidget;
    QVBoxLayout *layout = parts::column(content);
    layout->setSpacing(theme::margin);
    m_form->showBelowSizes(m_fit);
    for (QWidget *part : std::initializer_list<QWidget *>{m_note, m_form, m_findings, m_noPools})
        layout->addWidget(part);
    layout->addStretch(1);
    m_details->body()->addWidget(parts::scrolled(content), 1);
}

void InstanceTypesPage::refresh()
{
    const std::vector<InstanceType> &types = analysis().instanceTypes();
    if (chosen() == nullptr && !types.empty())
        m_chosen = types[std::clamp<size_t>(std::max(m_table->currentPosition(), 0), 0, types.size() - 1)].name;
    m_fits->refresh();
    fillTable();
    m_form->setAccelerators(acceleratorChoices(analysis().values()));
    showChosen();
}

void InstanceTypesPage::showChosen()
{
    const InstanceType *type = chosen();
    const Values &values = analysis().values();
    Value spec;
    if (type != nullptr && canEdit() && document().activeLayer() < std::ssize(values.layers)) {
        LayerEdit view(values, document().activeLayer());
        spec = TypeEdits(view).types()[m_chosen];
    }
    const bool isEditable = !spec.isAbsent();
    for (QAction *action : std::as_const(m_editActions))
        action->setEnabled(canEdit());
    for (QAction *action : std::as_const(m_typeActions))
        action->setEnabled(isEditable);
    m_details->setVisible(type != nullptr);
    if (type == nullptr)
        return;
    m_details->setTitle(type->name);
    m_details->setNote(TypeTable::sourceOf(*type));
    m_form->setSpec(isEditable ? spec : type->spec);
    m_form->setEnabled(isEditable);
    m_findings->setPath(type->path);
    m_note->display(Severity::Info, document().shadowNote(type->path));
    showFit();
}

void InstanceTypesPage::showFit()
{
    const bool hasPools = !std::ranges::all_of(environment().pools, &NodePool::isControlPlane);
    m_noPools->display(Severity::Info,
                       hasPools ? QString() : tr("Describe your node pools to see where each type fits."),
                       tr("Node pools"), [this] { emit commandRequested("pagePools"); });
    // One pod is quick to place, so the chosen type does not wait for the worker that places all of them.
    const bool isKnown = hasPools && chosen() != nullptr && !m_fits->pools().empty();
    if (isKnown)
        m_fit->display(FitSummary::Verdict::of(analysis(), m_chosen, m_fits->pools()));
    m_fit->setVisible(isKnown);
}

void InstanceTypesPage::fillTable()
{
    m_table->fill(m_chosen);
    // A short list leaves its room to the form.
    constexpr int fewestRows = 3;
    constexpr int manyRows = 100;
    const int rowHeight = fontMetrics().height() + theme::wide;
    m_tableCard->setMaximumHeight(m_table->header()->sizeHint().height() + theme::wide
                                  + rowHeight * std::clamp(m_table->rowCount(), fewestRows, manyRows));
}

bool InstanceTypesPage::editTypes(const QString &label, const std::function<Result<void>(TypeEdits &)> &change,
                                  const QString &mergeKey)
{
    return document().tryEdit(
        label,
        [&](LayerEdit &edit) {
            TypeEdits types(edit);
            return change(types);
        },
        mergeKey);
}

void InstanceTypesPage::fillRestoreMenu(QMenu *menu)
{
    menu->clear();
    const Value &defaults = chartDefaults(Layout::Nested).at(TypeSections(Layout::Nested).defaults);
    if (!analysis().values().get("workloads.instanceTypes.enableDefaults").isSet()) {
        menu->addAction(tr("The default types are off…"), this, [this] {
            emit formRequested(analysis().values().pathOf("workloads.instanceTypes.enableDefaults"));
        });
        return;
    }
    for (const QString &name : defaults.map().keys()) {
        QAction *action = menu->addAction(name, this, [this, name] {
            m_chosen = name;
            editTypes(tr("Restore %1").arg(name), [&](TypeEdits &types) -> Result<void> {
                types.restoreDefault(name);
                return {};
            });
        });
        const InstanceType *type = analysis().instanceType(name);
        action->setEnabled(type == nullptr || type->home != InstanceType::Home::Default);
    }
}

void InstanceTypesPage::askForNewType(const Value &start)
{
    connect(new NewTypeDialog(this, document(), start), &NewTypeDialog::added, this, [this](const QString &name) {
        m_chosen = name;
        m_filter->clear();
    });
}

void InstanceTypesPage::askForNewName()
{
    auto *dialog = new FormDialog(this, "renameTypeDialog", tr("Rename %1").arg(m_chosen), tr("Rename"));
    auto *name = new QLineEdit(m_chosen);
    name->setObjectName("typeName");
    name->setAccessibleName(tr("Name"));
    name->selectAll();
    QStringList taken = analysis().rendered().instanceTypes.map().keys();
    taken.removeAll(m_chosen);
    const QString suggestion = suggestedTypeName(chosen()->spec, taken);
    dialog->form()->addRow(tr("Name"),
                           parts::row({name, parts::pushButton("suggestName", tr("Use %1").arg(suggestion), dialog,
                                                               [name, suggestion] { name->setText(suggestion); })}));
    dialog->form()->addRow(
        parts::paragraph(tr("Compute configs and patch selectors that name the type are not changed."), true));
    connect(name, &QLineEdit::textChanged, dialog,
            [dialog, taken](const QString &text) { dialog->setObjection(problemWithTypeName(text, taken)); });
    dialog->ask([this, name]() -> Result<void> {
        if (editTypes(tr("Rename %1").arg(m_chosen),
                      [&](TypeEdits &types) { return types.rename(m_chosen, name->text()); }))
            m_chosen = name->text();
        return {};
    });
}

void InstanceTypesPage::reveal(const Path &path)
{
    const int depth = TypeSections(analysis().values().layout()).defaults.size();
    if (path.size() > depth)
        m_chosen = path[depth].key();
    m_filter->clear();
    refresh();
}

void InstanceTypesPage::focusSearch()
{
    m_filter->setFocus();
}

} // namespace pw
