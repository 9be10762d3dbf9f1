#include "project/ProjectWriter.h"

#include "base/Tr.h"
#include "chart/values/Redactor.h"
#include "project/ProjectFile.h"

#include <QDir>

namespace pw {
namespace {

template<class Items, class Convert>
Value listFrom(const Items &items, Convert convert)
{
    List list;
    std::ranges::transform(items, std::back_inserter(list), convert);
    return list;
}

Value silenceValue(const Silence &silence)
{
    return silence.path.isEmpty() ? Value(silence.rule) : Map{{"rule", silence.rule}, {"path", silence.path.text()}};
}

bool holdsSecretFlag(const ProjectSection &section)
{
    const Redactor redactor = Redactor::of(QStringList());
    // Together too, because one flag may name the variable that another sets.
    const Value together = Values::read({{}, section.flags, {}}).user;
    return redactor.masked(together) != together
           || std::ranges::any_of(section.flags, [&](const SetFlag &flag) { return redactor.findsSecretIn(flag); });
}

/// The edits that turn the file, which reads as `before`, into the project.
class ProjectEdits {
public:
    ProjectEdits(const YamlFile &file, Project before, const Project &project)
        : m_root(file.value), m_folder(QFileInfo(file.source->name).absoluteDir()), m_before(std::move(before)),
          m_project(project)
    {}

    Edits make()
    {
        const bool isFormat2 = m_project.hasNamedEnvironments() || m_project.shared.region
                               || m_project.shared.measuredPods || m_project.shared.pricing
                               || !m_project.workloads.isEmpty() || m_root["formatVersion"] == 2;
        add(Edit::set({"formatVersion"}, isFormat2 ? 2 : 1));
        if (!isFormat2 || !m_project.shared.files.isEmpty())
            setFiles({"values"}, m_before.shared.files, m_project.shared.files);
        if (isFormat2) {
            setFiles({"workloads"}, m_before.workloads, m_project.workloads);
            arrangeEnvironments();
            for (const ProjectSection &section : m_project.sections)
                writeEnvironment(section);
        }
        writeSection({}, m_before.shared, m_project.shared);
        return m_edits;
    }

private:
    void add(const Edit &edit)
    {
        m_root = edit.appliedTo(m_root);
        m_edits.push_back(edit);
    }

    void set(const Path &path, const Value &value)
    {
        if (m_root.at(path) != value)
            add(Edit::set(path, value));
    }

    [[nodiscard]] QString relative(const QString &path) const
    {
        return m_folder.relativeFilePath(QFileInfo(path).absoluteFilePath());
    }

    /// A path that is spelt another way in the file, such as ./base.yaml, stays as it is.
    void setFiles(const Path &path, const QStringList &before, const QStringList &files)
    {
        const auto spelt = [&](const QString &file) {
            const auto known = std::ranges::find(before, relative(file), [&](const QString &f) { return relative(f); });
            const Value &written = m_root.at(path).item(static_cast<int>(known - before.begin()));
            return known != before.end() && written.isString() ? written : Value(relative(file));
        };
        if (!files.isEmpty() || !before.isEmpty())
            set(path, listFrom(files, spelt).ifSet());
    }

    /// Removes, renames and reorders, so that what is left of the file's environments is the start of the project's.
    void arrangeEnvironments()
    {
        const QStringList names = m_project.names();
        std::vector<ProjectSection> kept;
        for (ProjectSection section : m_before.sections) {
            const Path path{"environments", section.name};
            const ProjectSection *next =
                kept.size() < m_project.sections.size() ? &m_project.sections[kept.size()] : nullptr;
            const bool isRenamed =
                next != nullptr && !names.contains(section.name) && !m_before.names().contains(next->name)
                && (next->files == section.files || (next->target && next->target == section.target));
            if (isRenamed) {
                add(Edit::rename(path, next->name));
                section.name = next->name;
            }
            if (next != nullptr && next->name == section.name)
                kept.push_back(section);
            else
                add(Edit::remove(path));
        }
        m_before.sections = kept;
    }

    void writeEnvironment(const ProjectSection &section)
    {
        const Path path{"environments", section.name};
        const auto known = std::ranges::find(m_before.sections, section.name, &ProjectSection::name);
        const ProjectSection before = known == m_before.sections.end() ? ProjectSection() : *known;
        writeSection(path, before, section);
        if (section.cloudResource != before.cloudResource)
            set(path / "cloudResource", Value(section.cloudResource).ifSet());
        if (section.isProtected != before.isProtected)
            set(path / "protected", Value(section.isProtected).ifSet());
        if (m_root.at(path).isAbsent())
            set(path, Map());
    }

