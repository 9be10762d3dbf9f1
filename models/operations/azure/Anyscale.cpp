#include "operations/azure/Anyscale.h"

#include "base/LineDiff.h"
#include "base/Tr.h"
#include "operations/azure/ManualCommands.h"
#include "operations/azure/Tools.h"
#include "operations/helm/OperatorHealth.h"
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

namespace {

class LaunchWorkspace : public Operation {
public:
    LaunchWorkspace(CloudResource resource, std::optional<KubeClient> kube)
        : m_resource(std::move(resource)), m_kube(std::move(kube))
    {}

private:
    Result<Proposal> propose(const Environment &environment, const Task & /*task*/) const override
    {
        return m_resource.cloud().map([&](const ArmId &cloud) {
            return Proposal{
                .title = Tr::tr("This launches a real workspace in the cloud %1, which takes minutes and costs money.")
                             .arg(cloud.name),
                .confirmation = {Tr::tr("Launch")},
                .payload = environment.target};
        });
    }

    Result<Outcome> carryOut(const Proposal &proposal, const ApplyOptions &options, const Task &task) const override
    {
        std::optional<KubeContext> cluster;
        Result<void> ready;
        if (m_kube) {
            cluster = m_kube->context();
            ready = waitForOperator(*m_kube, std::any_cast<const Target &>(proposal.payload),
                                    options.timeout.value_or(std::chrono::minutes(2)), task)
                        .and_then([&] { return verifyCloud(m_resource, Verification::Static, cluster, task); });
        }
        return ready.and_then([&] { return verifyCloud(m_resource, Verification::Functional, cluster, task); }).map([] {
            return Outcome{Tr::tr("Passed: a workspace was launched."), {{"passed", true}}};
        });
    }

    CloudResource m_resource;
    std::optional<KubeClient> m_kube;
};

class SubmitJob : public Operation {
public:
    SubmitJob(CloudResource resource, QString file) : m_resource(std::move(resource)), m_file(std::move(file)) {}

private:
    Result<Proposal> propose(const Environment & /*environment*/, const Task & /*task*/) const override
    {
        const QString folder = QDir::toNativeSeparators(QFileInfo(m_file).absolutePath());
        return readDocument(m_file).map([&](const Value &job) {
            return Proposal{.title = Tr::tr("The job runs in the cloud %1. Everything in %2 is uploaded with it.")
                                         .arg(m_resource.cloudName, folder),
                            .confirmation = {Tr::tr("Submit")},
                            .sections = {{"job", Tr::tr("Job"), unifiedDiff({}, toYaml(job))}},
                            .fingerprint = {{{"job", job, Tr::tr("The job's file has changed since it was read.")}}},
                            .reply = {{"job", job}}};
        });
    }

    Result<Map> observe(const Proposal & /*proposal*/, const Task & /*task*/) const override
    {
        return readDocument(m_file).map([](const Value &job) { return Map{{"job", job}}; });
    }

    Result<Outcome> carryOut(const Proposal &proposal, const ApplyOptions & /*options*/,
                             const Task &task) const override
    {
        return submitJob(m_resource.cloudId, m_file, task).map([&](const QString &id) {
            Outcome outcome{Tr::tr("The job is submitted.") + u' ' + id, proposal.reply};
            outcome.reply.set("jobId", id);
            return outcome;
        });
    }

    CloudResource m_resource;
    QString m_file;
};

} // namespace

OperationPtr ops::launchWorkspace(const CloudResource &resource, const std::optional<KubeClient> &kube)
{
    return std::make_shared<LaunchWorkspace>(resource, kube);
}

OperationPtr ops::submitJob(const CloudResource &resource, const QString &file)
{
    return std::make_shared<SubmitJob>(resource, file);
}

} // namespace pw
