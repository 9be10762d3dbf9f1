#include "operations/azure/GatewaySetup.h"

#include "base/LineDiff.h"
#include "base/Tr.h"
#include "operations/azure/ManualCommands.h"
#include "operations/helm/Namespaces.h"
#include "project/replies/Replies.h"
#include "remote/helm/Helm.h"
#include "yaml/YamlWriter.h"

namespace pw {
namespace {

ApiPath envoyControllerPath()
{
    return apiPath("apps/v1", "Deployment", GatewaySettings::controllerNamespace, "envoy-gateway");
}

Value conditionOf(const Value &object, const char *type)
{
    const List &conditions = object["status"]["conditions"].list();
    const auto found = std::ranges::find_if(conditions, [&](const Value &each) { return each["type"] == type; });
    return found == conditions.end() ? Value() : *found;
}

/// The part of a live object that the manifest speaks of, without the API server's defaults and others' listeners.
Value partLike(const Value &live, const Value &wanted)
{
    if (live.isMap() && wanted.isMap()) {
        Map part;
        for (const auto &[key, value] : wanted.map())
            part.set(key, partLike(live[key], value));
        // A load balancer that is to become public loses the annotation that made it private.
        if (wanted["type"] == "LoadBalancer" && wanted["annotations"].isAbsent())
            part.set("annotations", live["annotations"]);
        return part;
    }
    if (!live.isList() || !wanted.isList())
        return live;
    List part;
    for (const Value &item : wanted.list()) {
        const auto named =
            std::ranges::find_if(live.list(), [&](const Value &each) { return each["name"] == item["name"]; });
        if (named != live.list().end() || live.size() == 1)
            part.push_back(partLike(named != live.list().end() ? *named : live.item(0), item));
    }
    return part;
}

Result<void> installEnvoyController(const KubeClient &kube, const GatewaySettings &settings, const Task &task)
{
    const Result<Value> present = kube.find(envoyControllerPath(), task);
    if (!present || !present->isAbsent())
        return present.map([&](const Value &) { task.log(Tr::tr("Envoy Gateway is installed already.")); });
    task.step(Tr::tr("Installing Envoy Gateway…"));
    const QStringList command = manual::installGateway(settings, {}).first();
    const Result<Helm> helm = Helm::find(task);
    if (!helm && helm.error().code == u"no-helm")
        return failure(helm.error().code, helm.error().message,
                       Tr::tr("Run this where it is installed: %1").arg(manual::line(command)));
    return helm
        .and_then([&](const Helm &found) {
            QStringList arguments = command.mid(1);
            if (found.version().majorVersion() >= 4)
                arguments << manual::clientSideApply;
            return outputOf(found.call(kube.context(), GatewaySettings::controllerNamespace, arguments), task);
        })
        .map([](const QByteArray &) {});
}

/// Gives the object once `isReady`, or else as it was last seen.
Result<Value> awaitObject(const KubeClient &kube, const ApiPath &path,
                          const std::function<bool(const Value &)> &isReady, std::chrono::seconds patience,
                          const Task &task)
{
    Value last;
    return task
        .poll(patience,
              [&] { return kube.find(path, task).map([&](const Value &object) { return isReady(last = object); }); })
        .map([&](bool) { return last; });
}

/// A kind is served only a moment after its definition is made.
Result<void> applyOnceServed(const KubeClient &kube, const Value &manifest, const Task &task)
{
    const Result<bool> applied = task.poll(std::chrono::seconds(10), [&]() -> Result<bool> {
        const Result<Value> result = kube.apply(manifest, task);
        return !result && result.error().code == u"not-found" ? false : result.map([](const Value &) { return true; });
    });
    if (applied && !*applied)
        return failure(
            "no-gateway-api", Tr::tr("The cluster does not know the kind %1.").arg(manifest["kind"].string()),
            Tr::tr("Envoy Gateway's chart brings its definition. Check that it was not installed with --skip-crds."));
    return applied.map([&](bool) {
        task.log(Tr::tr("Applied %1 %2.").arg(manifest["kind"].string(), manifest["metadata"]["name"].string()));
    });
}

Result<void> sendGateway(const KubeClient &kube, const GatewaySettings &settings, std::chrono::seconds patience,
                         const Task &task)
{
    const auto isAvailable = [](const Value &deployment) {
        return conditionOf(deployment, "Available")["status"] == "True";
    };
    const Result<Value> controller = installEnvoyController(kube, settings, task).and_then([&] {
        task.step(Tr::tr("Waiting for Envoy Gateway…"));
        return awaitObject(kube, envoyControllerPath(), isAvailable,
                           std::min<std::chrono::seconds>(patience, std::chrono::minutes(2)), task);
    });
    if (!controller)
        return failure(controller.error());
    if (!isAvailable(*controller))
        return failure(
            "timeout", Tr::tr("Envoy Gateway has not become available."),
            Tr::tr("Look at its pods in the namespace %1, and try again.").arg(GatewaySettings::controllerNamespace));

    task.step(Tr::tr("Applying the gateway…"));
    Result<void> applied = ensureNamespace(kube, settings.kubernetesNamespace, task);
    for (const Value &manifest : gatewayManifests(settings))
        applied = applied.and_then([&] { return applyOnceServed(kube, manifest, task); });
    return applied;
}

Result<QString> awaitAddress(const KubeClient &kube, const GatewaySettings &settings, std::chrono::seconds patience,
                             const Task &task)
{
    // The address is enough: a listener waits for a certificate that the operator may never need to make.
    const auto hasAddress = [](const Value &gateway) { return !gatewayAddress(gateway).isEmpty(); };
    task.step(Tr::tr("Waiting for the load balancer's address…"));
    const Result<Value> gateway =
        awaitObject(kube, apiPath(gatewayManifests(settings).back()), hasAddress, patience, task);
    if (gateway && !hasAddress(*gateway))
        return failure(
            "timeout",
            (Tr::tr("The gateway has no address yet.") + u' ' + conditionOf(*gateway, "Programmed")["message"].string())
                .trimmed(),
            Tr::tr("Check that the cluster can make load balancers, and try again."));
    return gateway.map(gatewayAddress);
}

/// What a cluster has of the gateway.
struct LiveGateway {
    bool hasController = false;
    /// Absent if there is none.
    Value gateway;
    /// What installing would change.
    Differences changes;

