#include "widgets/FindingNotes.h"

#include "widgets/FindingCard.h"

namespace pw {

FindingNotes::FindingNotes(Document &document) : m_document(document)
{
    parts::column(this)->setSpacing(theme::tight);
    connect(&document, &Document::findingsChanged, this, &FindingNotes::refresh);
    hide();
}

void FindingNotes::setPath(const Path &path)
{
    m_path = path;
    refresh();
}

void FindingNotes::refresh()
{
    constexpr size_t mostShown = 3;
    size_t shown = 0;
    for (const Finding &finding : m_document.findings()) {
        if (m_path.isEmpty() || !finding.path.startsWith(m_path) || shown == mostShown)
            continue;
        if (shown == m_banners.size())
            layout()->addWidget(m_banners.emplace_back(new Banner("findingNote")));
        const QString verb = finding.hasCertainFix()   ? tr("Fix")
                             : finding.hasSuggestion() ? tr("Suggestion…")
                                                       : QString();
        m_banners[shown++]->display(finding.severity, finding.message, verb, [this, finding] {
            if (finding.hasSuggestion())
                offerFix(window(), m_document, finding);
            else if (finding.fix && m_document.isSettled())
                m_document.applyFix(*finding.fix);
        });
    }
    for (size_t unused = shown; unused < m_banners.size(); ++unused)
        m_banners[unused]->clear();
    setHidden(shown == 0);
}

} // namespace pw
