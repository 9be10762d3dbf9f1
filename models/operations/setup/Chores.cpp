#include "operations/setup/Chores.h"

#include "base/Tr.h"
#include "operations/azure/BucketCors.h"
#include "operations/azure/Cors.h"
#include "operations/azure/Deployment.h"
#include "operations/azure/Directory.h"
#include "operations/azure/ExtensionRelease.h"
#include "operations/azure/GatewaySetup.h"
#include "operations/azure/Resources.h"
#include "operations/helm/Apply.h"
#include "operations/helm/LoadBalancerAddress.h"
#include "operations/helm/OperatorHealth.h"
#include "operations/setup/SetupStore.h"
#include "yaml/YamlWriter.h"

#include <QUrl>

namespace pw {
namespace {

QString choreName(Chore chore)
{
    return QStringList{"resource", "cors", "gateway", "loadBalancer", "operator", "ready"}[static_cast<int>(chore)];
}

QString basisOf(Chore chore, const Setup &setup, const Environment &input)
{
    const Value cluster = input.target.context;
    switch (chore) {
    case Chore::Resource:
        return digestOf(List{deploymentParameters(setup.resource), setup.resource.id});
    case Chore::Cors:
        return digestOf(setup.resource.bucket);
    case Chore::Gateway:
        return digestOf(List{cluster, gatewayManifests(setup.gateway()), setup.address});
    case Chore::LoadBalancer:
        return digestOf(List{cluster, setup.group, setup.isInternal, setup.address});
    default:
        return digestOf(List{input.target.toValue(), input.values.chart.value_or(ChartVersion()).text(),
                             Values::read(withoutSecrets(input).values).user});
    }
}

int deployedRevisionOf(const Installation &installation)
{
    return installation.deployed().status == u"deployed" ? installation.deployed().revision : 0;
}

/// The two halves of each chore: what it would do, and doing it.
class ChoreWork {
public:
    ChoreWork(Worksite site, const Task &task)
        : m_site(std::move(site)), m_setup(m_site.setup), m_analysis(m_site.input.values),
          m_task(task.hiding(m_analysis.redactor()))
    {}

    [[nodiscard]] Result<QString> describe(Chore chore, int &revision) const
    {
        switch (chore) {
        case Chore::Resource:
            return withCloud([this](const ArmClient &arm, const CloudResource &resource) {
                       return planResource(arm, resource, m_task);
                   })
                .and_then([](const ResourcePlan &plan) -> Result<QString> {
                    if (plan.action == ResourcePlan::Action::Recreate)
                        return failure(plan.immutableError());
                    return plan.summary() + u'\n' + plan.details();
                });
        case Chore::Cors: {
            // The rest can be reviewed without the provider's program.
            const Result<CorsPlan> plan = planCors(m_setup.resource, m_task);
            return plan ? plan->summary() + u'\n' + plan->diff() : Tr::tr("warning: %1").arg(plan.error().sentence());
        }
        case Chore::Gateway:
            return inspectGateway(*m_site.kube, m_setup.gateway(), m_task).map([](const GatewayState &state) {
                return state.summary() + u'\n' + state.diff;
            });
        case Chore::LoadBalancer:
            return toYaml(probe().ingress());
        case Chore::Operator:
            if (m_setup.usesExtension())
                return extensionPlan().map([this](const ExtensionPlan &plan) {
                    return mismatchWarning(plan.cluster) + plan.summary() + u'\n' + plan.details();
                });
            return helmPlan().and_then([&](const Plan &plan) {
                revision = deployedRevisionOf(plan.before);
                return plan.checkPassed().map([&] { return plan.text(); });
            });
        default:
            return QString();
        }
    }

    Result<void> run(Chore chore, Setup &learnt) const
    {
        const auto keepAddress = [&](const QString &address) { learnt.address = address; };
        switch (chore) {
        case Chore::Resource:
            return withCloud([this](const ArmClient &arm, const CloudResource &resource) {
                       return createResource(arm, resource, m_task);
                   })
                .map([&](const CloudResource &created) {
                    learnt.resource.id = created.id;
                    learnt.resource.cloudId = created.cloudId;
                });
        case Chore::Cors:
            return planCors(m_setup.resource, m_task).and_then([this](const CorsPlan &plan) {
                return plan.hasChanges() ? applyCors(plan, m_task) : Result<void>();
            });
        case Chore::Gateway:
            return installGateway(*m_site.kube, m_setup.gateway(), m_task).map(keepAddress);
        case Chore::LoadBalancer:
            return probe().findHostname(*m_site.kube, ApplyOptions().timeout, m_task).map(keepAddress);
        case Chore::Operator:
            return m_setup.usesExtension() ? deployExtension() : deployRelease(learnt);
        default:
            return waitForOperator(*m_site.kube, m_site.input.target, ApplyOptions().timeout, m_task);
        }
    }

private:
    template<class Work>
    std::invoke_result_t<Work, ArmClient, CloudResource> withCloud(Work work) const
    {
        CloudResource wanted = m_setup.resource;
        wanted.id.clear();
        return m_site.arm.and_then([&](const ArmClient &arm) {
            return withCloudId(arm, wanted, m_task).and_then([&](const CloudResource &resource) {
                return work(arm, resource);
            });
        });
    }

