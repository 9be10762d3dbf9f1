#include "editors/InstanceTypeForm.h"

#include "chart/instancetypes/Accelerators.h"
#include "editors/ScalarFields.h"
#include "editors/TableField.h"
#include "widgets/Parts.h"

#include <QApplication>

namespace pw {
namespace {

TextField *amountField(const QString &example)
{
    auto *field = new TextField(TextField::Kind::Amount);
    field->setHints(example);
    return field;
}

} // namespace

InstanceTypeForm::InstanceTypeForm()
    : m_form(parts::column(this)), m_accelerator(new ChoiceField(knownAccelerators(), true))
{
    using Shape = TableField::Shape;
    m_form->addWidget(parts::captioned({add(TypeField::Cpu, "cpu", tr("CPU cores"), amountField("8")),
                                        add(TypeField::Memory, "memory", tr("Memory"), amountField("32Gi")),
                                        add(TypeField::Gpu, "gpu", tr("GPUs"), amountField(tr("none"))),
                                        add(TypeField::Accelerator, "accelerator", tr("Accelerator"), m_accelerator)}));
    m_tpuRow = parts::captioned(
        {add(TypeField::Tpu, "tpu", tr("TPUs per host"), amountField(tr("none"))),
         add(TypeField::TpuHosts, "tpuHosts", tr("TPU hosts"), amountField("1")),
         add(TypeField::TpuTopology, "tpuTopology", tr("TPU topology"),
             new ChoiceField({"1x1", "2x2", "2x4", "4x4", "4x8", "8x8", "2x2x1", "2x2x2", "2x2x4"}, true))});
    m_form->addWidget(m_tpuRow);
    const std::vector<KeyInfo::Column> &tolerations = KeyCatalogue::of(Layout::Nested).tolerationColumns();
    // A taint's key is long, so the tables take the whole width.
    const auto addTable = [this](TypeField id, const char *name, const QString &label, const QString &addText,
                                 TableField *table) {
        m_form->addWidget(add(id, name, label, table));
        table->setAddText(addText);
    };
    addTable(TypeField::NodeSelector, "nodeSelector", tr("Node selector"), tr("Add a node selector"),
             new TableField(Shape::Pairs, {{"key", tr("Node label")}, {"value", tr("Value")}}));
    addTable(TypeField::Tolerations, "tolerations", tr("Tolerations"), tr("Add a toleration"),
             new TableField(Shape::Records, tolerations));
    addTable(TypeField::OtherResources, "otherResources", tr("Other resources"), tr("Add another resource"),
             new TableField(Shape::Pairs, {{"key", tr("Resource")}, {"value", tr("Amount")}}));
}

Field *InstanceTypeForm::add(TypeField id, const QString &name, const QString &label, Field *field)
{
    field->setObjectName(name);
    field->setAccessibleName(label);
    m_fields[id] = field;
    connect(field, &Field::edited, this, [this, id, label](const Value &value) {
        setSpec(withTypeField(m_spec, id, value));
        emit edited(id, value, label);
    });
    return field;
}

void InstanceTypeForm::setSpec(const Value &spec)
{
    m_spec = spec;
    for (const auto &[id, field] : m_fields) {
        // An amount that is being typed, such as "0", is no reason to clear the box under the user's hands.
        if (withTypeField(spec, id, field->value()) != spec || !field->isAncestorOf(QApplication::focusWidget()))
            field->setValue(typeField(spec, id));
    }
    m_tpuRow->setVisible(isTpuAccelerator(typeField(spec, TypeField::Accelerator).string())
                         || typeField(spec, TypeField::Tpu).isSet());
}

void InstanceTypeForm::showBelowSizes(QWidget *widget)
{
    m_form->insertWidget(2, widget);
}

void InstanceTypeForm::setAccelerators(const QStringList &names)
{
    m_accelerator->setChoices(names);
}

} // namespace pw
