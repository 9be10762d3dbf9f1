#include "pages/workloads/GroupRow.h"

#include "chart/instancetypes/Accelerators.h"
#include "editors/ScalarFields.h"
#include "project/WorkloadEdits.h"
#include "scheduling/WorkloadKeys.h"
#include "widgets/Parts.h"

namespace pw {
namespace {

TextField *hintedField(TextField::Kind kind, const QString &example)
{
    auto *field = new TextField(kind);
    field->setHints(example);
    return field;
}

} // namespace

GroupRow::GroupRow(bool isHead)
    : m_type(parts::narrowComboBox("instance_type", 20)), m_accelerator(new ChoiceField(knownAccelerators(), true))
{
    using Kind = TextField::Kind;
    m_type->setAccessibleName(isHead ? tr("Head") : tr("Instance type"));
    QAction *advanced = parts::action("groupAdvanced", tr("Advanced config of the group…"), "edit", this, [this] {
        emit advancedConfigRequested(m_group.path / "advanced_instance_config");
    });
    QHBoxLayout *top = parts::row({});
    if (isHead) {
        top->addWidget(parts::captioned({m_type}));
    } else {
        const QStringList markets = WorkloadSection::named("worker").keys["market_type"].choices;
        top->addWidget(parts::captioned({addField(hintedField(Kind::Text, {}), "name", tr("Worker group")), m_type,
                                         addField(hintedField(Kind::Amount, "0"), "min_nodes", tr("Least nodes")),
                                         addField(hintedField(Kind::Amount, "10"), "max_nodes", tr("Most nodes")),
                                         addField(new ChoiceField(markets), "market_type", tr("Market"))}));
    }
    top->addWidget(parts::button(advanced, Qt::ToolButtonIconOnly), 0, Qt::AlignBottom);
    if (!isHead) {
        QAction *remove = parts::action("removeGroup", tr("Remove the group"), "remove", this, [this] {
            emit edited(tr("Remove %1").arg(m_group.name), {Edit::remove(m_group.path)}, {});
        });
        top->addWidget(parts::button(remove, Qt::ToolButtonIconOnly), 0, Qt::AlignBottom);
    }
    top->addStretch(1);
    m_shape = parts::captioned({addAmount("CPU", tr("CPU cores"), "8"), addAmount("memory", tr("Memory"), "32Gi"),
                                addAmount("GPU", tr("GPUs"), tr("none")),
                                addField(m_accelerator, "accelerator", tr("Accelerator"), [this](const Value &name) {
                                    return workloads::setAccelerator(m_group, name);
                                })});
    QVBoxLayout *layout = parts::column(this);
    layout->addLayout(top);
    layout->addWidget(m_shape);
    connect(m_type, &QComboBox::activated, this, &GroupRow::chooseType);
}

Field *GroupRow::addField(Field *field, const QString &key, const QString &title,
                          const std::function<Edits(const Value &)> &editsOf)
{
    field->setObjectName(key);
    field->setAccessibleName(title);
    if (!editsOf)
        m_fields[key] = field;
    connect(field, &Field::edited, this, [=, this](const Value &value) {
        emit edited(tr("Set %1 of %2").arg(key, m_group.name),
                    editsOf ? editsOf(value) : Edits{Edit::set(m_group.path / key, value)},
                    (m_group.path / key).text());
    });
    return field;
}

Field *GroupRow::addAmount(const QString &key, const QString &title, const QString &example)
{
    return m_amounts[key] =
               addField(hintedField(TextField::Kind::Amount, example), key, title, [this, key](const Value &amount) {
                   return workloads::setDeclaredAmount(m_group, key, amount);
               });
}

void GroupRow::display(const NodeGroup &group, const AnalysisPtr &analysis)
{
    m_group = group;
    m_analysis = analysis;
    setObjectName("group-" + group.name);
    for (auto field = m_fields.begin(); field != m_fields.end(); ++field)
        (*field)->setValue(group.written[field.key()]);
    for (auto field = m_amounts.begin(); field != m_amounts.end(); ++field)
        (*field)->setValue(workloads::declaredAmount(group, field.key()));
    m_accelerator->setValue(Value(DeclaredShape::of(group.written).accelerator).ifSet());
    m_shape->setVisible(group.isDeclared());

    QStringList types = analysis ? analysis->instanceTypeNames() : QStringList();
    if (!group.instanceType().isEmpty() && !types.contains(group.instanceType()))
        types << group.instanceType();
    if (group.isHead)
        types.prepend(tr("Anyscale's choice"));
    parts::setItems(m_type, types << tr("A declared shape"));
    const auto named = group.isHead && group.instanceType().isEmpty() ? 0 : types.indexOf(group.instanceType());
    m_type->setCurrentIndex(static_cast<int>(group.isDeclared() ? types.size() - 1 : named));
}

void GroupRow::chooseType(int index)
{
    const QString label = tr("Set the instance type of %1").arg(m_group.name);
    if (index == m_type->count() - 1)
        emit edited(
            label,
            workloads::declareShape(m_group, m_analysis ? m_analysis->instanceType(m_group.instanceType()) : nullptr),
            {});
    else
        emit edited(
            label,
            workloads::useInstanceType(m_group, m_group.isHead && index == 0 ? QString() : m_type->currentText()), {});
}

} // namespace pw
