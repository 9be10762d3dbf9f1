#include "shell/Sidebar.h"

#include "theme/Pill.h"
#include "theme/Shapes.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace pw {
namespace {

enum SidebarData { PageName = Qt::UserRole, GroupTitle, ProblemCount, HasErrors };

class SidebarPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const int title =
            QFontMetrics(theme::font(theme::TextStyle::Strong)).horizontalAdvance(index.data().toString());
        return {textLeft + title + Pill::sizeFor("9").width() + theme::section,
                rowHeight(option) * (index.data(GroupTitle).toString().isEmpty() ? 1 : 2)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QRect whole = option.rect.adjusted(theme::gap, 0, -theme::gap, -1);
        const QRect row = whole.adjusted(0, option.rect.height() - rowHeight(option) + 1, 0, 0);
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        const theme::Role role = isCurrent ? theme::Role::Accent : theme::Role::Text;
        painter->save();
        painter->setFont(theme::font(theme::TextStyle::SmallStrong));
        painter->setPen(theme::color(theme::Role::Muted));
        painter->drawText(whole.adjusted(theme::margin, 0, 0, -row.height() - theme::tight), Qt::AlignBottom,
                          index.data(GroupTitle).toString().toUpper());
        const bool showsFocus = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        if (isCurrent || option.state.testFlag(QStyle::State_MouseOver))
            theme::paintBox(*painter, row, isCurrent ? theme::tint(role) : theme::color(theme::Ground::Hover),
                            showsFocus ? theme::fill(role) : QColor(), theme::radius);
        theme::icon(index.data(PageName).toString().toLower(), isCurrent ? role : theme::Role::Muted)
            .paint(painter, {row.left() + theme::margin, row.center().y() - theme::gap + 1, theme::wide, theme::wide});
        painter->setFont(theme::font(isCurrent ? theme::TextStyle::Strong : theme::TextStyle::Body));
        painter->setPen(theme::color(role));
        painter->drawText(row.adjusted(textLeft, 0, 0, 0), Qt::AlignVCenter, index.data().toString());
        if (const int count = index.data(ProblemCount).toInt(); count > 0) {
            const QString text = count > mostCounted ? QStringLiteral("%1+").arg(mostCounted) : QString::number(count);
            Pill::paint(*painter,
                        QStyle::alignedRect(Qt::LeftToRight, Qt::AlignRight | Qt::AlignVCenter, Pill::sizeFor(text),
                                            row.adjusted(0, 0, -theme::tight, 0)),
                        text, index.data(HasErrors).toBool() ? theme::Role::Error : theme::Role::Warning);
        }
        painter->restore();
    }

private:
    static constexpr int textLeft = theme::margin + theme::wide + theme::gap;
    static constexpr int mostCounted = 99;

    static int rowHeight(const QStyleOptionViewItem &option) { return option.fontMetrics.height() + theme::wide; }
};

} // namespace

Sidebar::Sidebar(Document &document, const std::vector<PageEntry> &pages) : m_document(document)
{
    setObjectName("sidebar");
    setAccessibleName(tr("Pages"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new SidebarPainter(this));
    setViewportMargins(0, theme::gap, 0, 0);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    viewport()->setAttribute(Qt::WA_Hover);
    for (const PageEntry &page : pages) {
        auto *entry = new QListWidgetItem(page.title, this);
        entry->setData(PageName, page.name);
        entry->setData(GroupTitle, page.group);
    }
    setFixedWidth(sizeHintForColumn(0));
    connect(&document, &Document::findingsChanged, this, &Sidebar::countProblems);
    countProblems();
}

void Sidebar::countProblems()
{
    QHash<QString, int> counts;
    QSet<QString> withErrors;
    for (const Finding &finding : m_document.findings()) {
        if (finding.severity == Severity::Info)
            continue;
        const QString page = pageOf(finding, m_document.latest()->values(), m_document.project());
        ++counts[page];
        if (finding.severity == Severity::Error)
            withErrors << page;
    }
    for (int index = 0; index < count(); ++index) {
        QListWidgetItem *entry = item(index);
        const QString page = entry->data(PageName).toString();
        const int problems = counts.value(page);
        entry->setData(ProblemCount, problems);
        entry->setData(HasErrors, withErrors.contains(page));
        entry->setData(Qt::AccessibleDescriptionRole,
                       problems > 0 ? tr("%n problem(s)", nullptr, problems) : QString());
    }
}

} // namespace pw
