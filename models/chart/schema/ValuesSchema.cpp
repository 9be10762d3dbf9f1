#include "chart/schema/ValuesSchema.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/instancetypes/Accelerators.h"
#include "chart/patches/JsonPatch.h"
#include "chart/schema/KubernetesSchema.h"
#include "chart/values/KeyCatalogue.h"

namespace pw {
namespace {

Value listOf(const QStringList &strings)
{
    return Value::listOf(strings).ifSet();
}

/// Null is allowed everywhere: it is how a default is deleted.
Map ofType(QStringList types)
{
    return {{"type", listOf(types << "null")}};
}

Map with(Map schema, const Map &more)
{
    schema.setAll(more);
    return schema;
}

Map described(const Map &schema, const QString &help)
{
    return with(schema, {{"description", help}});
}

Map choiceOf(const QStringList &choices)
{
    if (choices.isEmpty())
        return ofType({"string", "number"});
    List values = listOf(choices).list();
    values.insert(values.end(), {"", Value::null()});
    return {{"enum", values}};
}

Map objectWith(const Map &properties, const Value &others = false)
{
    return with(ofType({"object"}), {{"properties", properties}, {"additionalProperties", others}});
}

Map arrayOf(const Map &items)
{
    return with(ofType({"array"}), {{"items", items}});
}

Map fromKubernetes(const SchemaType &type)
{
    Map properties;
    for (const SchemaType::Field &field : type.fields)
        properties.set(field.name, fromKubernetes(*field.type));
    switch (type.kind) {
    case SchemaType::Kind::String:
        return type.choices.isEmpty() ? ofType({"string"}) : choiceOf(type.choices);
    case SchemaType::Kind::Integer:
    case SchemaType::Kind::Boolean:
        return ofType({type.name});
    case SchemaType::Kind::List:
        return arrayOf(fromKubernetes(*type.item));
    case SchemaType::Kind::Map:
        return objectWith({}, fromKubernetes(*type.item));
    case SchemaType::Kind::Object:
        return objectWith(properties);
    default:
        return type.isScalar() ? ofType({"string", "number"}) : Map();
    }
}

Map operationsSchema()
{
    const Map pointer = ofType({"string"});
    const Map operation = objectWith(
        {{"op", described({{"enum", listOf(patchOperationNames())}}, Tr::tr("What to do at the path."))},
         {"path",
          described(pointer,
                    Tr::tr("The place in the object. Write ~1 for a slash in a key, and - for the end of a list."))},
         {"from", described(pointer, Tr::tr("The place to copy or move from."))},
         {"value", described({}, Tr::tr("What to write at the path, or to test for."))}});
    return arrayOf(with(operation, {{"required", List{"op", "path"}}}));
}

Map instanceTypeSchema()
{
    const Map amount =
        with(ofType({"string", "number"}),
             {{"pattern", R"(^[+]?([0-9]+\.?[0-9]*|\.[0-9]+)([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]+)?$)"}});
    const Map accelerators = arrayOf({{"type", "string"}, {"examples", listOf(knownAccelerators())}});
    const Map resources =
        objectWith({{"CPU", described(amount, Tr::tr("The cores that the pod asks for."))},
                    {"memory", described(amount, Tr::tr("The memory that the pod asks for, such as 32Gi."))},
                    {"GPU", described(amount, Tr::tr("How many GPUs the pod asks for."))},
                    {"TPU", described(amount, Tr::tr("How many TPU chips the pod asks for."))},
                    {"accelerators", described(accelerators, Tr::tr("The kind of GPU or TPU, as Ray names it."))}},
                   amount);
    return objectWith({{"resources", described(resources, Tr::tr("What a pod of this type asks for."))},
                       {"nodeSelector", described(objectWith({}, ofType({"string", "number", "boolean"})),
                                                  Tr::tr("Labels that the pod's node must have."))},
                       {"tolerations", described(fromKubernetes(*SchemaType::named("[]Toleration")),
                                                 Tr::tr("Taints that the pod accepts."))},
                       {"cpuArchitecture", ofType({"string"})},
                       {"anyscale/tpu_hosts", amount},
                       {"anyscale/tpu_slices", amount}});
}

Map typeSchema(KeyInfo::Type type, const QStringList &choices)
{
    switch (type) {
    case KeyInfo::Type::Boolean:
        return ofType({"boolean"});
    case KeyInfo::Type::Number:
        return ofType({"number"});
    case KeyInfo::Type::StringList:
        return arrayOf(choiceOf(choices));
    case KeyInfo::Type::StringMap:
        return objectWith({}, ofType({"string", "number", "boolean"}));
    case KeyInfo::Type::Tree:
        return objectWith({}, true);
    case KeyInfo::Type::Operations:
        return operationsSchema();
    case KeyInfo::Type::InstanceTypes:
        return with(objectWith({}, instanceTypeSchema()), {{"propertyNames", Map{{"pattern", "^[A-Za-z0-9_-]+$"}}}});
    case KeyInfo::Type::Patches:
        return arrayOf(with(
            objectWith(
                {{"kind", described({{"type", "string"}, {"examples", listOf(patchableKinds())}},
                                    Tr::tr("The kind of object to patch."))},
                 {"selector",
                  described(ofType({"string"}), Tr::tr("Limits the patch to objects whose annotations match."))},
                 {"patch", described(operationsSchema(), Tr::tr("The JSON Patch operations, which run in order."))}}),
            {{"required", List{"kind"}}}));
    default:
        return choiceOf(choices);
    }
}

Map keySchema(const KeyInfo &key)
{
    Map schema = typeSchema(key.type, key.choices);
    if (const SchemaType *type = SchemaType::named(key.schema)) {
        schema = fromKubernetes(*type);
    } else if (key.type == KeyInfo::Type::Records) {
        Map columns;
        for (const KeyInfo::Column &column : key.columns)
            columns.set(column.name, with(typeSchema(column.type, {}), {{"examples", listOf(column.choices)}}));
        schema = arrayOf(objectWith(columns));
    }
    // The chart's own default for one list is {}.
    if (key.defaultValue.isMap() && key.valueType() == Value::Type::List)
        schema = with(schema, {{"type", List{"array", "object", "null"}}, {"maxProperties", 0}});
    return with(schema, {{"description", key.help},
                         {"default", key.defaultValue.isCollection() ? Value() : key.defaultValue},
                         {"examples", listOf(key.suggestions)}});
}

/// `isOpen`: whether keys beyond the catalogue's are allowed here.
Map sectionSchema(const ChartVersion &chart, const Path &path, bool isOpen)
{
    const KeyCatalogue &catalogue = KeyCatalogue::of(chart.layout());
    const KeyInfo *key = catalogue.find(path);
    if (key != nullptr && catalogue.childNames(path).isEmpty()) {
        KeyInfo known = *key;
        if (chart.isNewerThanCatalogue())
            known.choices << key->laterChoices;
        return keySchema(known);
    }
    isOpen = isOpen || key != nullptr;
    Map properties;
    for (const QString &name : catalogue.childNames(path)) {
        if (catalogue.since(path / name) <= chart.number)
            properties.set(name, sectionSchema(chart, path / name, isOpen));
    }
    return objectWith(properties, isOpen);
}

} // namespace

Value valuesSchema(const ChartVersion &chart)
{
    const Map head{{"$schema", "http://json-schema.org/draft-07/schema#"},
                   {"title", "anyscale-operator " + chart.text()},
                   // A home for anchors, by the usual convention.
                   {"patternProperties", Map{{"^(x-|[._])", Map()}}}};
    return with(head, sectionSchema(chart, {}, chart.isNewerThanCatalogue()));
}

const QStringList &patchableKinds()
{
    static const QStringList kinds{"Pod",       "Ingress", "Service", "HTTPRoute", "VirtualService", "ReferenceGrant",
                                   "ConfigMap", "Secret"};
    return kinds;
}

} // namespace pw
