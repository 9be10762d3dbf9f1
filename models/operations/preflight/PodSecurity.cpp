#include "operations/preflight/PodSecurity.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "operations/preflight/PodParts.h"

namespace pw {
namespace {

QString capabilityPhrase(const QString &name)
{
    return Tr::tr("the capability %1").arg(name);
}

bool isUnsetOrAmong(const Value &value, const QStringList &allowed)
{
    return !value.isSet() || allowed.contains(value.display());
}

/// For the fields that the security contexts of a pod and of a container share, and a container's own.
QStringList contextViolations(const Value &context, bool isRestricted)
{
    static const QStringList baselineCapabilities{"AUDIT_WRITE", "CHOWN",  "DAC_OVERRIDE",     "FOWNER",  "FSETID",
                                                  "KILL",        "MKNOD",  "NET_BIND_SERVICE", "SETFCAP", "SETGID",
                                                  "SETPCAP",     "SETUID", "SYS_CHROOT"};
    QStringList found;
    for (const QString &name : stringsOf(context["capabilities"]["add"])) {
        if (isRestricted ? name != u"NET_BIND_SERVICE" : !baselineCapabilities.contains(name))
            found << capabilityPhrase(name);
    }
    static const std::vector<std::pair<const char *, QStringList>> allowed{
        {"privileged", {}},
        {"windowsOptions.hostProcess", {}},
        {"procMount", {"Default"}},
        {"seccompProfile.type", {"RuntimeDefault", "Localhost"}},
        {"appArmorProfile.type", {"RuntimeDefault", "Localhost"}},
        {"seLinuxOptions.type", {"container_t", "container_init_t", "container_kvm_t", "container_engine_t"}},
        {"seLinuxOptions.user", {}},
        {"seLinuxOptions.role", {}}};
    for (const auto &[field, choices] : allowed) {
        if (const Value &value = context.at(Path::dotted(field)); !isUnsetOrAmong(value, choices))
            found << QString("%1: %2").arg(field, value.display());
    }
    static const QStringList safeSysctls{"kernel.shm_rmid_forced",           "net.ipv4.ip_local_port_range",
                                         "net.ipv4.ip_local_reserved_ports", "net.ipv4.ip_unprivileged_port_start",
                                         "net.ipv4.ping_group_range",        "net.ipv4.tcp_fin_timeout",
                                         "net.ipv4.tcp_keepalive_intvl",     "net.ipv4.tcp_keepalive_probes",
                                         "net.ipv4.tcp_keepalive_time",      "net.ipv4.tcp_rmem",
                                         "net.ipv4.tcp_syncookies",          "net.ipv4.tcp_wmem"};
    for (const Value &sysctl : context["sysctls"].list()) {
        if (!isUnsetOrAmong(sysctl["name"], safeSysctls))
            found << Tr::tr("the sysctl %1").arg(sysctl["name"].display());
    }
    if (isRestricted && context["runAsUser"] == Value(0))
        found << "runAsUser: 0";
    return found;
}

QStringList hostViolations(const Value &container)
{
    QStringList found;
    for (const Value &port : container["ports"].list()) {
        if (port["hostPort"].isSet())
            found << "hostPort: " + port["hostPort"].display();
    }
    for (const Value &handler : {container["livenessProbe"], container["readinessProbe"], container["startupProbe"],
                                 container["lifecycle"]["postStart"], container["lifecycle"]["preStop"]}) {
        if (handler["httpGet"]["host"].isSet() || handler["tcpSocket"]["host"].isSet())
            found << Tr::tr("a probe or lifecycle handler with a host");
    }
    return found;
}

QStringList volumeViolations(const Value &volume, bool isRestricted)
{
    static const QStringList restrictedKeys{"name",      "configMap", "csi",   "downwardAPI",
                                            "emptyDir",  "ephemeral", "image", "persistentVolumeClaim",
                                            "projected", "secret"};
    QStringList found;
    for (const auto &[type, source] : volume.map()) {
        if (!source.isNil() && (isRestricted ? !restrictedKeys.contains(type) : type == u"hostPath"))
            found << Tr::tr("the %1 volume %2").arg(type, volume["name"].display());
    }
    return found;
}

/// What "restricted" wants every container to say, and some container does not.
QStringList missingHardening(const Value &pod)
{
    const Value &shared = pod["spec"]["securityContext"];
    QStringList missing;
    for (const Value &container : everyContainerOf(pod)) {
        const Value &own = container["securityContext"];
        if (own["allowPrivilegeEscalation"] != Value(false))
            missing << "allowPrivilegeEscalation: false";
        if (!own["capabilities"]["drop"].holds("ALL"))
            missing << "capabilities.drop: [ALL]";
        if (!(own["runAsNonRoot"].isNil() ? shared : own)["runAsNonRoot"].toBool()
            || shared["runAsNonRoot"] == Value(false))
            missing << "runAsNonRoot: true";
        if (!own["seccompProfile"].isSet() && !shared["seccompProfile"].isSet())
            missing << "seccompProfile.type: RuntimeDefault";
    }
    missing.removeDuplicates();
    missing.sort();
    return missing;
}

QString podSecurityRemedy(const Candidate &pod, const QString &violation, const Value &values, const QString &label)
{
    const QString relabel = label + "=privileged";
    if (pod.maker == Candidate::Maker::Chart)
        return Tr::tr("Change that pod's security context in the values, or label the namespace %1.").arg(relabel);
    if (violation == capabilityPhrase("SYS_PTRACE") && values["workloads"]["enableProcessTracing"].isSet())
        return Tr::tr("Set workloads.enableProcessTracing to false, or label the namespace %1.").arg(relabel);
    return Tr::tr("Change that with the patches, or label the namespace %1.").arg(relabel);
}

} // namespace

QStringList podSecurityViolations(const Value &pod, const QString &level)
{
    const bool isRestricted = level == u"restricted";
    if (!isRestricted && level != u"baseline")
        return {};
    const Value &spec = pod["spec"];
    QStringList found = contextViolations(spec["securityContext"], isRestricted);
    for (const char *field : {"hostNetwork", "hostPID", "hostIPC"}) {
        if (spec[field].toBool())
            found << field + QStringLiteral(": true");
    }
    for (const auto &[key, profile] : pod["metadata"]["annotations"].map()) {
        if (key.startsWith("container.apparmor.security.beta.kubernetes.io/")
            && !isUnsetOrAmong(profile, {"runtime/default"}) && !profile.string().startsWith("localhost/"))
            found << Tr::tr("the AppArmor profile %1").arg(profile.display());
    }
    for (const Value &container : everyContainerOf(pod))
        found << contextViolations(container["securityContext"], isRestricted) << hostViolations(container);
    for (const Value &volume : spec["volumes"].list())
        found << volumeViolations(volume, isRestricted);
    if (const QStringList missing = isRestricted ? missingHardening(pod) : QStringList(); !missing.isEmpty())
        found << Tr::tr("containers without %1").arg(missing.join(", "));
    found.removeDuplicates();
    return found;
}

std::vector<Objection> podSecurityObjections(const Candidate &pod, const Value &namespaceLabels, const Value &values)
{
    const QString enforce = "pod-security.kubernetes.io/enforce";
    const QString warn = "pod-security.kubernetes.io/warn";
    const QString &enforced = namespaceLabels[enforce].string();
    const QString &warned = namespaceLabels[warn].string();
    std::vector<Objection> objections;
    const QStringList refused = podSecurityViolations(pod.object, enforced);
    for (const QString &violation : refused) {
        objections.push_back({"pod-security", Objection::Effect::Refused,
                              Tr::tr("Pod Security “%1” forbids %2").arg(enforced, violation),
                              podSecurityRemedy(pod, violation, values, enforce)});
    }
    for (const QString &violation : podSecurityViolations(pod.object, warned)) {
        if (!refused.contains(violation))
            objections.push_back({"pod-security", Objection::Effect::Remark,
                                  Tr::tr("Pod Security “%1” is not enforced, but warns of %2").arg(warned, violation),
                                  podSecurityRemedy(pod, violation, values, warn)});
    }
    return objections;
}

} // namespace pw
