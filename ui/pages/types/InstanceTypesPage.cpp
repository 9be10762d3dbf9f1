#include "pages/types/InstanceTypesPage.h"

#include "chart/instancetypes/Accelerators.h"
#include "checks/FindingPlaces.h"
#include "editors/InstanceTypeForm.h"
#include "widgets/FormDialog.h"

#include <QMenu>

namespace pw {
namespace {

QString homeName(InstanceType::Home home)
{
    switch (home) {
    case InstanceType::Home::Default:
        return InstanceTypesPage::tr("Default");
    case InstanceType::Home::ChangedDefault:
        return InstanceTypesPage::tr("Default, changed");
    case InstanceType::Home::Additional:
        return InstanceTypesPage::tr("Additional");
    case InstanceType::Home::Both:
        return InstanceTypesPage::tr("Default and additional");
    }
    Q_UNREACHABLE();
}

std::vector<TableCell> typeCells(const InstanceType &type)
{
    const auto text = [&](TypeField field) { return typeField(type.spec, field).display(); };
    const QString devices = text(TypeField::Gpu).isEmpty() ? text(TypeField::Tpu) : text(TypeField::Gpu);
    const auto amount = [&](TypeField field) {
        return TableCell::number(static_cast<double>(Quantity::orZero(typeField(type.spec, field)).milli()),
                                 text(field));
    };
    QStringList placement;
    for (const auto &[key, value] : type.spec["nodeSelector"].map())
        placement << key.section(u'/', -1) + u'=' + value.display();
    if (const int count = type.spec["tolerations"].size(); count > 0)
        placement << InstanceTypesPage::tr("%n toleration(s)", nullptr, count);
    return {type.name,
            amount(TypeField::Cpu),
            amount(TypeField::Memory),
            devices.isEmpty() ? text(TypeField::Accelerator) : devices + " × " + text(TypeField::Accelerator),
            homeName(type.home),
            placement.join(", ")};
}

} // namespace

InstanceTypesPage::InstanceTypesPage(Document &document)
    : Page(document), m_filter(parts::searchField("typeFilter", tr("Filter"))),
      m_table(new RowView("instanceTypes",
                          {tr("Name"), tr("CPU"), tr("Memory"), tr("Accelerator"), tr("Source"), tr("Placement")})),
      m_title(parts::heading({})), m_note(new Banner("typeNote")), m_findings(new FindingNotes(document)),
      m_form(new InstanceTypeForm)
{
    m_table->setAccessibleName(tr("Instance types"));
    m_table->setEmptyText(tr("There are no instance types. Add one to give workloads a pod shape to choose."));
    m_table->setNoMatchText(tr("No instance type matches the filter."));
    m_table->allowSorting();
    m_table->searchWith(m_filter);
    QWidget *splitter = parts::splitView("typesSplitter", m_table, parts::scrolled(makeDetails()), {200, 320});
    QVBoxLayout *layout = parts::column(this, theme::margin);
    layout->addLayout(makeToolbar());
    layout->addWidget(splitter, 1);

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

QLayout *InstanceTypesPage::makeToolbar()
{
    QAction *add = parts::action("addType", tr("Add…"), "add", this, [this] {
        askForNewType(Map{{"resources", Map{{"CPU", 4}, {"memory", "16Gi"}}}});
    });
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
    return parts::row({parts::button(add), parts::button(m_typeActions[0]), parts::button(m_typeActions[1]),
                       parts::button(m_typeActions[2]), parts::button(restore), m_filter});
}

QWidget *InstanceTypesPage::makeDetails()
{
    m_details = new QWidget;
    QVBoxLayout *layout = parts::column(m_details);
    layout->setContentsMargins(0, theme::gap, theme::tight, 0);
    QAction *preview = parts::action("previewType", tr("Preview pod"), "preview", this, [this] {
        emit previewRequested({.instanceType = m_chosen, .role = Scenario::Role::Worker});
    });
    m_title->setMinimumWidth(1);
    layout->addLayout(parts::row({m_title, nullptr, parts::button(preview)}));
    layout->addWidget(m_note);
    layout->addWidget(m_form);
    layout->addWidget(m_findings);
    layout->addStretch(1);
    return m_details;
}

void InstanceTypesPage::refresh()
{
    const std::vector<InstanceType> &types = analysis().instanceTypes();
    if (chosen() == nullptr && !types.empty())
        m_chosen = types[std::clamp<size_t>(std::max(m_table->currentPosition(), 0), 0, types.size() - 1)].name;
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
    m_title->setText(type->name);
    m_form->setSpec(isEditable ? spec : type->spec);
    m_form->setEnabled(isEditable);
    m_findings->setPath(type->path);
    const QString shadow = document().shadowNote(type->path);
    const bool isDefault = type->home == InstanceType::Home::Default && isEditable;
    m_note->display(
        Severity::Info,
        isDefault ? tr(
            "One of the chart's defaults. A change is written under instanceTypes.defaults, where it takes effect.")
                  : shadow);
}

void InstanceTypesPage::fillTable()
{
    const QHash<QString, Severity> worst = worstByInstanceType(document().findings(), analysis().values().layout());
    std::vector<TableRow> rows;
    for (const InstanceType &type : analysis().instanceTypes()) {
        rows.push_back({.key = type.name, .cells = typeCells(type)});
        if (worst.contains(type.name))
            rows.back().cells.front().icon = parts::iconOf(worst[type.name]);
    }
    const auto position = std::ranges::find(rows, m_chosen, &TableRow::key) - rows.begin();
    const QSignalBlocker quiet(m_table);
    m_table->setRows(std::move(rows));
    m_table->setCurrentPosition(static_cast<int>(position));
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
    auto *dialog = new FormDialog(this, "newTypeDialog", tr("Add an instance type"), tr("Add"));
    auto *form = new InstanceTypeForm;
    auto *name = new QLineEdit;
    name->setObjectName("typeName");
    form->setAccelerators(acceleratorChoices(analysis().values()));
    form->setSpec(start);
    dialog->form()->addRow(form);
    dialog->form()->addRow(tr("&Name"), name);
    dialog->form()->addRow(QString(),
                           parts::paragraph(tr("The name follows the resources until you type your own."), true));
    const auto update = [this, dialog, form, name] {
        const QStringList taken = analysis().rendered().instanceTypes.map().keys();
        if (!name->isModified())
            name->setText(suggestedTypeName(form->spec(), taken));
        dialog->setObjection(problemWithNewType(name->text(), form->spec(), taken));
    };
    connect(form, &InstanceTypeForm::edited, dialog, update);
    connect(name, &QLineEdit::textEdited, dialog, update);
    update();
    dialog->ask(
        [this, form, name]() -> Result<void> {
            if (editTypes(tr("Add %1").arg(name->text()),
                          [&](TypeEdits &types) { return types.add(name->text(), form->spec()); }))
                m_chosen = name->text();
            m_filter->clear();
            return {};
        },
        95, 26);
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
