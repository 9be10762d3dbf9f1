#include "checks/PodTraps.h"

#include "base/Tr.h"

#include <QMap>

namespace pw {
namespace {

/// The containers of a pod share their ports, and the sidecar that Azure adds starts first.
void findPortClash(const Value &pod, std::vector<PodTrap> &traps)
{
    static const QMap<int, QString> takenByRay{{6379, "Ray GCS"},       {8000, "Ray Serve"},
                                               {8265, "Ray Dashboard"}, {9000, "Ray Serve gRPC"},
                                               {10001, "Ray Client"},   {52365, "Ray Dashboard Agent"}};
    constexpr int azuresDefault = 8000;
    static const QString injectKey = "azure.workload.identity/inject-proxy-sidecar";
    static const QString portKey = "azure.workload.identity/proxy-sidecar-port";
    const Value &annotations = pod["metadata"]["annotations"];
    if (annotations[injectKey] != "true")
        return;
    const int port = annotations[portKey].isAbsent() ? azuresDefault : annotations[portKey].string().toInt();
    const QString message =
        Tr::tr("Azure's identity proxy takes port %1 in every Ray pod, so %2 cannot listen there. Give one of them "
               "another port; the proxy's is global.azure.workloadIdentity.proxyPort.");
    if (takenByRay.contains(port))
        traps.push_back(
            {"port-conflict", {"metadata", "annotations", portKey}, message.arg(port).arg(takenByRay[port])});
    for (int index = 0; const Value &container : pod["spec"]["containers"].list()) {
        for (int each = 0; each < container["ports"].size(); ++each) {
            const Value &listed = container["ports"].item(each);
            if (listed["containerPort"] == port && listed["protocol"] != "UDP" && !takenByRay.contains(port))
                traps.push_back({"port-conflict",
                                 {"spec", "containers", index, "ports", each, "containerPort"},
                                 message.arg(port).arg(container["name"].string())});
        }
        ++index;
    }
}

} // namespace

std::optional<PodTrap> proxyTrapIn(const Value &pod, const Path &container)
{
    const List &variables = pod.at(container)["env"].list();
    const auto named = [&](QStringView name) {
        return std::ranges::find_if(variables, [&](const Value &each) {
            return each["name"].string().compare(name, Qt::CaseInsensitive) == 0
                   && (each["value"].isSet() || each["valueFrom"].isSet());
        });
    };
    const auto proxy = std::min(named(u"HTTPS_PROXY"), named(u"HTTP_PROXY"));
    if (proxy == variables.end() || named(u"NO_PROXY") != variables.end() || pod.at(container)["envFrom"].isSet())
        return std::nullopt;
    return PodTrap{"proxy-without-exceptions", container / "env" / static_cast<int>(proxy - variables.begin()),
                   Tr::tr("%1 is set without NO_PROXY, so calls inside the cluster go to the proxy too. Add NO_PROXY "
                          "with the cluster's address ranges, localhost, .svc and .cluster.local.")
                       .arg((*proxy)["name"].string())};
}

std::vector<PodTrap> trapsInRayPod(const Value &pod)
{
    std::vector<PodTrap> traps;
    findPortClash(pod, traps);
    for (int index = 0; index < pod["spec"]["containers"].size(); ++index) {
        if (!pod["spec"]["containers"].item(index)["env"].isSet())
            continue;
        if (const std::optional<PodTrap> trap = proxyTrapIn(pod, {"spec", "containers", index}))
            traps.push_back(*trap);
    }
    return traps;
}

} // namespace pw
