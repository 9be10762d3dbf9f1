#include "document/ChartFollower.h"

namespace pw {

ChartFollower::ChartFollower(Document &document) : m_document(document), m_runner(new TaskRunner(this))
{
    connect(&document, &Document::analysisChanged, this, &ChartFollower::catchUp);
    connect(&document, &Document::wasReset, this, &ChartFollower::stop);
    connect(m_runner, &TaskRunner::failed, this, [this](const Error &error) {
        if (error.code == u"cancelled")
            return;
        stop();
        emit m_document.failed(error);
    });
}

void ChartFollower::follow()
{
    const Environment &environment = m_document.environment();
    const QString reference = chartReferenceOf(environment.target);
    const QString version = environment.values.chart ? environment.values.chart->text() : QString();
    m_chart.reset();
    m_runner->start(
        {}, TaskRunner::Effect::Reads,
        [reference, version](const Task &task) { return Chart::fetch(reference, version, task); },
        [this](const Chart &chart) {
            m_chart = chart;
            render(chart);
        });
}

void ChartFollower::stop()
{
    m_chart.reset();
    m_runner->cancel();
    m_document.setExactChart(nullptr);
}

void ChartFollower::catchUp()
{
    if (m_chart && m_document.analysis()->values().user != m_asked)
        render(*m_chart);
}

void ChartFollower::render(const Chart &chart)
{
    m_asked = m_document.analysis()->values().user;
    m_runner->start(
        {}, TaskRunner::Effect::Reads,
        [chart, values = m_asked, target = m_document.environment().target](const Task &task) {
            return chart.render(values, target, task);
        },
        [this](const std::shared_ptr<const ExactChart> &exact) {
            if (m_chart)
                m_document.setExactChart(exact);
        });
}

} // namespace pw
