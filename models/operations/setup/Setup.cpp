#include "operations/setup/Setup.h"

#include "base/Tr.h"
#include "chart/objects/LoadBalancerRules.h"
#include "chart/patches/Annotations.h"
#include "chart/patches/Recipe.h"
#include "operations/azure/Directory.h"
#include "operations/azure/ImpliedValues.h"
#include "project/ProjectFile.h"
#include "yaml/YamlWriter.h"

namespace pw {
namespace {

constexpr std::array<std::pair<const char *, QString Setup::*>, 15> setupTexts{
    {{"examined", &Setup::examined},
     {"typesBasis", &Setup::typesBasis},
     {"group", &Setup::group},
     {"gatewayName", &Setup::gatewayName},
     {"gatewayNamespace", &Setup::gatewayNamespace},
     {"gatewayChart", &Setup::gatewayChart},
     {"address", &Setup::address},
     {"cluster", &Setup::cluster},
     {"profile", &Setup::profile},
     {"bucketName", &Setup::bucketName},
     {"identityName", &Setup::identityName},
     {"project", &Setup::project},
     {"environment", &Setup::environment},
     {"folder", &Setup::folder},
     {"writtenFolder", &Setup::writtenFolder}}};
constexpr std::array<std::pair<const char *, bool Setup::*>, 5> setupFlags{{{"offline", &Setup::isOffline},
                                                                            {"karpenter", &Setup::hasKarpenter},
                                                                            {"makesAccess", &Setup::makesAccess},
                                                                            {"internal", &Setup::isInternal},
                                                                            {"ownGateway", &Setup::hasOwnGateway}}};

template<class Enum>
Enum enumFrom(const Value &number, Enum last)
{
    return static_cast<Enum>(std::clamp(static_cast<int>(number.number()), 0, static_cast<int>(last)));
}

/// An empty value takes the key out of the file, or switches off what a shared file has set.
void putOrReset(LayerEdit &edit, const Path &path, const Value &value)
{
    const bool isShared =
        edit.inherited().at(path).isSet() && edit.inherited().at(path) != chartDefaults(edit.layout()).at(path);
    if (value.isSet() || isShared)
        edit.assign(path, value);
    else if (!edit.own().at(path).isAbsent())
        edit.reset(path);
}

void applyResource(LayerEdit &edit, const Setup &setup)
{
    const Path account{"workloads", "serviceAccount", "name"};
    putOrReset(edit, {"global", "cloudDeploymentId"}, setup.resource.id);
    if (setup.source != Setup::Source::Pasted)
        putOrReset(edit, {"global", "auth", "iamIdentity"}, setup.resource.operatorIdentity());
    for (const auto &[path, value] : impliedValues(setup.resource)) {
        if (path != account || !edit.current().at(account).isSet())
            putOrReset(edit, path, value);
    }
    if (!setup.needsToken())
        putOrReset(edit, {"global", "auth", "anyscaleCliToken"}, {});
    putOrReset(edit, {"workloads", "enableKarpenterSupport"}, setup.hasKarpenter);
}

void applyTraffic(LayerEdit &edit, const Setup &setup, const Target &target)
{
    using enum Setup::Traffic;
    putOrReset(edit, {"ingress-nginx", "enabled"}, setup.traffic == Nginx);
    const Path probe{"ingress-nginx", "controller", "service", "annotations", azureProbeAnnotation};
    if (const Value present = edit.current().at(probe); present.isAbsent() || present == "/healthz")
        putOrReset(edit, probe,
                   setup.traffic == Nginx && setup.resource.knownProvider() == Provider::Azure ? "/healthz" : "");
    putOrReset(edit, {"networking", "ingress", "classNameOverride"}, setup.traffic == LoadBalancer ? "alb" : "");
    putOrReset(edit, {"networking", "ingress", "address"}, setup.traffic == LoadBalancer ? setup.address : QString());
    const GatewaySettings own{.kubernetesNamespace = setup.gatewayNamespace, .name = setup.gatewayName};
    const GatewaySettings installed{.kubernetesNamespace = target.kubernetesNamespace};
    // The vendor's guides set className, but the chart never reads it.
    for (const auto &[path, value] : gatewayValues(setup.installsGateway() ? installed : own, setup.address))
        putOrReset(edit, path, setup.traffic == Gateway && path.last() != "className" ? value : Value());
    List patches = edit.current()["patches"].list();
    std::erase_if(patches, [](const Value &entry) {
        const QString text = toFlowYaml(entry);
        return entry["kind"] == "Ingress"
               && (text.contains(annotations::albPrefix.chopped(1)) || text.contains("ingress-type=canary"));
    });
    std::ranges::copy(setup.loadBalancerPatches().value_or(List()), std::back_inserter(patches));
    putOrReset(edit, {"patches"}, patches);
}

} // namespace

Setup Setup::from(const Value &stored)
{
    Setup setup;
    for (const auto &[key, member] : setupTexts)
        setup.*member = stored[key].string();
    for (const auto &[key, member] : setupFlags)
        setup.*member = stored[key].toBool();
    for (const auto &[chore, digest] : stored["finished"].map())
        setup.finished.insert(chore, digest.string());
    setup.stage = enumFrom(stored["stage"], Stage::Verify);
    setup.source = enumFrom(stored["source"], Source::Register);
    setup.traffic = enumFrom(stored["traffic"], Traffic::Gateway);
    setup.reviewedRevision = static_cast<int>(stored["reviewedRevision"].number());
    setup.resource = CloudResource::from(stored["resource"]);
    // Earlier drafts have this flag for a control plane, and outside Azure could only use a gateway that was there.
    if (setup.source == Source::Pasted && stored["pastedOnAzure"] == false) {
        setup.resource.controlPlane = anyscaleControlPlane;
        setup.hasOwnGateway = true;
    }
    return setup;
}

Value Setup::toValue() const
{
    Map chores;
    for (const auto &[chore, digest] : finished.asKeyValueRange())
        chores.set(chore, digest);
    Map map{{"stage", static_cast<int>(stage)},     {"source", static_cast<int>(source)},
            {"traffic", static_cast<int>(traffic)}, {"reviewedRevision", reviewedRevision},
            {"resource", resource.toValue()},       {"finished", chores}};
    for (const auto &[key, member] : setupTexts)
        map.set(key, this->*member);
    for (const auto &[key, member] : setupFlags)
        map.set(key, this->*member);
    return map;
}

QString Setup::pendingIdentity() const
{
    if (resource.isAzure())
        return "ffffffff-ffff-4fff-8fff-fffffffffff1";
    return resource.knownProvider() == Provider::Aws ? "arn:aws:iam::999999999999:role/known-after-the-deployment"
                                                     : "known-after-the@deployment.iam.gserviceaccount.com";
}

AccessSpec Setup::access(const Environment &input) const
{
    // What an earlier run has found must not outlive a change of the names.
    AccessSpec spec = AccessSpec::of(makesAccess ? CloudResource{.provider = resource.provider,
                                                                 .region = resource.region,
                                                                 .controlPlane = resource.controlPlane}
                                                 : resource,
                                     input);
    spec.profile = profile;
    spec.takeCluster(cluster);
    spec.takeCluster(resource.aksCluster);
    if (makesAccess) {
        spec.takeBucket(bucketName);
        spec.takeIdentity(identityName);
    }
    return spec;
}

GatewaySettings Setup::gateway(const Environment &input) const
{
    GatewaySettings settings = GatewaySettings::of(input, resource);
    settings.isInternal = isInternal;
    if (!gatewayChart.trimmed().isEmpty())
        settings.chart = gatewayChart.trimmed();
    return settings;
}

Result<List> Setup::loadBalancerPatches() const
{
    if (traffic != Traffic::LoadBalancer)
        return List();
    const Recipe &recipe = *std::ranges::find(Recipe::all(), "aws-load-balancer", &Recipe::id);
    return recipe.patches(
        {{"group", group}, {"scheme", isInternal ? "internal" : "internet-facing"}, {"rollouts", true}});
}

void Setup::chooseProvider(const QString &provider)
{
    if (provider == resource.provider)
        return;
    // The rest belongs to one provider.
    resource = {.cloudName = resource.cloudName,
                .name = resource.name,
                .location = resource.location,
                .provider = provider,
                .cloudId = resource.cloudId,
                .id = source == Source::Pasted ? resource.id : QString(),
                .controlPlane = resource.controlPlane};
    makesAccess = true;
    // Until a cloud is named, it is taken to be where the cluster is.
    if (resource.cloudName.isEmpty() && resource.id.isEmpty() && makesResource())
        chooseSource(resource.isAzure() ? Source::Create : Source::Register);
    chooseTraffic(resource.isAzure() ? Traffic::Gateway : Traffic::Nginx);
}

void Setup::chooseSource(Source chosen)
{
    if (std::exchange(source, chosen) != chosen)
        resource.id.clear();
    if (chosen != Source::Pasted && resource.isInArm() == (chosen == Source::Register))
        resource =
            resource.with(&CloudResource::controlPlane, chosen == Source::Register ? anyscaleControlPlane : QString());
}

void Setup::forgetAccess()
{
    for (const auto member : {&CloudResource::bucket, &CloudResource::endpoint, &CloudResource::bucketRegion,
                              &CloudResource::identity, &CloudResource::clientId, &CloudResource::identityId})
        (resource.*member).clear();
}

void Setup::chooseTraffic(Traffic chosen)
{
    if (std::exchange(traffic, chosen) != chosen)
        address.clear();
}

Result<Environment> Setup::appliedTo(Environment input) const
{
    const Values values = Values::read(input.values);
    if (!values.errors.empty())
        return failure(values.errors.front());
    input.aimAt(isOffline ? Target::Kind::Export : usesExtension() ? Target::Kind::AksExtension : Target::Kind::Helm);
    input.target.aksCluster = usesExtension() ? resource.aksCluster : QString();
    CloudResource used = resource;
    used.isUsedByValues = true;
    input.cloudResources =
        source == Source::Pasted || resource.cloudName.isEmpty() ? CloudResources() : CloudResources{used};
    if (resource.provider.isEmpty())
        return input;
    LayerEdit edit(values, static_cast<int>(values.layers.size()) - 1);
    applyResource(edit, *this);
    applyTraffic(edit, *this, input.target);
    return applyEdits(values.layers.back().yaml, edit.edits()).map([&](const EditedYaml &edited) {
        input.values.layers.back().text.utf8 = edited.file->text;
        return input;
    });
}

Setup Setup::anticipated() const
{
    Setup setup = *this;
    if (resource.id.isEmpty())
        setup.resource.id = pendingId;
    if (preparesAccess() && resource.identity.isEmpty()) {
        setup.resource.identity = pendingIdentity();
        setup.resource.clientId = resource.isAzure() ? pendingClientId : QString();
    }
    if (preparesAccess() && resource.bucket.isEmpty()) {
        const AccessSpec named = access({}).named();
        setup.resource.bucket = named.bucketUri();
        if (resource.isAzure())
            takeContainer(setup.resource, {.name = named.bucket}, named.container);
    }
    if (address.isEmpty() && (installsGateway() || traffic == Traffic::LoadBalancer))
        setup.address = pendingAddress;
    return setup;
}

Result<Environment> startOfSetup(const QString &project)
{
    Result<Project> present =
        QFile::exists(project) ? ProjectFile::read(project).and_then(&ProjectFile::load) : Project();
    return present.map([](Project shared) {
        // The files of a project's only environment are its own.
        if (!shared.hasNamedEnvironments())
            shared.shared.files.clear();
        shared.sections.clear();
        Environment start{.values = shared.environment(0).values, .silences = shared.shared.silences};
        start.values.layers.push_back({.name = "values.yaml"});
        start.values.measuredPods = {};
        start.values.chart = start.values.chart.value_or(ChartVersion{.isAssumed = false});
        return start;
    });
}

} // namespace pw
