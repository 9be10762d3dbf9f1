#pragma once

#include "document/Workspace.h"
#include "operations/fleet/LiveState.h"
#include "project/Fleet.h"

#include <QTime>

#include <map>

namespace pw {

/// Keeps a summary of every environment current, with what the unsaved edits do to each, and reads their clusters
/// when asked to.
class FleetFollower : public QObject {
    Q_OBJECT

public:
    struct LiveAnswer {
        /// Nothing while the cluster is being read.
        std::optional<Result<LiveState>> state;
        QTime time;
    };

    FleetFollower(Document &document, const Workspace &workspace, QObject *parent);

    /// Empty for a project that names no environments.
    [[nodiscard]] const Fleet &fleet() const { return m_fleet; }
    /// One for each of fleet().
    [[nodiscard]] const std::vector<EditEffect> &effects() const { return m_effects; }

    /// All at once, so that a cluster that hangs holds up no other.
    void readClusters(const FleetAccess &access);
    void stopReading();
    [[nodiscard]] bool isReading() const;
    /// Null if its cluster was not read, or its target has changed since.
    [[nodiscard]] const LiveAnswer *liveAnswer(const Environment &environment) const;

signals:
    void changed();

private:
    struct Reading {
        Target target;
        LiveAnswer answer;
        LatestJob job;
    };

    void catchUp();

    Document &m_document;
    const Workspace &m_workspace;
    Fleet m_fleet;
    Fleet m_savedFleet;
    std::vector<EditEffect> m_effects;
    std::map<QString, Reading> m_readings;
    LatestJob m_summarising{this};
};

} // namespace pw
