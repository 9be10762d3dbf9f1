#pragma once

#include "base/Result.h"
#include "base/Value.h"

#include <optional>

namespace pw {

/// US dollars for an hour. Nothing stands for a price that is not known.
using Usd = std::optional<double>;

/// The user's own prices.
struct PriceList {
    struct Row {
        /// Empty for any.
        QString region;
        QString size;
        Usd onDemand;
        Usd spot;

        bool operator==(const Row &) const = default;
    };

    std::vector<Row> rows;

    /// From CSV with the columns region, size, usd_hour and usd_hour_spot, as a spreadsheet may save it.
    [[nodiscard]] static Result<PriceList> fromCsv(const QByteArray &utf8, const SourcePtr &source);
    /// From a list of maps with those keys.
    [[nodiscard]] static Result<PriceList> from(const Value &written);
    [[nodiscard]] Value toValue() const;
    /// The rows that hold in the region.
    [[nodiscard]] PriceList in(const QString &region) const;

    bool operator==(const PriceList &) const = default;
};

/// What a project says about prices.
struct Pricing {
    /// The region to price by; empty for the one where the cluster runs.
    QString region;
    PriceList own;

    /// From `prices` in a project file.
    [[nodiscard]] static Result<Pricing> from(const Value &written);
    [[nodiscard]] Value toValue() const;

    bool operator==(const Pricing &) const = default;
};

/// As APIs spell it: "East US" is eastus.
QString plainRegion(const QString &region);

} // namespace pw
