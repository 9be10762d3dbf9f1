#include "base/Names.h"
#include "base/Quantity.h"
#include "base/Tr.h"
#include "chart/schema/Validation.h"

#include <algorithm>
#include <map>
#include <set>

namespace pw {
namespace {

constexpr int highestPort = 65535;

/// One node under test, with the helpers that the rules share.
struct Subject {
    const Value &value;
    const Path &path;
    Violations &found;

    void refuse(const Path &tail, const QString &message, const Value &meant = {}) const
    {
        found.push_back({Violation::Kind::Invalid, path + tail, message, meant});
    }

    void name(const char *field, QString (*problemOf)(const QString &)) const
    {
        const Value &text = value[field];
        if (const QString problem = text.isSet() ? problemOf(text.string()) : QString(); !problem.isEmpty())
            refuse({field}, Tr::tr("“%1” is not allowed. %2").arg(text.string(), problem));
    }

    void required(const char *field) const
    {
        if (!value[field].isSet())
            refuse({}, Tr::tr("“%1” is required here. Add it.").arg(field));
    }

    void range(const char *field, double lowest, double highest = std::numeric_limits<int>::max()) const
    {
        const Value &number = value[field];
        if (number.isNumber() && (number.number() < lowest || number.number() > highest)) {
            refuse({field}, Tr::tr("%1 is out of range. Use %2 to %3.")
                                .arg(number.display(), Value(lowest).display(), Value(highest).display()));
        }
    }

    void oneOf(const QStringList &fields) const
    {
        if (std::ranges::count_if(fields,
                                  [&](const QString &field) { return !value[field].isNil() && value[field] != ""; })
            != 1)
            refuse({}, Tr::tr("Give exactly one of: %1.").arg(fields.join(", ")));
    }

