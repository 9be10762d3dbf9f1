#pragma once

#include "document/FleetFollower.h"
#include "itemmodels/TableRow.h"

/// The tables of the Environments page.
namespace pw::fleetRows {

/// A row for each fact and each instance type, with a column for each environment after the label.
std::vector<TableRow> matrix(const FleetFollower &follower);

/// Environment, message and place, for each of these.
std::vector<TableRow> problems(const Findings &findings);

} // namespace pw::fleetRows
