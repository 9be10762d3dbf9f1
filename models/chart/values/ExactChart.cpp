#include "chart/values/ExactChart.h"

#include "chart/values/Values.h"

namespace pw {

ExactChart::ExactChart(QString chartReference, ChartVersion chartVersion, Value chartValues)
    : reference(std::move(chartReference)), version(std::move(chartVersion)), defaults(std::move(chartValues))
{
    version.knownLayout = isWhollyFlat(defaults) ? Layout::Flat : Layout::Nested;
    catalogue = std::make_shared<KeyCatalogue>(KeyCatalogue::of(version.layout()).adaptedTo(defaults));
}

} // namespace pw
