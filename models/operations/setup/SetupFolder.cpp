#include "operations/setup/SetupFolder.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "operations/azure/Job.h"
#include "operations/azure/ResourceExport.h"
#include "operations/helm/LoadBalancerAddress.h"
#include "operations/setup/Chores.h"
#include "operations/setup/SetupStore.h"
#include "project/Files.h"
#include "project/ProjectWriter.h"
#include "yaml/YamlWriter.h"

#include <QDir>

namespace pw {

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

Result<SetupFolder> SetupFolder::of(const Setup &setup, const Environment &input)
{
    if (setup.folder.trimmed().isEmpty())
        return failure("usage", Tr::tr("Name a folder for the project."));
    const QString path = setup.folder.startsWith("~/") ? setup.folder.mid(2) : setup.folder;
    SetupFolder folder{QDir::cleanPath(QDir::home().absoluteFilePath(path)), withoutSecrets(input), {}};
    const Analysis analysis(folder.input.values);
    QMap<QString, Result<QString>> texts;
    const auto add = [&](const QString &name, const Result<QString> &text) { texts.insert(name, text); };
    add(valuesFile, QString::fromUtf8(folder.input.values.layers.front().text.utf8));
    add(scriptFile, setupScript(setup, folder.input));
    // These two are the user's to change, so they are written once.
    if (!QDir(folder.path).exists("job.yaml"))
        add("job.yaml", firstJob(setup, analysis).map([](const Value &job) { return toYaml(job); }));
    if (!QDir(folder.path).exists("main.py"))
        add("main.py", QStringLiteral("import ray\n\nray.init()\nprint(ray.cluster_resources())\n"));
    for (const Chore chore : choresOf(setup)) {
        if (chore == Chore::Resource) {
            for (const ResourceFormat format :
                 {ResourceFormat::Template, ResourceFormat::Parameters, ResourceFormat::Bicep})
                add(resourceFileName(format), exportResource(setup.resource, format));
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
    return folder;
}

QStringList SetupFolder::overwritten() const
{
    QStringList names = files.keys() << projectFile;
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
    QFile script(folder.filePath(scriptFile));
    script.setPermissions(script.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    Environment stored = input;
    stored.values.layers = {{.name = folder.filePath(valuesFile)}};
    return writeProject(Project::of(stored), folder.filePath(projectFile));
}

} // namespace pw
