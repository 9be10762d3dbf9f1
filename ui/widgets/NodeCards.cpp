#include "widgets/NodeCards.h"

#include "widgets/NodeBoard.h"
#include "widgets/Parts.h"

namespace pw {
namespace {

/// More would not fit a few screens.
constexpr size_t mostNodeCards = 36;

} // namespace

NodeCards::NodeCards(const QString &name)
    : m_legend(new Legend), m_pools(parts::comboBox(name + "Pool")), m_board(new NodeBoard)
{
    setObjectName(name);
    m_board->setObjectName(name + "Board");
    m_board->setAccessibleName(tr("Nodes"));
    m_pools->setAccessibleName(tr("Pool"));
    m_pools->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QHBoxLayout *top = parts::row({m_legend, m_pools});
    top->setStretchFactor(m_legend, 1);
    top->setAlignment(m_legend, Qt::AlignVCenter);
    QVBoxLayout *layout = parts::column(this);
    layout->addLayout(top);
    layout->addWidget(m_board, 1);
    m_pools->hide();

    connect(m_pools, &QComboBox::activated, this, [this] { showPool(m_pools->currentData().toString()); });
    connect(m_board, &NodeBoard::poolActivated, this, &NodeCards::showPool);
    connect(m_board, &NodeBoard::nodeActivated, this, &NodeCards::nodeActivated);
}

void NodeCards::setNodes(std::vector<NodeCard> nodes)
{
    m_nodes = std::move(nodes);
    // Shorter first, so that node-9 comes before node-10.
    std::ranges::sort(m_nodes, {}, [](const NodeCard &node) {
        return std::tuple<const QString &, qsizetype, const QString &>(node.pool, node.name.size(), node.name);
    });
    for (NodeCard &node : m_nodes)
        std::ranges::stable_sort(node.loads, {}, &NodeCard::Load::owner);
    assignColors();
    listPools();
    fillBoard();
}

void NodeCards::setEmptyText(const QString &text)
{
    m_board->setEmptyText(text);
}

void NodeCards::setStale(bool isStale)
{
    m_board->setStale(isStale);
}

void NodeCards::showPool(const QString &pool)
{
    m_pools->setCurrentIndex(std::max(m_pools->findData(pool), 0));
    fillBoard();
    m_board->rewind();
}

QStringList NodeCards::cardTexts() const
{
    return m_board->cardTexts();
}

void NodeCards::assignColors()
{
    QMap<QString, Quantity> sizes;
    for (const NodeCard &node : m_nodes) {
        for (const NodeCard::Load &load : node.loads)
            sizes[load.owner] += load.requested.cpu;
    }
    const bool hasOthers = sizes.remove({}) > 0;
    m_colors.removeIf([&](const auto &entry) { return !sizes.contains(entry.key()); });
    QStringList owners = sizes.keys();
    std::ranges::stable_sort(owners, std::greater(), [&](const QString &owner) { return sizes.value(owner); });
    owners.removeIf([this](const QString &owner) { return m_colors.contains(owner); });

    BarSegments entries;
    for (int color = 0; color < NodeBoard::sharedColor; ++color) {
        if (m_colors.key(color).isEmpty() && !owners.isEmpty())
            m_colors.insert(owners.takeFirst(), color);
        if (const QString owner = m_colors.key(color); !owner.isEmpty())
            entries << BarSegment{0, color, owner};
    }
    if (!owners.isEmpty()) {
        const int more = static_cast<int>(owners.size());
        entries << BarSegment{0, NodeBoard::sharedColor, more == 1 ? owners.first() : tr("%n more", nullptr, more)};
    }
    if (hasOthers)
        entries << BarSegment{0, theme::Role::Muted, tr("Other pods")};
    m_legend->setEntries(entries);
}

void NodeCards::listPools()
{
    QStringList pools{QString()};
    for (const NodeCard &node : m_nodes) {
        if (node.pool != pools.last())
            pools << node.pool;
    }
    QStringList listed;
    for (int index = 0; index < m_pools->count(); ++index)
        listed << m_pools->itemData(index).toString();
    if (listed != pools) {
        const QString chosen = m_pools->currentData().toString();
        m_pools->clear();
        for (const QString &pool : pools)
            m_pools->addItem(pool.isEmpty() ? tr("All pools") : pool, pool);
        m_pools->setCurrentIndex(std::max(m_pools->findData(chosen), 0));
    }
    m_pools->setVisible(m_nodes.size() > mostNodeCards || m_pools->currentIndex() > 0);
}

void NodeCards::fillBoard()
{
    const QString pool = m_pools->currentData().toString();
    std::vector<NodeCard> shown;
    std::ranges::copy_if(m_nodes, std::back_inserter(shown),
                         [&](const NodeCard &node) { return pool.isEmpty() || node.pool == pool; });
    const bool byPool = pool.isEmpty() && shown.size() > mostNodeCards;
    m_board->display(std::move(shown), m_colors, byPool);
}

} // namespace pw
