#include "scheduling/machines/Prices.h"

#include "base/Tr.h"
#include "scheduling/machines/MachineSizes.h"
#include "yaml/Resources.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <map>
#include <mutex>

namespace pw {
namespace {

struct RegionPrices {
    QString date;
    /// By the size in lower case.
    QHash<QString, PriceList::Row> rows;
};

/// Its first line is "# DATE: source".
QByteArray shippedList(Provider cloud)
{
    return resourceBytes(":/prices/" + valuesSpelling(cloud) + ".csv");
}

RegionPrices readRegion(const QString &region)
{
    const QByteArray text = shippedList(cloudOfRegion(region));
    const QByteArray start = '\n' + region.toUtf8() + ',';
    const auto price = [](const QByteArray &cell) { return cell.isEmpty() ? Usd() : cell.toDouble(); };
    RegionPrices prices;
    for (qsizetype at = text.indexOf(start); at >= 0; at = text.indexOf(start, at + 1)) {
        const QByteArrayList cells = text.mid(at + 1, text.indexOf('\n', at + 1) - at - 1).split(',');
        prices.rows.insert(QString::fromLatin1(cells[1]).toLower(),
                           {.onDemand = price(cells[2]), .spot = price(cells[3])});
    }
    if (!prices.rows.isEmpty())
        prices.date = QString::fromLatin1(text.mid(2, text.indexOf(':') - 2));
    return prices;
}

const RegionPrices &shippedIn(const QString &region)
{
    static std::mutex mutex;
    static std::map<QString, RegionPrices> read{{QString(), {}}, {"region", {}}};
    const std::scoped_lock lock(mutex);
    const auto known = read.find(region);
    return known != read.end() ? known->second : read.emplace(region, readRegion(region)).first->second;
}

Usd priceAmong(const QHash<QString, PriceList::Row> &rows, const QString &size, bool isSpot)
{
    const auto row = rows.constFind(size.toLower());
    if (row == rows.constEnd())
        return std::nullopt;
    return isSpot ? row->spot : row->onDemand;
}

QString referenceRegion(Provider cloud)
{
    switch (cloud) {
    case Provider::Aws:
        return "us-east-1";
    case Provider::Azure:
        return "eastus";
    case Provider::Gcp:
        return "us-central1";
    case Provider::Generic:
        return {};
    }
    Q_UNREACHABLE();
}

} // namespace

Prices::Prices(const QString &region, const PriceList &own) : m_region(plainRegion(region))
{
    for (const PriceList::Row &row : own.in(m_region).rows) {
        if (!row.region.isEmpty() || !m_own.contains(row.size.toLower()))
            m_own.insert(row.size.toLower(), row);
    }
}

Usd Prices::of(const QString &size, bool isSpot) const
{
    const Usd own = ownOf(size, isSpot);
    return own || size.isEmpty() ? own : priceAmong(shippedIn(m_region).rows, size, isSpot);
}

Usd Prices::ownOf(const QString &size, bool isSpot) const
{
    return priceAmong(m_own, size, isSpot);
}

double Prices::rankOf(const MachineSize &size, bool isSpot) const
{
    const QString listed = asOf().isEmpty() ? referenceRegion(size.cloud) : m_region;
    for (const bool market : {isSpot, false}) {
        if (const Usd own = ownOf(size.name, market))
            return *own;
        if (const Usd shipped = priceAmong(shippedIn(listed).rows, size.name, market))
            return *shipped;
    }
    return std::numeric_limits<double>::infinity();
}

QString Prices::asOf() const
{
    return shippedIn(m_region).date;
}

QString Prices::caption() const
{
    if (!asOf().isEmpty())
        return (m_own.isEmpty() ? Tr::tr("List prices in %1 as of %2.")
                                : Tr::tr("Your prices, and else list prices in %1 as of %2."))
            .arg(m_region, asOf());
    if (!m_own.isEmpty())
        return m_region.isEmpty() ? Tr::tr("Your prices.") : Tr::tr("Your prices in %1.").arg(m_region);
    return m_region.isEmpty() ? Tr::tr("The region is not known, and so no price is.")
                              : Tr::tr("Podwright has no prices for %1. Give it a list of your own.").arg(m_region);
}

Provider cloudOfRegion(const QString &region)
{
    static const QRegularExpression numberedApart(R"(-\d+$)");
    if (region.contains(numberedApart))
        return Provider::Aws;
    return region.contains(u'-') ? Provider::Gcp : Provider::Azure;
}

QStringList pricedRegions(Provider cloud)
{
    QStringList regions;
    for (const QByteArray &line : (cloud == Provider::Generic ? QByteArray() : shippedList(cloud)).split('\n').mid(2)) {
        if (const QString region = QString::fromLatin1(line.left(line.indexOf(',')));
            !region.isEmpty() && !regions.endsWith(region))
            regions << region;
    }
    return regions;
}

QString usdText(Usd usd)
{
    constexpr double cheap = 10;
    return usd ? u'$' + QString::number(*usd, 'f', *usd<cheap && * usd> 0 ? 3 : 2) : Tr::tr("unknown");
}

QString monthlyText(Usd perHour)
{
    constexpr double hours = 730;
    return perHour ? u'$' + QLocale(QLocale::English).toString(*perHour * hours, 'f', 0) : usdText(perHour);
}

QString usdChangeText(double change)
{
    return (change < 0 ? QStringLiteral("−") : QStringLiteral("+")) + usdText(std::abs(change));
}

Value usdValue(Usd usd)
{
    constexpr double precision = 1e6;
    return usd ? Value(std::round(*usd * precision) / precision) : Value::null();
}

Usd plus(Usd some, Usd more)
{
    return some && more ? Usd(*some + *more) : Usd();
}

Usd times(Usd usd, double count)
{
    if (count == 0)
        return 0;
    return usd ? Usd(*usd * count) : Usd();
}

} // namespace pw
