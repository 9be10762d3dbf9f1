#include "project/Project.h"
#include <QSet>

namespace pw {
namespace {

template<class Items>
Items followedBy(Items first, const Items &second)
{
    std::ranges::copy(second, std::back_inserter(first));
    return first;
}

bool liesIn(const QString &file, const QString &fileOrFolder)
{
    return file == fileOrFolder || file.startsWith(fileOrFolder + u'/');
}

/// Writes one environment's settings back, into its own section as far as that can say them.
class SectionWriter {
public:
    SectionWriter(Project &project, int index)
        : m_project(project),
          m_own(project.hasNamedEnvironments() ? project.sections.at(static_cast<size_t>(index)) : project.shared)
    {}

    template<class Items>
    void add(Items ProjectSection::*member, const Items &wanted)
    {
        Items &shared = m_project.shared.*member;
        const auto [sharedEnd, ownBegin] = std::ranges::mismatch(shared, wanted);
        const Items unshared(sharedEnd, shared.end());
        const bool isOnly = &m_own == &m_project.shared;
        shared = Items(wanted.begin(), ownBegin);
        for (ProjectSection &section : m_project.sections)
            section.*member = followedBy(unshared, section.*member);
        m_own.*member = isOnly ? wanted : Items(ownBegin, wanted.end());
    }

    /// For a setting whose empty state can be written down: `pools: []`.
    template<class T>
    void replace(std::optional<T> ProjectSection::*member, const T &wanted)
    {
        const T inherited = &m_own == &m_project.shared ? T() : (m_project.shared.*member).value_or(T());
        if (wanted != (m_own.*member).value_or(inherited))
            m_own.*member = wanted == inherited ? std::nullopt : std::optional(wanted);
    }

    /// For one that is either stated or not.
    template<class T>
    void state(std::optional<T> ProjectSection::*member, const std::optional<T> &wanted)
    {
        std::optional<T> &shared = m_project.shared.*member;
        if (wanted == (m_own.*member ? m_own.*member : shared))
            return;
        if (!wanted) {
            for (ProjectSection &section : m_project.sections)
                section.*member = section.*member ? section.*member : shared;
            shared.reset();
        }
        m_own.*member = wanted == shared ? std::nullopt : wanted;
    }

