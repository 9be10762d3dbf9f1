#pragma once

#include "checks/Report.h"

#include <map>

namespace pw {

/// Finds patches that succeed and still defeat one another.
class PatchInterplay {
public:
    explicit PatchInterplay(Report &report) : m_report(report) {}

    void observe(const Preview &preview);
    /// Reports what was observed, except on operations that have a fault of their own.
    void conclude();

private:
    struct Fate {
        Path path;
        Cause undoneBy;
        bool survives = false;
    };

    struct Clash {
        const char *rule;
        Path path;
        QString message;
    };

    void noteClash(const char *rule, const Step &step, const QString &message);
    void checkAppendedTerm(const Preview &preview, const Step &step, const Value &before);
    void checkOverwrite(const Preview &preview, const Step &step, const Value &before);
    void checkNodeChoice(const Preview &preview, const Step &step, const Value &before);
    void checkFirstContainer(const Step &step);
    void checkTracing(const Step &step);
    void trackFate(const Preview &preview, const Step &step);

    Report &m_report;
    /// By the identity of the operation.
    std::map<const void *, Fate> m_fates;
    /// By the text of the operation's path. Held back, since a warning would hide an error found after it.
    std::map<QString, Clash> m_clashes;
};

} // namespace pw
