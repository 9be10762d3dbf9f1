#pragma once

#include "base/Value.h"

// Writes Terraform's language, laid out as `terraform fmt` would. Podwright never reads it.
namespace pw::hcl {

/// For a place between double quotes. Nothing in it is interpolated.
QString escaped(const QString &text);
/// The text with an underscore for whatever cannot be in a name.
QString name(const QString &text);
/// An expression that is exactly this value.
QString literal(const Value &value);

/// A block in the making. A value that is absent adds nothing.
class Block {
public:
    /// The header is code, as in `resource "helm_release" "operator"`.
    explicit Block(QString header) : m_header(std::move(header)) {}

    Block &set(const QString &key, const Value &value) { return value.isAbsent() ? *this : code(key, literal(value)); }
    Block &code(const QString &key, const QString &expression);
    Block &add(const Block &inner);
    /// Without a line break at its end.
    [[nodiscard]] QString text() const;

private:
    QString m_header;
    /// An inner block has no key.
    QList<std::pair<QString, QString>> m_members;
};

/// A map or a list of expressions.
inline Block object()
{
    return Block({});
}
QString tuple(const QStringList &expressions);
/// A key for object().
QString key(const QString &text);

Block variable(const QString &name, const QString &description, const QString &type = "string");

} // namespace pw::hcl