    /// `seen` may be shared between lists whose items must not collide either.
    void unique(const char *list, const char *field, std::set<QStringView> &seen) const
    {
        for (int index = 0; index < value[list].size(); ++index) {
            const QString &text = value[list].item(index)[field].string();
            if (!seen.insert(text).second)
                refuse({list, index, field}, Tr::tr("“%1” is used twice in %2. Give each its own.").arg(text, list));
        }
    }
};

QString portNameProblem(const QString &name)
{
    constexpr int longest = 15;
    const bool hasLetter = std::ranges::any_of(name, [](QChar c) { return c.isLetter(); });
    if (names::dnsLabelProblem(name).isEmpty() && name.size() <= longest && hasLetter && !name.contains("--"))
        return {};
    return Tr::tr("A port's name has up to 15 lower-case letters, digits and dashes, with at least one letter.");
}

QString serviceNameProblem(const QString &name)
{
    return name.front().isDigit() ? Tr::tr("Start a Service's name with a letter.") : names::dnsLabelProblem(name);
}

QString hostProblem(const QString &host)
{
    if (names::isIpAddress(host))
        return Tr::tr("Use a DNS name, not an IP address.");
    return names::dnsNameProblem(host.startsWith("*.") ? host.mid(2) : host);
}

QString subPathProblem(const QString &path)
{
    return path.startsWith(u'/') || path.split(u'/').contains("..") ? Tr::tr("Use a relative path without “..”.")
                                                                    : QString();
}

void metadataRules(const Subject &it)
{
    it.name("name", names::dnsNameProblem);
    checkLabelMap(it.value["labels"], it.path / "labels", false, it.found);
    checkLabelMap(it.value["annotations"], it.path / "annotations", true, it.found);
}

void mountRules(const Subject &it, const char *list, const std::set<QStringView> &volumes)
{
    for (int container = 0; container < it.value[list].size(); ++container) {
        const Value &mounts = it.value[list].item(container)["volumeMounts"];
        for (int mount = 0; mount < mounts.size(); ++mount) {
            if (const QString &name = mounts.item(mount)["name"].string(); !volumes.contains(name)) {
                it.refuse(
                    {list, container, "volumeMounts", mount, "name"},
                    Tr::tr("The mount names the volume “%1”, which the pod does not have. Add it at /spec/volumes/-.")
                        .arg(name));
            }
        }
    }
}

void podRules(const Subject &it)
{
    it.required("containers");
    std::set<QStringView> containers;
    std::set<QStringView> volumes;
    it.unique("volumes", "name", volumes);
    for (const char *list : {"containers", "initContainers"}) {
        it.unique(list, "name", containers);
        mountRules(it, list, volumes);
    }
    checkLabelMap(it.value["nodeSelector"], it.path / "nodeSelector", false, it.found);
    for (const char *field : {"serviceAccountName", "priorityClassName", "runtimeClassName", "nodeName"})
        it.name(field, names::dnsNameProblem);
    for (const char *field : {"hostname", "subdomain"})
        it.name(field, names::dnsLabelProblem);
    it.range("activeDeadlineSeconds", 1);
    if (it.value["dnsPolicy"] == "None" && !it.value["dnsConfig"]["nameservers"].isSet())
        it.refuse({"dnsPolicy"}, Tr::tr("The DNS policy None needs dnsConfig.nameservers."));
    if (it.value["hostPID"].toBool() && it.value["shareProcessNamespace"].toBool())
        it.refuse({"shareProcessNamespace"}, Tr::tr("hostPID and shareProcessNamespace cannot both be on."));
}

void containerRules(const Subject &it)
{
    it.name("name", names::dnsLabelProblem);
    it.required("image");
    std::set<QStringView> folders;
    it.unique("volumeMounts", "mountPath", folders);
}

void amountRules(const Subject &it, const char *group, const QString &name, const Value &amount)
{
    const bool isNative = name == u"cpu" || name == u"memory" || name == u"ephemeral-storage";
    const Quantity quantity = Quantity::orZero(amount);
    const Value &limit = it.value["limits"][name];
    if (!isNative && !name.startsWith("hugepages-")
        && (!name.contains(u'/') || !names::labelKeyProblem(name).isEmpty())) {
        it.refuse({group, name},
                  Tr::tr("“%1” is not a resource. Use cpu, memory, ephemeral-storage or a name such as nvidia.com/gpu.")
                      .arg(name));
    } else if (quantity.milli() < 0 || (!isNative && !quantity.isWhole())) {
        it.refuse({group, name},
                  Tr::tr("%1 is not an amount of %2 that a container can have.").arg(amount.display(), name));
    } else if (!isNative && (limit.isNil() || Quantity::orZero(limit) != quantity)) {
        it.refuse({group, name}, Tr::tr("%1 needs a limit equal to its request.").arg(name));
    } else if (!limit.isNil() && Quantity::orZero(limit) < quantity) {
        it.refuse(
            {group, name},
            Tr::tr("The %1 request of %2 is above its limit of %3.").arg(name, amount.display(), limit.display()));
    }
}

void resourceRules(const Subject &it)
{
    for (const char *group : {"requests", "limits"}) {
        for (const auto &[name, amount] : it.value[group].map())
            amountRules(it, group, name, amount);
    }
}

void tolerationRules(const Subject &it)
{
    const bool exists = it.value["operator"] == "Exists";
    it.name("key", names::labelKeyProblem);
    if (!it.value["key"].isSet() && !exists)
        it.refuse({}, Tr::tr("A toleration without a key needs the operator Exists."));
    if (exists && it.value["value"].isSet())
        it.refuse({"operator"},
                  Tr::tr("A toleration with the operator Exists takes no value. Use Equal, or drop the value."));
    else
        it.name("value", names::labelValueProblem);
    if (!it.value["tolerationSeconds"].isNil() && it.value["effect"] != "NoExecute")
        it.refuse({"tolerationSeconds"}, Tr::tr("tolerationSeconds needs the effect NoExecute."));
}

void requirementRules(const Subject &it)
{
    const QString &test = it.value["operator"].string();
    const int count = it.value["values"].size();
    it.name("key", names::labelKeyProblem);
    if (test == u"In" || test == u"NotIn")
        it.required("values");
    else if ((test == u"Exists" || test == u"DoesNotExist") && count > 0)
        it.refuse({"values"}, Tr::tr("The operator %1 takes no values.").arg(test));
    else if ((test == u"Gt" || test == u"Lt") && count != 1)
        it.refuse({"values"}, Tr::tr("The operator %1 takes exactly one value.").arg(test));
    else if (!QStringList{"Exists", "DoesNotExist", "Gt", "Lt"}.contains(test))
        it.refuse({"operator"},
                  Tr::tr("“%1” is not allowed. Use one of: %2.").arg(test, "In, NotIn, Exists, DoesNotExist"));
}

void volumeRules(const Subject &it)
{
    it.name("name", names::dnsLabelProblem);
    if (std::ranges::count_if(it.value.map(), [](const Map::Entry &entry) { return entry.value.isMap(); }) > 1)
        it.refuse({}, Tr::tr("A volume has one source. Remove the others."));
}

void variableRules(const Subject &it)
{
    it.name("name", names::variableNameProblem);
    if (it.value["value"].isSet() && it.value["valueFrom"].isMap())
        it.refuse({"valueFrom"}, Tr::tr("Give value or valueFrom, not both."));
}

void securityRules(const Subject &it)
{
    for (const char *field : {"runAsUser", "runAsGroup", "fsGroup"})
        it.range(field, 0);
    if (it.value["privileged"].toBool() && it.value["allowPrivilegeEscalation"] == false)
        it.refuse({"privileged"}, Tr::tr("A privileged container cannot forbid privilege escalation."));
}

void ingressRules(const Subject &it)
{
    it.name("ingressClassName", names::dnsNameProblem);
    if (!it.value["rules"].isSet() && it.value["defaultBackend"].isNil())
        it.refuse({}, Tr::tr("An Ingress needs rules or a default backend."));
}

void ingressPathRules(const Subject &it)
{
    const QString &path = it.value["path"].string();
    if (!path.startsWith(u'/') && (!path.isEmpty() || it.value["pathType"] != "ImplementationSpecific"))
        it.refuse({"path"}, Tr::tr("Start the path with a slash."), u'/' + path);
}

void serviceRules(const Subject &it)
{
    checkLabelMap(it.value["selector"], it.path / "selector", false, it.found);
    if (it.value["type"] != "ExternalName" && it.value["clusterIP"] != "None")
        it.required("ports");
    std::set<QStringView> seen;
    it.unique("ports", "name", seen);
}

void portRules(const Subject &it)
{
    for (const char *field : {"containerPort", "port", "number"})
        it.range(field, 1, highestPort);
    it.range("hostPort", 0, highestPort);
}

using Rule = void (*)(const Subject &);

const std::multimap<QString, Rule> &typeRules()
{
    static const std::multimap<QString, Rule> rules{
        {"ObjectMeta", metadataRules},
        {"PodSpec", podRules},
        {"Container", containerRules},
        {"ResourceRequirements", resourceRules},
        {"Toleration", tolerationRules},
        {"NodeSelectorRequirement", requirementRules},
        {"LabelSelectorRequirement", requirementRules},
        {"Volume", volumeRules},
        {"EnvVar", variableRules},
        {"SecurityContext", securityRules},
        {"PodSecurityContext", securityRules},
        {"IngressSpec", ingressRules},
        {"HTTPIngressPath", ingressPathRules},
        {"ServiceSpec", serviceRules},
        {"ContainerPort", portRules},
        {"ServicePort", portRules},
        {"ServiceBackendPort", portRules},
        {"Pod", [](const Subject &it) { it.required("spec"); }},
        {"Ingress", [](const Subject &it) { it.required("spec"); }},
        {"ContainerPort", [](const Subject &it) { it.name("name", portNameProblem); }},
        {"ServicePort", [](const Subject &it) { it.name("name", names::dnsLabelProblem); }},
        {"ServiceBackendPort", [](const Subject &it) { it.name("name", portNameProblem); }},
        {"ServiceBackendPort",
         [](const Subject &it) {
             it.oneOf({"name", "number"});
         }},
        {"IngressBackend",
         [](const Subject &it) {
             it.oneOf({"service", "resource"});
         }},
        {"IngressServiceBackend", [](const Subject &it) { it.name("name", serviceNameProblem); }},
        {"IngressServiceBackend", [](const Subject &it) { it.required("port"); }},
        {"IngressRule", [](const Subject &it) { it.name("host", hostProblem); }},
        {"HTTPIngressRuleValue", [](const Subject &it) { it.required("paths"); }},
        {"VolumeMount", [](const Subject &it) { it.name("subPath", subPathProblem); }},
        {"SecretVolumeSource", [](const Subject &it) { it.required("secretName"); }},
        {"ConfigMapVolumeSource", [](const Subject &it) { it.required("name"); }},
        {"SecretKeySelector", [](const Subject &it) { it.required("name"); }},
        {"SecretKeySelector", [](const Subject &it) { it.name("name", names::dnsNameProblem); }},
        {"ConfigMapKeySelector", [](const Subject &it) { it.required("name"); }},
        {"EnvFromSource",
         [](const Subject &it) {
             it.oneOf({"configMapRef", "secretRef"});
         }},
        {"EnvVarSource",
         [](const Subject &it) {
             it.oneOf({"fieldRef", "resourceFieldRef", "configMapKeyRef", "secretKeyRef", "fileKeyRef"});
         }},
        {"Probe",
         [](const Subject &it) {
             it.oneOf({"exec", "httpGet", "tcpSocket", "grpc"});
         }},
        {"LifecycleHandler",
         [](const Subject &it) {
             it.oneOf({"exec", "httpGet", "tcpSocket", "sleep"});
         }},
        {"NodeSelector", [](const Subject &it) { it.required("nodeSelectorTerms"); }},
        {"PreferredSchedulingTerm", [](const Subject &it) { it.range("weight", 1, 100); }},
        {"WeightedPodAffinityTerm", [](const Subject &it) { it.range("weight", 1, 100); }},
        {"PodAffinityTerm", [](const Subject &it) { it.name("topologyKey", names::labelKeyProblem); }},
        {"TopologySpreadConstraint", [](const Subject &it) { it.range("maxSkew", 1); }},
        {"LabelSelector",
         [](const Subject &it) { checkLabelMap(it.value["matchLabels"], it.path / "matchLabels", false, it.found); }},
    };
    return rules;
}

} // namespace

void applyTypeRules(const Value &value, const SchemaType &type, const Path &path, Violations &found)
{
    const auto [first, last] = typeRules().equal_range(type.name);
    for (auto rule = first; rule != last; ++rule)
        rule->second({value, path, found});
}

void checkLabelMap(const Value &map, const Path &path, bool isAnnotations, Violations &found)
{
    for (const auto &[key, value] : map.map()) {
        QString problem = names::labelKeyProblem(key);
        // Only annotations may have capitals in their prefix.
        if (isAnnotations && !problem.isEmpty())
            problem = names::labelKeyProblem(key.toLower());
        if (!problem.isEmpty())
            found.push_back(
                {Violation::Kind::Invalid, path / key, Tr::tr("“%1” is not allowed as a key. %2").arg(key, problem)});
        else if (const QString fault = isAnnotations ? QString() : names::labelValueProblem(value.text());
                 !fault.isEmpty())
            found.push_back({Violation::Kind::Invalid, path / key,
                             Tr::tr("“%1” is not a label value. %2").arg(value.text(), fault)});
    }
}

} // namespace pw