    static Result<LiveGateway> read(const KubeClient &kube, const GatewaySettings &settings, const Task &task)
    {
        task.step(Tr::tr("Reading the gateway…"));
        const Result<Value> controller =
            settings.validate().and_then([&] { return kube.find(envoyControllerPath(), task); });
        if (!controller)
            return failure(controller.error());
        LiveGateway found{.hasController = !controller->isAbsent()};
        if (!found.hasController)
            found.changes.push_back({Change::Added, "Envoy Gateway",
                                     "+ " + manual::line(manual::installGateway(settings, {}).first()) + u'\n'});
        for (const Value &manifest : gatewayManifests(settings)) {
            const Result<Value> live = kube.find(apiPath(manifest), task);
            if (!live)
                return failure(live.error());
            const QString diff =
                unifiedDiff(live->isAbsent() ? QString() : toYaml(partLike(*live, manifest)), toYaml(manifest));
            if (!diff.isEmpty())
                found.changes.push_back({changeBetween(!live->isAbsent(), true), objectName(manifest), diff});
            if (manifest["kind"] == "Gateway")
                found.gateway = *live;
        }
        return found;
    }

    [[nodiscard]] Fingerprint fingerprint() const
    {
        return {{{"gateway", digestOf(differencesReply(changes)), Tr::tr("The gateway has changed since it was read."),
                  digestOf(List())}}};
    }

