#include "pages/overview/OverviewPage.h"

#include "widgets/Banner.h"

#include <QScrollArea>

namespace pw {

OverviewPage::OverviewPage(Document &document)
    : Page(document), m_scroll(qobject_cast<QScrollArea *>(parts::scrolled(new QWidget)))
{
    setObjectName("overview");
    parts::column(this)->addWidget(m_scroll);
    connect(&document, &Document::findingsChanged, this, &OverviewPage::refreshIfVisible);
}

void OverviewPage::open(Overview::Topic topic)
{
    const QStringList places{"global.cloudProvider", "global.auth", "networking",    "pageTypes",
                             "pagePatches",          "pagePools",   "pageResources", "pageDeploy",
                             "pagePreview"};
    const QString &place = places[static_cast<int>(topic)];
    place.startsWith("page") ? emit commandRequested(place) : emit formRequested(Path::dotted(place));
}

QLayout *OverviewPage::linesOf(const std::vector<Overview::Line> &lines)
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(theme::margin);
    grid->setVerticalSpacing(theme::tight);
    grid->setColumnStretch(1, 1);
    for (int row = 0; const Overview::Line &line : lines) {
        QToolButton *link =
            parts::button(parts::action({}, line.label, "right", grid, [this, topic = line.topic] { open(topic); }));
        link->setObjectName(line.label);
        grid->addWidget(link, row, 0);
        grid->addWidget(parts::paragraph(document().redactor().masked(line.text)), row++, 1);
    }
    return grid;
}

void OverviewPage::refresh()
{
    constexpr int mostProblems = 4;
    const Overview overview = Overview::of(environment(), analysis());
    auto *content = new QWidget;
    QVBoxLayout *layout = parts::column(content, theme::wide);
    const auto addHeading = [&](const QString &title) {
        layout->addSpacing(layout->count() > 0 ? theme::gap : 0);
        layout->addWidget(parts::heading(title));
    };
    addHeading(tr("What is configured"));
    layout->addLayout(linesOf(overview.configured));

    addHeading(tr("What is wrong"));
    Findings problems = document().findings();
    std::erase_if(problems, [](const Finding &finding) { return finding.severity == Severity::Info; });
    std::ranges::stable_sort(problems, std::greater(), &Finding::severity);
    const int count = static_cast<int>(problems.size());
    for (int index = 0; index < std::min(count, mostProblems); ++index) {
        const Finding &finding = problems[static_cast<size_t>(index)];
        auto *note = new Banner("problem");
        layout->addWidget(note);
        note->display(finding.severity, finding.message, tr("Show"), [this, finding] {
            emit document().revealRequested(finding.origin);
            emit formRequested(finding.path);
        });
    }
    if (count == 0 || count > mostProblems)
        layout->addWidget(parts::paragraph(count == 0
                                               ? tr("Nothing: no check objects to these values.")
                                               : tr("And %n more, in the list below.", nullptr, count - mostProblems)));

    addHeading(tr("What to do next"));
    layout->addLayout(linesOf(overview.nextSteps));
    layout->addStretch(1);
    m_scroll->takeWidget()->deleteLater();
    m_scroll->setWidget(content);
}

} // namespace pw
