#pragma once

#include "chart/rules/Rendered.h"

namespace pw {

/// The behaviour of the 1.x charts, by the profile of the values' release.
Rendered renderNestedChart(const Values &values);
std::vector<Refusal> nestedRefusals(const Values &values);

/// The behaviour of chart 0.9.2.
Rendered renderFlatChart(const Value &effective);
std::vector<Refusal> flatRefusals(const Value &effective);

/// The templates' `merge`: `first` wins, and `second` fills in only what is not set there.
Value filled(const Value &first, const Value &second);

/// The toleration that chart 0.9.2 makes of a taint's key and its value and effect.
Value flatToleration(const Value &key, const Value &taint);

} // namespace pw
