#include "pages/pools/ProvisionerDialog.h"

#include "editors/ScalarFields.h"
#include "editors/TableField.h"
#include "pages/pools/PoolDialog.h"
#include "scheduling/ProvisionerForm.h"
#include "scheduling/provisioners/ComputeClass.h"
#include "scheduling/provisioners/KarpenterPool.h"
#include "theme/Card.h"
#include "widgets/FitCells.h"

namespace pw {
namespace {

const Path provisionerSpec{"provisioner", "spec"};

Provisioner::Kind usualKindOn(std::optional<Provider> cloud)
{
    if (cloud == Provider::Gcp)
        return Provisioner::Kind::ComputeClass;
    return cloud == Provider::Azure ? Provisioner::Kind::KarpenterAzure : Provisioner::Kind::KarpenterAws;
}

std::vector<TableRow> machineRows(const Analysis &analysis, const NodePool &pool, const std::stop_token &stop)
{
    const std::vector<PoolFitter> only{PoolFitter(pool)};
    std::vector<TableRow> rows;
    for (const InstanceType &type : analysis.instanceTypes()) {
        if (stop.stop_requested())
            break;
        const TypeFit fit = bestFit(analysis, type.name, only);
        const QStringList reasons = fit.fit.fits() ? QStringList() : nearestMiss(analysis, type, only).account.reasons;
        const QString verdict = fit.fit.isUnknown ? ProvisionerDialog::tr("Unknown") : ProvisionerDialog::tr("None");
        rows.push_back(
            {.key = type.name,
             .cells = {type.name,
                       fit.fit.fits() ? TableCell(fit.size)
                                      : TableCell::pill(verdict, theme::Role::Warning).withToolTip(reasons.join(u'\n')),
                       podPriceCell(&fit)}});
    }
    return rows;
}

} // namespace

ProvisionerDialog::ProvisionerDialog(QWidget *parent, Document &document, int index)
    : FormDialog(parent, "provisionerDialog", index < 0 ? tr("Add a provisioner") : tr("Edit provisioner"),
                 index < 0 ? tr("Add") : tr("Apply")),
      m_document(document), m_kind(usualKindOn(document.analysis()->values().provider())), m_formPlace(new QVBoxLayout),
      m_machines(new RowView("madeMachines", {tr("Instance type"), tr("Machine"), tr("A pod")})),
      m_outcome(new Card(tr("What a pod gets"), m_machines)), m_caption(parts::paragraph({}, true))
{
    if (index < 0) {
        m_spec = newProvisionerPool(m_kind, {});
        QComboBox *kinds = parts::comboBox("provisionerKind");
        using enum Provisioner::Kind;
        for (const Provisioner::Kind kind : {KarpenterAws, EksAutoMode, KarpenterAzure, ComputeClass})
            kinds->addItem(Provisioner{.kind = kind}.title());
        kinds->setCurrentIndex(static_cast<int>(m_kind));
        connect(kinds, &QComboBox::activated, this, [this](int chosen) {
            m_kind = static_cast<Provisioner::Kind>(chosen);
            m_spec = newProvisionerPool(m_kind, m_spec["name"].string());
            showForm();
        });
        form()->addRow(tr("&Kind"), kinds);
    } else {
        const NodePool &pool = document.environment().pools.at(static_cast<size_t>(index));
        m_kind = pool.provisioner->kind;
        m_spec = pool.written;
    }
    m_machines->setAccessibleName(tr("What a pod gets"));
    m_machines->setEmptyText(tr("Give a name."));
    m_outcome->body()->addWidget(m_caption);
    auto *body = new QWidget;
    QHBoxLayout *columns = parts::row({});
    columns->setSpacing(theme::wide);
    columns->addLayout(m_formPlace, 2);
    columns->addWidget(m_outcome, 1);
    body->setLayout(columns);
    addBody(body);
    showForm();
    ask(
        [this, index] {
            List pools = descriptionsOf(m_document.environment().pools);
            (index < 0 ? pools.emplace_back() : pools.at(static_cast<size_t>(index))) = m_spec;
            return NodePool::listFrom(pools).map(
                [&](const NodePools &read) { m_document.setPools(windowTitle(), read); });
        },
        165, 40);
}

void ProvisionerDialog::showForm()
{
    delete m_form;
    auto *content = new QWidget;
    QVBoxLayout *layout = parts::column(content);
    layout->setSpacing(theme::margin);
    QFormLayout *fields = formLayout();
    layout->addLayout(fields);
    auto *name = new TextField;
    name->setObjectName("name");
    name->setValue(m_spec["name"]);
    connect(name, &Field::edited, this,
            [this](const Value &text) { take(withProvisionerName(m_spec, text.display())); });
    fields->addRow(tr("&Name"), name);
    if (m_kind == Provisioner::Kind::ComputeClass)
        addClassFields(fields, layout);
    else
        addKarpenterFields(fields, layout);
    layout->addStretch(1);
    m_form = parts::scrolled(content);
    m_formPlace->addWidget(m_form);
    take(m_spec);
}

void ProvisionerDialog::addKarpenterFields(QFormLayout *fields, QVBoxLayout *tables)
{
    const Path limits = provisionerSpec / "limits";
    const Path disruption = provisionerSpec / "disruption";
    const Path node = provisionerSpec / "template" / "spec";
    fields->addRow(tr("Limits"), parts::captioned({amount(limits / "cpu", tr("CPU cores"), tr("none")),
                                                   amount(limits / "memory", tr("Memory"), tr("none")),
                                                   amount(limits / gpuResource, tr("GPUs"), tr("none")),
                                                   amount(provisionerSpec / "weight", tr("Weight"), tr("1 to 100"))}));
    fields->addRow(
        tr("Consolidation"),
        parts::captioned({bind(disruption / "consolidationPolicy",
                               new ChoiceField({"WhenEmpty", "WhenEmptyOrUnderutilized", "Balanced"}), tr("Policy")),
                          amount(disruption / "consolidateAfter", tr("After"), "0s"),
                          amount(node / "terminationGracePeriod", tr("Longest drain"), tr("none"))}));
    Field *nodeClass = bind(node / "nodeClassRef" / "name", new TextField, tr("Name"));
    Field *disk = amount(diskField(m_spec, m_kind), tr("Disk"), tr("default"));
    fields->addRow(
        tr("Node class"),
        maxPodsField(m_kind).isEmpty()
            ? parts::captioned({nodeClass, disk})
            : parts::captioned({nodeClass, disk, amount(maxPodsField(m_kind), tr("Max pods"), tr("default"))}));
    auto *requirements = new TableField(TableField::Shape::Records,
                                        {{"key", tr("Label"), KeyInfo::Type::String, requirementKeys(m_kind)},
                                         {"operator", tr("Operator"), KeyInfo::Type::String, requirementOperators()},
                                         {"values", tr("Values")},
                                         {"minValues", "minValues", KeyInfo::Type::Number}});
    requirements->setObjectName("requirements");
    requirements->setAccessibleName(tr("Requirements"));
    requirements->setValue(requirementRows(m_spec));
    connect(requirements, &Field::edited, this, [this](const Value &rows) { take(withRequirementRows(m_spec, rows)); });
    tables->addWidget(new Card(tr("Requirements"), requirements));
    tables->addWidget(makeMarks(provisionerSpec / "template" / "metadata" / "labels", node / "taints"));
}

void ProvisionerDialog::addClassFields(QFormLayout *fields, QVBoxLayout *tables)
{
    fields->addRow(tr("Creates pools"),
                   bind(provisionerSpec / "nodePoolAutoCreation" / "enabled", new CheckField, tr("Creates pools")));
    fields->addRow(tr("If no priority can be met"),
                   bind(provisionerSpec / "whenUnsatisfiable", new ChoiceField({"DoNotScaleUp", "ScaleUpAnyway"}),
                        tr("If no priority can be met")));
    auto *priorities =
        new TableField(TableField::Shape::Records, {{"machineFamily", tr("Family")},
                                                    {"machineType", tr("Size")},
                                                    {"minCores", tr("Least cores"), KeyInfo::Type::Number},
                                                    {"gpuType", tr("GPU"), KeyInfo::Type::String, gkeGpuTypes()},
                                                    {"gpuCount", tr("GPUs"), KeyInfo::Type::Number},
                                                    {"spot", tr("Spot"), KeyInfo::Type::Boolean}});
    priorities->setObjectName("priorities");
    priorities->setAccessibleName(tr("Priorities"));
    priorities->setValue(priorityRows(m_spec));
    connect(priorities, &Field::edited, this, [this](const Value &rows) { take(withPriorityRows(m_spec, rows)); });
    tables->addWidget(new Card(tr("Priorities"), priorities));
    tables->addWidget(
        makeMarks(provisionerSpec / "nodePoolConfig" / "nodeLabels", provisionerSpec / "nodePoolConfig" / "taints"));
}

QWidget *ProvisionerDialog::makeMarks(const Path &labels, const Path &taints)
{
    auto *marks = new QWidget;
    QVBoxLayout *layout = parts::column(marks);
    layout->setSpacing(theme::margin);
    layout->addWidget(new Card(tr("Labels"), bind(labels, new TableField(TableField::Shape::Pairs), tr("Labels"))));
    layout->addWidget(new Card(tr("Taints"), bind(taints, makeTaintTable(), tr("Taints"))));
    return marks;
}

Field *ProvisionerDialog::bind(const Path &path, Field *field, const QString &caption)
{
    field->setObjectName(path.text());
    field->setAccessibleName(caption);
    field->setValue(m_spec.at(path));
    connect(field, &Field::edited, this,
            [this, path](const Value &value) { take(withProvisionerField(m_spec, path, value)); });
    return field;
}

Field *ProvisionerDialog::amount(const Path &path, const QString &caption, const QString &hint)
{
    auto *field = new TextField(TextField::Kind::Amount);
    field->setHints(hint);
    return bind(path, field, caption);
}

void ProvisionerDialog::take(const Value &spec)
{
    m_spec = spec;
    const Result<NodePool> pool = NodePool::from(m_spec);
    setObjection(pool ? QString() : pool.error().sentence());
    if (pool)
        showMachines(*pool);
}

void ProvisionerDialog::showMachines(const NodePool &pool)
{
    const AnalysisPtr analysis = m_document.analysis();
    m_outcome->setNote(tr("%n size(s)", nullptr, pool.provisioner->sizeCount()));
    m_fitting.start([this, analysis, pool,
                     prices = m_document.environment().prices(analysis->values())](const std::stop_token &stop) {
        return [this, caption = prices.caption(),
                rows = machineRows(*analysis, withPrices({pool}, prices).front(), stop)] {
            m_machines->setRows(rows);
            const QString way =
                m_kind == Provisioner::Kind::ComputeClass
                    ? tr("An instance type must select %1=%2.").arg(computeClassLabel, m_spec["name"].string()) + u'\n'
                    : QString();
            m_caption->setText(way + tr("US dollars for an hour.") + u' ' + caption);
        };
    });
}

} // namespace pw
