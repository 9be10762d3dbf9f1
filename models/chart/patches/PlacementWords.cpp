#include "chart/patches/PlacementWords.h"

#include "base/Tr.h"

namespace pw {
namespace {

bool isMarketLabel(const QString &label)
{
    static const QStringList labels{"kubernetes.azure.com/scalesetpriority", "eks.amazonaws.com/capacityType",
                                    "karpenter.sh/capacity-type", "cloud.google.com/gke-spot"};
    return labels.contains(label);
}

/// Azure and Google label only their spot nodes.
bool marksSpotOnly(const QString &label)
{
    return label.endsWith(u"scalesetpriority") || label.endsWith(u"gke-spot");
}

bool isPoolLabel(const QString &label)
{
    static const QStringList labels{"agentpool",
                                    "kubernetes.azure.com/agentpool",
                                    "eks.amazonaws.com/nodegroup",
                                    "alpha.eksctl.io/nodegroup-name",
                                    "karpenter.sh/nodepool",
                                    "cloud.google.com/gke-nodepool"};
    return labels.contains(label);
}

QString marketWords(const QString &label, const QString &value, bool isWanted)
{
    const QString word = value.toLower().replace(u'_', u'-');
    if (word == u"spot" || (word == u"true" && marksSpotOnly(label)))
        return isWanted ? Tr::tr("Spot nodes only") : Tr::tr("Never spot nodes");
    if (word == u"on-demand")
        return isWanted ? Tr::tr("On-demand nodes only") : Tr::tr("Never on-demand nodes");
    return {};
}

QString labelWords(const QString &label, const QStringList &values, bool isWanted)
{
    const QString any = values.join(Tr::tr(" or "));
    if (QString market = isMarketLabel(label) ? marketWords(label, any, isWanted) : QString(); !market.isEmpty())
        return market;
    if (isPoolLabel(label))
        return (isWanted ? Tr::tr("Pool %1 only") : Tr::tr("Never pool %1")).arg(any);
    if (label == u"topology.kubernetes.io/zone")
        return (isWanted ? Tr::tr("Zone %1 only") : Tr::tr("Never zone %1")).arg(any);
    if (label == u"node.kubernetes.io/instance-type")
        return (isWanted ? Tr::tr("Nodes of size %1") : Tr::tr("Never nodes of size %1")).arg(any);
    if (label == u"nvidia.com/gpu.product" || label.endsWith(u"-accelerator"))
        return (isWanted ? Tr::tr("Nodes with %1") : Tr::tr("Never nodes with %1")).arg(any);
    return (isWanted ? Tr::tr("Nodes labelled %1=%2") : Tr::tr("Never nodes labelled %1=%2")).arg(label, any);
}

QString presenceWords(const QString &label, bool isWanted)
{
    if (isMarketLabel(label) && marksSpotOnly(label))
        return marketWords(label, "spot", isWanted);
    if (label == u"nvidia.com/gpu.count")
        return isWanted ? Tr::tr("GPU nodes only") : Tr::tr("Never GPU nodes");
    return (isWanted ? Tr::tr("Nodes with the label %1") : Tr::tr("Never nodes with the label %1")).arg(label);
}

QString domainWords(const QString &topologyKey)
{
    if (topologyKey == u"kubernetes.io/hostname")
        return Tr::tr("node");
    return topologyKey == u"topology.kubernetes.io/zone" ? Tr::tr("zone") : topologyKey;
}

} // namespace

QString nodeSelectorWords(const QString &label, const Value &value)
{
    return value.isNil() || value.isCollection() ? QString() : labelWords(label, {value.display()}, true);
}

QString nodeExpressionWords(const Value &expression)
{
    const QString label = expression["key"].display();
    const QString &test = expression["operator"].string();
    const QStringList values = stringsOf(expression["values"]);
    if (label.isEmpty())
        return {};
    if (test == u"In" || test == u"NotIn")
        return labelWords(label, values, test == u"In");
    if (test == u"Exists" || test == u"DoesNotExist")
        return presenceWords(label, test == u"Exists");
    if (test == u"Gt" || test == u"Lt") {
        return (test == u"Gt" ? Tr::tr("Nodes with %1 above %2") : Tr::tr("Nodes with %1 below %2"))
            .arg(label, values.value(0));
    }
    return {};
}

QString nodeTermWords(const Value &term)
{
    QStringList conditions;
    for (const char *list : {"matchExpressions", "matchFields"}) {
        for (const Value &expression : term[list].list())
            conditions << nodeExpressionWords(expression);
    }
    return conditions.contains(QString()) ? QString() : conditions.join("; ");
}

QString tolerationWords(const Value &toleration)
{
    const QString key = toleration["key"].display();
    const QString value = toleration["value"].display();
    if (key.isEmpty() && toleration["operator"] == "Exists") {
        return toleration["effect"].isSet() ? Tr::tr("Accepts every %1 taint").arg(toleration["effect"].display())
                                            : Tr::tr("Accepts every taint");
    }
    return key.isEmpty() ? QString() : Tr::tr("Accepts the taint %1").arg(value.isEmpty() ? key : key + u'=' + value);
}

QString podTermWords(const Value &term, bool keepsApart)
{
    QStringList labels;
    for (const auto &[key, value] : term["labelSelector"]["matchLabels"].map())
        labels << key + u'=' + value.display();
    for (const Value &expression : term["labelSelector"]["matchExpressions"].list()) {
        labels << QStringList{expression["key"].display(), expression["operator"].display(),
                              stringsOf(expression["values"]).join(u',')}
                      .join(u' ')
                      .trimmed();
    }
    if (labels.isEmpty() || !term["topologyKey"].isSet())
        return {};
    return (keepsApart ? Tr::tr("Never in one %1 with pods labelled %2") : Tr::tr("In one %1 with pods labelled %2"))
        .arg(domainWords(term["topologyKey"].display()), labels.join(", "));
}

QString spreadWords(const Value &constraint)
{
    const QString key = constraint["topologyKey"].display();
    return key.isEmpty() ? QString() : Tr::tr("Spread evenly by %1").arg(domainWords(key));
}

} // namespace pw
