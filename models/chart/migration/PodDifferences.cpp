#include "chart/migration/PodDifferences.h"

#include "base/Tr.h"
#include "chart/objects/PodResources.h"
#include "yaml/YamlWriter.h"

#include <QMap>

#include <map>

namespace pw {

QStringList placementFacts(const Value &pod)
{
    const Value &spec = pod["spec"];
    QStringList facts;
    const Value requests = amountsValue(podRequests(pod));
    for (const auto &[name, amount] : requests.map())
        facts << Tr::tr("the request %1=%2").arg(name, amount.string());
    for (const auto &[key, value] : spec["nodeSelector"].map())
        facts << Tr::tr("the node selector %1=%2").arg(key, value.display());
    for (const Value &term :
         spec["affinity"]["nodeAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"]["nodeSelectorTerms"].list())
        facts << Tr::tr("the affinity term %1").arg(toFlowYaml(term["matchExpressions"]));
    for (const Value &toleration : spec["tolerations"].list()) {
        const QString value = toleration["operator"] == "Exists" ? QString() : u'=' + toleration["value"].display();
        facts << Tr::tr("the toleration %1")
                     .arg(toleration["key"].display() + value + u':' + toleration["effect"].display());
    }
    facts.sort();
    facts.removeDuplicates();
    return facts;
}

QStringList podDifferences(const Analysis &before, const Analysis &after)
{
    const auto factsOf = [](const Analysis &analysis, const Scenario &scenario) {
        const Result<Preview> preview = analysis.preview(scenario, PatchEngine::Record::MatchesOnly);
        return preview ? placementFacts(preview->object) : QStringList();
    };
    // By whether the fact is lost, and the fact.
    std::map<std::pair<bool, QString>, QStringList> typesByChange;
    for (const Scenario &scenario : before.everyScenario()) {
        if (scenario.object != Scenario::Object::Pod)
            continue;
        const QStringList old = factsOf(before, scenario);
        const QStringList now = factsOf(after, scenario);
        for (const QString &fact : old + now) {
            if (old.contains(fact) == now.contains(fact))
                continue;
            QStringList &types = typesByChange[{old.contains(fact), fact}];
            if (!types.contains(scenario.instanceType))
                types << scenario.instanceType;
        }
    }
    QStringList sentences;
    for (const auto &[change, types] : typesByChange) {
        const QString sentence =
            change.first ? Tr::tr("With chart %1, pods of %2 lose %3.") : Tr::tr("With chart %1, pods of %2 gain %3.");
        sentences << sentence.arg(after.values().chart.text(), types.join(", "), change.second);
    }
    return sentences;
}

} // namespace pw
