#pragma once

#include "base/Value.h"

namespace pw {

/// Who last wrote one place in a live object, as its metadata.managedFields say.
class FieldOwners {
public:
    enum class Role {
        /// kubectl, a dashboard or Podwright itself.
        Person,
        /// Helm, whose name also stands for what admission made of its request, or a controller.
        Machine,
        Unknown,
    };

    static FieldOwners of(const Value &object);

    [[nodiscard]] FieldOwners ofMember(const QString &key) const;
    /// For an item of a list that has itemKeys().
    [[nodiscard]] FieldOwners ofItem(const Value &item) const;
    [[nodiscard]] FieldOwners without(Role role) const;
    [[nodiscard]] bool include(Role role) const;
    /// The fields that tell this list's items apart. None for a list that is written as a whole.
    [[nodiscard]] QStringList itemKeys() const;

private:
    struct Claim {
        Role role = Role::Unknown;
        /// In the FieldsV1 form, where an empty map claims all below it, unless another claim names members.
        Value fields;
    };

    std::vector<Claim> m_claims;
};

} // namespace pw
