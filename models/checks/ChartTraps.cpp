#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/rules/ChartRules.h"
#include "chart/values/KeyCatalogue.h"
#include "checks/Checks.h"
#include "checks/UserSetting.h"
#include "yaml/YamlWriter.h"

#include <algorithm>

namespace pw {
namespace {

/// What `loser` says in vain, because `winner` has a value of its own there.
QStringList overruledFields(const Value &winner, const Value &loser)
{
    QStringList fields;
    walk(loser, [&](const Path &path, const Value &value) {
        const Value &winning = winner.at(path);
        if (!value.isMap() && !value.isNull() && winning.isSet() && winning != value)
            fields << (path.isEmpty() ? Tr::tr("it stays %1").arg(toFlowYaml(winning))
                                      : Tr::tr("%1 stays %2").arg(path.last().key(), toFlowYaml(winning)));
        return value.isMap();
    });
    return fields;
}

void checkAdditionalLoses(Report &report, const Path &defaults, const Path &additional)
{
    const Values &values = report.values;
    for (const auto &[name, value] : values.effective.at(additional).map()) {
        const Value &winner = values.effective.at(defaults)[name];
        const QStringList fields = overruledFields(winner, value);
        if (fields.isEmpty())
            continue;
        Report::Entry entry = report
                                  .warning("additional-loses", additional / name,
                                           Tr::tr("The additional %1 loses to the default of the same name: %2. Change "
                                                  "it under %3, or give it another name.")
                                               .arg(name, fields.join(", "), defaults.text()))
                                  .atKey();
        if (values.user.at(defaults / name).isAbsent())
            entry.fixMove(defaults / name).asGuess();
    }
}

void checkDefaultLists(Report &report)
{
    const Values &values = report.values;
    for (const KeyInfo &key : KeyCatalogue::of(Layout::Nested).keys()) {
        const Value &written = values.user.at(key.path);
        if (!key.defaultValue.isSet() || !written.isCollection() || report.covers(key.path))
            continue;
        if (written == Value(Map())
            && (key.type == KeyInfo::Type::InstanceTypes || key.type == KeyInfo::Type::StringMap)) {
            report.warning(
                "empty-map-keeps-defaults", key.path,
                Tr::tr("%1 is {}, which removes nothing: maps are merged with the chart's. Set each unwanted entry to "
                       "null, or turn enableDefaults off.")
                    .arg(key.path.text()));
        }
        const size_t lost = itemsNotIn(key.defaultValue, written).size();
        if (!written.list().empty() && lost > 0) {
            const Path additional = key.type == KeyInfo::Type::Operations
                                        ? key.path.parent().parent() / "additional" / key.path.last()
                                        : key.path.parent() / "additional";
            report.warning(
                "default-list-replaced", key.path,
                Tr::tr("%1 replaces the chart's list, and so drops %n default item(s). To add to the list, use %2.",
                       nullptr, static_cast<int>(lost))
                    .arg(key.path.text(), additional.text()));
        }
    }
}

void checkMarketGroups(Report &report, const QString &provider)
{
    const Path markets{"workloads", "marketType"};
    const UserSetting karpenter(report, "workloads.enableKarpenterSupport");
    const bool defaultsOn = report.values.get("workloads.marketType.enableDefaults").isSet();
    const QString inUse = karpenter.value.isSet() ? "karpenter" : provider;
    if (karpenter.isOpen && defaultsOn && isPublicCloud(report.values.provider())
        && report.values.provider() != Provider::Aws) {
        report.warning("karpenter-replaces-provider", karpenter.path,
                       Tr::tr("%1 replaces the spot and on-demand patches for %2: pods then run only on nodes labelled "
                              "karpenter.sh/capacity-type. Turn it off unless Karpenter makes the nodes.")
                           .arg(karpenter.name, provider));
    }
    for (const QString &group : {QStringLiteral("generic"), provider, QStringLiteral("karpenter")}) {
        const Value &written = report.values.user.at(markets / group);
        const Value &defaults = chartDefaults(Layout::Nested).at(markets / group);
        const bool adds = std::ranges::any_of(written.map(), [&](const Map::Entry &list) {
            return list.value.isSet() && list.value != defaults[list.key];
        });
        if (!adds || (group == provider && group == u"generic" && report.covers(markets / group, Severity::Warning)))
            continue;
        if (!defaultsOn || (group != u"generic" && group != inUse)) {
            report
                .warning(
                    "setting-unused", markets / group,
                    Tr::tr(
                        "%1 has no effect with these settings of marketType.enableDefaults and enableKarpenterSupport. "
                        "Use marketType.additional, which always applies.")
                        .arg((markets / group).text()))
                .atKey();
        } else if (group == u"generic" && inUse == u"generic") {
            report
                .warning("generic-applied-twice", markets / group,
                         Tr::tr("With the provider generic, the chart applies %1 twice. Use marketType.additional.")
                             .arg((markets / group).text()))
                .atKey();
        }
    }
}

void checkPathStyle(Report &report, const QString &provider)
{
    const UserSetting pathStyle(report, "global.aws.s3.usePathStyle");
    if (!pathStyle.isOpen || provider.isEmpty()
        || (report.values.provider() == Provider::Aws && report.values.layout() == Layout::Nested))
        return;
    const QString variable = "ANYSCALE_S3_USE_PATH_STYLE";
    if (!toFlowYaml(report.analysis.rendered().patchList()).contains(variable)) {
        report.warning(
            "path-style-operator-only", pathStyle.path,
            Tr::tr(
                "%1 reaches the operator but not the Ray pods, which get it only from a 1.x chart on the provider aws. "
                "Set %2 for them with a patch.")
                .arg(pathStyle.name, variable));
    }
}

void checkFlatTypes(Report &report)
{
    for (const InstanceType &type : report.analysis.instanceTypes()) {
        const Value &tolerations = type.spec["tolerations"];
        for (int index = 0; index < std::ssize(tolerations.list()); ++index) {
            const Value &written = tolerations.item(index);
            const Value made = flatToleration(written["key"], written);
            const bool changesOperator = written["operator"].isSet() && written["operator"] != made["operator"];
            if (changesOperator || !written["tolerationSeconds"].isNil()) {
                report.warning("flat-toleration", type.path / "tolerations" / index,
                               Tr::tr("Chart %1 ignores a toleration's operator and tolerationSeconds; pods of %2 get "
                                      "%3. Add it with a patch instead.")
                                   .arg(report.values.chart.text(), type.name, toFlowYaml(made)));
            }
        }
        const Value &twin = report.values.effective["defaultInstanceTypes"][type.name];
        if (type.home == InstanceType::Home::Both && (twin["nodeSelector"].isSet() || twin["tolerations"].isSet())) {
            report
                .warning("additional-loses", type.path,
                         Tr::tr("%1 replaces the default type, but its pods still get the default's node selector "
                                "and tolerations. Define the type in one place.")
                             .arg(type.name))
                .atKey();
        }
    }
    const std::optional<Provider> provider = report.values.provider();
    for (const auto &[key, ignored] :
         {std::pair{"workloads.enableKarpenterSupport", provider != Provider::Aws},
          std::pair{"workloads.accelerator.customNodeSelectorKey", provider == Provider::Azure}}) {
        if (const UserSetting setting(report, key); setting.isOpen && ignored)
            report.warning("setting-unused", setting.path,
                           Tr::tr("Chart %1 ignores %2 on this provider. Use a 1.x chart.")
                               .arg(report.values.chart.text(), setting.name));
    }
}

} // namespace

void checkChartTraps(Report &report)
{
    const Values &values = report.values;
    const QString &provider = values.get("global.cloudProvider").string();
    checkPathStyle(report, provider);
    if (const UserSetting budget(report, "workloads.enableAnyscaleRayHeadNodePDB");
        budget.value == true && budget.value.origin().isUsers()) {
        report.info(
            "head-budget-blocks-drain", budget.path,
            Tr::tr("With %1 on, a node that runs a head pod cannot be drained. Turn it off before a cluster upgrade.")
                .arg(budget.name));
    }
    if (values.layout() == Layout::Flat) {
        checkFlatTypes(report);
        return;
    }
    const TypeSections sections(Layout::Nested);
    if (values.get("workloads.instanceTypes.enableDefaults").isSet())
        checkAdditionalLoses(report, sections.defaults, sections.additional);
    else if (const Value &changed = values.user.at(sections.defaults);
             changed.isSet()
             && merged(chartDefaults(Layout::Nested).at(sections.defaults), changed)
                    != chartDefaults(Layout::Nested).at(sections.defaults)
             && std::ranges::any_of(changed.map(), [](const Map::Entry &type) { return type.value.isSet(); }))
        report
            .warning("setting-unused", sections.defaults,
                     Tr::tr("%1 has no effect while enableDefaults is off. Move these types to additional.")
                         .arg(sections.defaults.text()))
            .atKey();
    const Path labels{"workloads", "accelerator", "nodeSelectors"};
    checkAdditionalLoses(report, labels / provider, labels / "additional");
    checkMarketGroups(report, provider);
    checkDefaultLists(report);
}

} // namespace pw
