#include "operations/azure/KeptSettings.h"

#include "base/Tree.h"
#include "chart/values/Redactor.h"
#include "operations/KeptSecrets.h"

namespace pw {

Result<ExtensionSettings> withKeptSettings(ExtensionSettings settings, const Extension &present, const Value &values)
{
    Map all = settings.open;
    all.setAll(settings.secret);
    const Value shown = ExtensionSettings::toValues(present.settings).value_or(Value());
    const Value masked = Redactor::of(shown).masked(shown);
    for (const auto &[key, value] : all) {
        if (!holdsMask(value))
            continue;
        const Path path = parsePath(key).value_or(Path());
        // A key names a variable by its position, where another may stand by now.
        const QString nameKey = (path.parent() / "name").text();
        const bool isInPlace = all[nameKey] == present.settings[nameKey];
        const Value &open = present.settings[key];
        const bool isOpen = masked.at(path) == value && !holdsMask(open);
        // Azure need not name its protected keys. Of a text that is masked in part, the rest may have been edited.
        const bool mayBeHeld =
            present.protectedKeys.isEmpty() ? !present.state.isEmpty() : present.protectedKeys.contains(key);
        const bool isProtected = mayBeHeld && value == Redactor::mask.toString();
        if (!isInPlace || (!isOpen && !isProtected))
            return failure(noSecretToKeep(key, nearestOrigin(values, path)));
        settings.open.remove(key);
        settings.secret.set(key, isOpen ? open : value);
    }
    return settings;
}

Value withoutMaskedSettings(const Value &update)
{
    const Path path{"properties", "configurationProtectedSettings"};
    Value body = update;
    for (const auto &[key, value] : update.at(path).map()) {
        if (holdsMask(value))
            body = withValue(body, path / key, {});
    }
    return body;
}

} // namespace pw
