#include "checks/ListForms.h"

#include "chart/schema/Validation.h"
#include "chart/values/KeyCatalogue.h"

namespace pw {
namespace {

bool hasOnlyFields(const Value &map, const KeyInfo &key)
{
    QStringList fields = key.type == KeyInfo::Type::Operations ? QStringList{"op", "path", "value", "from"}
                         : key.type == KeyInfo::Type::Patches  ? QStringList{"kind", "selector", "patch"}
                                                               : QStringList();
    for (const KeyInfo::Column &column : key.columns)
        fields << column.name;
    return std::ranges::all_of(map.map(), [&](const Map::Entry &entry) { return fields.contains(entry.key); });
}

} // namespace

Value meantList(const Report &report, const KeyInfo &key, const Value &written)
{
    static const QString separators = ", \n";
    if (key.type == KeyInfo::Type::StringList) {
        const bool isOne = std::ranges::none_of(written.string(), [](QChar c) { return separators.contains(c); });
        return written.isString() && written.isSet() && isOne ? Value(List{written}) : Value();
    }
    if (!written.isMap() || !written.isSet())
        return {};
    if (const SchemaType *type = SchemaType::named(key.schema))
        return listMeantBy(written, *type, [&](const Value &scalar) { return report.meantText(scalar); });
    return hasOnlyFields(written, key) ? Value(List{written}) : Value();
}

} // namespace pw
