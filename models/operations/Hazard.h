#pragma once

#include <QStringList>

namespace pw {

/// A harm that a proposal would do, which takes a consent of its own.
struct Hazard {
    /// What would change, each as a sentence.
    QStringList changes;
    /// What follows from that.
    QString consequence;
    /// The words beside the check box that allows it.
    QString consent;
    /// The code and the hint of the failure while it is not allowed.
    QString code;
    QString hint;
    bool isAllowed = false;

    [[nodiscard]] QString text() const { return changes.join(u' ') + u' ' + consequence; }
};

} // namespace pw
