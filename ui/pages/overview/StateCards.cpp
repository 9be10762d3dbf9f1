#include "pages/overview/StateCards.h"

#include "operations/helm/Drift.h"
#include "operations/live/ClusterState.h"
#include "operations/live/LiveCost.h"
#include "scheduling/cost/PoolCost.h"
#include "widgets/LiveStatus.h"
#include "widgets/Parts.h"

namespace pw {

StateCards::StateCards(Document &document, LiveSession &live, const FitFollower &fits)
    : m_document(document), m_live(live), m_fits(fits)
{
    setLayout(parts::row({}));
    layout()->setSpacing(theme::margin);
    m_operator = addCard("operatorCard", tr("Operator"), "pageLive");
    m_undeployed = addCard("undeployedCard", tr("Not deployed"), "pageDeploy");
    m_types = addCard("typesCard", tr("Instance types"), "pageTypes");
    m_pools = addCard("poolsCard", tr("Node pools"), "pagePools");
    m_cost = new StatCard("costCard", tr("An hour"));
    layout()->addWidget(m_cost);
    connect(m_cost, &StatCard::clicked, this, &StateCards::costRequested);
}

StatCard *StateCards::addCard(const QString &name, const QString &caption, const QString &command)
{
    auto *card = new StatCard(name, caption);
    layout()->addWidget(card);
    connect(card, &StatCard::clicked, this, [this, command] { emit commandRequested(command); });
    return card;
}

void StateCards::refresh()
{
    showOperator();
    showUndeployed();
    showTypes();
    showPools();
    showCost();
}

void StateCards::showOperator()
{
    const LiveStatus status = LiveStatus::of(m_live);
    m_operator->display(status.word, status.note, status.role);
}

void StateCards::showUndeployed()
{
    const ClusterStatePtr state = m_live.snapshot();
    const std::shared_ptr<const Installation> release = state ? state->operatorState.installation : nullptr;
    if (!release) {
        m_comparing.cancel();
        m_compared = {};
        const bool isAbsent = state && state->operatorState.health == OperatorState::Health::NotInstalled;
        m_undeployed->display(isAbsent ? tr("Everything") : tr("Unknown"),
                              isAbsent ? tr("The cluster has no release") : tr("Not read yet"),
                              isAbsent ? theme::Role::Accent : theme::Role::Muted);
        return;
    }
    if (const decltype(m_compared) now(release, m_document.analysis()); std::exchange(m_compared, now) == now)
        return;
    m_comparing.start([this, state, release, analysis = m_document.analysis()](const std::stop_token &) {
        const QString diff = u'\n' + valuesDrift(*release, analysis->input(), state->operatorState.redactor);
        return [this, lines = static_cast<int>(std::max(diff.count("\n+"), diff.count("\n-")))] {
            m_undeployed->display(lines == 0 ? tr("Nothing") : tr("%n line(s)", nullptr, lines),
                                  lines == 0 ? tr("The cluster has these values") : tr("Plan to see their effect"),
                                  lines == 0 ? theme::Role::Added : theme::Role::Accent);
        };
    });
}

void StateCards::showTypes()
{
    const std::vector<InstanceType> &types = m_document.analysis()->instanceTypes();
    QStringList missing;
    int judged = 0;
    int doubtful = 0;
    int unknown = 0;
    for (const InstanceType &type : types) {
        const TypeFit *fit = m_fits.of(type.name);
        judged += fit != nullptr ? 1 : 0;
        if (fit != nullptr && fit->fit.isUnknown)
            ++unknown;
        else if (fit != nullptr && !fit->fit.fits())
            missing << type.name;
        else if (fit != nullptr && !fit->fit.isCertain)
            ++doubtful;
    }
    if (judged == 0) {
        m_types->display(QString::number(types.size()), tr("Their fit is unknown"));
        return;
    }
    const QString figure = tr("%1 of %2 fit").arg(judged - unknown - missing.size()).arg(types.size());
    if (!missing.isEmpty())
        m_types->display(figure, tr("Not %1").arg(missing.mid(0, 3).join(", ")), theme::Role::Error);
    else if (unknown > 0)
        m_types->display(figure, tr("For %1 it is unknown").arg(unknown), theme::Role::Warning);
    else if (doubtful > 0)
        m_types->display(figure, tr("%n of them not for certain", nullptr, doubtful), theme::Role::Warning);
    else
        m_types->display(figure, tr("Each has a pool"), theme::Role::Added);
}

void StateCards::showPools()
{
    const NodePools &pools = m_document.environment().pools;
    int least = 0;
    int most = 0;
    for (const NodePool &pool : pools) {
        least += pool.autoscales ? pool.minCount : pool.count;
        most += pool.autoscales ? pool.maxCount : pool.count;
    }
    if (pools.empty())
        m_pools->display(tr("None"), tr("Describe or import them"), theme::Role::Muted);
    else if (std::ranges::any_of(pools, [](const NodePool &pool) { return pool.autoscales && !pool.hasMaximum(); }))
        m_pools->display(tr("%n pool(s)", nullptr, static_cast<int>(pools.size())),
                         tr("%n node(s) or more", nullptr, least));
    else
        m_pools->display(tr("%n pool(s)", nullptr, static_cast<int>(pools.size())),
                         least == most ? tr("%n node(s)", nullptr, most) : tr("%1 to %2 nodes").arg(least).arg(most));
}

void StateCards::showCost()
{
    const Environment &environment = m_document.environment();
    const Prices prices = environment.prices(m_document.analysis()->values());
    const ClusterStatePtr state = m_live.state() == LiveSession::State::Current ? m_live.snapshot() : nullptr;
    m_pricing.start(
        [this, state, prices, own = environment.pricing.own, pools = environment.pools](const std::stop_token &) {
            const bool isLive = state && state->seesNodes;
            const LiveCost live = isLive ? LiveCost::of(state->capacity, prices, own) : LiveCost();
            const PoolCost described =
                isLive || pools.empty() ? PoolCost() : PoolCost::sumOf(PoolCost::allOf(withPrices(pools, prices)));
            const Usd now = isLive ? live.all : described.now;
            QString note = isLive ? tr("The nodes that run") : tr("At most: %1").arg(described.mostText());
            if (!isLive && (pools.empty() || !prices.hasAny()))
                note = pools.empty() ? tr("No pools are known") : tr("No prices are known");
            return [this, now, note, caption = isLive ? live.caption : prices.caption()] {
                m_cost->display(now ? usdText(now) : tr("Unknown"), note, now ? theme::Role::Text : theme::Role::Muted);
                m_cost->setToolTip(parts::toolTip(caption));
            };
        });
}

} // namespace pw
