#pragma once

#include "chart/objects/Scenario.h"
#include "chart/values/Values.h"

namespace pw {

/// Models of the objects that the operator makes for traffic, before it patches them.
Value baseIngress(Scenario::Traffic traffic, int canaryWeight);
Value baseService();
Value baseRoute(const Values &values);

} // namespace pw
