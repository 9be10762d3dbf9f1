#include "base/Names.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "chart/schema/RuleSubject.h"

#include <algorithm>

namespace pw::rules {
namespace {

void userRules(const Subject &it)
{
    for (const char *field : {"runAsUser", "runAsGroup", "fsGroup"})
        it.range({field}, 0);
    for (int index = 0; index < it["supplementalGroups"].size(); ++index)
        it.range({"supplementalGroups", index}, 0);
}

void privilegeRules(const Subject &it)
{
    if (it["allowPrivilegeEscalation"] != false)
        return;
    if (it["privileged"].toBool())
        it.refuse({"privileged"}, Tr::tr("A privileged container cannot forbid privilege escalation."));
    if (it["capabilities"]["add"].holds("CAP_SYS_ADMIN"))
        it.forbid("allowPrivilegeEscalation", "CAP_SYS_ADMIN");
}

void profileRules(const Subject &it)
{
    if (it["type"] != "Localhost")
        it.forbid("localhostProfile", "type: " + it["type"].string());
    else if (it["localhostProfile"].isNil())
        it.required("localhostProfile");
}

QString sysctlProblem(const QString &name)
{
    const bool isName = matchesWhole(name, R"(([a-z0-9]([-_a-z0-9]*[a-z0-9])?[./])*[a-z0-9]([-_a-z0-9]*[a-z0-9])?)");
    return isName ? QString() : Tr::tr("Use a name such as net.core.somaxconn.");
}

/// What the pod shares with its host, it cannot set for itself.
void hostRules(const Subject &it)
{
    if (it["hostPID"].toBool() && it["shareProcessNamespace"].toBool())
        it.refuse({"shareProcessNamespace"}, Tr::tr("hostPID and shareProcessNamespace cannot both be on."));
    for (const char *field : {"hostNetwork", "hostPID", "hostIPC"}) {
        if (it[field].toBool() && it["hostUsers"] == false)
            it.forbid(field, "hostUsers: false");
    }
    for (const Value &sysctl : it["securityContext"]["sysctls"].list()) {
        const QString name = QString(sysctl["name"].string()).replace(u'/', u'.');
        if (it["hostNetwork"].toBool() && name.startsWith(u"net."))
            it.forbid("hostNetwork", name);
        if (it["hostIPC"].toBool() && matchesWhole(name, R"(kernel\.(shm|msg).*|kernel\.sem|fs\.mqueue\..*)"))
            it.forbid("hostIPC", name);
    }
}

void systemRules(const Subject &context, const QString &system)
{
    if (system == u"linux")
        context.forbid("windowsOptions", "os: linux");
    if (system != u"windows")
        return;
    for (const QString &field : context.value.map().keys()) {
        if (field != u"windowsOptions" && field != u"runAsNonRoot")
            context.forbid(qPrintable(field), "os: windows");
    }
}

void podSecurityRules(const Subject &it)
{
    const QString &system = it["os"]["name"].string();
    if (it["securityContext"].isSet())
        it.within({"securityContext"}, [&](const Subject &context) { systemRules(context, system); });
    for (const char *list : {"containers", "initContainers"}) {
        for (int index = 0; index < it[list].size(); ++index) {
            const Value &context = it[list].item(index)["securityContext"];
            if (context["procMount"] == "Unmasked" && it["hostUsers"] != false)
                it.refuse({list, index, "securityContext", "procMount"},
                          Tr::tr("An unmasked /proc needs hostUsers: false."));
            if (context["windowsOptions"]["hostProcess"].toBool() && !it["hostNetwork"].toBool())
                it.refuse({list, index, "securityContext", "windowsOptions"},
                          Tr::tr("%1 cannot go with %2. Remove one of them.").arg("hostProcess", "hostNetwork: false"));
            if (!system.isEmpty())
                it.within({list, index, "securityContext"}, [&](const Subject &each) { systemRules(each, system); });
        }
    }
    for (const char *field : {"hostPID", "hostIPC", "shareProcessNamespace"}) {
        if (system == u"windows" && it[field].toBool())
            it.forbid(field, "os: windows");
    }
}

} // namespace

void addSecurityRules(Table &table)
{
    table.emplace("SecurityContext", userRules);
    table.emplace("PodSecurityContext", userRules);
    table.emplace("SecurityContext", privilegeRules);
    table.emplace("PodSecurityContext", [](const Subject &it) {
        it.unique("sysctls", "name");
        it.choice("seLinuxChangePolicy", {"MountOption", "Recursive"});
    });
    table.emplace("SeccompProfile", profileRules);
    table.emplace("AppArmorProfile", profileRules);
    table.emplace("SeccompProfile", [](const Subject &it) { it.name("localhostProfile", relativePathProblem); });
    table.emplace("AppArmorProfile", [](const Subject &it) {
        if (it["localhostProfile"].isString())
            it.required("localhostProfile");
    });
    table.emplace("WindowsSecurityContextOptions",
                  [](const Subject &it) { it.name("gmsaCredentialSpecName", names::dnsNameProblem); });
    table.emplace("Sysctl", [](const Subject &it) { it.name("name", sysctlProblem); });
    table.emplace("PodOS", [](const Subject &it) { it.choice("name", {"linux", "windows"}); });
    table.emplace("PodSpec", hostRules);
    table.emplace("PodSpec", podSecurityRules);
}

} // namespace pw::rules
