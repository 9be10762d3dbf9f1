#include "operations/setup/Chores.h"

#include "base/Tr.h"
#include "operations/access/Access.h"
#include "operations/azure/BucketCors.h"
#include "operations/azure/Cors.h"
#include "operations/azure/Deployment.h"
#include "operations/azure/ExtensionRelease.h"
#include "operations/azure/GatewaySetup.h"
#include "operations/azure/ResourceOperations.h"
#include "operations/helm/LoadBalancerAddress.h"
#include "operations/helm/OperatorHealth.h"
#include "operations/helm/ReleaseOperations.h"
#include "operations/setup/SetupStore.h"

#include <QUrl>

namespace pw {
namespace {

QString choreName(Chore chore)
{
    return QStringList{
        "access", "resource", "cors", "gateway", "loadBalancer", "operator", "ready"}[static_cast<int>(chore)];
}

QString basisOf(Chore chore, const Setup &setup, const Environment &input)
{
    const Value cluster = input.target.context;
    switch (chore) {
    case Chore::Access:
        return digestOf(List{setup.access(input).toMap(), setup.resource.bucket, setup.resource.identity});
    case Chore::Resource:
        return digestOf(List{deploymentParameters(setup.resource), setup.resource.id});
    case Chore::Cors:
        return digestOf(setup.resource.bucket);
    case Chore::Gateway:
        return digestOf(List{cluster, gatewayManifests(setup.gateway(input)), setup.address});
    case Chore::LoadBalancer:
        return digestOf(List{cluster, setup.group, setup.isInternal, setup.address});
    default:
        return digestOf(List{input.target.toValue(), input.values.chart.value_or(ChartVersion()).text(),
                             Values::read(withoutSecrets(input).values).user});
    }
}

class AwaitOperator : public Operation {
public:
    explicit AwaitOperator(KubeClient kube) : m_kube(std::move(kube)) {}

private:
    Result<Proposal> propose(const Environment &environment, const Task & /*task*/) const override
    {
        return Proposal{.title = Tr::tr("The operator's pods are Ready only once it has registered."),
                        .changesNothing = true,
                        .payload = environment.target};
    }

    Result<Outcome> carryOut(const Proposal &proposal, const ApplyOptions & /*options*/,
                             const Task &task) const override
    {
        return waitForOperator(m_kube, std::any_cast<const Target &>(proposal.payload), std::chrono::minutes(5), task)
            .map([] { return Outcome(); });
    }

