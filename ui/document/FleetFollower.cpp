#include "document/FleetFollower.h"

namespace pw {

FleetFollower::FleetFollower(Document &document, const Workspace &workspace, QObject *parent)
    : QObject(parent), m_document(document), m_workspace(workspace)
{
    connect(&workspace, &Workspace::changed, this, &FleetFollower::catchUp);
    catchUp();
}

void FleetFollower::catchUp()
{
    const Project &project = m_document.project();
    if (!project.hasNamedEnvironments() && m_fleet.empty()) {
        m_summarising.cancel();
        return;
    }
    m_summarising.start([this, project, saved = m_workspace.savedProject(), known = m_fleet,
                         knownSaved = m_savedFleet](const std::stop_token &stop) {
        const bool isNamed = project.hasNamedEnvironments();
        const Fleet before = isNamed ? summariesOf(saved.environments(), knownSaved, stop) : Fleet();
        Fleet reusable = known;
        reusable.insert(reusable.end(), before.begin(), before.end());
        const Fleet after = isNamed ? summariesOf(project.environments(), reusable, stop) : Fleet();
        return [this, before, after, effects = EditEffect::between(before, after)] {
            m_savedFleet = before;
            m_fleet = after;
            m_effects = effects;
            emit changed();
        };
    });
}

void FleetFollower::readClusters(const FleetAccess &access)
{
    for (const Environment &environment : m_document.project().environments()) {
        Reading &reading = m_readings[environment.name];
        reading.target = environment.target;
        reading.answer = {};
        reading.job.start([this, &reading, environment, access](const std::stop_token &stop) {
            return [this, &reading, state = readLiveState(environment, access, Task(stop, {}))] {
                reading.answer = {state, QTime::currentTime()};
                emit changed();
            };
        });
    }
    emit changed();
}

void FleetFollower::stopReading()
{
    for (auto &[name, reading] : m_readings) {
        reading.job.cancel();
        if (!reading.answer.state)
            reading.answer = {failure(cancelled()), QTime::currentTime()};
    }
    emit changed();
}

bool FleetFollower::isReading() const
{
    return std::ranges::any_of(m_readings, [](const auto &entry) { return !entry.second.answer.state; });
}

const FleetFollower::LiveAnswer *FleetFollower::liveAnswer(const Environment &environment) const
{
    const auto found = m_readings.find(environment.name);
    return found != m_readings.end() && found->second.target == environment.target ? &found->second.answer : nullptr;
}

} // namespace pw
