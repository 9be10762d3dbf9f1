#pragma once

#include <QHash>
#include <QStringList>

#include <vector>

namespace pw {

/// A type in Kubernetes' published OpenAPI, as far as pods, services, ingresses and routes use it.
struct SchemaType {
    enum class Kind { Any, String, Integer, Boolean, Quantity, IntOrString, List, Map, Object };

    struct Field {
        QString name;
        const SchemaType *type = nullptr;
        bool isRequired = false;
    };

    Kind kind = Kind::Any;
    /// As the table spells it: "Toleration", "[]Toleration", "{}string".
    QString name;
    QStringList choices;
    /// Of a list or a map.
    const SchemaType *item = nullptr;
    std::vector<Field> fields;

    /// Null if there is none. A kind such as "Pod" is a name too.
    static const SchemaType *named(const QString &name);

    [[nodiscard]] const Field *field(const QString &fieldName) const;
    [[nodiscard]] QStringList fieldNames() const;
    /// The type of a field, a list item or a map member; null if there can be none.
    [[nodiscard]] const SchemaType *child(const QString &segment) const;
    /// The type at the end of these segments; null if they lead nowhere.
    [[nodiscard]] const SchemaType *descend(const QStringList &segments) const;
    [[nodiscard]] bool isScalar() const { return kind != Kind::Any && item == nullptr && kind != Kind::Object; }
};

} // namespace pw
