#include "document/FitFollower.h"

#include "document/Document.h"

namespace pw {

FitFollower::FitFollower(Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    // Another environment has types of the same names, and other pools.
    connect(&document, &Document::wasReset, this, [this] {
        m_job.cancel();
        m_asked = nullptr;
        m_known = std::make_shared<KnownFits>();
        m_pools.clear();
    });
}

void FitFollower::refresh()
{
    // A change of pools brings a new analysis too.
    if (std::exchange(m_asked, m_document.analysis()) == m_document.analysis())
        return;
    m_job.start([this, analysis = m_asked, pools = m_document.environment().pricedPools(m_asked->values()),
                 earlier = m_known](const std::stop_token &stop) {
        const auto known =
            std::make_shared<KnownFits>(KnownFits{analysis, pools, typeFits(*analysis, pools, stop, *earlier)});
        return [this, known, fitters = workerPools(pools)]() mutable {
            m_known = known;
            m_pools = std::move(fitters);
            emit changed();
        };
    });
}

} // namespace pw
