#include "operations/ProposalPanel.h"

#include "operations/Proposal.h"
#include "widgets/CodeView.h"

#include <QListWidget>
#include <QPainter>
#include <QStackedWidget>

namespace pw {
namespace {

QIcon verdictIcon(Verdict::Status status)
{
    const std::array icons{theme::icon("ok", theme::Role::Added), theme::icon("skipped", theme::Role::Muted),
                           parts::iconOf(Severity::Warning), parts::iconOf(Severity::Error)};
    return icons.at(static_cast<size_t>(status));
}

/// Follows the palette, as a label with a pixmap would not.
class IconMark : public QWidget {
public:
    explicit IconMark(QIcon icon) : m_icon(std::move(icon))
    {
        setFixedSize(fontMetrics().height(), fontMetrics().height());
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        m_icon.paint(&painter, rect());
    }

private:
    QIcon m_icon;
};

/// An icon beside a sentence that wraps.
QWidget *iconLine(const QIcon &icon, const QString &text)
{
    auto *line = new QWidget;
    auto *mark = new IconMark(icon);
    QHBoxLayout *layout = parts::row({mark, parts::paragraph(text)});
    layout->setAlignment(mark, Qt::AlignTop);
    layout->setStretch(1, 1);
    line->setLayout(layout);
    return line;
}

} // namespace

ProposalPanel::ProposalPanel() : m_parts(new QListWidget), m_views(new QStackedWidget)
{
    setObjectName("planView");
    m_parts->setObjectName("planParts");
    m_parts->setAccessibleName(tr("Parts of the plan"));
    m_parts->setSpacing(2);
    m_parts->setIconSize({theme::wide, theme::wide});
    setLayout(parts::row({m_parts, m_views}));
    connect(m_parts, &QListWidget::currentRowChanged, m_views, &QStackedWidget::setCurrentIndex);
}

void ProposalPanel::addPart(const QString &title, const QIcon &icon, QWidget *view)
{
    m_views->addWidget(view);
    m_parts->addItem(new QListWidgetItem(icon, title));
}

void ProposalPanel::setProposal(const Proposal &proposal)
{
    m_parts->clear();
    while (m_views->count() > 0)
        delete m_views->widget(0);
    // It opens at what needs attention, or else at the first change.
    int first = -1;
    if (const Verdicts checks = proposal.checks(); !checks.empty()) {
        auto *content = new QWidget;
        content->setObjectName("planChecks");
        QVBoxLayout *layout = parts::column(content, theme::tight);
        for (const Verdict &check : checks)
            layout->addWidget(iconLine(verdictIcon(check.status), check.text));
        layout->addStretch(1);
        addPart(tr("Checks"), verdictIcon(checks.front().status), parts::scrolled(content));
        first = checks.front().status >= Verdict::Status::Warning ? 0 : -1;
    }
    for (const Proposal::Section &section : proposal.sections) {
        const QString text = section.text();
        auto *view = new CodeView(section.name + "Changes", CodeView::Language::Diff);
        view->setAccessibleName(section.title);
        view->setWrapMode(QsciScintilla::WrapWord);
        view->setBytes((text.isEmpty() ? tr("No change.") : text.trimmed()).toUtf8());
        if (first < 0 && !text.isEmpty())
            first = m_parts->count();
        const QString count = section.objects.empty() ? QString() : QStringLiteral(" (%1)").arg(section.objects.size());
        addPart(section.title + count,
                text.isEmpty() ? theme::icon("skipped", theme::Role::Muted) : theme::icon("edit"), view);
    }
    m_parts->setVisible(m_parts->count() > 1);
    m_parts->setFixedWidth(std::max(m_parts->sizeHintForColumn(0), 0) + theme::wide);
    m_parts->setCurrentRow(std::max(first, 0));
}

} // namespace pw
