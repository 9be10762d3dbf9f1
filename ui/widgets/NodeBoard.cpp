#include "widgets/NodeBoard.h"

#include "theme/Shapes.h"
#include "widgets/Parts.h"

#include <QHelpEvent>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

#include <span>

namespace pw {
namespace {

constexpr int nodeBarThickness = 10;
constexpr QSize nodeTileSize(12, 18);
constexpr int nodeTileGap = 3;

int boardLineHeight()
{
    return QFontMetrics(theme::font(theme::TextStyle::Small)).height() + theme::tight;
}

Usage requestedOn(const NodeCard &node)
{
    Usage sum;
    for (const NodeCard::Load &load : node.loads)
        sum += load.requested;
    return sum;
}

std::vector<UsageAxis> axesOf(const NodeCard &node)
{
    std::vector<UsageAxis> axes = UsageAxis::all();
    if (node.allocatable.gpu.isZero())
        axes.pop_back();
    return axes;
}

QString freeGpuNote(const NodeCard &node)
{
    const auto free = static_cast<int>((node.allocatable.gpu - requestedOn(node).gpu).units());
    return free > 0 ? NodeBoard::tr("%n GPU(s) free", nullptr, free) : QString();
}

QString noteOn(const NodeCard &node)
{
    if (!node.note.isEmpty())
        return node.note;
    return node.isIdle ? NodeBoard::tr("Idle") : freeGpuNote(node);
}

theme::Role roleOn(const NodeCard &node)
{
    return node.isIdle && node.role == theme::Role::Muted ? theme::Role::Warning : node.role;
}

QString cardText(const NodeCard &node)
{
    const auto joined = [](QStringList parts, const char *between) {
        parts.removeAll(QString());
        return parts.join(between);
    };
    QStringList lines{joined({node.name, node.pool, node.zone}, " · "), noteOn(node)};
    for (const UsageAxis &axis : axesOf(node))
        lines << axis.title + ": " + axis.text(requestedOn(node), node.allocatable);
    return joined(lines << node.detail, "\n");
}

/// A pool's card is that of one large node, which has no pool and no zone.
NodeCard poolCardOf(std::span<const NodeCard> nodes)
{
    NodeCard pool{.name = nodes.front().pool};
    QMap<QString, Usage> loads;
    for (const NodeCard &node : nodes) {
        pool.allocatable += node.allocatable;
        for (const NodeCard::Load &load : node.loads)
            loads[load.owner] += load.requested;
    }
    for (const auto &[owner, requested] : loads.asKeyValueRange())
        pool.loads.push_back({owner, requested});
    QStringList notes{NodeBoard::tr("%n node(s)", nullptr, static_cast<int>(nodes.size()))};
    if (const auto idle = static_cast<int>(std::ranges::count(nodes, true, &NodeCard::isIdle)); idle > 0)
        notes << NodeBoard::tr("%n idle", nullptr, idle);
    if (const QString gpus = freeGpuNote(pool); !gpus.isEmpty())
        notes << gpus;
    pool.note = notes.join(" · ");
    return pool;
}

} // namespace

NodeBoard::NodeBoard()
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    verticalScrollBar()->setSingleStep(theme::section);
}

void NodeBoard::display(std::vector<NodeCard> nodes, const QHash<QString, int> &colors, bool byPool)
{
    m_nodes = std::move(nodes);
    m_colors = colors;
    m_pools.clear();
    for (auto first = m_nodes.begin(); byPool && first != m_nodes.end();) {
        const auto end =
            std::find_if(first, m_nodes.end(), [&](const NodeCard &node) { return node.pool != first->pool; });
        m_pools.push_back(poolCardOf({first, end}));
        first = end;
    }
    arrange();
}

void NodeBoard::setEmptyText(const QString &text)
{
    m_emptyText = text;
    viewport()->update();
}

void NodeBoard::setStale(bool isStale)
{
    m_isStale = isStale;
    viewport()->update();
}

void NodeBoard::rewind()
{
    m_current = 0;
    verticalScrollBar()->setValue(0);
}

