#include "pages/pools/AgentPoolDialog.h"

#include "base/Text.h"
#include "editors/TableField.h"
#include "operations/azure/Capacity.h"

#include <QCheckBox>
#include <QCompleter>
#include <QFormLayout>
#include <QSpinBox>

namespace pw {

AgentPoolDialog::AgentPoolDialog(QWidget *parent, AgentPool pool, Capacity capacity,
                                 const std::function<void(const AgentPool &)> &onDone)
    : FormDialog(parent, "agentPoolDialog",
                 pool.stored.isAbsent() ? tr("New AKS node pool") : tr("Scale the pool %1").arg(pool.name),
                 tr("Preview…")),
      m_pool(std::move(pool)), m_capacity(std::move(capacity)), m_quota(new Banner("quota"))
{

    auto *body = new QWidget;
    QFormLayout *fields = formLayout(body);
    if (m_pool.stored.isAbsent()) {
        fields->addRow(tr("&Name"), text("name", {}, tr("Up to 12 lower-case letters and digits"),
                                         [this](const QString &typed) { m_pool.name = typed; }));
        fields->addRow(tr("&Size"), makeSizeChoice());
        fields->addRow(tr("&Zones"), text("zones", {}, "1, 2, 3",
                                          [this](const QString &typed) { m_pool.zones = typedItems(typed); }));
        fields->addRow(tr("Market"), flag("spot", tr("Spot"), &AgentPool::isSpot));
    }
    fields->addRow(tr("Autoscaler"), flag("autoscales", tr("Scale with demand"), &AgentPool::autoscales));
    fields->addRow(tr("Nodes"), parts::captioned({number("count", tr("Now"), &AgentPool::count),
                                                  number("minCount", tr("At least"), &AgentPool::minCount),
                                                  number("maxCount", tr("At most"), &AgentPool::maxCount)}));
    fields->addRow(tr("&Taints"), text("taints", m_pool.taints.join(", "), "sku=gpu:NoSchedule",
                                       [this](const QString &typed) { m_pool.taints = typedItems(typed); }));
    fields->addRow(tr("Labels"), pairs("labels", &AgentPool::labels));
    fields->addRow(tr("Tags"), pairs("tags", &AgentPool::tags));
    auto *holder = new QWidget;
    parts::column(holder)->addWidget(parts::scrolled(body), 1);
    holder->layout()->addWidget(m_quota);
    addBody(holder);
    refresh();
    ask([this, onDone] { return m_pool.validate().map([&] { onDone(m_pool); }); }, 90,
        m_pool.stored.isAbsent() ? 30 : 22);
}

QWidget *AgentPoolDialog::text(const char *name, const QString &shown, const QString &hint,
                               const std::function<void(const QString &)> &set)
{
    auto *edit = new QLineEdit(shown);
    edit->setObjectName(name);
    edit->setPlaceholderText(hint);
    connect(edit, &QLineEdit::textChanged, this, [this, set](const QString &typed) {
        set(typed.trimmed());
        refresh();
    });
    return edit;
}

QWidget *AgentPoolDialog::number(const char *name, const QString &caption, int AgentPool::*member)
{
    auto *box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(caption);
    box->setRange(0, 1000);
    box->setValue(m_pool.*member);
    connect(box, &QSpinBox::valueChanged, this, [this, member](int value) {
        m_pool.*member = value;
        refresh();
    });
    return box;
}

QWidget *AgentPoolDialog::flag(const char *name, const QString &label, bool AgentPool::*member)
{
    auto *box = new QCheckBox(label);
    box->setObjectName(name);
    box->setChecked(m_pool.*member);
    connect(box, &QCheckBox::toggled, this, [this, member](bool isOn) {
        m_pool.*member = isOn;
        refresh();
    });
    return box;
}

QWidget *AgentPoolDialog::pairs(const char *name, Map AgentPool::*member)
{
    auto *table = new TableField(TableField::Shape::Pairs);
    table->setObjectName(name);
    table->setValue(m_pool.*member);
    connect(table, &Field::edited, this, [this, member](const Value &value) {
        m_pool.*member = {};
        for (const auto &[key, each] : value.map())
            (m_pool.*member).set(key, each.display());
        refresh();
    });
    return table;
}

QWidget *AgentPoolDialog::makeSizeChoice()
{
    QStringList entries;
    for (const VmSize &size : m_capacity.sizes) {
        const QString figures = tr("%1   %n core(s), %2 GiB", nullptr, size.cores).arg(size.name).arg(size.gibibytes);
        if (!size.isRestricted)
            entries << (size.gpus > 0 ? figures + ", " + tr("%n GPU(s)", nullptr, size.gpus) : figures);
    }
    auto *edit =
        qobject_cast<QLineEdit *>(text("size", {}, tr("Search the region's sizes: D16s, GPU, 16 cores"),
                                       [this](const QString &typed) { m_pool.size = typed.section(u' ', 0, 0); }));
    QCompleter *completer = parts::completeFrom(edit, entries);
    edit->addAction(parts::action("showSizes", tr("Sizes"), "down", this, [completer] { completer->complete(); }),
                    QLineEdit::TrailingPosition);
    return edit;
}

void AgentPoolDialog::refresh()
{
    findChild<QSpinBox *>("count")->setEnabled(!m_pool.autoscales || m_pool.stored.isAbsent());
    findChild<QSpinBox *>("minCount")->setEnabled(m_pool.autoscales);
    findChild<QSpinBox *>("maxCount")->setEnabled(m_pool.autoscales);
    const Result<void> valid = m_pool.validate();
    setObjection(valid ? QString() : valid.error().sentence());
    m_quota->display(Severity::Warning, valid ? m_capacity.objectionTo(m_pool) : QString());
}

} // namespace pw
