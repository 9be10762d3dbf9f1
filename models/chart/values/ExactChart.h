#pragma once

#include "chart/values/KeyCatalogue.h"

namespace pw {

/// What is known from a real chart: its defaults, and what Helm rendered from it for one set of values.
class ExactChart {
public:
    /// `defaults` is the chart's values.yaml, which also tells its layout.
    ExactChart(QString chartReference, ChartVersion chartVersion, Value chartValues);

    QString reference;
    ChartVersion version;
    Value defaults;
    /// The built-in keys and the chart's own. Copies share it.
    std::shared_ptr<const KeyCatalogue> catalogue;

    /// The user's values that the rest was rendered for.
    Value renderedValues;
    Value instanceTypes;
    Value patches;
    /// Helm's words, if the chart refused the values.
    QString refusal;
};

} // namespace pw
