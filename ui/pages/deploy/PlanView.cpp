#include "pages/deploy/PlanView.h"

#include "operations/helm/Plan.h"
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

PlanView::PlanView() : m_parts(new QListWidget), m_views(new QStackedWidget)
{
    setObjectName("planView");
    m_parts->setObjectName("planParts");
    m_parts->setAccessibleName(tr("Parts of the plan"));
    m_parts->setSpacing(2);
    m_parts->setIconSize({theme::wide, theme::wide});
    setLayout(parts::row({m_parts, m_views}));
    connect(m_parts, &QListWidget::currentRowChanged, m_views, &QStackedWidget::setCurrentIndex);
}

void PlanView::addPart(const QString &title, const QIcon &icon, QWidget *view)
{
    m_views->addWidget(view);
    m_parts->addItem(new QListWidgetItem(icon, title));
}

void PlanView::addDiff(const QString &name, const QString &title, const QString &diff)
{
    auto *view = new CodeView(name, CodeView::Language::Diff);
    view->setAccessibleName(title);
    view->setBytes((diff.isEmpty() ? tr("No change.") : diff).toUtf8());
    addPart(title, diff.isEmpty() ? theme::icon("skipped", theme::Role::Muted) : theme::icon("edit"), view);
}

void PlanView::addChecks(const Plan &plan)
{
    Verdicts lines;
    for (const QString &warning : plan.warnings)
        lines.push_back({{}, Verdict::Status::Warning, warning});
    for (const Finding &finding : plan.findings)
        lines.push_back({{},
                         finding.severity == Severity::Error ? Verdict::Status::Failed : Verdict::Status::Warning,
                         finding.message});
    std::ranges::copy(plan.preflight, std::back_inserter(lines));
    if (lines.empty())
        return;
    std::ranges::stable_sort(lines, std::greater(), &Verdict::status);
    auto *content = new QWidget;
    content->setObjectName("planChecks");
    QVBoxLayout *layout = parts::column(content, theme::tight);
    for (const Verdict &line : lines)
        layout->addWidget(iconLine(verdictIcon(line.status), line.text));
    layout->addStretch(1);
    addPart(tr("Checks"), verdictIcon(lines.front().status), parts::scrolled(content));
}

void PlanView::setPlan(const Plan &plan)
{
    m_parts->clear();
    while (m_views->count() > 0)
        delete m_views->widget(0);
    addChecks(plan);
    addDiff("planPods", tr("Pods and ingresses (%1)").arg(plan.results.size()), differencesText(plan.results));
    addDiff("planValues", tr("Values"), plan.valuesDiff);
    addDiff("planManifests", tr("Manifests (%1)").arg(plan.manifests.size()), differencesText(plan.manifests));
    m_parts->setFixedWidth(m_parts->sizeHintForColumn(0) + theme::wide);
    m_parts->setCurrentRow(0);
}

} // namespace pw
