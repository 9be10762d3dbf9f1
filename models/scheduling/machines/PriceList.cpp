#include "scheduling/machines/PriceList.h"

#include "base/Csv.h"
#include "base/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace pw {
namespace {

const QStringList priceColumns{"region", "size", "usd_hour", "usd_hour_spot"};

tl::unexpected<Error> priceFailure(const Origin &place, const QString &message, const QString &hint = {})
{
    return failure("prices-file", message, hint, place);
}

/// No machine costs a thousand dollars an hour, so a comma or a point can only be the decimal mark.
Result<Usd> priceIn(const Value &cell)
{
    static const QRegularExpression dollars(R"(US\$|USD|\$|\s)", QRegularExpression::CaseInsensitiveOption
                                                                     | QRegularExpression::UseUnicodePropertiesOption);
    static const QStringList blanks{"", "-", "–", "n/a", "#n/a", "na", "null", "unknown"};
    constexpr double implausible = 1000;
    const QString text = (cell.isNil() ? QString() : cell.display()).remove(dollars).replace(u',', u'.');
    if (blanks.contains(text, Qt::CaseInsensitive) && !cell.isCollection())
        return Usd();
    bool isNumber = false;
    const double price = text.toDouble(&isNumber);
    if (isNumber && price >= 0 && price < implausible)
        return price;
    return priceFailure(cell.origin(), Tr::tr("“%1” is not a price for one hour in US dollars.").arg(cell.display()),
                        Tr::tr("Write a number below 1000, such as 0.768, or nothing if it is not known."));
}

/// The place of each of priceColumns among the cells; -1 where there is none.
QList<qsizetype> columnsIn(const List &header)
{
    static const QRegularExpression other("[^a-z]");
    QStringList names;
    for (const Value &cell : header)
        names << cell.string().toLower().remove(other);
    QList<qsizetype> places;
    for (const QString &column : priceColumns)
        places << names.indexOf(QString(column).remove(u'_'));
    return places;
}

} // namespace

Result<PriceList> PriceList::fromCsv(const QByteArray &utf8, const SourcePtr &source)
{
    const Origin whole{source, {}, {}};
    const QString form = Tr::tr("Save it as CSV, with the columns %1.").arg(priceColumns.join(", "));
    if (utf8.startsWith("PK\x03\x04"))
        return priceFailure(whole, Tr::tr("This is a workbook or an archive, not a CSV file."), form);
    const auto isHeader = [](const List &cells) {
        const QList<qsizetype> places = columnsIn(cells);
        return places[1] >= 0 && (places[2] >= 0 || places[3] >= 0);
    };
    const Result<std::vector<List>> table = readCsvTable(QString::fromUtf8(utf8), source, isHeader);
    if (!table)
        return priceFailure(table.error().origin, table.error().message, table.error().hint);
    if (table->empty())
        return priceFailure(whole, Tr::tr("This is not a price list: no row names its columns."), form);
    const QList<qsizetype> places = columnsIn(table->front());
    List records;
    for (auto cells = table->begin() + 1; cells != table->end(); ++cells) {
        Map record;
        for (qsizetype column = 0; column < places.size(); ++column) {
            if (places[column] >= 0 && places[column] < std::ssize(*cells))
                record.set(priceColumns[column], cells->at(static_cast<size_t>(places[column])));
        }
        if (!isHeader(*cells))
            records.emplace_back(record, cells->front().origin());
    }
    if (records.empty())
        return priceFailure(whole, Tr::tr("The price list has no rows."));
    return from(records);
}

Result<PriceList> PriceList::from(const Value &written)
{
    if (!written.isList())
        return priceFailure(written.origin(), Tr::tr("“%1” must be a list.").arg("own"));
    PriceList list;
    QHash<QString, size_t> seen;
    for (const Value &record : written.list()) {
        const Result<Usd> onDemand = priceIn(record["usd_hour"]);
        const Result<Usd> spot = priceIn(record["usd_hour_spot"]);
        if (!onDemand || !spot)
            return failure(onDemand ? spot.error() : onDemand.error());
        if (!record["size"].isSet())
            return priceFailure(record.origin(), Tr::tr("This price has no size."));
        const Row row{plainRegion(record["region"].string()), record["size"].display(), *onDemand, *spot};
        const QString key = row.region + u' ' + row.size.toLower();
        if (!seen.contains(key)) {
            seen.insert(key, list.rows.size());
            list.rows.push_back(row);
        } else if (const Row &first = list.rows[seen[key]]; first.onDemand != row.onDemand || first.spot != row.spot) {
            return priceFailure(record.origin(), Tr::tr("%1 is listed twice, with different prices.").arg(row.size),
                                Tr::tr("Remove one."));
        }
    }
    return list;
}

Value PriceList::toValue() const
{
    const auto price = [](Usd usd) { return usd ? Value(*usd) : Value(); };
    List records;
    for (const Row &row : rows)
        records.emplace_back(Map{{"region", Value(row.region).ifSet()},
                                 {"size", row.size},
                                 {"usd_hour", price(row.onDemand)},
                                 {"usd_hour_spot", price(row.spot)}});
    return records;
}

PriceList PriceList::in(const QString &region) const
{
    PriceList there;
    std::ranges::copy_if(rows, std::back_inserter(there.rows), [plain = plainRegion(region)](const Row &row) {
        return row.region.isEmpty() || row.region == plain;
    });
    return there;
}

Result<Pricing> Pricing::from(const Value &written)
{
    if (!written.isMap() || written["region"].isCollection())
        return priceFailure(written.origin(), Tr::tr("“prices” is a map, with a region and a list named own."));
    return (written["own"].isNil() ? PriceList() : PriceList::from(written["own"])).map([&](const PriceList &own) {
        return Pricing{written["region"].display(), own};
    });
}

Value Pricing::toValue() const
{
    return Map{{"region", Value(region).ifSet()}, {"own", own.toValue().ifSet()}};
}

QString plainRegion(const QString &region)
{
    return region.toLower().remove(u' ');
}

} // namespace pw
