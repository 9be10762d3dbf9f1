#pragma once

#include "operations/Outcome.h"
#include "operations/Proposal.h"
#include "remote/Task.h"

namespace pw {

struct ApplyOptions {
    /// Whether to wait until what was changed is ready.
    bool waits = true;
    /// Without one, each operation has a limit of its own.
    std::optional<std::chrono::seconds> timeout;
};

/// One kind of change to a cluster or a cloud, with the client that reaches it. It never changes itself, so threads
/// may share it. The functions in the namespace `ops` make them.
class Operation {
public:
    Operation() = default;
    virtual ~Operation() = default;
    Q_DISABLE_COPY_MOVE(Operation)

    /// Changes nothing.
    [[nodiscard]] Result<Proposal> plan(const Environment &environment, const Task &task) const;
    /// Makes exactly the change that this operation has proposed, unless its checks have failed or it is stale.
    [[nodiscard]] Result<Outcome> apply(const Proposal &proposal, const ApplyOptions &options, const Task &task) const;

private:
    [[nodiscard]] virtual Result<Proposal> propose(const Environment &environment, const Task &task) const = 0;
    /// The present states of the premises that propose() has put into the fingerprint.
    [[nodiscard]] virtual Result<Map> observe(const Proposal & /*proposal*/, const Task & /*task*/) const
    {
        return Map();
    }
    [[nodiscard]] virtual Result<Outcome> carryOut(const Proposal &proposal, const ApplyOptions &options,
                                                   const Task &task) const = 0;
};

using OperationPtr = std::shared_ptr<const Operation>;

} // namespace pw
