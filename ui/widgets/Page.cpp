#include "widgets/Page.h"
#include <QBoxLayout>

namespace pw {

Page::Page(Document &document) : m_document(document)
{
    connect(&document, &Document::analysisChanged, this, &Page::refreshIfVisible);
}

QVBoxLayout *Page::startLayout(const QString &title, const QString &line)
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(theme::section, theme::wide, theme::section, theme::wide);
    layout->setSpacing(theme::margin);
    m_header = new PageHeader(title, line);
    layout->addWidget(m_header);
    return layout;
}

void Page::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    refresh();
}

void Page::refreshIfVisible()
{
    if (isVisible())
        refresh();
}

Value Page::sampleObject(const QString &kind) const
{
    for (const Scenario &scenario : analysis().everyScenario()) {
        if (scenario.kind() != kind)
            continue;
        if (const Result<Preview> preview = analysis().preview(scenario, PatchEngine::Record::MatchesOnly))
            return m_document.redactor().masked(preview->object);
    }
    return Map{{"kind", kind}, {"metadata", Map()}, {"spec", Map()}};
}

} // namespace pw
