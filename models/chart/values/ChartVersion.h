#pragma once

#include "base/Result.h"
#include "base/Value.h"

#include <QVersionNumber>

namespace pw {

/// 0.x charts have flat keys, 1.x charts nested ones.
enum class Layout { Nested, Flat };

struct ChartVersion {
    QVersionNumber number = QVersionNumber(1, 8, 0);
    /// Nobody named a version; it was inferred from the values.
    bool isAssumed = true;
    /// Where the chart itself was read, its defaults tell the layout better than its number does.
    std::optional<Layout> knownLayout;

    [[nodiscard]] static Result<ChartVersion> parse(const QString &text);
    /// The newest version whose behaviour is built in for this layout.
    static ChartVersion builtIn(Layout layout);
    /// All whose behaviour is built in, newest first.
    static QStringList builtInNames();

    bool operator==(const ChartVersion &) const = default;
    [[nodiscard]] Layout layout() const
    {
        return knownLayout.value_or(number.majorVersion() < 1 ? Layout::Flat : Layout::Nested);
    }
    [[nodiscard]] QString text() const { return number.toString(); }
    [[nodiscard]] bool hasBuiltInRules() const { return number == standIn().number; }
    /// The version whose built-in rules are used for this one.
    [[nodiscard]] ChartVersion standIn() const;
    /// Such a chart may read keys that the catalogue has never heard of.
    [[nodiscard]] bool isNewerThanCatalogue() const { return number > builtIn(layout()).number; }
};

/// Those of ChartVersion::builtIn().
const Value &chartDefaults(Layout layout);

} // namespace pw
