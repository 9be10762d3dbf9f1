#include "base/Tr.h"
#include "chart/values/KeyCatalogue.h"
#include "checks/Checks.h"
#include "checks/Report.h"
#include "yaml/Carrier.h"

namespace pw {

void checkCarriers(Report &report)
{
    for (const ValuesSource &layer : report.values.layers) {
        if (!layer.yaml->carrier)
            continue;
        const Carrier &carrier = *layer.yaml->carrier;
        const auto add = [&](Severity severity, const char *rule, const Origin &origin, const QString &message) {
            // Under a path of its own, so that it covers none of the values.
            report.add(severity, rule, carrier.path, message).at(origin);
        };
        for (const auto &[name, origin, target] : carrier.unread) {
            if (target.isEmpty())
                add(Severity::Warning, "unread-values", origin,
                    Tr::tr("The release also gets values from %1, which Podwright cannot read here. To have them "
                           "checked, open them as a file before this one.")
                        .arg(name));
            else
                add(Severity::Info, "unread-values", origin,
                    Tr::tr("%1 comes from %2, so it is not checked.").arg(target.text(), name));
        }
        if (carrier.ignored.isSet())
            add(Severity::Warning, "unread-values", carrier.ignored.origin().atKey(),
                Tr::tr("Argo CD passes over values where there is a valuesObject. Move these settings there."));
        if (carrier.chartVersion.isSet() && report.values.chart.isAssumed)
            add(Severity::Info, "chart-range", carrier.chartVersion.origin(),
                Tr::tr("%1 is not one version, so the values are checked for chart %2.")
                    .arg(carrier.chartVersion.display(), report.values.chart.text()));
    }
}

void allowForUnreadValues(Findings &findings, const Values &values)
{
    const auto isAboutMissingKey = [&](const Finding &finding) {
        return !finding.path.isEmpty() && values.catalogue().knows(finding.path.first(1))
               && !values.user.at(finding.path).isSet();
    };
    for (const ValuesSource &layer : values.layers) {
        for (const Carrier::Reference &unread :
             layer.yaml &&layer.yaml->carrier ? layer.yaml->carrier->unread : std::vector<Carrier::Reference>()) {
            const bool suppliesToken = unread.target == values.pathOf("global.auth.anyscaleCliToken");
            std::erase_if(findings, [&](const Finding &finding) {
                return !unread.target.isEmpty()
                       && ((finding.path == unread.target && isAboutMissingKey(finding))
                           || (suppliesToken && finding.rule == u"no-credentials"));
            });
            for (Finding &finding : findings) {
                if (!unread.target.isEmpty() || finding.severity != Severity::Error || !isAboutMissingKey(finding))
                    continue;
                finding.severity = Severity::Warning;
                finding.message += u' ' + Tr::tr("%1 may supply it.").arg(unread.name);
                finding.fix.reset();
            }
        }
    }
}

} // namespace pw
