#pragma once

#include "chart/instancetypes/InstanceType.h"
#include "chart/values/LayerEdit.h"

namespace pw {

/// Why a type cannot have this name beside those that are taken; empty if it can.
QString problemWithTypeName(const QString &name, const QStringList &taken);
/// The same for a whole new type, which needs CPU and memory too.
QString problemWithNewType(const QString &name, const Value &spec, const QStringList &taken);

/// Changes instance types so that the change takes effect. On a 1.x chart an additional type loses to a
/// default of the same name, so a default is changed where it stands.
class TypeEdits {
public:
    explicit TypeEdits(LayerEdit &edit) : m_edit(edit), m_sections(edit.layout()) {}

    /// The types as the chart would emit them with the edits so far.
    [[nodiscard]] Value types() const;

    [[nodiscard]] Result<void> add(const QString &name, const Value &spec);
    void change(const QString &name, const Value &spec);
    [[nodiscard]] Result<void> rename(const QString &name, const QString &newName);
    void remove(const QString &name);
    /// Gives one of the chart's own types its original form again, also after it was removed.
    void restoreDefault(const QString &name);

private:
    [[nodiscard]] Value activeDefaults() const;

    LayerEdit &m_edit;
    TypeSections m_sections;
};

} // namespace pw
