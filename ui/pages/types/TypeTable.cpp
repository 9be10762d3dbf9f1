#include "pages/types/TypeTable.h"

#include "chart/instancetypes/TypeFields.h"
#include "checks/FindingPlaces.h"
#include "document/Document.h"
#include "document/FitFollower.h"
#include "theme/Pill.h"
#include "widgets/FitCells.h"
#include "widgets/Parts.h"

#include "pages/types/InstanceTypesPage.h"
#include <QHeaderView>

namespace pw {
namespace {

std::vector<TableCell> typeCells(const InstanceType &type, const TypeFit *fit)
{
    const auto text = [&](TypeField field) { return typeField(type.spec, field).display(); };
    const auto amount = [&](TypeField field) {
        return TableCell::number(static_cast<double>(Quantity::orZero(typeField(type.spec, field)).milli()),
                                 text(field));
    };
    const QString devices = text(TypeField::Gpu).isEmpty() ? text(TypeField::Tpu) : text(TypeField::Gpu);
    QStringList placement;
    for (const auto &[key, value] : type.spec["nodeSelector"].map())
        placement << key.section(u'/', -1) + u'=' + value.display();
    if (const int count = type.spec["tolerations"].size(); count > 0)
        placement << InstanceTypesPage::tr("%n toleration(s)", nullptr, count);
    return {type.name,
            amount(TypeField::Cpu),
            amount(TypeField::Memory),
            devices.isEmpty() ? text(TypeField::Accelerator) : devices + " × " + text(TypeField::Accelerator),
            TableCell(TypeTable::sourceOf(type)).withColor(theme::Role::Muted),
            TableCell(placement.join(", ")).withColor(theme::Role::Muted),
            fitCell(fit),
            shareCell(fit),
            fit != nullptr && fit->usdPerPod ? podPriceCell(fit) : TableCell().withSortKey(-1)};
}

} // namespace

TypeTable::TypeTable(const Document &document, const FitFollower &fits)
    : RowView("instanceTypes", {tr("Name"), tr("CPU"), tr("Memory"), tr("Accelerator"), tr("Source"), tr("Placement"),
                                tr("Fits"), tr("Share of a node"), tr("A pod, an hour")}),
      m_document(document), m_fits(fits), m_errorIcon(parts::iconOf(Severity::Error)),
      m_warningIcon(parts::iconOf(Severity::Warning)), m_infoIcon(parts::iconOf(Severity::Info))
{
    setAccessibleName(tr("Instance types"));
    setEmptyText(tr("There are no instance types. Add one to give workloads a pod shape to choose."));
    setNoMatchText(tr("No instance type matches the filter."));
    allowSorting();
    header()->setSectionResizeMode(QHeaderView::Fixed);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

QString TypeTable::sourceOf(const InstanceType &type)
{
    switch (type.home) {
    case InstanceType::Home::Default:
        return tr("Default");
    case InstanceType::Home::ChangedDefault:
        return tr("Default, changed");
    case InstanceType::Home::Additional:
        return tr("Additional");
    case InstanceType::Home::Both:
        return tr("Default and additional");
    }
    Q_UNREACHABLE();
}

void TypeTable::fill(const QString &chosen)
{
    const Analysis &analysis = *m_document.analysis();
    const QHash<QString, Severity> worst = worstByInstanceType(m_document.findings(), analysis.values().layout());
    std::vector<TableRow> rows;
    rows.reserve(analysis.instanceTypes().size());
    std::array<QString, ColumnCount> longest;
    for (const InstanceType &type : analysis.instanceTypes()) {
        TableRow &row = rows.emplace_back(TableRow{.key = type.name, .cells = typeCells(type, m_fits.of(type.name))});
        if (const auto found = worst.find(type.name); found != worst.end())
            row.cells[Name].icon = *found == Severity::Error     ? m_errorIcon
                                   : *found == Severity::Warning ? m_warningIcon
                                                                 : m_infoIcon;
        for (size_t column = 0; column < longest.size(); ++column) {
            if (row.cells[column].text.size() > longest.at(column).size())
                longest.at(column) = row.cells[column].text;
        }
    }
    const auto position = std::ranges::find(rows, chosen, &TableRow::key) - rows.begin();
    const QSignalBlocker quiet(this);
    setRows(std::move(rows));
    setCurrentPosition(static_cast<int>(position));

    const QFontMetrics headings(theme::font(theme::TextStyle::SmallStrong));
    for (int column = 0; column < ColumnCount; ++column) {
        const QString &text = longest.at(column);
        const int icon = column == Name && !worst.isEmpty() ? theme::section : 0;
        const int content =
            column == Fits ? Pill::sizeFor(text).width() : fontMetrics().horizontalAdvance(text) + icon + theme::tight;
        const int heading = headings.horizontalAdvance(model()->headerData(column, Qt::Horizontal).toString());
        m_widths.at(column) =
            text.isEmpty() && column != Name ? 0 : std::max(content, heading) + theme::wide + theme::tight;
    }
    arrangeColumns();
}

void TypeTable::resizeEvent(QResizeEvent *event)
{
    RowView::resizeEvent(event);
    arrangeColumns();
}

void TypeTable::arrangeColumns()
{
    std::array<int, ColumnCount> widths{};
    int room = viewport()->width();
    // By importance. The name mostly tells the sizes too, and the form below has all the rest.
    for (const Column column : {Name, Fits, Share, Price, Cpu, Memory, Accelerator, Source, Placement}) {
        const bool isNeeded = column == Name || column == Fits;
        const int wanted = isNeeded ? std::min(m_widths.at(column), viewport()->width() / 2) : m_widths.at(column);
        if (wanted > room && !isNeeded)
            break;
        widths.at(column) = wanted;
        room -= wanted;
    }
    const int part = room / static_cast<int>(std::max<qsizetype>(ColumnCount - std::ranges::count(widths, 0), 1));
    // Hiding a column lays out every row again, even if it is hidden already.
    for (int column = 0; const int width : widths) {
        if (isColumnHidden(column) != (width == 0))
            setColumnHidden(column, width == 0);
        if (width > 0)
            setColumnWidth(column, width + part);
        ++column;
    }
}

} // namespace pw
