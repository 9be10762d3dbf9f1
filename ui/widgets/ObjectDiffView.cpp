#include "widgets/ObjectDiffView.h"

#include "theme/Theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace pw {
namespace {

/// Colours a line as the editor does, and wraps it below its own indentation, so that nothing is cut off.
class ObjectLinePainter : public QStyledItemDelegate {
public:
    explicit ObjectLinePainter(ObjectDiffView *view) : QStyledItemDelegate(view), m_view(view) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Line *line = m_view->lineAt(index);
        if (line == nullptr)
            return;
        painter->save();
        const QRect place = option.rect.adjusted(gutter, padding, -theme::gap, -padding);
        if (line->kind == Line::Kind::Fold) {
            painter->fillRect(option.rect, theme::color(theme::Ground::Hover));
            paintFold(*painter, place, line->text);
        } else {
            if (line->kind != Line::Kind::Same)
                paintChange(*painter, option.rect, *line, m_view->isHighlighted(index));
            paintYaml(*painter, place, *line, wrapped(index));
        }
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect.adjusted(0, 0, 3 - option.rect.width(), 0), theme::fill(theme::Role::Accent));
        painter->restore();
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const override
    {
        return {0, static_cast<int>(wrapped(index).size()) * qCeil(m_metrics.height()) + 2 * padding};
    }

private:
    using Line = ObjectDiffModel::Line;
    static constexpr int gutter = theme::section + theme::tight;
    static constexpr int padding = 3;

    [[nodiscard]] double widthOf(qsizetype characters) const
    {
        return static_cast<double>(characters) * m_metrics.horizontalAdvance(u'x');
    }

    void paintFold(QPainter &painter, const QRect &place, const QString &text) const
    {
        const QRect room = place.adjusted(qRound(widthOf(text.size() - text.trimmed().size())), 0, 0, 0);
        painter.setFont(m_noteFont);
        painter.setPen(theme::color(theme::Role::Muted));
        painter.drawText(room, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text.trimmed(), Qt::ElideRight, room.width()));
    }

    void paintChange(QPainter &painter, const QRect &cell, const Line &line, bool isHighlighted) const
    {
        using enum theme::Role;
        const bool isAdded = line.kind == Line::Kind::Added;
        const theme::Role role = !isAdded ? Removed : line.note.isAlert ? Warning : Added;
        const QRect first(cell.left(), cell.top() + padding, cell.width() - theme::gap, qCeil(m_metrics.height()));
        painter.fillRect(cell, theme::tint(isHighlighted ? Accent : role));
        painter.setFont(m_font);
        painter.setPen(theme::color(role));
        painter.drawText(first.adjusted(theme::margin, 0, 0, 0), Qt::AlignVCenter, isAdded ? "+" : "−");
        painter.setFont(m_noteFont);
        painter.setPen(theme::color(line.note.isAlert ? Warning : Muted));
        painter.drawText(first, Qt::AlignRight | Qt::AlignVCenter, line.note.text);
    }

    void paintYaml(QPainter &painter, const QRect &place, const Line &line, const QStringList &pieces) const
    {
        static const QRegularExpression opening("^ *(?:- )*");
        static const QRegularExpression literal(R"(^ *(?:true|false|null|-?\d+(?:\.\d+)?)$)");
        const qsizetype start = opening.match(line.text).capturedLength();
        const QString key =
            line.path.isEmpty() || line.path.last().isIndex() ? QString() : keyText(line.path.last().key()) + u':';
        const qsizetype end = start + (QStringView(line.text).mid(start).startsWith(key) ? key.size() : 0);
        painter.setFont(m_font);
        double baseline = place.top() + m_metrics.ascent();
        const auto write = [&](qsizetype column, const QString &text, theme::Role role) {
            painter.setPen(theme::color(role));
            painter.drawText(QPointF(place.left() + widthOf(column), baseline), text);
        };
        const theme::Role ofValue = line.text.mid(end).contains(literal) ? theme::Role::Added : theme::Role::Text;
        write(0, pieces.first().left(start), theme::Role::Muted);
        write(start, pieces.first().mid(start, end - start), theme::Role::Accent);
        write(end, pieces.first().mid(end), ofValue);
        for (const QString &piece : pieces.mid(1)) {
            baseline += qCeil(m_metrics.height());
            write(0, piece, ofValue);
        }
    }

    [[nodiscard]] QStringList wrapped(const QModelIndex &index) const
    {
        constexpr qsizetype narrowest = 16;
        const Line *line = m_view->lineAt(index);
        if (line == nullptr || line->kind == Line::Kind::Fold)
            return {QString()};
        const int note =
            line->note.text.isEmpty() ? 0 : QFontMetrics(m_noteFont).horizontalAdvance(line->note.text) + theme::gap;
        const double room = m_view->columnWidth(index.column()) - gutter - theme::gap - note;
        const qsizetype width = std::max(static_cast<qsizetype>(room / widthOf(1)), narrowest);
        QString rest = line->text;
        const qsizetype start = std::ranges::find_if(rest, [](QChar c) { return c != u' '; }) - rest.begin();
        const qsizetype indent = std::min(start + 2, width / 2);
        QStringList lines;
        while (rest.size() > width) {
            const qsizetype space = rest.lastIndexOf(u' ', width);
            const qsizetype cut = space > std::max(start, indent) + 2 ? space : width;
            lines << rest.left(cut);
            rest = QString(indent, u' ') + rest.mid(cut).trimmed();
        }
        return lines << rest;
    }

    ObjectDiffView *m_view;
    QFont m_font = theme::fixedFont();
    QFontMetricsF m_metrics{m_font};
    QFont m_noteFont = theme::font(theme::TextStyle::Small);
};

} // namespace

