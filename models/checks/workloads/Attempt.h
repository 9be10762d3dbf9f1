#pragma once

#include "checks/workloads/WorkloadDocument.h"
#include "scheduling/Launch.h"

namespace pw {

enum class Prospect { Runs, Unknown, Fails };

/// What becomes of one compute config on one environment.
struct Attempt {
    Prospect prospect = Prospect::Unknown;
    /// Why it fails, or why that is not known.
    QStringList reasons;
    QStringList assumptions;
    /// All that is wrong, also where it does not stop the start.
    Findings findings;
    /// Null where there were no pods or no pools.
    std::shared_ptr<const Launch> launch;
    /// With the time that is lost in other zones.
    double startSeconds = 0;

    /// Of the nodes that it runs on at its least size, if the pools have their prices.
    [[nodiscard]] Usd usdPerHour() const
    {
        return launch && prospect == Prospect::Runs ? launch->placement.usdOfUsedNodes() : Usd();
    }
};

/// Tries workloads on one environment. The analysis must outlive it.
class WorkloadJudge {
public:
    WorkloadJudge(const Analysis &analysis, const NodePools &pools, const std::stop_token &stop = {});

    /// `config` is one of the document's, or null for a document that has none. Secrets are masked.
    [[nodiscard]] Attempt attempt(const WorkloadDocument &document, const ComputeConfig *config);

private:
    const Analysis &m_analysis;
    Launcher m_launcher;
};

/// "5 min" or "1 h 30 min".
QString waitText(double seconds);

} // namespace pw
