#include "project/Overview.h"

#include "base/Tr.h"

namespace pw {
namespace {

QString joinedOr(QStringList parts, const QString &none)
{
    constexpr int mostNamed = 5;
    parts.removeAll(QString());
    const int more = static_cast<int>(parts.size()) - mostNamed;
    return parts.isEmpty() ? none
                           : parts.mid(0, mostNamed).join(", ")
                                 + (more > 0 ? u' ' + Tr::tr("and %n more", nullptr, more) : QString());
}

QString networkingOf(const Values &values)
{
    const auto text = [&](const char *key) { return values.get(key).display(); };
    if (values.get("networking.gateway.enabled").isSet())
        return joinedOr({Tr::tr("Gateway “%1”").arg(text("networking.gateway.name")),
                         text("networking.gateway.hostname"), text("networking.gateway.ip")},
                        {});
    const QString ingressClass = text("networking.ingress.classNameOverride");
    const QString way = values.get("ingress-nginx.enabled").isSet() ? Tr::tr("The bundled NGINX")
                        : ingressClass.isEmpty()                    ? Tr::tr("An NGINX that is in the cluster already")
                                                                    : Tr::tr("The ingress class %1").arg(ingressClass);
    return joinedOr({way, text("networking.ingress.address")}, {});
}

QString targetText(const Target &target)
{
    if (target.kind == Target::Kind::AksExtension)
        return Tr::tr("The AKS extension on %1").arg(target.aksCluster.section(u'/', -1));
    return target.kind == Target::Kind::Export ? Tr::tr("Export only")
                                               : Tr::tr("The Helm release %1/%2 in “%3”")
                                                     .arg(target.kubernetesNamespace, target.release, target.context);
}

} // namespace

Overview Overview::of(const Environment &environment, const Analysis &analysis)
{
    using enum Topic;
    const Values &values = analysis.values();
    const QString none = Tr::tr("None");
    QStringList resources;
    for (const CloudResource &resource : environment.cloudResources)
        resources << resource.name;
    const auto &patches = analysis.rendered().patches;
    const auto own = static_cast<int>(std::ranges::count(patches, true, &PatchEntry::isUsers));
    const bool hasToken = values.get("global.auth.anyscaleCliToken").isSet();

    Overview overview;
    overview.configured = {
        {Cloud, Tr::tr("Cloud"),
         joinedOr({values.get("global.cloudProvider").display(), values.get("global.aws.region").display(),
                   values.get("global.cloudDeploymentId").display()},
                  none)},
        {Identity, Tr::tr("Identity"),
         joinedOr(
             {values.get("global.auth.iamIdentity").display(), hasToken ? Tr::tr("An Anyscale CLI token") : QString()},
             none)},
        {Networking, Tr::tr("Networking"), networkingOf(values)},
        {Patches, Tr::tr("Patches"),
         Tr::tr("%1 of your own, %2 from the chart").arg(own).arg(std::ssize(patches) - own)},
        {Resources, Tr::tr("Cloud resources"), joinedOr(resources, none)},
        {Target, Tr::tr("Target"), targetText(environment.target)}};

    if (!values.get("global.cloudDeploymentId").isSet())
        overview.nextSteps.push_back({Resources, Tr::tr("Add a cloud resource"), Tr::tr("The operator needs its ID.")});
    if (environment.pools.empty())
        overview.nextSteps.push_back(
            {Pools, Tr::tr("Describe the node pools"), Tr::tr("See which types will schedule.")});
    overview.nextSteps.push_back({Preview, Tr::tr("Preview the pods"), Tr::tr("See what the patches do.")});
    if (environment.target.kind == pw::Target::Kind::Export)
        overview.nextSteps.push_back({Target, Tr::tr("Choose a cluster"), Tr::tr("Or export the values.")});
    else
        overview.nextSteps.push_back({Target, Tr::tr("Plan a deployment"), Tr::tr("See what would change.")});
    return overview;
}

} // namespace pw
