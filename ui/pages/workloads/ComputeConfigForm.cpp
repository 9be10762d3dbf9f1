#include "pages/workloads/ComputeConfigForm.h"

#include "base/Text.h"
#include "chart/schema/KubernetesSchema.h"
#include "document/Document.h"
#include "editors/ScalarFields.h"
#include "editors/TreeField.h"
#include "pages/workloads/GroupRow.h"
#include "project/WorkloadEdits.h"
#include "scheduling/GroupPods.h"
#include "theme/Card.h"
#include "theme/EmptyState.h"
#include "widgets/FormDialog.h"
#include "widgets/Parts.h"

#include <QStackedWidget>

namespace pw {

ComputeConfigForm::ComputeConfigForm(Document &document)
    : m_document(document), m_views(new QStackedWidget), m_empty(new EmptyState("workloads", {}, {})),
      m_resource(new ChoiceField({})), m_zones(new TextField), m_crossesZones(new CheckField),
      m_wait(new TextField(TextField::Kind::Amount))
{
    setObjectName("computeConfig");
    auto *form = new QWidget;
    QVBoxLayout *layout = parts::column(form);
    layout->setSpacing(theme::margin);
    m_groupList = new QVBoxLayout;
    layout->addLayout(m_groupList);
    layout->addWidget(makeCluster());
    layout->addStretch(1);
    m_views->addWidget(m_empty);
    auto *editing = new QWidget;
    parts::column(editing)->addWidget(parts::scrolled(form), 1);
    editing->layout()->addWidget(makeButtons());
    m_views->addWidget(editing);
    parts::column(this)->addWidget(new Card({}, m_views));
    connect(&document, &Document::inputChanged, this, [this] {
        if (isVisible())
            refresh();
    });
}

QWidget *ComputeConfigForm::makeCluster()
{
    const auto bind = [this](Field *field, const QString &key, const QString &title,
                             const std::function<Edit(const Value &)> &editOf = {}) {
        field->setObjectName(key);
        field->setAccessibleName(title);
        connect(field, &Field::edited, this, [=, this](const Value &value) {
            apply(tr("Set %1").arg(key), {editOf ? editOf(value) : Edit::set(config().path / key, value)}, key);
        });
        return field;
    };
    const auto setZones = [this](const Value &typed) {
        return Edit::set(config().path / "zones", Value::listOf(typedItems(typed.display())).ifSet());
    };
    const QString timeout = "cloud_resource_starting_timeout";
    const auto setWait = [this, timeout](const Value &typed) {
        const bool isOwn = config().written["flags"][timeout].isSet();
        return Edit::set((isOwn ? config().path : m_workload.spec.path) / "flags" / timeout, typed);
    };
    qobject_cast<TextField *>(m_zones)->setHints(tr("any"));
    qobject_cast<TextField *>(m_wait)->setHints("15m");
    m_waitColumn = parts::captioned({bind(m_wait, timeout, tr("Wait before the next resource"), setWait)});
    auto *cluster = new QWidget;
    cluster->setLayout(
        parts::row({parts::captioned({bind(m_resource, "cloud_resource", tr("Cloud resource")),
                                      bind(m_zones, "zones", tr("Zones, in order"), setZones),
                                      bind(m_crossesZones, "enable_cross_zone_scaling", tr("Scale across zones"))}),
                    m_waitColumn, nullptr}));
    return cluster;
}

QWidget *ComputeConfigForm::makeButtons()
{
    const auto addGroup = [this] {
        const InstanceType *smallest = m_analysis ? defaultHeadType(*m_analysis) : nullptr;
        apply(tr("Add a worker group"),
              workloads::addGroup(config(),
                                  smallest != nullptr ? smallest->name : config().groups.back().instanceType()));
    };
    m_addFallback = parts::pushButton("addFallback", tr("Add a fallback"), this, [this] { addFallback(); });
    m_removeEntry = parts::pushButton("removeEntry", tr("Remove this resource"), this,
                                      [this] { apply(tr("Remove a fallback"), {Edit::remove(config().path)}); });
    auto *buttons = new QWidget;
    buttons->setLayout(
        parts::row({parts::pushButton("addGroup", tr("Add a worker group"), this, addGroup),
                    parts::pushButton("clusterAdvanced", tr("Advanced config…"), this,
                                      [this] { editAdvancedConfig(config().path / "advanced_instance_config"); }),
                    m_addFallback, m_removeEntry, nullptr}));
    return buttons;
}

void ComputeConfigForm::display(const QString &file, int entry, const AnalysisPtr &analysis)
{
    m_file = file;
    m_entry = entry;
    m_analysis = analysis;
    refresh();
}

void ComputeConfigForm::refresh()
{
    const ValuesSource *source = m_document.project().source(m_file);
    m_workload = source != nullptr ? WorkloadDocument::read(*source) : WorkloadDocument();
    const WorkloadSpec &spec = m_workload.spec;
    m_views->setCurrentIndex(spec.configs.empty() ? 0 : 1);
    if (spec.configs.empty()) {
        if (m_workload.yaml)
            m_empty->display(tr("The compute config is not in this file"),
                             tr("The workload names one that is registered with Anyscale."));
        else
            m_empty->display(tr("The file cannot be read as a workload"), tr("Placement says where the fault is."));
        return;
    }
    m_entry = std::clamp(m_entry, 0, static_cast<int>(spec.configs.size()) - 1);
    QStringList resources = m_document.environment().workloads.resources;
    resources.removeAll(QString());
    m_resource->setChoices(resources);
    m_resource->setValue(config().written["cloud_resource"]);
    if (const QStringList zones = stringsOf(config().written["zones"]); typedItems(m_zones->value().display()) != zones)
        m_zones->setValue(zones.join(", "));
    m_crossesZones->setValue(config().crossesZones());
    m_wait->setValue(config().flags["cloud_resource_starting_timeout"]);
    m_waitColumn->setVisible(spec.configs.size() > 1);
    m_removeEntry->setVisible(spec.configs.size() > 1);
    const bool mayFallBack = spec.kind == WorkloadSpec::Kind::Job || spec.kind == WorkloadSpec::Kind::ComputeConfig;
    m_addFallback->setVisible(mayFallBack && !unusedResource().isEmpty());
    showGroups();
}

void ComputeConfigForm::showGroups()
{
    const std::vector<NodeGroup> &groups = config().groups;
    for (; m_groups.size() > groups.size(); m_groups.pop_back()) {
        m_groups.back()->hide();
        m_groups.back()->deleteLater();
    }
    while (m_groups.size() < groups.size()) {
        auto *row = new GroupRow(m_groups.empty());
        connect(row, &GroupRow::edited, this, &ComputeConfigForm::apply);
        connect(row, &GroupRow::advancedConfigRequested, this, &ComputeConfigForm::editAdvancedConfig);
        m_groupList->addWidget(row);
        m_groups.push_back(row);
    }
    for (size_t index = 0; index < groups.size(); ++index)
        m_groups[index]->display(groups[index], m_analysis);
}

void ComputeConfigForm::apply(const QString &label, const Edits &edits, const QString &mergeKey)
{
    const auto place =
        static_cast<int>(m_document.layers().size() + m_document.project().workloadFiles.indexOf(m_file));
    m_document.showWorkload(m_file);
    if (!m_document.applyFix({.title = label, .layer = place, .edits = edits},
                             mergeKey.isEmpty() ? mergeKey : m_file + mergeKey))
        refresh();
}

void ComputeConfigForm::editAdvancedConfig(const Path &path)
{
    auto *dialog = new FormDialog(this, "advancedConfigDialog", tr("Advanced config"), tr("Apply"));
    auto *tree = new TreeField(SchemaType::named("Pod"));
    tree->setObjectName("advancedConfig");
    tree->setAccessibleName(tr("Advanced config"));
    tree->setValue(m_workload.spec.root.at(path));
    dialog->form()->addRow(parts::paragraph(tr("These fields are laid over the pod before the patches run.")));
    dialog->addBody(tree);
    dialog->ask(
        [this, path, tree]() -> Result<void> {
            if (tree->value() != m_workload.spec.root.at(path))
                apply(tr("Set the advanced config"), {Edit::set(path, tree->value().ifSet())});
            return {};
        },
        95, 26);
}

QString ComputeConfigForm::unusedResource() const
{
    const WorkloadFiles &files = m_document.environment().workloads;
    QStringList unused = files.resources;
    for (const ComputeConfig &each : m_workload.spec.configs)
        unused.removeAll(files.resources.value(files.placeOf(each.resource())));
    return unused.value(0);
}

void ComputeConfigForm::addFallback()
{
    const auto entry = static_cast<int>(m_workload.spec.configs.size());
    apply(tr("Add a fallback"),
          workloads::addFallback(m_workload.spec, m_document.environment().workloads.resources.first(),
                                 unusedResource()));
    emit entryAdded(entry);
}

} // namespace pw
