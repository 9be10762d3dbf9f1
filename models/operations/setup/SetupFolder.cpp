#include "operations/setup/SetupFolder.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "operations/access/Access.h"
#include "operations/azure/Job.h"
#include "operations/azure/ResourceExport.h"
#include "operations/helm/LoadBalancerAddress.h"
#include "operations/setup/Chores.h"
#include "operations/setup/SetupStore.h"
#include "project/EnvironmentEdits.h"
#include "project/Files.h"
#include "project/ProjectFile.h"
#include "project/ProjectWriter.h"
#include "yaml/YamlWriter.h"

#include <QDir>

namespace pw {

namespace {

/// With an empty text for each value that only deploying brings, where the script then saves it.
QString valuesWithGaps(const Setup &setup, const Values &values)
{
    Edits gaps;
    for (const Path &path : pendingValues(setup))
        gaps.push_back(Edit::set(path, ""));
    const ValuesSource &own = values.layers.back();
    const Result<EditedYaml> edited =
        own.parsed().and_then([&](const YamlFilePtr &file) { return applyEdits(file, gaps); });
    return QString::fromUtf8(edited ? edited->file->text : own.text.utf8);
}

} // namespace

std::vector<Path> pendingValues(const Setup &setup)
{
    const Setup later = setup.anticipated();
    std::vector<Path> paths;
    if (later.resource.id != setup.resource.id)
        paths.push_back({"global", "cloudDeploymentId"});
    if (later.resource.identity != setup.resource.identity)
        paths.push_back({"global", "auth", "iamIdentity"});
    if (later.address != setup.address)
        paths.push_back(
            Path::dotted(setup.installsGateway() ? "networking.gateway.hostname" : "networking.ingress.address"));
    return paths;
}

Result<Value> firstJob(const Setup &setup, const Analysis &analysis)
{
    // Only the ID of a pasted resource is known, and a job is pinned by name.
    const bool isPinned = setup.source != Setup::Source::Pasted;
    JobSpec job = JobSpec::suggested(setup.resource, analysis.instanceTypes());
    if (!isPinned)
        job.resources.front().name = "default";
    return jobDocument(job).map([&](const Value &document) {
        return isPinned ? document : withValue(document, {"compute_config", "cloud_resource"}, {});
    });
}

Result<QString> SetupFolder::pathOf(const Setup &setup)
{
    if (!setup.project.isEmpty())
        return environments::checkNewName({}, setup.environment).map([&] {
            return QFileInfo(setup.project).absoluteDir().filePath(setup.environment);
        });
    if (setup.folder.trimmed().isEmpty())
        return failure("usage", Tr::tr("Name a folder for the project."));
    return QDir::cleanPath(
        QDir::home().absoluteFilePath(setup.folder.startsWith("~/") ? setup.folder.mid(2) : setup.folder));
}

Result<SetupFolder> SetupFolder::of(const Setup &setup, const Environment &input)
{
    const Result<QString> path = pathOf(setup);
    if (!path)
        return failure(path.error());
    const bool isAdded = !setup.project.isEmpty();
    SetupFolder folder{*path, isAdded ? setup.project : QDir(*path).filePath(projectFile),
                       isAdded ? setup.environment : QString(), withoutSecrets(input)};
    const Analysis analysis(folder.input.values);
    QMap<QString, Result<QString>> texts;
    const auto add = [&](const QString &name, const Result<QString> &text) { texts.insert(name, text); };
    add(valuesFile, valuesWithGaps(setup, analysis.values()));
    add(scriptFile, setupScript(setup, folder.input));
    // These two are the user's to change, so they are written once.
    if (!QDir(folder.path).exists("job.yaml"))
        add("job.yaml", firstJob(setup, analysis).map([](const Value &job) { return toYaml(job); }));
    if (!QDir(folder.path).exists("main.py"))
        add("main.py", QStringLiteral("import ray\n\nray.init()\nprint(ray.cluster_resources())\n"));
    for (const Chore chore : choresOf(setup)) {
        if (chore == Chore::Access) {
            for (const AccessFormat format : {AccessFormat::Script, AccessFormat::Terraform})
                add(accessFileName(format), exportAccess(setup.access(input), format));
        } else if (chore == Chore::Resource && !setup.resource.isInArm()) {
            add(resourceFileName(ResourceFormat::Registration),
                exportResource(setup.anticipated().resource, ResourceFormat::Registration));
        } else if (chore == Chore::Resource) {
            for (const ResourceFormat format :
                 {ResourceFormat::Template, ResourceFormat::Parameters, ResourceFormat::Bicep})
                add(resourceFileName(format), exportResource(setup.anticipated().resource, format));
        } else if (chore == Chore::Cors) {
            add(corsFile, exportResource(setup.resource, ResourceFormat::Cors));
        } else if (chore == Chore::Gateway) {
            add(gatewayFile, toYamlDocuments(gatewayManifests(setup.anticipated().gateway(input))));
        } else if (chore == Chore::LoadBalancer) {
            add(probeFile, toYaml(LoadBalancerProbe::of(analysis, input.target.kubernetesNamespace).ingress()));
        }
    }
    for (const auto &[name, text] : texts.asKeyValueRange()) {
        if (!text)
            return failure(text.error());
        folder.files.insert(name, *text);
    }
    return folder.projectToWrite().map([&](const Project &) { return folder; });
}

Result<Project> SetupFolder::projectToWrite() const
{
    const ValuesSource own{.name = QDir(path).filePath(valuesFile)};
    Result<Project> present =
        QFile::exists(project) ? ProjectFile::read(project).map(&ProjectFile::settings) : Project();
    const bool isKnown = present && present->source(own.name) != nullptr;
    if (environment.isEmpty() && present && present->size() > 1)
        return failure("usage", Tr::tr("%1 is a project with several environments.").arg(project),
                       Tr::tr("Add this one to it, or choose another folder."));
    if (environment.isEmpty() && !isKnown)
        present = Project::of({.values = {.layers = {own}}});
    if (present && !environment.isEmpty() && !present->hasNamedEnvironments() && !present->shared.files.isEmpty())
        present = environments::named(*present, environment == u"default" ? "first" : "default", 0);
    if (present && !environment.isEmpty() && !present->usersOf(own.name).contains(environment))
        present = environments::added(*present, environment, own);
    return present.map([this](const Project &with) {
        const int index = std::max(static_cast<int>(with.names().indexOf(environment)), 0);
        Environment changed = with.environment(index);
        changed.values.chart = input.values.chart;
        changed.pools = input.pools;
        changed.target = input.target;
        changed.cloudResources = input.cloudResources;
        if (with.hasNamedEnvironments() && !input.cloudResources.empty())
            changed.cloudResource = input.cloudResources.front().name;
        return with.with(index, changed);
    });
}

QStringList SetupFolder::overwritten() const
{
    QStringList names = files.keys();
    if (environment.isEmpty())
        names << projectFile;
    names.removeIf([this](const QString &name) {
        const Result<QByteArray> present = readBytes(QDir(path).filePath(name));
        return !present || *present == files.value(name).toUtf8();
    });
    return names;
}

Result<void> SetupFolder::write() const
{
    const QDir folder(path);
    if (!folder.mkpath("."))
        return failure("cannot-open", Tr::tr("The folder %1 cannot be made.").arg(path),
                       Tr::tr("Choose another name."));
    for (const auto &[name, text] : files.asKeyValueRange()) {
        if (Result<void> written = writeBytes(folder.filePath(name), text.toUtf8()); !written)
            return written;
    }
    QByteArray ignored = readBytes(folder.filePath(".gitignore")).value_or(QByteArray());
    if (!ignored.split('\n').contains(secretsFile.toUtf8()))
        ignored += (ignored.isEmpty() || ignored.endsWith('\n') ? "" : "\n") + secretsFile.toUtf8() + '\n';
    if (Result<void> written = writeBytes(folder.filePath(".gitignore"), ignored); !written)
        return written;
    for (const QString &name : files.keys().filter(".sh")) {
        QFile script(folder.filePath(name));
        script.setPermissions(script.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    }
    return projectToWrite().and_then([this](const Project &wanted) { return writeProject(wanted, project); });
}

} // namespace pw