    [[nodiscard]] ProjectSection &own() const { return m_own; }

private:
    Project &m_project;
    ProjectSection &m_own;
};

} // namespace

Project Project::of(const Environment &only)
{
    return Project().with(0, only);
}

QStringList Project::names() const
{
    QStringList all;
    std::ranges::transform(sections, std::back_inserter(all), &ProjectSection::name);
    return all;
}

Environment Project::environment(int index) const
{
    const ProjectSection none;
    const ProjectSection &own = sections.empty() ? none : sections.at(static_cast<size_t>(index));
    const auto stated = [&](auto member) { return own.*member ? own.*member : shared.*member; };
    Environment resolved{.name = own.name,
                         .values = {.flags = followedBy(shared.flags, own.flags),
                                    .chart = stated(&ProjectSection::chart),
                                    .measuredPods = stated(&ProjectSection::measuredPods).value_or(MeasuredPods())},
                         .silences = followedBy(shared.silences, own.silences),
                         .pools = stated(&ProjectSection::pools).value_or(NodePools()),
                         .region = stated(&ProjectSection::region).value_or(QString()),
                         .target = stated(&ProjectSection::target).value_or(Target()),
                         .cloudResources = stated(&ProjectSection::cloudResources).value_or(CloudResources()),
                         .cloudResource = own.cloudResource,
                         .isProtected = own.isProtected,
                         .projectFindings = findings,
                         .pricing = stated(&ProjectSection::pricing).value_or(Pricing())};
    resolved.aimAt(resolved.target.kind);
    for (const QString &file : shared.files + own.files)
        resolved.values.layers.push_back(*source(file));
    const QSet<QString> isWorkload(workloadFiles.begin(), workloadFiles.end());
    std::ranges::copy_if(sources, std::back_inserter(resolved.workloads.files),
                         [&](const ValuesSource &each) { return isWorkload.contains(each.name); });
    resolved.workloads.own = sections.empty() ? 0 : index;
    resolved.workloads.resources.resize(size());
    std::ranges::transform(sections, resolved.workloads.resources.begin(), [this](const ProjectSection &section) {
        return section.cloudResource.isEmpty() && size() > 1 ? section.name : section.cloudResource;
    });
    return resolved;
}

Environments Project::environments() const
{
    Environments all;
    all.reserve(static_cast<size_t>(size()));
    for (int index = 0; index < size(); ++index)
        all.push_back(environment(index));
    return all;
}

const ValuesSource *Project::source(const QString &name) const
{
    const auto found = std::ranges::find(sources, name, &ValuesSource::name);
    return found == sources.end() ? nullptr : &*found;
}

QStringList Project::usersOf(const QString &file) const
{
    QStringList users;
    for (const ProjectSection &section : sections) {
        if (shared.files.contains(file) || section.files.contains(file))
            users << section.name;
    }
    return users;
}

Project Project::with(int index, const Environment &changed) const
{
    Project project = *this;
    QStringList files;
    std::ranges::transform(changed.values.layers, std::back_inserter(files), &ValuesSource::name);
    SectionWriter writer(project, index);
    writer.add(&ProjectSection::files, files);
    writer.add(&ProjectSection::flags, changed.values.flags);
    writer.add(&ProjectSection::silences, changed.silences);
    writer.state(&ProjectSection::chart, changed.values.chart);
    writer.state(&ProjectSection::region, changed.region.isEmpty() ? std::nullopt : std::optional(changed.region));
    writer.replace(&ProjectSection::pools, changed.pools);
    writer.replace(&ProjectSection::target, changed.target);
    writer.replace(&ProjectSection::cloudResources, changed.cloudResources);
    writer.replace(&ProjectSection::measuredPods, changed.values.measuredPods);
    writer.replace(&ProjectSection::pricing, changed.pricing);
    if (hasNamedEnvironments()) {
        writer.own().cloudResource = changed.cloudResource;
        writer.own().isProtected = changed.isProtected;
    }
    // A file can be listed twice, and then only one of its two layers has the edit.
    std::vector<ValuesSource> layers = changed.documents();
    std::stable_partition(layers.begin(), layers.end(), [this](const ValuesSource &layer) {
        return source(layer.name) == nullptr || *source(layer.name) != layer;
    });
    project.takeSources(layers);
    return project;
}

void Project::addWorkload(const ValuesSource &file)
{
    if (workloadFiles.contains(file.name))
        return;
    if (std::ranges::none_of(workloads, [&](const QString &listed) { return liesIn(file.name, listed); }))
        workloads << file.name;
    workloadFiles << file.name;
    takeSources({file});
}

void Project::removeWorkload(const QString &file)
{
    workloadFiles.removeAll(file);
    QStringList listed;
    for (const QString &entry : std::as_const(workloads)) {
        if (liesIn(file, entry))
            std::ranges::copy_if(workloadFiles, std::back_inserter(listed),
                                 [&](const QString &other) { return liesIn(other, entry); });
        else
            listed << entry;
    }
    listed.removeDuplicates();
    workloads = listed;
    takeSources({});
}

void Project::renameSource(const QString &from, const QString &to)
{
    for (ValuesSource &each : sources)
        each.name = each.name == from ? to : each.name;
    for (QStringList *names : {&shared.files, &workloads, &workloadFiles})
        std::ranges::replace(*names, from, to);
    for (ProjectSection &section : sections)
        std::ranges::replace(section.files, from, to);
}

void Project::takeSources(const std::vector<ValuesSource> &newer)
{
    QHash<QString, ValuesSource> known;
    for (const ValuesSource &each : followedBy(newer, sources)) {
        if (!known.contains(each.name))
            known.insert(each.name, each);
    }
    QStringList files = shared.files;
    for (const ProjectSection &section : sections)
        files += section.files;
    files += workloadFiles;
    files.removeDuplicates();
    sources.clear();
    for (const QString &file : files)
        sources.push_back(known.value(file, {.name = file}));
}

bool Project::hasSettingsOf(const Project &other) const
{
    return shared == other.shared && sections == other.sections && workloads == other.workloads;
}

} // namespace pw