QStringList NodeBoard::cardTexts() const
{
    QStringList texts;
    for (const Placed &card : m_cards)
        texts << cardText(*card.node).replace(u'\n', "; ");
    return texts;
}

int NodeBoard::cardHeight(const NodeCard &node) const
{
    return 2 * theme::gap + theme::tight + fontMetrics().height() + theme::tight
           + (node.allocatable.gpu.isZero() ? 2 : 3) * boardLineHeight();
}

void NodeBoard::arrange()
{
    m_captions.clear();
    m_cards.clear();
    m_tiles.clear();
    const int height = m_pools.empty() ? arrangeZones() : arrangePools();
    m_current = std::clamp(m_current, 0, std::max(static_cast<int>(m_cards.size()) - 1, 0));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(0, height - viewport()->height());
    viewport()->update();
}

int NodeBoard::arrangeZones()
{
    QMap<QString, std::vector<const NodeCard *>> zones;
    for (const NodeCard &node : m_nodes)
        zones[node.zone].push_back(&node);
    const int width = viewport()->width() + theme::margin;
    const int columns = std::max(width / (16 * fontMetrics().height()), 1);
    // Zones stand side by side if all of them can, and else one below the other.
    const int zonesAcross = zones.size() <= columns ? std::max(static_cast<int>(zones.size()), 1) : 1;
    const int across = columns / zonesAcross;
    const int step = width / (zonesAcross * across);
    const bool hasZones = zones.size() > 1 || !zones.contains({});

    int bottom = 0;
    for (int index = 0; const auto &[zone, nodes] : zones.asKeyValueRange()) {
        const int left = index++ % zonesAcross * across * step;
        int top = zonesAcross == 1 ? bottom : 0;
        if (hasZones) {
            m_captions.push_back({(zone.isEmpty() ? tr("No zone") : zone) + " · "
                                      + tr("%n node(s)", nullptr, static_cast<int>(nodes.size())),
                                  {left, top, across * step - theme::margin, boardLineHeight()}});
            top += boardLineHeight() + theme::tight;
        }
        int rowHeight = 0;
        for (int place = 0; const NodeCard *node : nodes) {
            const int column = place++ % across;
            if (column == 0)
                top += std::exchange(rowHeight, 0);
            m_cards.push_back({node, {left + column * step, top, step - theme::margin, cardHeight(*node)}});
            rowHeight = std::max(rowHeight, cardHeight(*node) + theme::gap);
        }
        bottom = std::max(bottom, top + rowHeight);
    }
    return bottom - theme::gap;
}

int NodeBoard::arrangePools()
{
    const int width = viewport()->width() + theme::margin;
    const int across = std::clamp(width / (20 * fontMetrics().height()), 1, static_cast<int>(m_pools.size()));
    const int step = width / across;
    std::vector<int> tops(static_cast<size_t>(across), 0);
    // Round the columns, not into the shortest, so that a pool stays in its place as nodes come and go.
    for (int index = 0; const NodeCard &pool : m_pools) {
        const int column = index++ % across;
        int &top = tops[static_cast<size_t>(column)];
        QRect card(column * step, top, step - theme::margin, cardHeight(pool));
        const QRect area(card.left() + theme::margin, card.bottom() - theme::tight, card.width() - 2 * theme::margin,
                         0);
        card.setBottom(arrangeTiles(pool.name, area) + theme::gap);
        m_cards.push_back({&pool, card});
        top = card.bottom() + 1 + theme::margin;
    }
    return std::ranges::max(tops) - theme::margin;
}

