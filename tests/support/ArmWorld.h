#pragma once

#include "base/Value.h"

#include <QMap>

#include <functional>

namespace pw::test {

/// What ArmStandIn holds, and Azure's documented rules for changing it. It shares no rule with the product.
class ArmWorld {
public:
    /// A change that was accepted, or refused with `error`.
    struct Change {
        int status = 200;
        Value error;
        /// Carries it out. Gives the error that it ends in, if any.
        std::function<Value()> complete;
    };

    ArmWorld();

    [[nodiscard]] Value find(const QString &id) const { return m_objects.value(id.toLower()); }
    /// Adds the ID and the name. An absent object removes the one that is there.
    void store(const QString &id, const Value &object);
    /// The members of a collection, below a resource or across a subscription.
    [[nodiscard]] List list(const QString &path) const;

    Change write(const QByteArray &method, const QString &id, const Value &body);
    /// The resources of a deployment with their parameters filled in, each with its ID; or `{error}`.
    [[nodiscard]] Value expand(const QString &deploymentId, const Value &body) const;
    [[nodiscard]] Value whatIf(const QString &deploymentId, const List &resources) const;

    /// How many cloud resources were made.
    int creations = 0;
    /// The extension's protected settings, which no reply shows.
    Map secrets;
    /// Whether a PATCH ignores a null instead of removing the key.
    bool ignoresNulls = false;

private:
    Change deploy(const QString &id, const Value &body);
    Value createCloudResource(const Value &resource);
    Change writeExtension(const QByteArray &method, const QString &id, const Value &body);
    Change writePool(const QString &id, const Value &body);
    Change writeAccess(const QString &collection, const QString &id, const Value &body);
    Change provision(const QString &id, const Value &object);
    void setState(const QString &id, const QString &state);

    QMap<QString, Value> m_objects;
    /// The principals that Microsoft Entra has yet to make known.
    QSet<QString> m_newPrincipals;
    int m_versions = 0;
};

Value armFault(const QString &code, const QString &message, const Value &detail = {});

} // namespace pw::test
