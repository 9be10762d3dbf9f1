#include "base/Tr.h"
#include "domain/checks/Checks.h"

namespace pw {

void checkChartVersion(Report &report)
{
    const ChartVersion &chart = report.values.chart;
    if (chart.isAssumed && chart.layout() == Layout::Flat && report.values.user.size() > 0) {
        report.warning("flat-values-assumed", {report.values.user.map().begin()->key}, report.analysis.chartCaveat())
            .atKey();
    } else if (!chart.hasBuiltInRules()) {
        report.info("chart-version-approximate", {}, report.analysis.chartCaveat());
    }
}

} // namespace pw
