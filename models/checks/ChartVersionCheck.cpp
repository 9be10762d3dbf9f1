#include "base/Tr.h"
#include "chart/rules/ExactRendering.h"
#include "checks/Checks.h"

namespace pw {

void checkChartVersion(Report &report)
{
    const ChartVersion &chart = report.values.chart;
    if (report.analysis.isExact()) {
        constexpr int mostNamed = 6;
        QStringList differences = builtInDifferences(report.values, report.analysis.rendered());
        if (const int more = static_cast<int>(differences.size()) - mostNamed; more > 0)
            differences = differences.first(mostNamed) << Tr::tr("And %n more.", nullptr, more);
        if (!differences.isEmpty())
            report.info("chart-differs", {}, differences.join(u' '));
    } else if (chart.isAssumed && chart.layout() == Layout::Flat && report.values.user.size() > 0) {
        report.warning("flat-values-assumed", {report.values.user.map().begin()->key}, report.analysis.chartCaveat())
            .atKey();
    } else if (!chart.hasBuiltInRules()) {
        report.info("chart-version-approximate", {}, report.analysis.chartCaveat());
    }
}

} // namespace pw
