#include "chart/values/ChartVersion.h"

#include "base/Tr.h"
#include "chart/values/ChartRelease.h"
#include "yaml/Resources.h"

#include <QRegularExpression>

namespace pw {

Result<ChartVersion> ChartVersion::parse(const QString &text)
{
    static const QRegularExpression semver(R"(\Av?(\d{1,6})\.(\d{1,6})(?:\.(\d{1,6}))?(?:[-+][0-9A-Za-z.+-]+)?\z)");
    const QRegularExpressionMatch match = semver.match(text.trimmed());
    if (!match.hasMatch()) {
        return failure("chart-version", Tr::tr("“%1” is not a chart version.").arg(text),
                       Tr::tr("Write three numbers, such as 1.8.0."));
    }
    return ChartVersion{QVersionNumber(match.captured(1).toInt(), match.captured(2).toInt(), match.captured(3).toInt()),
                        false};
}

ChartVersion ChartVersion::builtIn(Layout layout)
{
    return layout == Layout::Flat ? ChartVersion{QVersionNumber(0, 9, 2)} : ChartVersion{};
}

QStringList ChartVersion::builtInNames()
{
    QStringList names{builtIn(Layout::Flat).text()};
    for (const ChartRelease &release : ChartRelease::all())
        names.prepend(release.number().toString());
    return names;
}

ChartVersion ChartVersion::standIn() const
{
    return layout() == Layout::Flat ? builtIn(Layout::Flat) : ChartVersion{ChartRelease::nearest(number).number()};
}

const Value &chartDefaults(Layout layout)
{
    if (layout == Layout::Flat) {
        static const Value flat = loadChartResource(":/charts/defaults-0.9.2.yaml");
        return flat;
    }
    static const Value nested = loadChartResource(":/charts/defaults-1.8.0.yaml");
    return nested;
}

} // namespace pw
