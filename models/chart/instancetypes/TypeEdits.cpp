#include "chart/instancetypes/TypeEdits.h"

#include "base/Names.h"
#include "base/Tr.h"
#include "chart/rules/ChartRules.h"

namespace pw {

Value TypeEdits::activeDefaults() const
{
    const Value values = m_edit.current();
    const bool isOn =
        m_edit.layout() == Layout::Flat || values.at(m_sections.defaults.parent() / "enableDefaults").isSet();
    return isOn ? values.at(m_sections.defaults) : Value();
}

Value TypeEdits::types() const
{
    return filled(filled(Map(), activeDefaults()), m_edit.current().at(m_sections.additional));
}

QString problemWithTypeName(const QString &name, const QStringList &taken)
{
    if (taken.contains(name))
        return Tr::tr("There is a type named %1 already.").arg(name);
    return names::instanceTypeProblem(name);
}

Result<void> TypeEdits::add(const QString &name, const Value &spec)
{
    if (const QString problem = problemWithTypeName(name, types().map().keys()); !problem.isEmpty())
        return failure("instance-type-name", problem);
    m_edit.assign(m_sections.additional / name, spec);
    return {};
}

void TypeEdits::change(const QString &name, const Value &spec)
{
    const bool isDefault = !activeDefaults()[name].isNil();
    m_edit.assign((isDefault ? m_sections.defaults : m_sections.additional) / name, spec);
    if (isDefault)
        m_edit.assign(m_sections.additional / name, {});
}

Result<void> TypeEdits::rename(const QString &name, const QString &newName)
{
    if (name == newName)
        return {};
    if (const QString problem = problemWithTypeName(newName, types().map().keys()); !problem.isEmpty())
        return failure("instance-type-name", problem);
    if (activeDefaults()[name].isNil()) {
        m_edit.rename(m_sections.additional / name, newName);
        return {};
    }
    return add(newName, types()[name]).map([&] { remove(name); });
}

void TypeEdits::remove(const QString &name)
{
    if (!activeDefaults()[name].isNil())
        m_edit.assign(m_sections.defaults / name, {});
    m_edit.assign(m_sections.additional / name, {});
}

void TypeEdits::restoreDefault(const QString &name)
{
    const Path path = m_sections.defaults / name;
    m_edit.reset(path);
    m_edit.assign(path, chartDefaults(m_edit.layout()).at(path));
    m_edit.assign(m_sections.additional / name, {});
}

QString problemWithNewType(const QString &name, const Value &spec, const QStringList &taken)
{
    const Result<Shape> shape = InstanceType{.name = name, .spec = spec}.shape();
    if (!shape)
        return shape.error().sentence();
    if (shape->cpu.isZero() || shape->memory.isZero())
        return Tr::tr("Give CPU and memory.");
    return problemWithTypeName(name, taken);
}

} // namespace pw
