#pragma once

#include "chart/values/Provider.h"
#include "scheduling/machines/PriceList.h"

namespace pw {

struct MachineSize;

/// What machines cost in one region: by the user's own list, and else by the one that ships with Podwright, which is
/// read only when a price is asked for. Any thread may use it.
class Prices {
public:
    Prices() = default;
    Prices(const QString &region, const PriceList &own);

    [[nodiscard]] const QString &region() const { return m_region; }
    [[nodiscard]] Usd of(const QString &size, bool isSpot) const;
    [[nodiscard]] Usd ownOf(const QString &size, bool isSpot) const;
    /// For choosing among sizes, never for showing: where the region has no list, another region's order stands in.
    /// It is infinite for a size that the list lacks.
    [[nodiscard]] double rankOf(const MachineSize &size, bool isSpot) const;
    /// The date of the shipped list; empty if that does not have the region.
    [[nodiscard]] QString asOf() const;
    [[nodiscard]] bool hasAny() const { return !m_own.isEmpty() || !asOf().isEmpty(); }
    /// Where the prices are from, or why there are none.
    [[nodiscard]] QString caption() const;

    bool operator==(const Prices &) const = default;

private:
    QString m_region;
    /// By the size in lower case.
    QHash<QString, PriceList::Row> m_own;
};

/// Whose region it is, by the form of its name.
Provider cloudOfRegion(const QString &region);
/// Those in the shipped list.
QStringList pricedRegions(Provider cloud);

/// "$0.768", or "unknown".
QString usdText(Usd usd);
/// What that is for 730 hours, in whole dollars.
QString monthlyText(Usd perHour);
/// "+$0.25" or "−$1.10".
QString usdChangeText(double change);
/// A number, or null.
Value usdValue(Usd usd);
/// Unknown if either is.
Usd plus(Usd some, Usd more);
/// None of something costs nothing, whatever its price.
Usd times(Usd usd, double count);

} // namespace pw
