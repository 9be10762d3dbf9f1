#include "operations/azure/Anyscale.h"

#include "base/Tr.h"
#include "operations/azure/ManualCommands.h"
#include "operations/azure/Tools.h"
#include "project/Files.h"
#include "yaml/YamlWriter.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace pw {
namespace {

/// The first kubeconfig to name a current context wins, so one that says nothing else chooses it.
Result<QString> kubeconfigsChoosing(const KubeContext &cluster, const QTemporaryDir &folder)
{
    const QString chooser = folder.filePath("context.yaml");
    const QString usual = qEnvironmentVariableIsEmpty("KUBECONFIG") ? QDir::home().filePath(".kube/config")
                                                                    : qEnvironmentVariable("KUBECONFIG");
    if (!folder.isValid())
        return failure("cannot-write", folder.errorString());
    return writeBytes(chooser,
                      toYaml(Map{{"apiVersion", "v1"}, {"kind", "Config"}, {"current-context", cluster.name}}).toUtf8())
        .map([&] {
            return chooser + QDir::listSeparator() + (cluster.kubeconfig.isEmpty() ? usual : cluster.kubeconfig);
        });
}

QString anyscaleAdvice(const QStringList &command)
{
    return Tr::tr("The log has its output. If you are not signed in, run %1. To answer its questions yourself, run %2")
        .arg(manual::line(manual::anyscaleLogin()), manual::line(command));
}

} // namespace

Result<void> verifyCloud(const CloudResource &resource, Verification kind, const std::optional<KubeContext> &cluster,
                         const Task &task)
{
    const bool isStatic = kind == Verification::Static;
    const QStringList command = isStatic ? manual::verifyResource(resource) : manual::verifyFunctionally(resource);
    ProgramCall call = callOf(command);
    if (!isStatic)
        call.arguments << "--yes";
    // It asks for the context and the namespace. Empty lines take the defaults.
    call.input = "\n\n\n\n";
    call.isLogged = true;
    call.timeout = std::chrono::minutes(isStatic ? 10 : 60);
    const QTemporaryDir folder;
    const Result<ProgramOutcome> outcome =
        resource.cloud()
            .and_then([&](const ArmId &) { return cluster ? kubeconfigsChoosing(*cluster, folder) : QString(); })
            .and_then([&](const QString &kubeconfigs) {
                if (!kubeconfigs.isEmpty())
                    call.environment.insert("KUBECONFIG", kubeconfigs);
                task.step(isStatic ? Tr::tr("Verifying %1…").arg(resource.name) : Tr::tr("Launching a workspace…"));
                return runProcess(call, task);
            });
    if (!outcome)
        return failure(withCommandToCopy(outcome.error(), command));
    // The exit status alone does not tell: the verdict is in the text.
    const QByteArray said = outcome->out + outcome->err;
    if (outcome->status == 0 && !said.contains("FAILED") && (!isStatic || said.contains("PASSED")))
        return {};
    return failure("verify-failed", Tr::tr("anyscale cloud verify did not pass."), anyscaleAdvice(command));
}

Result<QString> submitJob(const QString &cloudId, const QString &file, const Task &task)
{
    const QFileInfo place(file);
    const QStringList command = manual::submitJob(cloudId, place.absoluteFilePath());
    ProgramCall call = callOf(command);
    call.folder = place.absolutePath();
    call.isLogged = true;
    call.timeout = std::chrono::minutes(30);
    task.step(Tr::tr("Submitting %1…").arg(place.fileName()));
    const Result<ProgramOutcome> outcome =
        ArmId::parse(cloudId, ArmId::cloudType).and_then([&](const ArmId &) { return runProcess(call, task); });
    if (!outcome)
        return failure(withCommandToCopy(outcome.error(), command));
    if (outcome->status != 0)
        return failure("program-failed", Tr::tr("anyscale job submit failed."), anyscaleAdvice(command));
    static const QRegularExpression jobId(R"(\bprodjob_\w+)");
    return jobId.match(QString::fromUtf8(outcome->out + outcome->err)).captured();
}

} // namespace pw
