#pragma once

#include "chart/instancetypes/TypeFields.h"
#include "editors/Field.h"

#include <map>

class QVBoxLayout;

namespace pw {

class ChoiceField;

/// The fields of one instance type.
class InstanceTypeForm : public QWidget {
    Q_OBJECT

public:
    InstanceTypeForm();

    void setSpec(const Value &spec);
    [[nodiscard]] const Value &spec() const { return m_spec; }
    void setAccelerators(const QStringList &names);
    /// Puts it between the amounts and the tables.
    void showBelowSizes(QWidget *widget);

signals:
    /// spec() has the change already.
    void edited(pw::TypeField field, const pw::Value &value, const QString &fieldLabel);

private:
    Field *add(TypeField id, const QString &name, const QString &label, Field *field);

    Value m_spec;
    std::map<TypeField, Field *> m_fields;
    QVBoxLayout *m_form;
    ChoiceField *m_accelerator;
    QWidget *m_tpuRow = nullptr;
};

} // namespace pw
