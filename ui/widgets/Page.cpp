#include "widgets/Page.h"

namespace pw {

Page::Page(Document &document) : m_document(document)
{
    connect(&document, &Document::analysisChanged, this, &Page::refreshIfVisible);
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