ObjectDiffView::ObjectDiffView() : m_model(new ObjectDiffModel(this))
{
    setObjectName("objectDiff");
    setAccessibleName(tr("Before and after"));
    setModel(m_model);
    setItemDelegate(new ObjectLinePainter(this));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setVerticalScrollMode(ScrollPerPixel);
    // Lines wrap by the width, which a scroll bar that comes and goes would change.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setHighlightSections(false);
    connect(this, &QTableView::clicked, this, &ObjectDiffView::choose);
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &ObjectDiffView::fitRows);
    refill();
}

void ObjectDiffView::setObjects(const Value &before, const Value &after, ObjectDiffModel::NoteOf noteOf)
{
    if (before != m_before || after != m_after)
        m_form.unfolded.clear();
    m_before = before;
    m_after = after;
    m_noteOf = std::move(noteOf);
    refill();
}

void ObjectDiffView::setSideBySide(bool isSideBySide)
{
    m_form.isSideBySide = isSideBySide;
    refill();
}

void ObjectDiffView::setOnlyChanges(bool onlyChanges)
{
    m_form.onlyChanges = onlyChanges;
    m_form.unfolded.clear();
    refill();
}

void ObjectDiffView::highlight(std::vector<Path> places)
{
    m_highlights = std::move(places);
    viewport()->update();
}

void ObjectDiffView::scrollToHighlight()
{
    // Upwards, so that the first is in view if not all can be.
    for (int row = m_model->rowCount({}) - 1; row >= 0; --row) {
        if (isHighlighted(m_model->index(row, 1)))
            scrollTo(m_model->index(row, 1));
    }
}

bool ObjectDiffView::isHighlighted(const QModelIndex &index) const
{
    const ObjectDiffModel::Line *line = lineAt(index);
    return line != nullptr && line->kind == ObjectDiffModel::Line::Kind::Added
           && std::ranges::any_of(m_highlights, [&](const Path &place) { return line->path.startsWith(place); });
}

void ObjectDiffView::refill()
{
    const int scrolled = verticalScrollBar()->value();
    m_model->compare(m_before, m_after, m_form, m_noteOf);
    setColumnHidden(0, !m_form.isSideBySide);
    horizontalHeader()->setVisible(m_form.isSideBySide);
    updateGeometries();
    fitRows();
    updateGeometries();
    verticalScrollBar()->setValue(scrolled);
}

void ObjectDiffView::choose(const QModelIndex &index)
{
    using enum ObjectDiffModel::Line::Kind;
    const ObjectDiffModel::Line *line = lineAt(index);
    line = line != nullptr ? line : lineAt(index.siblingAtColumn(1 - index.column()));
    if (line == nullptr || line->kind == Same)
        return;
    if (line->kind != Fold) {
        emit changeChosen(Path(line->path), line->kind == Added);
        return;
    }
    const int row = index.row();
    m_form.unfolded << line->fold;
    refill();
    setCurrentIndex(m_model->index(row, 1));
}

/// resizeRowsToContents() would leave room for the hidden header's numbers.
void ObjectDiffView::fitRows()
{
    for (int row = 0; row < m_model->rowCount({}); ++row) {
        setRowHeight(row, std::max(itemDelegate()->sizeHint({}, m_model->index(row, 0)).height(),
                                   itemDelegate()->sizeHint({}, m_model->index(row, 1)).height()));
    }
}

void ObjectDiffView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose(currentIndex());
    else
        QTableView::keyPressEvent(event);
}

} // namespace pw