    void writeSection(const Path &path, const ProjectSection &before, const ProjectSection &section)
    {
        if (!path.isEmpty() || section.files.isEmpty())
            setFiles(path / "values", before.files, section.files);
        const auto replace = [&](const char *key, auto member, const auto &toValue) {
            if (section.*member == before.*member)
                return;
            // What is no longer shared goes to its environment with its comments.
            if (!path.isEmpty() && section.*member && m_root[key].isSet() && !(m_project.shared.*member)
                && m_root.at(path / key).isAbsent())
                add(Edit::relocate({key}, path / key));
            set(path / key, section.*member ? toValue(*(section.*member)) : Value());
        };
        replace("chartVersion", &ProjectSection::chart, [](const ChartVersion &chart) { return Value(chart.text()); });
        replace("region", &ProjectSection::region, [](const QString &region) { return Value(region); });
        if (section.silences != before.silences)
            set(path / "ignore", listFrom(section.silences, silenceValue).ifSet());
        replace("pools", &ProjectSection::pools, [](const NodePools &pools) { return Value(descriptionsOf(pools)); });
        replace("target", &ProjectSection::target,
                [&](const Target &target) { return targetOver(m_root.at(path / "target"), target); });
        replace("cloudResources", &ProjectSection::cloudResources,
                [](const CloudResources &resources) { return listFrom(resources, &CloudResource::stored); });
        replace("measuredPods", &ProjectSection::measuredPods, std::mem_fn(&MeasuredPods::toValue));
        replace("prices", &ProjectSection::pricing, std::mem_fn(&Pricing::toValue));
        for (const auto &[key, kind] : projectFlagKeys) {
            List texts;
            for (const SetFlag &flag : section.flags) {
                if (flag.kind == kind)
                    texts.emplace_back(flag.text);
            }
            if (Value(texts) != Value(m_root.at(path / key).list()))
                set(path / key, Value(texts).ifSet());
        }
    }

    [[nodiscard]] Value targetOver(const Value &written, Target target) const
    {
        // The leading dot tells a path from a reference such as anyscale/anyscale-operator.
        if (QFileInfo::exists(target.chart)) {
            target.chart = relative(target.chart);
            target.chart.prepend(target.chart.startsWith(u'.') ? "" : "./");
        }
        return target.toValueOver(written);
    }

    Value m_root;
    QDir m_folder;
    Project m_before;
    const Project &m_project;
    Edits m_edits;
};

/// The line's end, and what stands between the value and it.
std::pair<int, QByteArray> restOfLine(const YamlFile &file, const Value &value)
{
    const int begin = value.origin().span.endByte;
    int end = begin;
    while (end < file.text.size() && file.text[end] != '\n' && file.text[end] != '\r')
        ++end;
    return {end, file.text.mid(begin, end - begin)};
}

/// A file that has moved from the shared list to an environment's takes the comment at the end of its line along.
QByteArray withCommentsOfMovedFiles(const YamlFile &before, const YamlFile &after)
{
    QByteArray text = after.text;
    std::map<int, QByteArray, std::greater<>> comments;
    for (const Value &old : before.value["values"].list()) {
        const QByteArray comment = restOfLine(before, old).second;
        if (!comment.trimmed().startsWith('#') || after.value["values"].holds(old))
            continue;
        for (const auto &[name, section] : after.value["environments"].map()) {
            for (const Value &moved : section["values"].list()) {
                if (const auto [end, rest] = restOfLine(after, moved);
                    QDir::cleanPath(moved.string()) == QDir::cleanPath(old.string()) && rest.isEmpty())
                    comments[end] = comment;
            }
        }
    }
    for (const auto &[end, comment] : comments)
        text.insert(end, comment);
    return text;
}

} // namespace

Result<void> writeProject(const Project &project, const QString &path)
{
    if (holdsSecretFlag(project.shared) || std::ranges::any_of(project.sections, holdsSecretFlag)) {
        return failure("project-file", Tr::tr("A --set value holds a secret, and a project file stores none."),
                       Tr::tr("Put it in a values file of its own."));
    }
    ValuesSource existing = readLayer(path).value_or(ValuesSource{.name = path});
    Project before;
    if (ProjectFile::isProjectText(existing.text.utf8)) {
        // A file that cannot be read may hold somebody's work, or be of a later format.
        const Result<ProjectFile> read = ProjectFile::read(path);
        if (!read)
            return failure(read.error());
        before = read->settings();
    } else {
        existing.text = {};
    }
    return existing.parsed().and_then([&](const YamlFilePtr &file) {
        return applyEdits(file, ProjectEdits(*file, before, project).make()).and_then([&](const EditedYaml &edited) {
            return writeBytes(path,
                              encodeText({withCommentsOfMovedFiles(*file, *edited.file), existing.text.encoding}));
        });
    });
}

} // namespace pw
