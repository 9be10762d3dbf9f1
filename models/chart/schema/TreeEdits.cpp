#include "chart/schema/TreeEdits.h"

#include "base/Tree.h"
#include "chart/patches/Pointer.h"
#include "yaml/Scalars.h"
#include "yaml/YamlEdit.h"

#include <cmath>

namespace pw {

Value convertedTo(const Value &value, Value::Type type)
{
    const Value read = value.isString() ? plainScalar(value.string().trimmed()) : value;
    switch (type) {
    case Value::Type::Bool:
        return read.toBool();
    case Value::Type::Number:
        return std::isfinite(read.number()) ? read.number() : 0;
    case Value::Type::String:
        return value.isCollection() ? QString() : value.display();
    case Value::Type::List:
        return value.list();
    case Value::Type::Map:
        return value.map();
    default:
        return Value::null();
    }
}

Value emptyValueFor(const SchemaType *type)
{
    using enum SchemaType::Kind;
    const SchemaType::Kind kind = type != nullptr ? type->kind : String;
    if (kind == Object || kind == Map)
        return pw::Map();
    return kind == List ? Value(pw::List()) : kind == Boolean ? Value(false) : kind == Integer ? Value(0) : Value("");
}

Value retypedValue(const Value &old, const QString &text)
{
    const bool isUnreadable = old.isNumber() && !plainScalar(text.trimmed()).isNumber();
    return isUnreadable ? Value(text) : convertedTo(text, old.type());
}

Value withoutUnnamedKeys(const Value &node)
{
    Map map;
    for (const auto &[key, member] : node.map())
        map.set(key, key.isEmpty() ? Value() : withoutUnnamedKeys(member));
    List list;
    for (const Value &item : node.list())
        list.push_back(withoutUnnamedKeys(item));
    return node.isMap() ? Value(map) : node.isList() ? Value(list) : node;
}

const SchemaType *schemaTypeAt(const SchemaType *root, const Path &path)
{
    return root != nullptr ? root->descend(pointerSegments(pointerFrom(path))) : nullptr;
}

Value withRenamedKey(const Value &tree, const Path &path, const QString &name, const SchemaType *root)
{
    const Path renamed = path.parent() / name;
    if (name.isEmpty() || !tree.at(renamed).isAbsent())
        return {};
    const Value changed = Edit::rename(path, name).appliedTo(tree);
    const SchemaType *type = schemaTypeAt(root, renamed);
    return tree.at(path).isSet() || type == nullptr ? changed : withValue(changed, renamed, emptyValueFor(type));
}

} // namespace pw
