#include "scheduling/provisioners/ManifestFields.h"

#include "base/Spelling.h"
#include "base/Tr.h"

#include <cmath>

namespace pw {

tl::unexpected<Error> manifestFailure(const Value &at, const QString &message, const QString &hint)
{
    return failure("nodes-file", message, hint, at.origin());
}

void ManifestFields::keep(const Error &error)
{
    if (m_verdict)
        m_verdict = failure("nodes-file", error.message, error.hint, error.origin);
}

void ManifestFields::fail(const Value &at, const QString &message, const QString &hint)
{
    keep(manifestFailure(at, message, hint).value());
}

void ManifestFields::expectKeys(const Value &map, const QStringList &keys, const QStringList &misplaced)
{
    for (const auto &[key, value] : map.map()) {
        const Value atKey = value.withOrigin(value.origin().atKey());
        if (keys.contains(key))
            continue;
        if (misplaced.contains(key))
            fail(atKey, Tr::tr("“%1” does not belong here.").arg(key), Tr::tr("Check its indentation."));
        else if (const QString near = nearestSpelling(key, keys); !near.isEmpty())
            fail(atKey, Tr::tr("There is no field “%1”.").arg(key), Tr::tr("Did you mean %1?").arg(near));
    }
}

Value ManifestFields::ofType(const Value &owner, const QString &key, Value::Type type)
{
    const Value &value = owner[key];
    if (value.type() == type)
        return value;
    if (!value.isNil())
        fail(value, Tr::tr("“%1” cannot be %2.").arg(key, value.typeName()));
    return {};
}

std::optional<int> ManifestFields::wholeNumber(const Value &owner, const QString &key, int least, int most)
{
    const Value &value = owner[key];
    if (value.isNumber() && value.number() >= least && value.number() <= most
        && value.number() == std::floor(value.number()))
        return static_cast<int>(value.number());
    if (!value.isNil())
        fail(value, Tr::tr("“%1” is a whole number from %2 to %3.").arg(key).arg(least).arg(most));
    return std::nullopt;
}

QString ManifestFields::choice(const Value &owner, const QString &key, const QStringList &choices)
{
    const Value &value = owner[key];
    if (choices.contains(value.string()))
        return value.string();
    if (!value.isNil())
        fail(value, Tr::tr("“%1” cannot be %2.").arg(key, value.isCollection() ? value.typeName() : value.display()),
             Tr::tr("Use one of: %1.").arg(choices.join(", ")));
    return choices.first();
}

std::optional<Quantity> ManifestFields::quantity(const Value &value)
{
    if (value.isNil())
        return std::nullopt;
    const Result<Quantity> read = Quantity::from(value);
    if (!read)
        fail(value, read.error().message, read.error().hint);
    return read ? std::optional(*read) : std::nullopt;
}

Amounts ManifestFields::amounts(const Value &owner, const QString &key)
{
    const Result<Amounts> read = checkedAmounts(owner[key]);
    if (!read)
        keep(read.error());
    return read.value_or(Amounts());
}

Map ManifestFields::labels(const Value &owner, const QString &key)
{
    const Value written = ofType(owner, key, Value::Type::Map);
    Map read;
    for (const auto &[name, value] : written.map()) {
        if (value.isCollection())
            fail(value, Tr::tr("“%1” cannot be %2.").arg(name, value.typeName()));
        read.set(name, value.display());
    }
    return read;
}

std::vector<Taint> ManifestFields::taints(const Value &owner, const QString &key)
{
    const Value written = ofType(owner, key, Value::Type::List);
    std::vector<Taint> read;
    for (const Value &each : written.list()) {
        if (const Result<Taint> taint = Taint::from(each))
            read.push_back(*taint);
        else
            keep(taint.error());
    }
    return read;
}

} // namespace pw
