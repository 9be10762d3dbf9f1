#pragma once

#include "operations/Operation.h"
#include "remote/azure/ArmClient.h"

namespace pw {

/// Reaches the CORS rules of a resource's bucket: through aws, through gcloud, or in Azure through ARM.
class BucketCors {
public:
    /// In Azure the storage account is looked for by its name. Only there is the sign-in needed.
    [[nodiscard]] static Result<BucketCors> of(const CloudResource &resource, const Result<ArmClient> &arm,
                                               const Task &task);
    BucketCors(CloudResource resource, std::optional<ArmClient> arm = {}, ArmId account = {});

    [[nodiscard]] Result<List> read(const Task &task) const;
    /// Replaces every rule.
    [[nodiscard]] Result<void> write(const List &rules, const Task &task) const;

private:
    [[nodiscard]] QString servicePath() const;

    CloudResource m_resource;
    std::optional<ArmClient> m_arm;
    ArmId m_account;
};

namespace ops {

/// Adds a rule for Anyscale's console to the bucket's CORS rules.
OperationPtr allowConsole(const CloudResource &resource, const Result<ArmClient> &arm);

} // namespace ops
} // namespace pw