int NodeBoard::arrangeTiles(const QString &pool, const QRect &area)
{
    QMap<QString, std::vector<const NodeCard *>> zones;
    for (auto node = std::ranges::lower_bound(m_nodes, pool, {}, &NodeCard::pool);
         node != m_nodes.end() && node->pool == pool; ++node)
        zones[node->zone].push_back(&*node);
    const QFontMetrics metrics(theme::font(theme::TextStyle::Small));
    int indent = 0;
    for (const QString &zone : zones.keys())
        indent = std::max(indent, zone.isEmpty() ? 0 : metrics.horizontalAdvance(zone) + theme::gap);
    indent = std::min(indent, area.width() / 2);
    const QSize step = nodeTileSize + QSize(nodeTileGap, nodeTileGap);
    const int across = std::max((area.width() - indent + nodeTileGap) / step.width(), 1);

    int top = area.top();
    for (const auto &[zone, nodes] : zones.asKeyValueRange()) {
        m_captions.push_back({zone, {area.left(), top, indent, nodeTileSize.height()}});
        for (int place = 0; const NodeCard *node : nodes) {
            const QPoint corner(area.left() + indent + place % across * step.width(),
                                top + place / across * step.height());
            m_tiles.push_back({node, {corner, nodeTileSize}});
            ++place;
        }
        top = m_tiles.back().place.top() + step.height();
    }
    return top;
}

BarSegments NodeBoard::segmentsOf(const NodeCard &node, const UsageAxis &axis) const
{
    BarSegments segments;
    for (const NodeCard::Load &load : node.loads) {
        const BarColor color =
            load.owner.isEmpty() ? BarColor(theme::Role::Muted) : BarColor(m_colors.value(load.owner, sharedColor));
        const double share = axis.share(load.requested, node.allocatable);
        // Slivers would be all slit and no colour.
        const bool joins = !segments.isEmpty() && segments.last().color == color
                           && (load.owner.isEmpty() || std::min(share, segments.last().share) < 0.04);
        if (joins)
            segments.last().share += share;
        else if (share > 0)
            segments << BarSegment{share, color, {}};
    }
    return segments;
}

void NodeBoard::paintNodeCard(QPainter &painter, const Placed &card) const
{
    const NodeCard &node = *card.node;
    const theme::Role role = roleOn(node);
    theme::paintCard(painter, card.place);
    if (role != theme::Role::Muted)
        theme::paintBox(painter, card.place, {}, theme::fill(role), theme::cardRadius);

    QRect line(card.place.left() + theme::margin, card.place.top() + theme::gap + 2,
               card.place.width() - 2 * theme::margin, fontMetrics().height());
    painter.setFont(theme::font(theme::TextStyle::Small));
    const QFontMetrics small = painter.fontMetrics();
    const QString said = noteOn(node);
    const QString note = small.elidedText(said.isEmpty() ? node.pool : said, Qt::ElideRight, line.width() * 2 / 3);
    painter.setPen(theme::color(role));
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, note);
    painter.setFont(theme::font(theme::TextStyle::Strong));
    painter.setPen(theme::color(theme::Role::Text));
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(node.name, Qt::ElideMiddle,
                                                      line.width() - small.horizontalAdvance(note) - theme::gap));

    const std::vector<UsageAxis> axes = axesOf(node);
    const Usage requested = requestedOn(node);
    int left = 0;
    int right = small.horizontalAdvance(tr("%1 of %2").arg("00.0", "000 GiB"));
    for (const UsageAxis &axis : axes) {
        left = std::max(left, small.horizontalAdvance(axis.title));
        right = std::max(right, small.horizontalAdvance(axis.text(node.allocatable, node.allocatable)));
    }
    painter.setFont(theme::font(theme::TextStyle::Small));
    painter.setPen(theme::color(theme::Role::Muted));
    line = {line.left(), line.bottom() + theme::tight, line.width(), boardLineHeight()};
    for (const UsageAxis &axis : axes) {
        painter.drawText(line, Qt::AlignVCenter, axis.title);
        painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, axis.text(requested, node.allocatable));
        UsageBar::paint(painter,
                        {line.left() + left + theme::gap, line.center().y() - nodeBarThickness / 2 + 1,
                         line.width() - left - right - 2 * theme::gap, nodeBarThickness},
                        segmentsOf(node, axis));
        line.translate(0, line.height());
    }
}

