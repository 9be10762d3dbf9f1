#include "base/Names.h"
#include "base/Tr.h"
#include "chart/schema/RuleSubject.h"

#include <algorithm>

namespace pw::rules {
namespace {

void tolerationRules(const Subject &it)
{
    const bool exists = it["operator"] == "Exists";
    it.name("key", names::labelKeyProblem);
    if (!it["key"].isSet() && !exists)
        it.refuse({}, Tr::tr("A toleration without a key needs the operator Exists."));
    if (exists && it["value"].isSet())
        it.refuse({"operator"},
                  Tr::tr("A toleration with the operator Exists takes no value. Use Equal, or drop the value."));
    else
        it.name("value", names::labelValueProblem);
    if (!it["tolerationSeconds"].isNil() && it["effect"] != "NoExecute")
        it.refuse({"tolerationSeconds"}, Tr::tr("tolerationSeconds needs the effect NoExecute."));
}

void requirementRules(const Subject &it)
{
    const QString &test = it["operator"].string();
    const int count = it["values"].size();
    it.name("key", names::labelKeyProblem);
    if (test == u"In" || test == u"NotIn")
        it.required("values");
    else if ((test == u"Exists" || test == u"DoesNotExist") && count > 0)
        it.refuse({"values"}, Tr::tr("The operator %1 takes no values.").arg(test));
    else if ((test == u"Gt" || test == u"Lt") && count != 1)
        it.refuse({"values"}, Tr::tr("The operator %1 takes exactly one value.").arg(test));
}

void labelRequirementRules(const Subject &it)
{
    it.choice("operator", {"In", "NotIn", "Exists", "DoesNotExist"});
    requirementRules(it);
    it.names("values", names::labelValueProblem);
}

void nodeTermRules(const Subject &it)
{
    it.forEach("matchFields", [](const Subject &field) {
        field.choice("key", {"metadata.name"});
        field.choice("operator", {"In", "NotIn"});
        field.names("values", names::dnsNameProblem);
        if (field["values"].size() > 1)
            field.refuse({"values"},
                         Tr::tr("The operator %1 takes exactly one value.").arg(field["operator"].string()));
    });
}

/// The server is strict about label values only in the terms that are required.
void requiredTermsRules(const Subject &it)
{
    it.required("nodeSelectorTerms");
    it.forEach("nodeSelectorTerms", [](const Subject &term) {
        term.forEach("matchExpressions", [](const Subject &each) { each.names("values", names::labelValueProblem); });
    });
}

void labelKeysRules(const Subject &it)
{
    for (const char *list : {"matchLabelKeys", "mismatchLabelKeys"}) {
        it.names(list, names::labelKeyProblem);
        if (it[list].isSet() && it["labelSelector"].isNil())
            it.required("labelSelector");
    }
    for (const Value &key : it["matchLabelKeys"].list()) {
        if (it["mismatchLabelKeys"].holds(key))
            it.forbid("mismatchLabelKeys", "matchLabelKeys: " + key.string());
    }
}

void affinityTermRules(const Subject &it)
{
    it.name("topologyKey", names::labelKeyProblem);
    it.names("namespaces", names::dnsLabelProblem);
}

void spreadRules(const Subject &it)
{
    it.range({"maxSkew"}, 1);
    it.range({"minDomains"}, 1);
    if (it["whenUnsatisfiable"] != "DoNotSchedule")
        it.forbid("minDomains", it["whenUnsatisfiable"].string());
}

void spreadListRules(const Subject &it)
{
    std::set<QString> seen;
    it.forEach("topologySpreadConstraints", [&](const Subject &each) {
        const QString pair = each["topologyKey"].string() + ", " + each["whenUnsatisfiable"].string();
        if (!seen.insert(pair).second)
            each.refuseRepeat({}, pair, "topologySpreadConstraints");
    });
}

} // namespace

void addPlacementRules(Table &table)
{
    table.emplace("Toleration", tolerationRules);
    table.emplace("NodeSelectorRequirement", requirementRules);
    table.emplace("LabelSelectorRequirement", labelRequirementRules);
    table.emplace("NodeSelectorTerm", nodeTermRules);
    table.emplace("NodeSelector", requiredTermsRules);
    table.emplace("PreferredSchedulingTerm", [](const Subject &it) { it.range({"weight"}, 1, 100); });
    table.emplace("WeightedPodAffinityTerm", [](const Subject &it) { it.range({"weight"}, 1, 100); });
    table.emplace("PodAffinityTerm", affinityTermRules);
    table.emplace("PodAffinityTerm", labelKeysRules);
    table.emplace("TopologySpreadConstraint", labelKeysRules);
    table.emplace("TopologySpreadConstraint", spreadRules);
    table.emplace("PodSpec", spreadListRules);
    table.emplace("LabelSelector", [](const Subject &it) {
        checkLabelMap(it["matchLabels"], it.path / "matchLabels", false, it.found);
    });
}

} // namespace pw::rules
