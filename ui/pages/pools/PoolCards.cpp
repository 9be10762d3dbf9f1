#include "pages/pools/PoolCards.h"

#include "itemmodels/RowModel.h"
#include "theme/Pill.h"
#include "theme/Shapes.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace pw {
namespace {

constexpr int poolChipLines = 2;

int poolLineHeight()
{
    return QFontMetrics(theme::font(theme::TextStyle::Body)).height() + theme::radius;
}

int poolChipHeight()
{
    return Pill::sizeFor({}).height() + theme::tight;
}

class PoolCardPainter : public QStyledItemDelegate {
public:
    explicit PoolCardPainter(PoolCards *view) : QStyledItemDelegate(view), m_view(view) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        using enum theme::TextStyle;
        const PoolFace &face = m_view->faceAt(index.row());
        const QRect card = option.rect.adjusted(0, 0, -theme::margin, -theme::margin);
        theme::paintCard(*painter, card);
        if (index == m_view->currentIndex()) {
            for (int inset = 0; inset < (m_view->hasFocus() ? 2 : 1); ++inset)
                theme::paintBox(*painter, card - (QMargins() + inset), {}, theme::fill(theme::Role::Accent),
                                theme::cardRadius - inset);
        }
        painter->save();
        QRect line(card.left() + theme::wide, card.top() + theme::margin, card.width() - 2 * theme::wide,
                   poolLineHeight());
        const auto nextLine = [&] { return std::exchange(line, line.translated(0, line.height())); };
        const QSize kind = Pill::sizeFor(face.kind.text);
        Pill::paint(*painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignRight | Qt::AlignVCenter, kind, line),
                    face.kind.text, face.kind.role);
        write(*painter, nextLine().adjusted(0, 0, -kind.width() - theme::gap, 0), face.name, Heading,
              theme::Role::Text);
        write(*painter, nextLine(), face.machine, Small, theme::Role::Muted);
        paintBar(*painter, nextLine(), face.nodes, face);
        write(*painter, nextLine().translated(0, 2), face.caption.toUpper(), SmallStrong, theme::Role::Muted);
        for (const ResourceBars::Bar &bar : face.bars)
            paintBar(*painter, nextLine(), bar, face);
        paintChips(*painter, line.translated(0, theme::gap), face.chips);
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return m_view->gridSize();
    }

private:
    static void write(QPainter &painter, const QRect &place, const QString &text, theme::TextStyle style,
                      theme::Role role, Qt::Alignment side = Qt::AlignLeft)
    {
        painter.setFont(theme::font(style));
        painter.setPen(theme::color(role));
        painter.drawText(place, (side | Qt::AlignVCenter).toInt(),
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, place.width()));
    }

    static void paintBar(QPainter &painter, const QRect &line, const ResourceBars::Bar &bar, const PoolFace &face)
    {
        const QFontMetrics names(theme::font(theme::TextStyle::Body));
        const QFontMetrics figures(theme::font(theme::TextStyle::Small));
        int left = 0;
        int right = 0;
        for (const ResourceBars::Bar &each : face.bars + QList{face.nodes}) {
            left = std::max(left, names.horizontalAdvance(each.name) + theme::margin);
            right = std::max(right, figures.horizontalAdvance(each.figure) + theme::margin);
        }
        write(painter, line, bar.name, theme::TextStyle::Body, theme::Role::Text);
        write(painter, line, bar.figure, theme::TextStyle::Small, theme::Role::Muted, Qt::AlignRight);
        UsageBar::paint(painter,
                        {line.left() + left, line.center().y() - UsageBar::thickness / 2 + 1,
                         std::max(line.width() - left - right, 0), UsageBar::thickness},
                        bar.segments);
    }

    /// Those that find no room are counted in the last.
    static void paintChips(QPainter &painter, const QRect &room, const QList<PoolFace::Chip> &chips)
    {
        const int counter = Pill::sizeFor("+99").width() + theme::tight;
        QPoint next = room.topLeft();
        int line = 1;
        for (qsizetype index = 0; index < chips.size(); ++index) {
            const auto spare = [&] {
                return room.right() + 1 - next.x() - (line == poolChipLines && index + 1 < chips.size() ? counter : 0);
            };
            QSize size = Pill::sizeFor(chips[index].text);
            if (next.x() > room.left() && size.width() > spare()) {
                if (line++ == poolChipLines) {
                    const QString rest = QStringLiteral("+%1").arg(chips.size() - index);
                    Pill::paint(painter, {next, Pill::sizeFor(rest)}, rest, theme::Role::Muted);
                    return;
                }
                next = {room.left(), next.y() + poolChipHeight()};
            }
            size.setWidth(std::min(size.width(), spare()));
            Pill::paint(painter, {next, size}, chips[index].text, chips[index].role);
            next.rx() += size.width() + theme::tight;
        }
    }

    PoolCards *m_view;
};

} // namespace

PoolCards::PoolCards() : m_rows(new RowModel({QString()}, this))
{
    setObjectName("pools");
    setAccessibleName(tr("Node pools"));
    setModel(m_rows);
    setItemDelegate(new PoolCardPainter(this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setFrameShape(NoFrame);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
}

void PoolCards::setFaces(std::vector<PoolFace> faces)
{
    std::vector<TableRow> rows;
    rows.reserve(faces.size());
    for (const PoolFace &face : faces)
        rows.push_back({.key = face.name, .cells = {TableCell(face.name).withToolTip(face.text())}});
    const bool hasNew = faces.size() == m_faces.size() + 1;
    m_faces = std::move(faces);
    m_rows->setRows(std::move(rows));
    if (hasNew || !currentIndex().isValid())
        setCurrentIndex(m_rows->index(hasNew ? m_rows->rowCount() - 1 : 0, 0));
    fitGrid();
    viewport()->update();
}

void PoolCards::resizeEvent(QResizeEvent *event)
{
    fitGrid();
    QListView::resizeEvent(event);
}

void PoolCards::fitGrid()
{
    constexpr int linesAboveBars = 4;
    qsizetype bars = 0;
    qsizetype chips = 0;
    for (const PoolFace &face : m_faces) {
        bars = std::max(bars, face.bars.size());
        chips = std::max(chips, face.chips.size());
    }
    // The view leaves room for a scroll bar whether it has one or not.
    const int room = width() - verticalScrollBar()->sizeHint().width() - 2;
    const int across =
        std::clamp(room / (17 * fontMetrics().height()), 1, std::max(static_cast<int>(m_faces.size()), 2));
    const int height = static_cast<int>((linesAboveBars + bars) * poolLineHeight()
                                        + std::min<qsizetype>(chips, poolChipLines) * poolChipHeight());
    if (const QSize grid(room / across, height + 3 * theme::margin + theme::gap); grid != gridSize())
        setGridSize(grid);
}

} // namespace pw