void NodeBoard::paintTile(QPainter &painter, const Placed &tile) const
{
    const NodeCard &node = *tile.node;
    const theme::Role role = roleOn(node);
    painter.fillRect(tile.place, role == theme::Role::Muted ? theme::color(theme::Ground::Track) : theme::tint(role));
    // It fills from the bottom, with the resource that the node is bought for.
    const UsageAxis axis{{}, node.allocatable.gpu.isZero() ? &Usage::cpu : &Usage::gpu};
    double used = 0;
    for (const BarSegment &segment : segmentsOf(node, axis)) {
        const int below = qRound(used * tile.place.height());
        used = std::min(used + segment.share, 1.0);
        painter.fillRect(tile.place.adjusted(0, tile.place.height() - qRound(used * tile.place.height()), 0, -below),
                         colorOf(segment.color));
    }
    if (role != theme::Role::Muted)
        theme::paintBox(painter, tile.place, {}, theme::fill(role), 1);
}

void NodeBoard::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    painter.setPen(theme::color(theme::Role::Muted));
    if (m_nodes.empty())
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
    painter.setOpacity(m_isStale ? 0.5 : 1);
    painter.translate(0, -verticalScrollBar()->value());
    const QRect inView = viewport()->rect().translated(0, verticalScrollBar()->value());
    for (const Placed &card : m_cards) {
        if (card.place.intersects(inView))
            paintNodeCard(painter, card);
    }
    for (const Placed &tile : m_tiles) {
        if (tile.place.intersects(inView))
            paintTile(painter, tile);
    }
    painter.setFont(theme::font(m_pools.empty() ? theme::TextStyle::SmallStrong : theme::TextStyle::Small));
    painter.setPen(theme::color(theme::Role::Muted));
    for (const auto &[text, place] : m_captions) {
        if (place.intersects(inView))
            painter.drawText(place, Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(text, Qt::ElideMiddle, place.width()));
    }
    if (hasFocus() && !m_cards.empty())
        theme::paintBox(painter, m_cards[static_cast<size_t>(m_current)].place, {}, theme::fill(theme::Role::Accent),
                        theme::cardRadius);
}

void NodeBoard::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

const NodeBoard::Placed *NodeBoard::placedAt(const QPoint &inViewport) const
{
    const QPoint point = inViewport + QPoint(0, verticalScrollBar()->value());
    for (const std::vector<Placed> *layer : {&m_tiles, &m_cards}) {
        const auto found = std::ranges::find_if(*layer, [&](const Placed &each) { return each.place.contains(point); });
        if (found != layer->end())
            return &*found;
    }
    return nullptr;
}

void NodeBoard::activate(const Placed &placed)
{
    // A copy, since the receiver may replace the nodes.
    const QString name = placed.node->name;
    if (std::ranges::any_of(m_pools, [&](const NodeCard &pool) { return &pool == placed.node; }))
        emit poolActivated(name);
    else
        emit nodeActivated(name);
}

void NodeBoard::mouseReleaseEvent(QMouseEvent *event)
{
    if (const Placed *placed = placedAt(event->pos()); placed != nullptr && event->button() == Qt::LeftButton)
        activate(*placed);
}

void NodeBoard::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool goesOn = key == Qt::Key_Down || key == Qt::Key_Right;
    if (!m_cards.empty() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        activate(m_cards[static_cast<size_t>(m_current)]);
    } else if (!m_cards.empty() && (goesOn || key == Qt::Key_Up || key == Qt::Key_Left)) {
        m_current = std::clamp(m_current + (goesOn ? 1 : -1), 0, static_cast<int>(m_cards.size()) - 1);
        const Placed &card = m_cards[static_cast<size_t>(m_current)];
        QScrollBar &bar = *verticalScrollBar();
        bar.setValue(std::min(std::max(bar.value(), card.place.bottom() + 1 - viewport()->height()), card.place.top()));
        setAccessibleDescription(cardText(*card.node));
        viewport()->update();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

bool NodeBoard::viewportEvent(QEvent *event)
{
    const auto *help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent *>(event) : nullptr;
    const Placed *placed = help != nullptr ? placedAt(help->pos()) : nullptr;
    if (placed == nullptr)
        return QAbstractScrollArea::viewportEvent(event);
    QToolTip::showText(help->globalPos(), parts::toolTip(cardText(*placed->node)), viewport(),
                       placed->place.translated(0, -verticalScrollBar()->value()));
    return true;
}

} // namespace pw
