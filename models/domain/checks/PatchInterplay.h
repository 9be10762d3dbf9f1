#pragma once

#include "domain/checks/Report.h"

#include <map>

namespace pw {

/// Finds patches that succeed and still defeat one another.
class PatchInterplay {
public:
    explicit PatchInterplay(Report &report) : m_report(report) {}

    void observe(const Preview &preview);
    /// Reports the user's operations that were overwritten in every object they applied to.
    void conclude();

private:
    struct Fate {
        Path path;
        Cause undoneBy;
        bool survives = false;
    };

    void checkAppendedTerm(const Preview &preview, const Step &step, const Value &before);
    void checkOverwrite(const Preview &preview, const Step &step, const Value &before);
    void checkTracing(const Step &step);
    void trackFate(const Preview &preview, const Step &step);

    Report &m_report;
    /// By the identity of the operation.
    std::map<const void *, Fate> m_fates;
};

} // namespace pw
