#include "wizard/ClusterStep.h"

#include "cloud/Regions.h"
#include "operations/ClusterJobs.h"
#include "operations/ContextPicker.h"
#include "operations/setup/ClusterFacts.h"
#include "pages/pools/PoolListTab.h"

#include <QButtonGroup>

namespace pw {

ClusterStep::ClusterStep(SetupDraft &draft)
    : SetupStep(draft), m_connection(new QWidget),
      m_context(new ContextPicker(draft.sessions.cluster, draft.document.prompts())),
      m_jobs(new ClusterJobs("clusterJobs", draft.sessions.cluster)), m_region(new ChoiceField({}, true)),
      m_namespace(new TextField)
{
    QHBoxLayout *ways = parts::row({});
    m_ways = addChoices(ways, {"online", "offline"},
                        {tr("Connect to the cluster"), tr("Work offline, and describe its pools")},
                        [](Setup &setup, int id) { setup.isOffline = id == 1; });
    ways->addStretch(1);
    m_connection->setLayout(
        parts::row({m_context, parts::pushButton("examine", tr("Connect"), this, [this] { examine(); })}));
    m_jobs->disableWhileBusy(m_connection);
    Field *provider = bindProvider();
    provider->setAccessibleName(tr("Provider"));
    bind(
        "region", m_region, [](const Setup &setup) { return Value(setup.resource.region); },
        [](Setup &setup, const Value &value) { setup.resource.region = value.display(); })
        ->setAccessibleName(tr("Region"));

    m_namespace->setObjectName("namespace");
    m_namespace->setAccessibleName(tr("The operator's namespace"));
    connect(m_namespace, &Field::edited, this, [this](const Value &name) {
        this->draft().sessions.cluster.changeTarget(
            [&](Target &target) { target.kubernetesNamespace = name.display().trimmed(); }, "namespace");
        this->draft().change([](Setup &) {});
    });

    QVBoxLayout *layout = parts::column(this);
    layout->addLayout(ways);
    layout->addWidget(m_connection);
    layout->addWidget(m_jobs);
    layout->addWidget(parts::captioned({provider, m_region, m_namespace}));
    layout->addWidget(makePoolEditor(draft.document), 1);

    connect(m_context, &ContextPicker::picked, this, [this](const QString &name) {
        this->draft().sessions.cluster.chooseContext(name);
        examine();
    });
}

void ClusterStep::examine()
{
    m_jobs->start(
        tr("Connecting…"), TaskRunner::Effect::Reads,
        [](const KubeClient &kube, const Target &, const Task &task) { return ClusterFacts::examine(kube, task); },
        [this](const ClusterFacts &facts) {
            Environment input = document().environment();
            input.pools = withImportedPools(
                setup().examined.isEmpty() || setup().examined == facts.context.name ? input.pools : NodePools(),
                facts.pools);
            document().change(tr("Import node pools"), input);
            draft().change([&](Setup &setup) { facts.fillIn(setup); });
            m_jobs->report(facts.operators.isEmpty() ? Severity::Info : Severity::Warning, facts.summary());
        });
}

void ClusterStep::refresh()
{
    m_ways->button(setup().isOffline ? 1 : 0)->setChecked(true);
    m_connection->setVisible(!setup().isOffline);
    m_jobs->setVisible(!setup().isOffline);
    m_context->showContext(document().environment().target.context);
    if (std::exchange(m_shownProvider, setup().resource.provider) != setup().resource.provider)
        m_region->setChoices(knownRegions(setup().resource.knownProvider().value_or(Provider::Generic)));
    m_namespace->setValue(Value(environment().target.kubernetesNamespace).ifSet());
    showBoundFields();
}

} // namespace pw
