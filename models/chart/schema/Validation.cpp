#include "chart/schema/Validation.h"

#include "base/Quantity.h"
#include "base/Spelling.h"
#include "base/Tr.h"
#include "yaml/Scalars.h"

#include <cmath>

namespace pw {
namespace {

using SchemaKind = SchemaType::Kind;

bool isWholeNumber(const Value &value)
{
    return value.isNumber() && std::trunc(value.number()) == value.number();
}

bool hasKind(const Value &value, SchemaKind kind)
{
    switch (kind) {
    case SchemaKind::String:
        return value.isString();
    case SchemaKind::Integer:
        return isWholeNumber(value);
    case SchemaKind::Boolean:
        return value.isBool();
    case SchemaKind::Quantity:
        return value.isString() || value.isNumber();
    case SchemaKind::IntOrString:
        return value.isString() || isWholeNumber(value);
    case SchemaKind::List:
        return value.isList();
    default:
        return value.isMap();
    }
}

QString kindName(SchemaKind kind)
{
    switch (kind) {
    case SchemaKind::Integer:
    case SchemaKind::IntOrString:
        return Tr::tr("a whole number");
    case SchemaKind::Boolean:
        return Tr::tr("true or false");
    case SchemaKind::Quantity:
        return Tr::tr("a quantity");
    default:
        return (kind == SchemaKind::String ? Value("")
                : kind == SchemaKind::List ? Value(List())
                                           : Value(Map()))
            .typeName();
    }
}

/// The OpenAPI marks these as required, but the API server takes them when they are missing.
bool isOnlyNominallyRequired(const QString &type, const QString &field)
{
    return (field == u"value" && (type == u"HTTPHeader" || type == u"Sysctl")) || field == u"preference"
           || field == u"seconds" || field == u"lun";
}

/// For most choices an empty text means the default.
bool refusesEmptyChoice(const QString &field)
{
    static const QStringList fields{"supplementalGroupsPolicy", "fsGroupChangePolicy", "procMount",
                                    "preemptionPolicy",         "mountPropagation",    "nodeAffinityPolicy",
                                    "nodeTaintsPolicy",         "volumeMode"};
    return fields.contains(field);
}

class Validator {
public:
    void visit(const Value &value, const SchemaType &type, const Value &known)
    {
        if (type.kind == SchemaKind::Any || value.isNull())
            return;
        if (!hasKind(value, type.kind)) {
            wrongType(value, type);
            return;
        }
        if (type.kind == SchemaKind::Quantity)
            visitQuantity(value);
        if (!type.choices.isEmpty() && value.isSet() && !type.choices.contains(value.display()))
            wrongChoice(value, type);
        const size_t before = found.size();
        // A patch's value is the same node in every object that it is added to.
        const bool isReusable =
            sound != nullptr && type.kind == SchemaKind::Object && known.isAbsent() && value.origin().source;
        if (isReusable && sound->contains({value.identity(), &type}))
            return;
        for (int index = 0; index < std::ssize(value.list()); ++index)
            visitItem(value.item(index), index, *type.item, known.item(index));
        for (const auto &[key, member] : value.map())
            visitMember(member, key, type, known[key]);
        // A fault further in is the likelier cause of whatever the rules for the whole would say.
        const auto isDropped = [](const Violation &each) {
            return each.kind == Violation::Kind::UnknownField && !each.isFatal;
        };
        if (type.kind == SchemaKind::Object
            && std::all_of(found.begin() + static_cast<qsizetype>(before), found.end(), isDropped)) {
            const size_t dropped = found.size();
            visitObject(value, type);
            if (dropped > before && found.size() > dropped)
                blameDroppedField(before, dropped);
        }
        if (isReusable && found.size() == before)
            sound->insert({value.identity(), &type}, value);
    }

    SoundParts *sound = nullptr;
    Violations found;

private:
    /// One fault, one violation: what the rules say from `dropped` on is put down to a field of this very object.
    void blameDroppedField(size_t first, size_t dropped)
    {
        for (size_t index = first; index < dropped; ++index) {
            if (Violation &field = found[index]; field.path.parent() == m_path && found[dropped].path == m_path) {
                field.isFatal = true;
                field.message += u' ' + Tr::tr("Then it refuses the rest: %1").arg(found[dropped].message);
                found.resize(dropped);
                return;
            }
        }
    }

    void visitItem(const Value &item, int index, const SchemaType &type, const Value &known)
    {
        if (item.identity() == known.identity())
            return;
        m_path.push(index);
        if (item.isNull() && type.kind == SchemaKind::Object) {
            found.push_back({Violation::Kind::Invalid, m_path,
                             Tr::tr("The item is empty, as happens when a path counts past the end of a list.")});
        }
        visit(item, type, known);
        m_path.pop();
    }

