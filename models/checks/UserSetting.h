#pragma once

#include "checks/Report.h"

namespace pw {

/// A key, given by its nested name, in whichever layout the values have.
struct UserSetting {
    UserSetting(const Report &report, const char *nested)
        : path(report.values.pathOf(nested)), name(path.text()), value(report.values.get(nested)), text(value.text()),
          isOpen(value.isSet() && !value.isCollection() && !report.covers(path, Severity::Warning))
    {}

    Path path;
    QString name;
    const Value &value;
    QString text;
    /// It has a value that no earlier check has found fault with.
    bool isOpen;
};

} // namespace pw
