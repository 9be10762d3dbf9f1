#include "domain/migration/PodDifferences.h"

#include "base/Tr.h"
#include "domain/objects/PodResources.h"
#include "yaml/YamlWriter.h"

#include <QMap>

namespace pw {

QStringList placementFacts(const Value &pod)
{
    const Value &spec = pod["spec"];
    QStringList facts;
    const Amounts requests = podRequests(pod);
    for (const auto &[name, amount] : requests.asKeyValueRange())
        facts << Tr::tr("the request %1=%2").arg(name, name == u"memory" ? amount.bytesText() : amount.countText());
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
    QMap<QString, QStringList> typesByChange;
    for (const Scenario &scenario : before.everyScenario()) {
        if (scenario.object != Scenario::Object::Pod)
            continue;
        const QStringList old = factsOf(before, scenario);
        const QStringList now = factsOf(after, scenario);
        for (const QString &fact : old + now) {
            if (old.contains(fact) == now.contains(fact))
                continue;
            QStringList &types = typesByChange[(now.contains(fact) ? Tr::tr("gain %1") : Tr::tr("lose %1")).arg(fact)];
            if (!types.contains(scenario.instanceType))
                types << scenario.instanceType;
        }
    }
    QStringList sentences;
    for (const auto &[change, types] : typesByChange.asKeyValueRange())
        sentences << Tr::tr("With chart %1, pods of %2 %3.").arg(after.values().chart.text(), types.join(", "), change);
    return sentences;
}

} // namespace pw