    void visitMember(const Value &member, const QString &key, const SchemaType &type, const Value &known)
    {
        if (member.identity() == known.identity())
            return;
        m_path.push(key);
        if (const SchemaType *child = type.child(key)) {
            const size_t before = found.size();
            visit(member, *child, known);
            if (!child->choices.isEmpty() && member == "" && refusesEmptyChoice(key))
                wrongChoice(member, *child);
            if (found.size() > before && isBehindFeatureGate(key)) {
                const auto isOfRule = [](const Violation &each) { return each.kind == Violation::Kind::Invalid; };
                found.erase(std::remove_if(found.begin() + static_cast<qsizetype>(before), found.end(), isOfRule),
                            found.end());
            }
        } else {
            const QString near = nearestSpelling(key, type.fieldNames());
            const QString message = Tr::tr("%1 has no field “%2”, so Kubernetes drops it.").arg(type.name, key);
            found.push_back({Violation::Kind::UnknownField, m_path,
                             near.isEmpty() ? message : message + u' ' + Tr::tr("Did you mean %1?").arg(near),
                             near.isEmpty() ? Value() : Value(near)});
        }
        m_path.pop();
    }

    void visitObject(const Value &value, const SchemaType &type)
    {
        const size_t before = found.size();
        for (const SchemaType::Field &field : type.fields) {
            if (!field.isRequired || isOnlyNominallyRequired(type.name, field.name))
                continue;
            if (const Value &member = value[field.name]; member.isNil() || (member.isString() && !member.isSet()))
                found.push_back(
                    {Violation::Kind::Invalid, m_path, Tr::tr("“%1” is required here. Add it.").arg(field.name)});
        }
        if (found.size() == before)
            applyTypeRules(value, type, m_path, found);
    }

    void visitQuantity(const Value &value)
    {
        if (const Result<Quantity> amount = Quantity::from(value); !amount) {
            const QString meant = Quantity::repaired(value.display());
            found.push_back({Violation::Kind::Invalid, m_path, amount.error().sentence(),
                             meant.isEmpty() ? Value() : Value(meant)});
        }
    }

    void wrongChoice(const Value &value, const SchemaType &type)
    {
        const QString near = nearestSpelling(value.display(), type.choices);
        found.push_back({Violation::Kind::Invalid, m_path,
                         Tr::tr("“%1” is not allowed. Use one of: %2.").arg(value.display(), type.choices.join(", ")),
                         near.isEmpty() ? Value() : Value(near)});
        found.back().isGuess = !isSlipFor(value.display(), near);
    }

    void wrongType(const Value &value, const SchemaType &type)
    {
        Violation violation{Violation::Kind::WrongType, m_path,
                            Tr::tr("Kubernetes needs %1 here, not %2.").arg(kindName(type.kind), value.typeName())};
        const Value unquoted = value.isString() ? plainScalar(value.string()) : Value();
        if (type.kind == SchemaKind::String && !value.isCollection()) {
            violation.needsQuotes = true;
            violation.message += u' ' + Tr::tr("Put it in quotes.");
        } else if (type.isScalar() && hasKind(unquoted, type.kind)) {
            violation.meant = unquoted;
            violation.message += u' ' + Tr::tr("Remove the quotes around %1.").arg(value.display());
        } else if (type.kind == SchemaKind::List && hasKind(value, type.item->kind)) {
            // A command in one text may be one word or several.
            violation.isGuess = value.string().contains(u' ') || value.string().contains(u',');
            violation.meant = value.isMap() ? listMeantBy(value, type, {}) : List{value};
            violation.message += u' ' + Tr::tr("Start each item with a dash and a space.");
        } else if (value.isList() && value.size() == 1 && hasKind(value.item(0), type.kind)) {
            violation.meant = value.item(0);
            violation.message += u' ' + Tr::tr("Write the one item without a dash or brackets.");
        }
        found.push_back(std::move(violation));
    }

    Path m_path;
};

} // namespace

bool isBehindFeatureGate(const QString &field)
{
    return field == u"restartPolicyRules" || field == u"fileKeyRef" || field == u"podCertificate"
           || field == u"clusterTrustBundle" || field == u"stopSignal" || field == u"image";
}

Value listMeantBy(const Value &map, const SchemaType &list, const std::function<QString(const Value &)> &textOf)
{
    if (list.item == nullptr || !map.isSet())
        return {};
    const SchemaType &type = *list.item;
    const auto hasOnlyFields = [&](const Value &item) {
        return std::ranges::all_of(item.map(),
                                   [&](const Map::Entry &entry) { return type.field(entry.key) != nullptr; });
    };
    if (hasOnlyFields(map))
        return List{map};
    const QString naming = type.name == u"Toleration" ? "key" : "name";
    List items;
    for (const auto &[key, member] : map.map()) {
        Map item{{naming, key}};
        if (type.name == u"EnvVar" && (member.isString() || (textOf && !member.isCollection() && !member.isNil())))
            item.set("value", member.isString() ? member.string() : textOf(member));
        else if (member.isMap() && member[naming].isAbsent())
            item.setAll(member.map());
        else
            return {};
        if (!nearestSpelling(key, type.fieldNames()).isEmpty() || !validate(item, type).empty())
            return {};
        items.emplace_back(item);
    }
    return items;
}

Violations validate(const Value &value, const SchemaType &type, const Value &known, SoundParts *sound)
{
    Validator validator;
    validator.sound = sound;
    if (value.identity() != known.identity())
        validator.visit(value, type, known);
    for (Violation &violation : validator.found)
        violation.part = value.at(violation.path);
    return std::move(validator.found);
}

} // namespace pw
