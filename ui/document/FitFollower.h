#pragma once

#include "document/LatestJob.h"
#include "scheduling/TypeFit.h"

namespace pw {

class Document;

/// Works out on a worker where each instance type of the shown environment fits.
class FitFollower : public QObject {
    Q_OBJECT

public:
    FitFollower(Document &document, QObject *parent);

    /// Catches up with the document, if it is behind. A page calls it when it refreshes, so a hidden one costs nothing.
    void refresh();
    /// The last answer, which stands until the next. Null before the first, and if no pool takes work.
    [[nodiscard]] const TypeFit *of(const QString &instanceType) const { return m_known->of(instanceType); }
    /// The pools of the last answer, ready for trying one more pod on them.
    [[nodiscard]] const std::vector<PoolFitter> &pools() const { return m_pools; }

signals:
    void changed();

private:
    Document &m_document;
    AnalysisPtr m_asked;
    std::shared_ptr<const KnownFits> m_known = std::make_shared<KnownFits>();
    std::vector<PoolFitter> m_pools;
    LatestJob m_job{this};
};

} // namespace pw
