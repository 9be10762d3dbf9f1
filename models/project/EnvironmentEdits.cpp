#include "project/EnvironmentEdits.h"

#include "base/Tr.h"

#include <QDir>
#include <QRegularExpression>

namespace pw::environments {
namespace {

QString cloudResourceIdIn(const ValuesSource &file)
{
    const Values values = Values::read({.layers = {file}});
    return values.user.at(values.pathOf("global.cloudDeploymentId")).string();
}

QStringList wordsOf(const QString &text)
{
    static const QRegularExpression separators("[^\\p{L}\\p{N}]+");
    QStringList words = text.split(separators, Qt::SkipEmptyParts);
    words.removeAll("values");
    return words;
}

/// "prod" for values-prod.yaml and for prod/values.yaml.
QString nameFor(const QString &file, const QStringList &taken)
{
    const QFileInfo info(file);
    const QString stem = wordsOf(info.completeBaseName()).join(u'-');
    const QString folder = wordsOf(info.dir().dirName()).join(u'-');
    const QString wanted = !stem.isEmpty() ? stem : !folder.isEmpty() ? folder : QStringLiteral("environment");
    QString name = taken.contains(wanted) && !stem.isEmpty() && !folder.isEmpty() ? folder + u'-' + stem : wanted;
    for (int number = 2; taken.contains(name); ++number)
        name = QStringLiteral("%1-%2").arg(wanted).arg(number);
    return name;
}

/// Null unless the file's name, or else its folder's, has the words of just one environment's name.
ProjectSection *ownerByName(Project &project, const QString &file)
{
    const QFileInfo info(file);
    for (const QString &part : {info.completeBaseName(), info.dir().dirName()}) {
        const QString words = u'-' + wordsOf(part).join(u'-') + u'-';
        const auto isNamed = [&](const ProjectSection &section) { return words.contains(u'-' + section.name + u'-'); };
        if (std::ranges::count_if(project.sections, isNamed) == 1)
            return &*std::ranges::find_if(project.sections, isNamed);
    }
    return nullptr;
}

Result<Project> withSection(Project project, const ProjectSection &section, const std::vector<ValuesSource> &files)
{
    if (project.size() >= Project::mostEnvironments)
        return failure("input-limit",
                       Tr::tr("A project can have at most %1 environments.").arg(Project::mostEnvironments),
                       Tr::tr("Split it into several projects."));
    return checkNewName(project, section.name).map([&] {
        project.sections.push_back(section);
        project.takeSources(files);
        return project;
    });
}

/// Stands in for a shared target, which a new environment must not deploy to unasked.
std::optional<Target> targetWithoutCluster(const Project &project, const Target &like)
{
    const Target target{.kubernetesNamespace = like.kubernetesNamespace, .release = like.release, .chart = like.chart};
    return project.shared.target || target != Target() ? std::optional(target) : std::nullopt;
}

} // namespace

Result<void> checkNewName(const Project &project, const QString &name)
{
    static const QRegularExpression word(R"(\A[\p{L}\p{N}][\p{L}\p{N}._-]{0,62}\z)");
    if (!word.match(name).hasMatch())
        return failure("usage", Tr::tr("An environment needs a name of up to 63 letters, digits, dots and dashes."));
    if (project.names().contains(name, Qt::CaseInsensitive))
        return failure("usage", Tr::tr("There is an environment named %1 already.").arg(name),
                       Tr::tr("Choose another name."));
    return {};
}

Result<Project> named(Project project, const QString &name, int sharedFiles)
{
    ProjectSection &shared = project.shared;
    const ProjectSection own{.name = name,
                             .files = shared.files.mid(sharedFiles),
                             .region = std::exchange(shared.region, std::nullopt),
                             .pools = std::exchange(shared.pools, std::nullopt),
                             .target = std::exchange(shared.target, std::nullopt),
                             .cloudResources = std::exchange(shared.cloudResources, std::nullopt),
                             .measuredPods = std::exchange(shared.measuredPods, std::nullopt),
                             .pricing = std::exchange(shared.pricing, std::nullopt)};
    shared.files = shared.files.mid(0, sharedFiles);
    return withSection(project, own, {});
}

Result<Project> added(Project project, const QString &name, const ValuesSource &overlay)
{
    if (project.shared.files.contains(overlay.name))
        return failure("already-open", Tr::tr("%1 is shared by all environments already.").arg(overlay.name),
                       Tr::tr("Choose another file."));
    const ProjectSection section{
        .name = name, .files = {overlay.name}, .target = targetWithoutCluster(project, Target())};
    const bool isOpen = project.source(overlay.name) != nullptr;
    return withSection(std::move(project), section, isOpen ? std::vector<ValuesSource>() : std::vector{overlay});
}

Result<Project> duplicated(Project project, int index, const QString &name)
{
    ProjectSection copy = project.sections.at(static_cast<size_t>(index));
    const QString original = std::exchange(copy.name, name);
    copy.target = targetWithoutCluster(project, project.environment(index).target);
    copy.cloudResources.reset();
    copy.cloudResource.clear();
    copy.isProtected = false;
    Project withCopies = project;
    for (QString &file : copy.files) {
        if (project.usersOf(file).size() > 1)
            continue;
        const DecodedText text = project.source(file)->text;
        const QString stem = QFileInfo(file).completeBaseName();
        file = unusedFileName(withCopies, stem.contains(original) ? QString(stem).replace(original, name) : name);
        withCopies.sources.push_back({.name = file, .text = text});
    }
    return withSection(withCopies, copy, {});
}

Result<Project> renamed(Project project, int index, const QString &name)
{
    ProjectSection &section = project.sections.at(static_cast<size_t>(index));
    if (std::exchange(section.name, {}) == name) {
        section.name = name;
        return project;
    }
    return checkNewName(project, name).map([&] {
        section.name = name;
        return project;
    });
}

Result<Project> removed(Project project, int index)
{
    if (project.size() == 1)
        return failure("usage", Tr::tr("A project needs at least one environment."));
    project.sections.erase(project.sections.begin() + index);
    project.takeSources({});
    return project;
}

QString unusedFileName(const Project &project, const QString &stem)
{
    const auto isTaken = [&](const QString &name) {
        return std::ranges::any_of(
            project.sources, [&](const ValuesSource &source) { return QFileInfo(source.name).fileName() == name; });
    };
    QString name = stem + ".yaml";
    for (int number = 2; isTaken(name); ++number)
        name = QStringLiteral("%1-%2.yaml").arg(stem).arg(number);
    return name;
}

std::optional<Project> foundIn(const std::vector<ValuesSource> &files)
{
    Project project;
    QStringList ids;
    QStringList idOfFile;
    for (const ValuesSource &file : files) {
        idOfFile << cloudResourceIdIn(file);
        if (!idOfFile.last().isEmpty() && !ids.contains(idOfFile.last())) {
            ids << idOfFile.last();
            project.sections.push_back({.name = nameFor(file.name, project.names())});
        }
    }
    if (ids.size() < 2 || ids.size() > Project::mostEnvironments)
        return std::nullopt;
    for (qsizetype index = 0; const ValuesSource &file : files) {
        const qsizetype byId = ids.indexOf(idOfFile[index++]);
        ProjectSection *owner =
            byId >= 0 ? &project.sections[static_cast<size_t>(byId)] : ownerByName(project, file.name);
        (owner != nullptr ? *owner : project.shared).files << file.name;
    }
    project.takeSources(files);
    return project;
}

} // namespace pw::environments
