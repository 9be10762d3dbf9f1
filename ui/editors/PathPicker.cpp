#include "editors/PathPicker.h"

#include "chart/patches/Pointer.h"
#include "theme/Card.h"

namespace pw {

PathPicker::PathPicker(QWidget *parent, const Value &sample, const std::function<void(const QString &)> &onPicked)
    : FormDialog(parent, "pathPicker", tr("Pick a path"), tr("Use path")), m_places(patchPlacesIn(sample)),
      m_tree(new RowView("places", {tr("Field"), tr("Now")})), m_key(new QLineEdit), m_result(parts::paragraph())
{
    QLineEdit *search = parts::searchField("placeFilter", tr("Filter"));
    m_tree->searchWith(search);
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
    layout->addWidget(search);
    layout->addWidget(new Card({}, m_tree), 1);
    layout->addWidget(below);
    addBody(body);

    connect(m_tree, &RowView::currentRowChanged, this, &PathPicker::refresh);
    connect(m_tree, &RowView::doubleClicked, this, [this] {
        if (chosen() != nullptr && chosen()->children.empty() && !chosen()->takesAnyKey)
            accept();
    });
    connect(m_key, &QLineEdit::textChanged, this, &PathPicker::refresh);
    m_tree->setRows(rowsOf(m_places));
    m_tree->expandToDepth(0);
    refresh();
    ask(
        [this, onPicked]() -> Result<void> {
            onPicked(pointer());
            return {};
        },
        80, 32);
}

std::vector<TableRow> PathPicker::rowsOf(const std::vector<PatchPlace> &places)
{
    std::vector<TableRow> rows;
    for (const PatchPlace &place : places) {
        TableCell field(place.appends ? tr("New item at the end") : place.segments.last());
        if (place.value.isAbsent())
            field.color = theme::Role::Muted;
        rows.push_back({.cells = {field, (place.value.isCollection() ? place.value["name"] : place.value).display()},
                        .children = rowsOf(place.children),
                        .payload = QVariant::fromValue(&place)});
    }
    return rows;
}

const PatchPlace *PathPicker::chosen() const
{
    return m_tree->currentRow().payload.value<const PatchPlace *>();
}

QString PathPicker::pointer() const
{
    QStringList segments = chosen() != nullptr ? chosen()->segments : QStringList();
    if (m_key->isEnabled() && !m_key->text().isEmpty())
        segments << m_key->text();
    return pointerFrom(segments);
}

void PathPicker::refresh()
{
    m_key->setEnabled(chosen() != nullptr && chosen()->takesAnyKey);
    m_result->setText(pointer());
    setObjection(chosen() == nullptr ? tr("Choose a field. Grey ones are not in the object yet.") : QString());
}

} // namespace pw
