#pragma once

#include <QString>

namespace pw {

/// As Go's `%v` prints a float64: "100000", "1e+06", "1e-05".
QString goNumberText(double number);

/// As JSON writers print it: no exponent unless the number is huge or tiny.
QString plainNumberText(double number);

} // namespace pw
