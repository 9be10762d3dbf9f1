#pragma once

#include "base/Value.h"

namespace pw {

/// One resource of what `terraform show -json` prints, as it is in the state or will be after the plan.
struct TerraformResource {
    /// What stands for a value that only applying the plan will tell. The checks know it for a placeholder.
    static inline const QString unknown = QStringLiteral("<known after apply>");

    QString address;
    QString type;
    /// Its attributes, with `unknown` put in. Sensitive ones are in clear, as Terraform prints them.
    Value values;
    /// A tree like `values`, with true wherever that is sensitive.
    Value sensitive;

    /// The managed ones, from every module.
    static std::vector<TerraformResource> allIn(const Value &shown);
    [[nodiscard]] bool isSensitive(const Path &path) const;
};

} // namespace pw
