#include "pages/pools/PoolDialog.h"

#include "base/Text.h"
#include "chart/instancetypes/Accelerators.h"
#include "editors/ScalarFields.h"
#include "editors/TableField.h"
#include "pages/pools/PoolFace.h"
#include "scheduling/NodePool.h"
#include "scheduling/machines/MachineSizes.h"
#include "theme/Card.h"

namespace pw {

PoolDialog::PoolDialog(QWidget *parent, Document &document, int index)
    : FormDialog(parent, "poolDialog", index < 0 ? tr("Add a node pool") : tr("Edit node pool"),
                 index < 0 ? tr("Add") : tr("Apply")),
      m_spec(index < 0 ? Map{{"name", ""}, {"count", 1}}
                       : document.environment().pools.at(static_cast<size_t>(index)).written),
      m_changeable(parts::paragraph({}, true)), m_node(new Card), m_room(new ResourceBars("nodeRoom"))
{
    List taints;
    for (const Value &each : m_spec["taints"].list()) {
        const Taint taint = Taint::from(each).value_or(Taint());
        taints.emplace_back(Map{{"key", taint.key}, {"value", taint.value}, {"effect", taint.effect}});
    }
    TableField *taintTable = makeTaintTable();
    QFormLayout *fields = formLayout();
    fields->addRow(tr("&Name"), bind({"name"}, new TextField));
    fields->addRow(tr("&Size"), makeSizeSearch());
    Field *accelerator = bind({"accelerator"}, new ChoiceField(knownAccelerators(), true));
    accelerator->setAccessibleName(tr("Accelerator"));
    fields->addRow(tr("Or by hand"), parts::captioned({amount({"capacity", "cpu"}, tr("CPU cores")),
                                                       amount({"capacity", "memory"}, tr("Memory"), "64Gi"),
                                                       amount({"capacity", gpuResource}, tr("GPUs")), accelerator}));
    fields->addRow(tr("&Platform"), makePlatformChoice());
    fields->addRow(QString(), m_changeable);
    fields->addRow(tr("Nodes"),
                   parts::captioned({amount({"count"}, tr("Now"), "1"), amount({"minCount"}, tr("At least"), "0"),
                                     amount({"maxCount"}, tr("Autoscale to"), tr("off")),
                                     amount({"maxPods"}, tr("Max pods"), tr("default"))}));
    fields->addRow(tr("&Zones"), makeZones());
    fields->addRow(tr("Spot"), bind({"spot"}, new CheckField));
    fields->addRow(tr("DaemonSets take"), parts::captioned({amount({"daemonSets", "cpu"}, tr("CPU"), "300m"),
                                                            amount({"daemonSets", "memory"}, tr("Memory"), "512Mi"),
                                                            amount({"daemonSets", "pods"}, tr("Pods"))}));
    m_node->body()->addWidget(m_room);
    auto *side = new QVBoxLayout;
    side->setSpacing(theme::margin);
    side->addWidget(m_node);
    Field *labels = bind({"labels"}, new TableField(TableField::Shape::Pairs));
    for (const auto &[title, table] : {std::pair{tr("Labels"), labels}, {tr("Taints"), bind({"taints"}, taintTable)}}) {
        table->setAccessibleName(title);
        side->addWidget(new Card(title, table));
    }
    side->addStretch(1);
    taintTable->setValue(taints);
    auto *body = new QWidget;
    QHBoxLayout *columns = parts::row({});
    columns->setSpacing(theme::section);
    columns->addLayout(fields, 6);
    columns->addLayout(side, 5);
    body->setLayout(columns);
    addBody(parts::scrolled(body));
    form()->addRow(parts::paragraph(tr("Describe a pool of your cluster. Nothing is created."), true));
    refresh();
    ask(
        [this, &document, index] {
            List pools = descriptionsOf(document.environment().pools);
            (index < 0 ? pools.emplace_back() : pools.at(static_cast<size_t>(index))) = m_spec;
            return NodePool::listFrom(pools).map(
                [&](const NodePools &read) { document.setPools(windowTitle(), read); });
        },
        150, 38);
}

Field *PoolDialog::bind(const Path &path, Field *field)
{
    field->setObjectName(path.text());
    field->setValue(m_spec.at(path));
    connect(field, &Field::edited, this, [this, path](const Value &value) { set(path, value); });
    return field;
}

Field *PoolDialog::amount(const Path &path, const QString &caption, const QString &hint)
{
    auto *field = new TextField(TextField::Kind::Amount);
    field->setHints(hint);
    field->setAccessibleName(caption);
    return bind(path, field);
}

QWidget *PoolDialog::makeSizeSearch()
{
    QLineEdit *search = makeSizeField("size");
    search->setText(m_spec["size"].string());
    connect(search, &QLineEdit::textChanged, this,
            [this](const QString &text) { set({"size"}, text.trimmed().section(u' ', 0, 0)); });
    return search;
}

QWidget *PoolDialog::makePlatformChoice()
{
    QComboBox *box = parts::comboBox("platform", {tr("As the size suggests")});
    for (const Platform &platform : Platform::all())
        box->addItem(platform.title, platform.id);
    box->setCurrentIndex(std::max(box->findData(m_spec["platform"].string()), 0));
    connect(box, &QComboBox::activated, this, [this, box] { set({"platform"}, box->currentData().toString()); });
    return box;
}

QWidget *PoolDialog::makeZones()
{
    auto *edit = new QLineEdit(stringsOf(m_spec["zones"]).join(", "));
    edit->setObjectName("zones");
    edit->setPlaceholderText(tr("As node labels spell them, such as eastus-1, eastus-2"));
    connect(edit, &QLineEdit::textEdited, this,
            [this](const QString &text) { set({"zones"}, Value::listOf(typedItems(text))); });
    return edit;
}

void PoolDialog::set(const Path &path, const Value &value)
{
    m_spec = withPoolField(m_spec, path, value);
    refresh();
}

void PoolDialog::refresh()
{
    const Result<NodePool> pool = NodePool::from(m_spec);
    setObjection(pool ? QString() : pool.error().sentence());
    m_changeable->setText(pool ? tr("On an existing %1 pool: %2").arg(pool->platform->title, pool->platform->changeable)
                               : QString());
    const PoolFace face = pool ? PoolFace::of(*pool) : PoolFace();
    m_node->setTitle(pool ? face.caption : tr("Room on a node"));
    m_node->setNote(pool ? tr("%1 pods").arg(pool->roomOn(pool->pattern)["pods"].countText())
                         : tr("Give a name and a size."));
    m_room->setBars(face.bars);
}

TableField *makeTaintTable()
{
    return new TableField(
        TableField::Shape::Records,
        {{"key", PoolDialog::tr("Taint key")},
         {"value", PoolDialog::tr("Value")},
         {"effect", PoolDialog::tr("Effect"), KeyInfo::Type::String, {"NoSchedule", "PreferNoSchedule", "NoExecute"}}});
}

QLineEdit *makeSizeField(const QString &name)
{
    QStringList entries;
    for (const MachineSize &size : MachineSize::all()) {
        const QString devices =
            size.gpus > 0 ? PoolDialog::tr(", %1 × %2").arg(size.gpus).arg(size.accelerator) : QString();
        entries << PoolDialog::tr("%1   %n core(s), %2 GiB%3 (%4)", nullptr, size.cores)
                       .arg(size.name)
                       .arg(size.mebibytes >> 10)
                       .arg(devices, valuesSpelling(size.cloud));
    }
    QLineEdit *search = parts::searchField(name, PoolDialog::tr("Search sizes: D16s, m5.4x, A100, 16 cores"));
    parts::completeFrom(search, entries);
    return search;
}

} // namespace pw