    [[nodiscard]] LoadBalancerProbe probe() const
    {
        return LoadBalancerProbe::of(m_analysis, m_site.input.target.kubernetesNamespace);
    }

    [[nodiscard]] Result<ExtensionPlan> extensionPlan() const
    {
        return m_site.arm.and_then([this](const ArmClient &arm) {
            return ArmId::parse(m_setup.resource.aksCluster, ArmId::clusterType).and_then([&](const ArmId &cluster) {
                return planExtension(arm, cluster, m_site.input, {}, m_task);
            });
        });
    }

    /// The gateway goes to the context and the extension to the AKS cluster, so the two must be one.
    [[nodiscard]] QString mismatchWarning(const ArmId &cluster) const
    {
        const Value held = m_site.arm->get(armPath(cluster.path(), ArmId::apiVersionOf(cluster.type)), m_task)
                               .value_or(Value())["properties"];
        const QString host = QUrl(m_site.kube->context().server).host();
        const QStringList hosts{held["fqdn"].string(), held["privateFQDN"].string()};
        if (hosts.join(QString()).isEmpty() || hosts.contains(host, Qt::CaseInsensitive))
            return {};
        return Tr::tr("warning: %1")
                   .arg(Tr::tr("The context “%1” does not point at the AKS cluster %2. Check that they are the same "
                               "cluster.")
                            .arg(m_site.kube->context().name, cluster.name))
               + u'\n';
    }

    [[nodiscard]] Result<Plan> helmPlan() const { return planDeploy(*m_site.kube, m_site.input, {}, m_task); }

    [[nodiscard]] Result<void> deployExtension() const
    {
        return extensionPlan().and_then([this](const ExtensionPlan &plan) {
            return plan.hasChanges ? applyExtension(*m_site.arm, plan, m_task).map([](const Extension &) {})
                                   : Result<void>();
        });
    }

    [[nodiscard]] Result<void> deployRelease(Setup &learnt) const
    {
        return helmPlan()
            .and_then([this](const Plan &plan) -> Result<int> {
                // The reviewed plan had stand-ins in it, so it is made again; it must start from the same release.
                if (!plan.changesNothing && deployedRevisionOf(plan.before) != m_setup.reviewedRevision)
                    return failure("stale-plan", Tr::tr("The release has changed since the review."),
                                   Tr::tr("Go back, and review the plan again."));
                return applyPlan(*m_site.kube, plan, {.waits = false}, m_task);
            })
            .map([&](int revision) { learnt.reviewedRevision = revision; });
    }

    Worksite m_site;
    const Setup &m_setup;
    Analysis m_analysis;
    Task m_task;
};

} // namespace

std::vector<Chore> choresOf(const Setup &setup)
{
    const BucketKind bucket = bucketKindOf(setup.resource);
    std::vector<Chore> chores;
    if (setup.source == Setup::Source::Create)
        chores.push_back(Chore::Resource);
    if (setup.source != Setup::Source::Pasted && (bucket == BucketKind::S3 || bucket == BucketKind::Google))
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
    return QStringList{Tr::tr("Create the cloud resource"),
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

Result<Setup> runChore(Chore chore, const Worksite &site, const Task &task)
{
    if (!site.kube)
        return failure(site.kube.error());
    Setup learnt = site.setup;
    return ChoreWork(site, task).run(chore, learnt).map([&] {
        learnt.finished.insert(choreName(chore), basisOf(chore, learnt, site.input));
        return learnt;
    });
}

Result<SetupPlan> SetupPlan::make(const Worksite &site, const Task &task)
{
    const Setup setup = site.setup.anticipated();
    const Result<Environment> input =
        site.kube.and_then([&](const KubeClient &) { return setup.appliedTo(site.input); });
    if (!input)
        return failure(input.error());
    const ChoreWork work({setup, *input, site.kube, site.arm}, task);
    SetupPlan plan;
    for (int number = 1; const Chore chore : choresOf(setup)) {
        const Result<QString> text = work.describe(chore, plan.revision);
        if (!text)
            return failure(text.error());
        plan.text +=
            QStringLiteral("--- %1. %2\n%3\n\n").arg(QString::number(number++), titleOf(chore, setup), text->trimmed());
    }
    return plan;
}

} // namespace pw
