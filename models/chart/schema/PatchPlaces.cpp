#include "chart/schema/PatchPlaces.h"

#include "chart/patches/Pointer.h"
#include "chart/schema/KubernetesSchema.h"

namespace pw {
namespace {

bool isOfferedBelow(const QStringList &parent, const QString &segment)
{
    // The API server fills in the rest of the metadata itself.
    static const QStringList metadata{"name", "labels", "annotations", "finalizers"};
    if (parent.isEmpty())
        return segment == u"metadata" || segment == u"spec";
    return parent != QStringList{"metadata"} || metadata.contains(segment);
}

std::vector<PatchPlace> placesBelow(const QStringList &parent, const Value &value, const SchemaType *type)
{
    QStringList segments = value.map().keys() + (type != nullptr ? type->fieldNames() : QStringList());
    for (int index = 0; index < std::ssize(value.list()); ++index)
        segments << QString::number(index);
    const bool isList = value.isList() || (type != nullptr && type->kind == SchemaType::Kind::List);
    if (isList)
        segments << "-";
    segments.removeDuplicates();

    std::vector<PatchPlace> places;
    for (const QString &segment : std::as_const(segments)) {
        if (!isOfferedBelow(parent, segment))
            continue;
        const SchemaType *childType = type != nullptr ? type->child(segment) : nullptr;
        PatchPlace &place = places.emplace_back();
        place.segments = parent + QStringList{segment};
        place.value = isList ? value.item(pointerIndex(segment).value_or(-1)) : value[segment];
        place.appends = isList && segment == u"-";
        place.takesAnyKey = childType != nullptr ? childType->kind == SchemaType::Kind::Map : place.value.isMap();
        if (!place.appends)
            place.children = placesBelow(place.segments, place.value, childType);
    }
    return places;
}

} // namespace

std::vector<PatchPlace> patchPlacesIn(const Value &object)
{
    return placesBelow({}, object, SchemaType::named(object["kind"].string()));
}

} // namespace pw
