#include "editors/Field.h"

#include "editors/OperationsField.h"
#include "editors/ScalarFields.h"
#include "editors/TableField.h"
#include "editors/TreeField.h"

namespace pw {

void Field::setValue(const Value &value)
{
    const bool isSame =
        value == m_value || (!value.isSet() && !m_value.isSet() && !value.isNumber() && !m_value.isNumber());
    m_value = value;
    if (!std::exchange(m_hasShown, true) || !isSame)
        display(value);
}

void Field::send(const Value &value)
{
    m_hasShown = true;
    if (std::exchange(m_value, value) != value)
        emit edited(value);
}

Field *fieldFor(const KeyInfo &key)
{
    using enum KeyInfo::Type;
    switch (key.type) {
    case String:
    case Duration:
    case Number: {
        if (!key.choices.isEmpty())
            return new ChoiceField(key.choices);
        auto *field = new TextField(key.isSecret         ? TextField::Kind::Secret
                                    : key.type == String ? TextField::Kind::Text
                                                         : TextField::Kind::Amount);
        field->setHints(key.example.isEmpty() ? QString() : Field::tr("for example %1").arg(key.example),
                        key.suggestions);
        return field;
    }
    case Boolean:
        return new CheckField;
    case StringList:
        return new TableField(TableField::Shape::Strings, {{{}, key.label, String, key.choices}});
    case StringMap:
        return new TableField(TableField::Shape::Pairs, key.columns);
    case Records:
        return new TableField(TableField::Shape::Records, key.columns);
    case Tree:
        return new TreeField(SchemaType::named(key.schema));
    case Operations:
        return new OperationsField;
    default:
        return nullptr;
    }
}

} // namespace pw