    /// A proposal that changes nothing, and whose title says how the gateway stands.
    [[nodiscard]] Proposal asItIs(const GatewaySettings &settings) const
    {
        Proposal proposal{.changesNothing = true, .writeBack = Tr::tr("The gateway's name and address go into %1.")};
        if (gateway.isAbsent()) {
            proposal.title = hasController ? Tr::tr("Envoy Gateway is installed, but there is no such gateway yet.")
                                           : Tr::tr("There is no such gateway, and Envoy Gateway is not installed.");
            return proposal;
        }
        const QString address = gatewayAddress(gateway);
        const Findings problems = checkGatewayListeners(gateway, settings);
        QStringList sentences{address.isEmpty() ? Tr::tr("The gateway has no address yet.")
                                                : Tr::tr("The gateway has the address %1.").arg(address)};
        for (const Finding &problem : problems)
            sentences << problem.message;
        if (problems.empty())
            sentences << Tr::tr("Its hostnames and certificates are those of this resource.");
        proposal.title = sentences.join(u' ');
        proposal.findings = problems;
        proposal.reply = {{"address", address}, {"findings", findingsReply(problems)}};
        return proposal;
    }
};

class UseGateway : public Operation {
public:
    UseGateway(KubeClient kube, GatewaySettings settings) : m_kube(std::move(kube)), m_settings(std::move(settings)) {}

protected:
    KubeClient m_kube;
    GatewaySettings m_settings;

private:
    Result<Proposal> propose(const Environment & /*environment*/, const Task &task) const override
    {
        return LiveGateway::read(m_kube, m_settings, task).map([this](const LiveGateway &live) {
            Proposal proposal = live.asItIs(m_settings);
            if (gatewayAddress(live.gateway).isEmpty() || countOf(proposal.findings, Severity::Error) > 0)
                proposal.refusal = {"gateway", proposal.title};
            return proposal;
        });
    }

    Result<Outcome> carryOut(const Proposal &proposal, const ApplyOptions &options, const Task &task) const override
    {
        const std::chrono::seconds patience = options.timeout.value_or(std::chrono::minutes(10));
        return (proposal.changesNothing ? Result<void>() : sendGateway(m_kube, m_settings, patience, task))
            .and_then([&] { return awaitAddress(m_kube, m_settings, patience, task); })
            .map([this](const QString &address) {
                return Outcome{.text = Tr::tr("The gateway has the address %1.").arg(address),
                               .reply = {{"address", address}},
                               .values = gatewayValues(m_settings, address)};
            });
    }
};

class InstallGateway : public UseGateway {
public:
    using UseGateway::UseGateway;

private:
    Result<Proposal> propose(const Environment & /*environment*/, const Task &task) const override
    {
        return LiveGateway::read(m_kube, m_settings, task).map([&](const LiveGateway &live) {
            Proposal proposal = live.asItIs(m_settings);
            if (live.changes.empty())
                return proposal;
            const Value server = live.hasController ? Value() : m_kube.get("/version", task).value_or(Value());
            QStringList warnings{live.hasController ? QString()
                                                    : m_settings.objectionOn(server["gitVersion"].string())};
            warnings.removeAll(QString());
            return Proposal{.title = Tr::tr("This changes the cluster %1.").arg(m_kube.context().name),
                            .confirmation = {Tr::tr("Install")},
                            .sections = {{.name = "manifests", .title = Tr::tr("Manifests"), .objects = live.changes}},
                            .notes = {proposal.title},
                            .warnings = warnings,
                            .writeBack = proposal.writeBack,
                            .fingerprint = live.fingerprint()};
        });
    }

    Result<Map> observe(const Proposal & /*proposal*/, const Task &task) const override
    {
        return LiveGateway::read(m_kube, m_settings, task).map([](const LiveGateway &live) {
            return live.fingerprint().states();
        });
    }
};

} // namespace

OperationPtr ops::installGateway(const KubeClient &kube, const GatewaySettings &settings)
{
    return std::make_shared<InstallGateway>(kube, settings);
}

OperationPtr ops::useGateway(const KubeClient &kube, const GatewaySettings &settings)
{
    return std::make_shared<UseGateway>(kube, settings);
}

} // namespace pw
