#include "editors/PathPicker.h"

#include "chart/patches/Pointer.h"

namespace pw {

PathPicker::PathPicker(QWidget *parent, const Value &sample, const std::function<void(const QString &)> &onPicked)
    : FormDialog(parent, "pathPicker", tr("Pick a path"), tr("Use path")),
      m_tree(parts::table("places", {tr("Field"), tr("Now")})), m_key(new QLineEdit), m_result(parts::paragraph())
{
    m_tree->setRootIsDecorated(true);
    m_key->setObjectName("newKey");
    m_key->setPlaceholderText(tr("As it is written, such as example.com/team"));
    m_result->setObjectName("pointer");
    m_result->setFont(theme::fixedFont());
    auto *below = new QWidget;
    QFormLayout *fields = formLayout(below);
    fields->addRow(tr("&Key in this map"), m_key);
    fields->addRow(tr("Path"), m_result);
    auto *body = new QWidget;
    QVBoxLayout *layout = parts::column(body);
    layout->addWidget(m_tree, 1);
    layout->addWidget(below);
    addBody(body);

    connect(m_tree, &QTreeWidget::itemExpanded, this, &PathPicker::fill);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, &PathPicker::refresh);
    connect(m_key, &QLineEdit::textChanged, this, &PathPicker::refresh);
    m_places.insert(m_tree->invisibleRootItem(), {{}, sample, SchemaType::named(sample["kind"].string())});
    fill(m_tree->invisibleRootItem());
    for (int row = 0; row < m_tree->topLevelItemCount(); ++row)
        m_tree->topLevelItem(row)->setExpanded(true);
    refresh();
    ask(
        [this, onPicked]() -> Result<void> {
            onPicked(pointer());
            return {};
        },
        80, 32);
}

/// What the sample has comes first, then what else the schema allows.
void PathPicker::fill(QTreeWidgetItem *item)
{
    const Place place = m_places.value(item);
    QStringList segments =
        place.value.map().keys() + (place.type != nullptr ? place.type->fieldNames() : QStringList());
    for (int index = 0; index < std::ssize(place.value.list()); ++index)
        segments << QString::number(index);
    const bool isList = place.value.isList() || (place.type != nullptr && place.type->kind == SchemaType::Kind::List);
    if (isList)
        segments << "-";
    segments.removeDuplicates();
    segments.removeIf(
        [&](const QString &each) { return place.segments.isEmpty() && each != u"metadata" && each != u"spec"; });
    // The API server fills in the rest of the metadata itself.
    static const QStringList patchable{"name", "labels", "annotations", "finalizers"};
    if (place.segments == QStringList{"metadata"})
        segments.removeIf([](const QString &each) { return !patchable.contains(each); });
    for (const QString &segment : item->childCount() == 0 ? segments : QStringList()) {
        const Value value = isList ? place.value.item(pointerIndex(segment).value_or(-1)) : place.value[segment];
        const SchemaType *type = place.type != nullptr ? place.type->child(segment) : nullptr;
        const bool appends = isList && segment == u"-";
        auto *child =
            new QTreeWidgetItem(item, {appends ? tr("New item at the end") : segment,
                                       value.isCollection() ? value["name"].display() : value.display().simplified()});
        if (value.isAbsent())
            child->setForeground(0, theme::color(theme::Role::Muted));
        const bool opens =
            value.size() > 0 || (type != nullptr && (!type->fields.empty() || type->kind == SchemaType::Kind::List));
        child->setChildIndicatorPolicy(opens && !appends ? QTreeWidgetItem::ShowIndicator
                                                         : QTreeWidgetItem::DontShowIndicator);
        m_places.insert(child, {place.segments + QStringList{segment}, value, type});
    }
}

QString PathPicker::pointer() const
{
    QStringList segments = m_places.value(m_tree->currentItem()).segments;
    if (m_key->isEnabled() && !m_key->text().isEmpty())
        segments << m_key->text();
    return pointerFrom(segments);
}

void PathPicker::refresh()
{
    const Place place = m_places.value(m_tree->currentItem());
    m_key->setEnabled(place.type != nullptr ? place.type->kind == SchemaType::Kind::Map : place.value.isMap());
    m_result->setText(pointer());
    setObjection(place.segments.isEmpty() ? tr("Choose a field. Grey ones are not in the object yet.") : QString());
}

} // namespace pw
