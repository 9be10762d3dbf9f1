#include "project/convert/FlatSettings.h"

#include "base/Json.h"
#include "base/Tree.h"
#include "chart/values/Redactor.h"
#include "yaml/Scalars.h"

#include <algorithm>

namespace pw {
namespace {

SetFlag flagFor(const Path &path, const Value &value)
{
    const QString key = path.text() + u'=';
    if (value.isString() && isPrintable(value.string())) {
        QString text = value.string();
        text.replace("\\", "\\\\").replace(",", "\\,");
        const bool staysText = setFlagScalar(value.string()).isString();
        return {staysText ? SetFlag::Kind::Typed : SetFlag::Kind::String,
                key + (text.startsWith(u'{') ? "\\" : "") + text};
    }
    // --set makes integers, which templates print unlike a file's numbers from a million up.
    const Value typed = setFlagScalar(scalarText(value));
    if (!value.isCollection() && !value.isString() && typed == value && typed.text() == value.text())
        return {SetFlag::Kind::Typed, key + scalarText(value)};
    return {SetFlag::Kind::Json, key + toJson(value)};
}

bool fitsInFlag(const QString &key)
{
    return !key.isEmpty() && isPrintable(key) && !key.trimmed().startsWith(u'{');
}

} // namespace

std::vector<SetFlag> setFlagsFor(const Value &values)
{
    constexpr int deepest = 30;
    std::vector<SetFlag> flags;
    walk(values, [&](const Path &path, const Value &value) {
        const bool opens = value.isMap() && value.size() > 0 && path.size() < deepest
                           && std::ranges::all_of(value.map().keys(), fitsInFlag);
        if (!opens && !path.isEmpty())
            flags.push_back(flagFor(path, value));
        else if (!opens && value.size() > 0)
            flags.push_back({SetFlag::Kind::Json, toJson(value)});
        return opens;
    });
    return flags;
}

Map marketplacePlanOf(bool isPreview)
{
    return {{"name", isPreview ? "preview" : "anyscale-operator"},
            {"publisher", "anyscale1750870039553"},
            {"product", "anyscale-operator-aks"}};
}

ExtensionSettings ExtensionSettings::from(const Value &values)
{
    ExtensionSettings settings;
    // An export's values are masked already, so the mask tells the secrets in both cases.
    const Value masked = Redactor::of(values).masked(values);
    walk(values, [&](const Path &path, const Value &value) {
        if (value.size() > 0 || path.isEmpty())
            return true;
        // An empty map adds nothing to the maps that it is merged with, so only in a list is it missed.
        if (value.isMap() && std::ranges::none_of(path, &Segment::isIndex))
            return false;
        const QString text = value.isNull() ? QStringLiteral("null") : value.display();
        if (value.isCollection() || setFlagScalar(text) != value || setFlagScalar(text).text() != value.text())
            settings.inexact.push_back(path);
        const bool isSecret = Redactor::isSecretPath(path) || masked.at(path).string().contains(Redactor::mask);
        if (!value.isCollection())
            (isSecret ? settings.secret : settings.open).set(path.text(), text);
        return false;
    });
    return settings;
}

Result<Value> ExtensionSettings::toValues(const Map &settings)
{
    Result<Value> values = Value(Map());
    for (auto setting = settings.begin(); values && setting != settings.end(); ++setting) {
        values = parsePath(setting->key).and_then([&](const Path &path) {
            return assigned(*values, {path, setFlagScalar(setting->value.display())});
        });
    }
    return values;
}

} // namespace pw
