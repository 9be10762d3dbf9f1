#include "base/Names.h"
#include "base/Tr.h"
#include "chart/schema/RuleSubject.h"

#include <QRegularExpression>

#include <algorithm>

namespace pw::rules {
namespace {

QString finalizerProblem(const QString &name)
{
    const bool isStandard = name == u"kubernetes" || name == u"orphan" || name == u"foregroundDeletion";
    return isStandard || name.contains(u'/') ? names::labelKeyProblem(name)
                                             : Tr::tr("Use a name such as example.com/keep.");
}

void metadataRules(const Subject &it)
{
    constexpr qsizetype mostAnnotationBytes = 256 << 10;
    it.name("name", names::dnsNameProblem);
    it.name("namespace", names::dnsLabelProblem);
    it.names("finalizers", finalizerProblem);
    checkLabelMap(it["labels"], it.path / "labels", false, it.found);
    checkLabelMap(it["annotations"], it.path / "annotations", true, it.found);
    qsizetype bytes = 0;
    for (const auto &[key, text] : it["annotations"].map())
        bytes += key.size() + text.string().size();
    if (bytes > mostAnnotationBytes)
        it.refuse({"annotations"}, Tr::tr("The annotations are longer than 256 KiB in all."));
}

QString profileProblem(const QString &profile)
{
    const bool isKnown = profile.isEmpty() || profile == u"runtime/default" || profile == u"unconfined"
                         || profile.startsWith(u"localhost/");
    return isKnown ? QString() : Tr::tr("Use one of: %1.").arg("runtime/default, unconfined, localhost/NAME");
}

QString deletionCostProblem(const QString &cost)
{
    bool isNumber = false;
    return QString::number(cost.toInt(&isNumber)) == cost && isNumber ? QString() : Tr::tr("Give a whole number.");
}

/// The API server reads a few annotations itself.
void podAnnotationRules(const Subject &it)
{
    static const QString appArmor = "container.apparmor.security.beta.kubernetes.io/";
    it.required("spec");
    for (const auto &[key, text] : it["metadata"]["annotations"].map()) {
        if (key == u"controller.kubernetes.io/pod-deletion-cost")
            it.text({"metadata", "annotations", key}, deletionCostProblem);
        if (!key.startsWith(appArmor))
            continue;
        const auto isNamed = [name = key.mid(appArmor.size())](const Value &each) {
            return each["name"].string() == name;
        };
        if (std::ranges::none_of(it["spec"]["containers"].list(), isNamed)
            && std::ranges::none_of(it["spec"]["initContainers"].list(), isNamed))
            it.refuse({"metadata", "annotations", key},
                      Tr::tr("The pod has no container “%1”.").arg(key.mid(appArmor.size())));
        it.text({"metadata", "annotations", key}, profileProblem);
    }
}

/// What a container names must be in the pod.
void referenceRules(const Subject &it, const Value &pod, const std::set<QStringView> &volumes)
{
    it.forEach("volumeMounts", [&](const Subject &mount) {
        if (const QString &name = mount["name"].string(); !volumes.contains(name))
            mount.refuse(
                {"name"},
                Tr::tr("The mount names the volume “%1”, which the pod does not have. Add it at /spec/volumes/-.")
                    .arg(name));
    });
    it.forEach("volumeDevices", [&](const Subject &device) {
        const auto isClaim = [&](const Value &volume) {
            return volume["name"] == device["name"]
                   && (volume["persistentVolumeClaim"].isMap() || volume["ephemeral"].isMap());
        };
        if (std::ranges::none_of(pod["volumes"].list(), isClaim))
            device.refuse({"name"}, Tr::tr("A device needs a volume of that name which is a claim."));
    });
    for (int index = 0; index < it["resources"]["claims"].size(); ++index) {
        const Value &name = it["resources"]["claims"].item(index)["name"];
        if (std::ranges::none_of(pod["resourceClaims"].list(),
                                 [&](const Value &claim) { return claim["name"] == name; }))
            it.refuse({"resources", "claims", index, "name"},
                      Tr::tr("The pod's resourceClaims have no “%1”.").arg(name.string()));
    }
}

void graceRules(const Subject &it, const Value &pod)
{
    constexpr double usualSeconds = 30;
    const Value &grace = pod["terminationGracePeriodSeconds"];
    const double seconds = !grace.isNumber() ? usualSeconds : grace.number() < 0 ? 1 : grace.number();
    for (const char *hook : {"postStart", "preStop"}) {
        if (it["lifecycle"][hook]["sleep"].isMap())
            it.range({"lifecycle", hook, "sleep", "seconds"}, 0, seconds);
    }
}

void initContainerRules(const Subject &it)
{
    if (it["restartPolicy"] == "Always")
        return;
    for (const char *field : {"lifecycle", "livenessProbe", "readinessProbe", "startupProbe"}) {
        if (!it[field].isNil())
            it.refuse({field},
                      Tr::tr("An init container has %1 only as a sidecar. Give it restartPolicy: Always.").arg(field));
    }
}

/// On the host's network, every port of a container is a port of the host.
void hostPortRules(const Subject &it, bool isOnHost, std::set<QString> &taken)
{
    it.forEach("ports", [&](const Subject &port) {
        const Value &number = port["hostPort"].isSet() || !isOnHost ? port["hostPort"] : port["containerPort"];
        const QString protocol = port["protocol"].isSet() ? port["protocol"].string() : "TCP";
        if (isOnHost && number != port["containerPort"])
            port.refuse({"hostPort"}, Tr::tr("With hostNetwork, hostPort must equal containerPort."));
        else if (number.isSet() && !taken.insert(protocol + port["hostIP"].string() + u':' + number.display()).second)
            port.refuseRepeat({}, number.display(), "hostPort");
    });
}

void containersRules(const Subject &it)
{
    it.required("containers");
    std::set<QStringView> names;
    std::set<QStringView> volumes;
    std::set<QString> hostPorts;
    it.unique("volumes", "name", volumes);
    for (const bool isInit : {false, true}) {
        const char *list = isInit ? "initContainers" : "containers";
        it.unique(list, "name", names);
        it.forEach(list, [&](const Subject &container) {
            referenceRules(container, it.value, volumes);
            graceRules(container, it.value);
            // Init containers run one after the other.
            if (isInit)
                hostPorts.clear();
            hostPortRules(container, it["hostNetwork"].toBool(), hostPorts);
            if (isInit)
                initContainerRules(container);
            else if (!container["restartPolicy"].isNil())
                container.refuse({"restartPolicy"}, Tr::tr("Only an init container has a restartPolicy of its own."));
        });
    }
    if (it["ephemeralContainers"].isSet())
        it.refuse({"ephemeralContainers"}, Tr::tr("Ephemeral containers can be added only to a running pod."));
}

void podRules(const Subject &it)
{
    checkLabelMap(it["nodeSelector"], it.path / "nodeSelector", false, it.found);
    for (const char *field : {"serviceAccountName", "priorityClassName", "nodeName"})
        it.name(field, names::dnsNameProblem);
    if (!it["serviceAccountName"].isSet())
        it.name("serviceAccount", names::dnsNameProblem);
    if (it["runtimeClassName"].isString())
        it.text({"runtimeClassName"}, names::dnsNameProblem);
    for (const char *field : {"hostname", "subdomain"})
        it.name(field, names::dnsLabelProblem);
    it.range({"activeDeadlineSeconds"}, 1);
    it.unique("schedulingGates", "name");
    it.unique("resourceClaims", "name");
    if (it["schedulingGates"].isSet() && it["nodeName"].isSet())
        it.forbid("nodeName", "schedulingGates");
    if (it["overhead"].isSet() && !it["runtimeClassName"].isSet())
        it.refuse({"overhead"}, Tr::tr("The overhead comes from a RuntimeClass. Name one, or remove this."));
    if (it["dnsPolicy"] == "None" && !it["dnsConfig"]["nameservers"].isSet())
        it.refuse({"dnsPolicy"}, Tr::tr("The DNS policy None needs dnsConfig.nameservers."));
}

QString searchDomainProblem(const QString &domain)
{
    static const QRegularExpression leadingUnderscores(R"((?:^|(?<=\.))_)");
    const QString name =
        (domain.endsWith(u'.') ? domain.chopped(1) : QString(domain)).remove(leadingUnderscores).replace(u'_', u'-');
    return domain == u"." ? QString() : names::dnsNameProblem(name);
}

void dnsRules(const Subject &it)
{
    for (const auto &[list, most] : {std::pair{"nameservers", 3}, {"searches", 32}}) {
        if (it[list].size() > most)
            it.refuse({list}, Tr::tr("%1 may have %n item(s) at most.", nullptr, most).arg(list));
    }
    it.names("nameservers", ipProblem);
    it.names("searches", searchDomainProblem);
}

void claimRules(const Subject &it)
{
    it.name("name", names::dnsLabelProblem);
    it.oneOf({"resourceClaimName", "resourceClaimTemplateName"});
    for (const char *field : {"resourceClaimName", "resourceClaimTemplateName"})
        it.name(field, names::dnsNameProblem);
}

} // namespace

void addPodRules(Table &table)
{
    table.emplace("ObjectMeta", metadataRules);
    table.emplace("Pod", podAnnotationRules);
    table.emplace("PodSpec", containersRules);
    table.emplace("PodSpec", podRules);
    table.emplace("PodDNSConfig", dnsRules);
    table.emplace("PodDNSConfigOption", [](const Subject &it) { it.required("name"); });
    table.emplace("HostAlias", [](const Subject &it) {
        it.name("ip", ipProblem);
        it.names("hostnames", names::dnsNameProblem);
    });
    table.emplace("PodReadinessGate", [](const Subject &it) { it.name("conditionType", names::labelKeyProblem); });
    table.emplace("PodSchedulingGate", [](const Subject &it) { it.name("name", names::labelKeyProblem); });
    table.emplace("ResourceClaim", [](const Subject &it) { it.name("request", names::dnsLabelProblem); });
    table.emplace("PodResourceClaim", claimRules);
}

} // namespace pw::rules
