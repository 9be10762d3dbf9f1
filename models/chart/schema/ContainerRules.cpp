#include "base/Names.h"
#include "base/Quantity.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "chart/schema/RuleSubject.h"

#include <algorithm>

namespace pw::rules {
namespace {

QString imageProblem(const QString &image)
{
    return image == image.trimmed() ? QString() : Tr::tr("Remove the white space around it.");
}

void mountRules(const Subject &it)
{
    it.name("subPath", relativePathProblem);
    it.name("subPathExpr", relativePathProblem);
    if (it["subPath"].isSet() && it["subPathExpr"].isSet())
        it.forbid("subPathExpr", "subPath");
    it.choice("recursiveReadOnly", {"Disabled", "IfPossible", "Enabled"});
    if (it["recursiveReadOnly"].isNil() || it["recursiveReadOnly"] == "Disabled")
        return;
    if (!it["readOnly"].toBool())
        it.forbid("recursiveReadOnly", "readOnly: false");
    if (it["mountPropagation"] != "None")
        it.forbid("mountPropagation", "recursiveReadOnly");
}

void containerRules(const Subject &it)
{
    it.name("name", names::dnsLabelProblem);
    it.required("image");
    it.name("image", imageProblem);
    std::set<QStringView> folders;
    it.unique("volumeMounts", "mountPath", folders);
    it.unique("volumeDevices", "devicePath", folders);
    it.unique("volumeDevices", "name");
    it.unique("resizePolicy", "resourceName");
    std::set<QStringView> portNames;
    it.forEach("ports", [&](const Subject &port) {
        if (port["name"].isSet() && !portNames.insert(port["name"].string()).second)
            port.refuseRepeat({"name"}, port["name"].string(), "ports");
    });
    it.forEach("volumeMounts", [&](const Subject &mount) {
        if (mount["mountPropagation"] == "Bidirectional" && !it["securityContext"]["privileged"].toBool())
            mount.refuse({"mountPropagation"},
                         Tr::tr("Only a privileged container may have Bidirectional mounts. Use HostToContainer."));
        if (std::ranges::any_of(it["volumeDevices"].list(),
                                [&](const Value &each) { return each["name"] == mount["name"]; }))
            mount.forbid("name", "volumeDevices");
    });
    for (const char *probe : {"livenessProbe", "startupProbe"}) {
        if (it[probe]["successThreshold"].number() > 1)
            it.refuse({probe, "successThreshold"}, Tr::tr("The successThreshold of a %1 must be 1.").arg(probe));
    }
    if (it["readinessProbe"].isMap())
        it.within({"readinessProbe"},
                  [](const Subject &probe) { probe.forbid("terminationGracePeriodSeconds", "readinessProbe"); });
}

bool isWholePages(const QString &name, Quantity amount)
{
    const qint64 page = Quantity::orZero(name.section(u'-', 1)).units();
    return page > 0 && amount.units() % page == 0;
}

void amountRules(const Subject &it, const char *group, const QString &name, const Value &amount)
{
    const bool isPages = name.startsWith(u"hugepages-");
    const bool isNative =
        name == u"cpu" || name == u"memory" || name == u"ephemeral-storage" || name.contains(u"kubernetes.io/");
    const Quantity quantity = Quantity::orZero(amount);
    const Value &limit = it["limits"][name];
    if (!isNative && !isPages
        && (!name.contains(u'/') || name.startsWith(u"requests.") || !names::labelKeyProblem(name).isEmpty())) {
        it.refuse({group, name},
                  Tr::tr("“%1” is not a resource. Use cpu, memory, ephemeral-storage or a name such as nvidia.com/gpu.")
                      .arg(name));
    } else if (quantity.milli() < 0 || (!isNative && !quantity.isWhole())
               || (isPages && !isWholePages(name, quantity))) {
        it.refuse({group, name},
                  Tr::tr("%1 is not an amount of %2 that a container can have.").arg(amount.display(), name));
    } else if (!isNative && (limit.isAbsent() || Quantity::orZero(limit) != quantity)) {
        it.refuse({group, name}, Tr::tr("%1 needs a limit equal to its request.").arg(name));
    } else if (!limit.isAbsent() && Quantity::orZero(limit) < quantity) {
        it.refuse(
            {group, name},
            Tr::tr("The %1 request of %2 is above its limit of %3.").arg(name, amount.display(), limit.display()));
    } else if (isPages && it["requests"]["cpu"].isAbsent() && it["requests"]["memory"].isAbsent()
               && it["limits"]["cpu"].isAbsent() && it["limits"]["memory"].isAbsent()) {
        it.refuse({group, name}, Tr::tr("Huge pages need cpu or memory beside them."));
    }
}

void resourceRules(const Subject &it)
{
    for (int index = 0; index < it["claims"].size(); ++index) {
        const auto first = std::ranges::find(it["claims"].list(), it["claims"].item(index));
        if (first - it["claims"].list().begin() < index)
            it.refuseRepeat({"claims", index}, (*first)["name"].string(), "claims");
    }
    for (const char *group : {"requests", "limits"}) {
        for (const auto &[name, amount] : it[group].map())
            amountRules(it, group, name, amount);
    }
}

/// What the pod as a whole asks for must cover its containers.
void podResourceRules(const Subject &it)
{
    if (!it["resources"].isSet())
        return;
    const auto requested = [&](const QString &name) {
        Quantity sum;
        for (const Value &container : it["containers"].list())
            sum += Quantity::orZero(container["resources"]["requests"][name]);
        return sum;
    };
    for (const char *group : {"requests", "limits"}) {
        for (const auto &[name, amount] : it["resources"][group].map()) {
            const auto isAbove = [&, &name = name, &amount = amount](const Value &container) {
                return Quantity::orZero(container["resources"][group][name]) > Quantity::orZero(amount);
            };
            if (name != u"cpu" && name != u"memory" && !name.startsWith(u"hugepages-"))
                it.refuse({"resources", group, name},
                          Tr::tr("“%1” is not allowed. Use one of: %2.").arg(name, "cpu, memory, hugepages-SIZE"));
            else if (requested(name) > Quantity::orZero(amount)
                     || std::ranges::any_of(it["containers"].list(), isAbove))
                it.refuse({"resources", group, name},
                          Tr::tr("The containers have more %1 than the pod's own %2.").arg(name, amount.display()));
        }
    }
}

void variableRules(const Subject &it)
{
    it.name("name", names::variableNameProblem);
    if (it["value"].isSet() && it["valueFrom"].isMap())
        it.refuse({"valueFrom"}, Tr::tr("Give value or valueFrom, not both."));
}

void variableSourceRules(const Subject &it)
{
    if (it["fileKeyRef"].isNil())
        it.oneOf({"fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef"});
    const QString &field = it["fieldRef"]["fieldPath"].string();
    if (it["fieldRef"].isMap() && field != u"spec.host" && !namesOneLabel(field)) {
        it.within({"fieldRef"}, [](const Subject &reference) {
            reference.choice("fieldPath",
                             {"metadata.name", "metadata.namespace", "metadata.uid", "metadata.labels['KEY']",
                              "metadata.annotations['KEY']", "spec.nodeName", "spec.serviceAccountName",
                              "status.hostIP", "status.hostIPs", "status.podIP", "status.podIPs"});
        });
    }
}

void resourceFieldRules(const Subject &it)
{
    const QString &resource = it["resource"].string();
    if (!resource.startsWith(u"limits.hugepages-") && !resource.startsWith(u"requests.hugepages-"))
        it.choice("resource", {"limits.cpu", "limits.memory", "limits.ephemeral-storage", "requests.cpu",
                               "requests.memory", "requests.ephemeral-storage"});
    const QStringList units = resource.endsWith(u".cpu")
                                  ? QStringList{"1", "1m"}
                                  : QStringList{"1", "1k", "1M", "1G", "1T", "1P", "1Ki", "1Mi", "1Gi", "1Ti", "1Pi"};
    const Quantity divisor = Quantity::orZero(it["divisor"]);
    if (!divisor.isZero()
        && std::ranges::none_of(units, [&](const QString &unit) { return Quantity::orZero(unit) == divisor; }))
        it.refuse({"divisor"},
                  Tr::tr("“%1” is not allowed. Use one of: %2.").arg(it["divisor"].display(), units.join(", ")));
}

void keySelectorRules(const Subject &it)
{
    it.required("name");
    it.name("name", names::dnsNameProblem);
    it.name("key", names::dataKeyProblem);
}

void wholeSourceRules(const Subject &it)
{
    it.required("name");
    // The server takes the name for a prefix, which may end in a dash.
    it.name("name",
            [](const QString &name) { return names::dnsNameProblem(name.endsWith(u'-') ? name + u'a' : name); });
}

void probeRules(const Subject &it)
{
    it.oneOf({"exec", "httpGet", "tcpSocket", "grpc"});
    for (const char *field :
         {"initialDelaySeconds", "timeoutSeconds", "periodSeconds", "successThreshold", "failureThreshold"})
        it.range({field}, 0);
    if (it["terminationGracePeriodSeconds"].number() < 1)
        it.range({"terminationGracePeriodSeconds"}, 1);
}

void actionPortRules(const Subject &it)
{
    it.range({"port"}, 1, highestPort);
    if (it["port"].isString())
        it.text({"port"}, portNameProblem);
}

QString headerNameProblem(const QString &name)
{
    return matchesWhole(name, "[-A-Za-z0-9]+") ? QString() : Tr::tr("Use letters, digits and dashes.");
}

void containerPortRules(const Subject &it)
{
    it.range({"containerPort"}, 1, highestPort);
    it.range({"hostPort"}, 0, highestPort);
    it.name("name", portNameProblem);
}

} // namespace

void addContainerRules(Table &table)
{
    table.emplace("Container", containerRules);
    table.emplace("VolumeMount", mountRules);
    table.emplace("ResourceRequirements", resourceRules);
    table.emplace("PodSpec", podResourceRules);
    table.emplace("EnvVar", variableRules);
    table.emplace("EnvVarSource", variableSourceRules);
    table.emplace("ResourceFieldSelector", resourceFieldRules);
    table.emplace("ObjectFieldSelector", [](const Subject &it) {
        if (it["apiVersion"].isSet())
            it.choice("apiVersion", {"v1"});
    });
    table.emplace("SecretKeySelector", keySelectorRules);
    table.emplace("ConfigMapKeySelector", keySelectorRules);
    table.emplace("SecretEnvSource", wholeSourceRules);
    table.emplace("ConfigMapEnvSource", wholeSourceRules);
    table.emplace("EnvFromSource", [](const Subject &it) {
        it.oneOf({"configMapRef", "secretRef"});
        it.name("prefix", names::variableNameProblem);
    });
    table.emplace("Probe", probeRules);
    table.emplace("LifecycleHandler", [](const Subject &it) { it.oneOf({"exec", "httpGet", "tcpSocket", "sleep"}); });
    table.emplace("ExecAction", [](const Subject &it) { it.required("command"); });
    table.emplace("HTTPGetAction", actionPortRules);
    table.emplace("TCPSocketAction", actionPortRules);
    table.emplace("GRPCAction", actionPortRules);
    table.emplace("HTTPHeader", [](const Subject &it) { it.name("name", headerNameProblem); });
    table.emplace("ContainerPort", containerPortRules);
    table.emplace("ContainerResizePolicy", [](const Subject &it) {
        it.choice("resourceName", {"cpu", "memory"});
        it.choice("restartPolicy", {"NotRequired", "RestartContainer"});
    });
}

} // namespace pw::rules
