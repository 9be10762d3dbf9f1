#include "base/Tr.h"
#include "checks/Checks.h"
#include "checks/UserSetting.h"

namespace pw {
namespace {

/// Names each earlier file that gives the setting another real value than the one that wins.
QStringList overruledIn(const Report &report, const UserSetting &setting, bool (*isReal)(const QString &))
{
    QStringList overruled;
    // A flag is given for the very purpose of overruling the files.
    const int winner = setting.isOpen && isReal(setting.text) ? report.values.layerOf(setting.value.origin()) : -1;
    for (int layer = 0; layer < winner; ++layer) {
        const YamlFilePtr &file = report.values.layers[static_cast<size_t>(layer)].yaml;
        const Value &stated = file ? file->value.at(setting.path) : absentValue();
        if (stated.string() != setting.text && isReal(stated.string()))
            overruled << QStringLiteral("%1 (%2)").arg(stated.string(), stated.origin().shortText());
    }
    return overruled;
}

} // namespace

void checkLayerConflicts(Report &report)
{
    const UserSetting id(report, "global.cloudDeploymentId");
    const UserSetting provider(report, "global.cloudProvider");
    const QStringList ids =
        overruledIn(report, id, [](const QString &text) { return text.startsWith("cld") && !isPlaceholder(text); });
    const QStringList providers =
        overruledIn(report, provider, [](const QString &text) { return providerInValues(text).has_value(); });
    if (!ids.isEmpty()) {
        report.warning("layers-conflict", id.path,
                       Tr::tr("The cloud resource %1 overrules %2, so the settings of several installations are mixed "
                              "into one. Give each an environment of its own, or keep the ID out of the shared file.")
                           .arg(id.text, ids.join(", ")));
    } else if (!providers.isEmpty()) {
        report.warning("layers-conflict", provider.path,
                       Tr::tr("The provider %1 overrules %2, so the settings of several clouds are mixed into one. "
                              "Give each an environment of its own, or keep the provider out of the shared file.")
                           .arg(provider.text, providers.join(", ")));
    }
}

} // namespace pw
