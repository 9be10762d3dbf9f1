#pragma once

#include "scheduling/nodes/Node.h"

namespace pw {

tl::unexpected<Error> manifestFailure(const Value &at, const QString &message, const QString &hint = {});

/// Reads the fields of a provisioner's manifest, and keeps the first fault with its place. After a fault, each function
/// gives something harmless, so that a reader asks only once, at its end.
class ManifestFields {
public:
    /// An unknown key is a fault only if it is a slip for one of these, or is one of `misplaced`: later releases add
    /// keys.
    void expectKeys(const Value &map, const QStringList &keys, const QStringList &misplaced = {});
    /// Absent if it is not of that type.
    Value ofType(const Value &owner, const QString &key, Value::Type type);
    std::optional<int> wholeNumber(const Value &owner, const QString &key, int least, int most);
    /// The first of the choices if it is not given.
    QString choice(const Value &owner, const QString &key, const QStringList &choices);
    std::optional<Quantity> quantity(const Value &value);
    Amounts amounts(const Value &owner, const QString &key);
    Map labels(const Value &owner, const QString &key);
    std::vector<Taint> taints(const Value &owner, const QString &key);
    void fail(const Value &at, const QString &message, const QString &hint = {});

    [[nodiscard]] const Result<void> &verdict() const { return m_verdict; }

private:
    void keep(const Error &error);

    Result<void> m_verdict;
};

} // namespace pw
