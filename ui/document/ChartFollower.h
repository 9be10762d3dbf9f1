#pragma once

#include "document/Document.h"
#include "document/TaskRunner.h"
#include "remote/helm/Chart.h"

namespace pw {

/// Exact mode: has Helm render a real chart whenever the document's values change.
/// It starts only when the user asks, and ends when another document is opened.
class ChartFollower : public QObject {
    Q_OBJECT

public:
    explicit ChartFollower(Document &document);

    /// Takes the chart and version of the shown environment. Failures go to Document::failed(), and leave the built-in
    /// rules in use.
    void follow();
    void stop();

private:
    void catchUp();
    void render(const Chart &chart);

    Document &m_document;
    std::optional<Chart> m_chart;
    /// The values that Helm was last asked about.
    Value m_asked;
    TaskRunner *m_runner;
};

} // namespace pw