    KubeClient m_kube;
};

Result<OperationPtr> operationOf(Chore chore, const Worksite &site)
{
    if (!site.kube)
        return failure(site.kube.error());
    const Setup &setup = site.setup;
    switch (chore) {
    case Chore::Access:
        return ops::prepareAccess(setup.access(site.input), site.arm);
    case Chore::Resource:
        return ops::addResource(site.arm, setup.resource.with(&CloudResource::id, {}),
                                Tr::tr("Delete it and create it again, or choose another name."));
    case Chore::Cors:
        return ops::allowConsole(setup.resource, site.arm);
    case Chore::Gateway:
        return ops::installGateway(*site.kube, setup.gateway(site.input));
    case Chore::LoadBalancer:
        return ops::findLoadBalancer(*site.kube);
    case Chore::Operator:
        if (setup.usesExtension())
            return site.arm.map([](const ArmClient &arm) { return ops::deployExtension(arm, {}); });
        return ops::deploy(*site.kube, {});
    case Chore::Ready:
        break;
    }
    return std::make_shared<AwaitOperator>(*site.kube);
}

/// The gateway goes to the context and the extension to the AKS cluster, so the two must be one.
QStringList clusterMismatch(const Worksite &site, const Task &task)
{
    const Result<ArmId> cluster = ArmId::parse(site.input.target.aksCluster, ArmId::clusterType);
    if (!cluster || !site.arm || !site.kube)
        return {};
    const Value held = site.arm->get(armPath(*cluster), task).value_or(Value())["properties"];
    const QString host = QUrl(site.kube->context().server).host();
    const QStringList hosts{held["fqdn"].string(), held["privateFQDN"].string()};
    if (hosts.join(QString()).isEmpty() || hosts.contains(host, Qt::CaseInsensitive))
        return {};
    return {Tr::tr("The context “%1” does not point at the AKS cluster %2. Check that they are the same cluster.")
                .arg(site.kube->context().name, cluster->name)};
}

/// For a bucket and an identity that the user has brought. Nothing stops for these, since rights may be granted in ways
/// that the survey does not follow.
QStringList accessDoubts(const Worksite &site, const Task &task)
{
    const Setup &setup = site.setup;
    // Creating a resource in Azure checks the trust of its identity by itself.
    if (setup.preparesAccess() || setup.source == Setup::Source::Pasted
        || !isPublicCloud(setup.resource.knownProvider())
        || (setup.source == Setup::Source::Create && setup.resource.isAzure()))
        return {};
    Setup brought = setup;
    brought.makesAccess = false;
    const Result<Proposal> checked =
        ops::prepareAccess(brought.access(site.input), site.arm, true)->plan(site.input, task);
    if (!checked)
        return {Tr::tr("The bucket and the identity could not be checked. %1").arg(checked.error().message)};
    return checked->refusal ? QStringList{checked->refusal->message} : QStringList();
}

/// With what a chore's proposal or outcome tells.
Setup learntFrom(Setup setup, Chore chore, const Map &reply)
{
    if (chore == Chore::Access) {
        setup.resource = withAccess(setup.resource, reply);
        // The exported script must make the same ones.
        setup.bucketName = setup.resource.bucket;
        setup.identityName = reply["names"]["identity"].string();
    } else if (chore == Chore::Resource) {
        const CloudResource made = CloudResource::from(reply["resource"]);
        setup.resource.id = made.id;
        setup.resource.name = made.name;
        setup.resource.cloudId = made.cloudId;
    } else if (chore == Chore::Gateway || chore == Chore::LoadBalancer) {
        setup.address = reply[chore == Chore::Gateway ? "address" : "hostname"].string();
    }
    return setup;
}

/// Short enough for the plan's list.
QString headingOf(Chore chore)
{
    return QStringList{Tr::tr("Bucket and identity"),
                       Tr::tr("Cloud resource"),
                       "CORS",
                       "Envoy Gateway",
                       Tr::tr("Load balancer"),
                       Tr::tr("Operator"),
                       Tr::tr("Readiness")}[static_cast<int>(chore)];
}

/// Its checks join those of the others, and the rest becomes one section.
void addChoreTo(Proposal &whole, Proposal::Section section, const Proposal &part)
{
    section.diff = (QStringList{part.title} + part.notes).join(u'\n') + u'\n';
    for (const Proposal::Section &each : part.sections) {
        if (!each.text().isEmpty())
            section.diff += "\n== " + each.title + u'\n' + each.text();
    }
    whole.sections.push_back(section);
    whole.warnings << part.warnings;
    whole.warnings.removeDuplicates();
    std::ranges::copy(part.findings, std::back_inserter(whole.findings));
    std::ranges::copy(part.preflight, std::back_inserter(whole.preflight));
    std::ranges::copy_if(part.fingerprint.premises, std::back_inserter(whole.fingerprint.premises),
                         [](const Premise &each) { return each.key == deployedRevisionKey; });
}

} // namespace

std::vector<Chore> choresOf(const Setup &setup)
{
    std::vector<Chore> chores;
    if (setup.preparesAccess())
        chores.push_back(Chore::Access);
    if (setup.makesResource())
        chores.push_back(Chore::Resource);
    if (setup.source != Setup::Source::Pasted && !setup.preparesAccess()
        && bucketKindOf(setup.resource) != BucketKind::Other)
        chores.push_back(Chore::Cors);
    // The address comes first, so that the operator is installed once, with all its values.
    if (setup.installsGateway())
        chores.push_back(Chore::Gateway);
    if (setup.traffic == Setup::Traffic::LoadBalancer)
        chores.push_back(Chore::LoadBalancer);
    chores.insert(chores.end(), {Chore::Operator, Chore::Ready});
    return chores;
}

QString titleOf(Chore chore, const Setup &setup)
{
    return QStringList{Tr::tr("Make the bucket and the identity"),
                       setup.source == Setup::Source::Register ? Tr::tr("Register the cloud resource")
                                                               : Tr::tr("Create the cloud resource"),
                       Tr::tr("Let the console read the bucket"),
                       Tr::tr("Install Envoy Gateway"),
                       Tr::tr("Find the load balancer's address"),
                       setup.usesExtension() ? Tr::tr("Install the operator as an AKS extension")
                                             : Tr::tr("Install the operator with Helm"),
                       Tr::tr("Wait until the operator is Ready")}[static_cast<int>(chore)];
}

bool isFinished(Chore chore, const Setup &setup, const Environment &input)
{
    return setup.finished.value(choreName(chore)) == basisOf(chore, setup, input);
}

std::optional<Chore> nextChore(const Setup &setup, const Environment &input)
{
    const std::vector<Chore> chores = choresOf(setup);
    const auto found = std::ranges::find_if(chores, [&](Chore chore) { return !isFinished(chore, setup, input); });
    return found == chores.end() ? std::nullopt : std::optional(*found);
}

QString reasonNotToDeploy(const Setup &setup, const Analysis &analysis, bool isSignedIn)
{
    if (setup.isOffline)
        return Tr::tr("Offline, the folder can only be exported.");
    if (setup.lacksToken(analysis))
        return Tr::tr("Deploying needs the token.");
    if (setup.needsAzure() && !isSignedIn)
        return Tr::tr("Deploying needs a sign-in to Azure.");
    return setup.reviewedRevision < 0 ? Tr::tr("Deploying needs a reviewed plan. Go back, and make one.") : QString();
}

Result<Setup> runChore(Chore chore, const Worksite &site, const Task &task)
{
    const Task discreet = task.hiding(Analysis(site.input.values).redactor());
    const Result<OperationPtr> operation = operationOf(chore, site);
    if (!operation)
        return failure(operation.error());
    // The reviewed proposal had stand-ins in it, so it is made again; it must start from the same release.
    const Result<Proposal> proposal = (*operation)->plan(site.input, discreet);
    if (!proposal)
        return failure(proposal.error());
    const Fingerprint reviewed{
        {{deployedRevisionKey, site.setup.reviewedRevision, Tr::tr("The release has changed since the review.")}}};
    if (const Result<void> fresh = reviewed.check(proposal->fingerprint.states()); !fresh && !proposal->changesNothing)
        return failure(fresh.error().code, fresh.error().message, Tr::tr("Go back, and review the plan again."));

    // Waiting for Helm's operator is a chore of its own.
    const bool usesHelm = chore == Chore::Operator && !site.setup.usesExtension();
    const Result<Outcome> outcome = (*operation)->apply(*proposal, {.waits = !usesHelm}, discreet);
    if (!outcome)
        return failure(outcome.error());
    Setup learnt = learntFrom(site.setup, chore, outcome->reply);
    if (usesHelm)
        learnt.reviewedRevision = static_cast<int>(outcome->reply["revision"].number());
    learnt.finished.insert(choreName(chore), basisOf(chore, learnt, site.input));
    return learnt;
}

Result<Proposal> planSetup(const Worksite &site, const Task &task)
{
    const Task discreet = task.hiding(Analysis(site.input.values).redactor());
    Proposal whole{.changesNothing = true,
                   .warnings = clusterMismatch(site, discreet) + accessDoubts(site, discreet),
                   .usesValues = true};
    // What exists already is found on the way, and takes the place of its stand-in.
    Setup known = site.setup;
    for (int number = 1; const Chore chore : choresOf(site.setup)) {
        const Setup setup = known.anticipated();
        const Result<Environment> input = setup.appliedTo(site.input);
        const Result<OperationPtr> operation = input.and_then([&](const Environment &applied) {
            return operationOf(chore, {setup, applied, site.kube, site.arm});
        });
        if (!operation)
            return failure(operation.error());
        Result<Proposal> part = (*operation)->plan(*input, discreet);
        // The rest can be reviewed without the provider's program.
        if (!part && chore == Chore::Cors)
            part = Proposal{.title = part.error().sentence(), .warnings = {part.error().sentence()}};
        if (const Result<void> passed = part.and_then(&Proposal::checkPassed); !passed)
            return failure(passed.error());
        addChoreTo(whole, {choreName(chore), QStringLiteral("%1. %2").arg(number++).arg(headingOf(chore))}, *part);
        whole.changesNothing = whole.changesNothing && part->changesNothing;
        known = learntFrom(known, chore, part->reply);
    }
    whole.bindTo(site.input);
    return whole;
}

int revisionReviewedIn(const Proposal &proposal)
{
    return static_cast<int>(proposal.fingerprint.states()[deployedRevisionKey].number());
}

Proposal remainingChores(const Setup &setup, const Environment &input)
{
    Proposal proposal{.title = Tr::tr("Deploy to “%1”, as reviewed?").arg(input.target.context),
                      .confirmation = {Tr::tr("Deploy")}};
    for (const Chore chore : choresOf(setup)) {
        if (!isFinished(chore, setup, input))
            proposal.notes << "• " + titleOf(chore, setup);
    }
    proposal.bindTo(input);
    return proposal;
}

} // namespace pw
