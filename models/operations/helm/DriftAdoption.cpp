#include "operations/helm/DriftAdoption.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/instancetypes/InstanceType.h"
#include "operations/helm/Drift.h"

namespace pw {

namespace {

/// Finds by content where the release's values define what its ConfigMaps hold, so that it works with any chart.
class Adoption {
public:
    Adoption(const Installation &installation, LayerEdit &edit)
        : m_edit(edit), m_live(installation.live), m_released(writtenConfig(installation)),
          m_defaults(installation.deployed().chartDefaults),
          m_typeValues(overDefaults(m_defaults, writerOf(installation, &OperatorConfig::instanceTypes).values)),
          m_patchValues(overDefaults(m_defaults, writerOf(installation, &OperatorConfig::patches).values))
    {}

    QStringList run()
    {
        if (!m_live.instanceTypes.isMap() || !m_live.patches.isList()
            || m_live.patchesMap.isSet() != m_released.patchesMap.isSet())
            return {
                Tr::tr("A ConfigMap is missing or not valid YAML, so nothing was adopted. A deploy writes it again.")};
        for (const QString &name : merged(m_released.instanceTypes, m_live.instanceTypes).map().keys()) {
            if (m_released.instanceTypes[name] != m_live.instanceTypes[name])
                adoptType(name, m_released.instanceTypes[name], m_live.instanceTypes[name]);
        }
        if (m_live.patches != m_released.patches)
            adoptPatches();
        return m_notes;
    }

private:
    [[nodiscard]] std::optional<Path> sectionForNewTypes() const
    {
        if (const Path usual = TypeSections(m_edit.layout()).additional; !m_defaults.at(usual).isAbsent())
            return usual;
        for (const auto &[name, spec] : m_released.instanceTypes.map()) {
            if (const std::optional<Path> path = pathOfValue(m_typeValues, spec, name))
                return path->parent();
        }
        return std::nullopt;
    }

    void adoptType(const QString &name, const Value &old, const Value &now)
    {
        std::optional<Path> path = pathOfValue(m_typeValues, old, name);
        const std::optional<Path> section = sectionForNewTypes();
        if (!path && section && (old.isAbsent() || !m_typeValues.at(*section / name).isAbsent()))
            path = *section / name;
        if (!path) {
            m_notes << Tr::tr("The values have no place for the instance type %1.").arg(name);
            return;
        }
        // What the chart's own defaults have is taken away by a null.
        const Value &inherited = m_defaults.at(*path);
        const bool needsNulls = inherited.isSet() && m_edit.inherited().at(*path).isAbsent();
        m_edit.assign(*path, needsNulls ? overrideFor(inherited, now, now) : now);
    }

    void adoptPatches()
    {
        const Path path{m_defaults["additionalPatches"].isAbsent() ? "patches" : "additionalPatches"};

        const Value &users = m_patchValues.at(path);
        List wanted;
        std::ranges::copy_if(m_live.patches.list(), std::back_inserter(wanted), [&](const Value &entry) {
            return users.holds(entry) || !m_released.patches.holds(entry);
        });
        for (const Value &entry : m_released.patches.list()) {
            if (!users.holds(entry) && !m_live.patches.holds(entry))
                m_notes << Tr::tr("The chart itself writes the %1 patch for %2, so it will come back.")
                               .arg(entry["kind"].display(), PatchEntry::written(entry, {}).summary());
        }
        // Edits made in the values since the release stay.
        const Value current = m_edit.current().at(path).isList() ? m_edit.current().at(path) : m_defaults.at(path);
        std::erase_if(wanted, [&](const Value &entry) { return users.holds(entry) && !current.holds(entry); });
        for (const Value &entry : current.list()) {
            if (!users.holds(entry) && std::ranges::count(wanted, entry) == 0)
                wanted.push_back(entry);
        }
        const bool onlyAppends = m_edit.own().at(path).isSet() && std::ssize(wanted) >= current.size()
                                 && std::equal(current.list().begin(), current.list().end(), wanted.begin());
        if (!onlyAppends)
            m_edit.assign(path, wanted);
        for (int index = current.size(); onlyAppends && index < std::ssize(wanted); ++index)
            m_edit.append(path, wanted[static_cast<size_t>(index)]);
    }

    LayerEdit &m_edit;
    const OperatorConfig &m_live;
    OperatorConfig m_released;
    const Value &m_defaults;
    /// The effective values of the revision that wrote each ConfigMap.
    Value m_typeValues;
    Value m_patchValues;
    QStringList m_notes;
};

} // namespace

bool hasAdoptableDrift(const Installation &installation)
{
    const OperatorConfig written = writtenConfig(installation);
    const OperatorConfig &live = installation.live;
    return installation.hasRun()
           && ((live.typesMap.isSet() && live.instanceTypes != written.instanceTypes)
               || (live.patchesMap.isSet() && live.patches != written.patches));
}

QStringList unadoptableDrift(const Installation &installation)
{
    if (installation.isAppliedWithoutHelm())
        return {Tr::tr("There is no release whose values could take the edits over. podwright-cli import makes values "
                       "from the ConfigMaps.")};
    QStringList notes;
    for (const Difference &drift : objectDrift(installation, installation.redactor()))
        notes << Tr::tr("Values cannot say what happened to %1. A deploy restores it.").arg(drift.subject);
    return notes;
}

QStringList adoptDrift(const Installation &installation, LayerEdit &edit)
{
    return Adoption(installation, edit).run() + unadoptableDrift(installation);
}

} // namespace pw
