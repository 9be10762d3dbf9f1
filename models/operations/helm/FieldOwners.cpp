#include "operations/helm/FieldOwners.h"

#include "base/Json.h"

#include <QRegularExpression>

namespace pw {

namespace {

FieldOwners::Role roleOfManager(const QString &manager)
{
    // A dashboard that passes a browser's requests on is recorded as Mozilla, and Lens as node-fetch.
    static const QRegularExpression person("^(kubectl|oc$|k9s|podwright|Mozilla|dashboard|headlamp|node-fetch)");
    static const QRegularExpression machine("^helm|controller|autoscaler|injector|admissionsenforcer|keda|hpa");
    if (manager.contains(person))
        return FieldOwners::Role::Person;
    return manager.contains(machine) ? FieldOwners::Role::Machine : FieldOwners::Role::Unknown;
}

/// `k:{"name":"operator"}` gives that map; any other name gives an empty one.
Map itemIdentity(const QString &field)
{
    return field.startsWith("k:") ? parseJson(field.mid(2).toUtf8()).value_or(Value()).map() : Map();
}

} // namespace

FieldOwners FieldOwners::of(const Value &object)
{
    FieldOwners owners;
    for (const Value &entry : object["metadata"]["managedFields"].list()) {
        if (entry["fieldsV1"].isSet())
            owners.m_claims.push_back({roleOfManager(entry["manager"].string()), entry["fieldsV1"]});
    }
    return owners;
}

FieldOwners FieldOwners::ofMember(const QString &key) const
{
    FieldOwners owners;
    // Helm keeps an empty claim on a map whose only member someone else has taken over.
    const bool isByMember = std::ranges::any_of(m_claims, &Value::isSet, &Claim::fields);
    for (const auto &[role, fields] : m_claims) {
        if (const Value &below = isByMember ? fields["f:" + key] : fields; !below.isAbsent())
            owners.m_claims.push_back({role, below});
    }
    return owners;
}

FieldOwners FieldOwners::ofItem(const Value &item) const
{
    FieldOwners owners;
    const auto isItems = [&](const Map::Entry &part) { return item[part.key] == part.value; };
    for (const Claim &claim : m_claims) {
        for (const Map::Entry &field : claim.fields.map()) {
            if (const Map identity = itemIdentity(field.key);
                !identity.isEmpty() && std::ranges::all_of(identity, isItems))
                owners.m_claims.push_back({claim.role, field.value});
        }
    }
    return owners;
}

FieldOwners FieldOwners::without(Role role) const
{
    FieldOwners owners = *this;
    std::erase_if(owners.m_claims, [role](const Claim &claim) { return claim.role == role; });
    return owners;
}

bool FieldOwners::include(Role role) const
{
    return std::ranges::count(m_claims, role, &Claim::role) > 0;
}

QStringList FieldOwners::itemKeys() const
{
    for (const Claim &claim : m_claims) {
        for (const Map::Entry &field : claim.fields.map()) {
            if (const Map identity = itemIdentity(field.key); !identity.isEmpty())
                return identity.keys();
        }
    }
    return {};
}

} // namespace pw
