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

QString anyscaleAdvice(const CloudResource &resource, const QStringList &command)
{
    return Tr::tr("The log has its output. If you are not signed in, run %1. To answer its questions yourself, run %2")
        .arg(manual::line(manual::anyscaleLogin(resource)), manual::line(command));
}

} // namespace

Result<void> verifyCloud(const CloudResource &resource, Verification kind, const KubeContext &cluster,
                         const QString &kubernetesNamespace, const Task &task)
{
    const bool isStatic = kind == Verification::Static;
    const QStringList command = isStatic ? manual::verifyResource(resource) : manual::verifyFunctionally(resource);
    const QTemporaryDir folder;
    if (!folder.isValid())
        return failure("cannot-write", folder.errorString());
    ProgramCall call = callOf(command);
    if (!isStatic)
        call.arguments << "--yes";
    // Of several contexts it would offer the first by name. With one, its only question is the namespace.
    call.environment.insert("KUBECONFIG", folder.filePath("kubeconfig"));
    call.input = kubernetesNamespace.toUtf8() + '\n';
    call.isLogged = true;
    call.timeout = std::chrono::minutes(isStatic ? 10 : 60);
    task.step(isStatic ? Tr::tr("Verifying %1…").arg(resource.name) : Tr::tr("Launching a workspace…"));
    const Result<ProgramOutcome> outcome =
        resource.cloudForProgram()
            .and_then([&](const QString &) {
                return writePrivateBytes(folder.filePath("kubeconfig"), toYaml(cluster.alone).toUtf8());
            })
            .and_then([&] { return runProcess(call, task); });
    if (!outcome)
        return failure(withCommandToCopy(outcome.error(), command));
    // It exits with 0 even when it fails: the verdict is in the text.
    const QByteArray said = outcome->out + outcome->err;
    const bool saysFailed = said.contains("FAILED") || said.toLower().contains("verification failed");
    if (outcome->status == 0 && !saysFailed && (!isStatic || said.contains("PASSED")))
        return {};
    return failure("verify-failed", Tr::tr("anyscale cloud verify did not pass."),
                   findProgram("kubectl").isEmpty() ? Tr::tr("It needs kubectl, which is not in PATH.")
                                                    : anyscaleAdvice(resource, command));
}

Result<QString> submitJob(const CloudResource &resource, const QString &file, const Task &task)
{
    const QFileInfo place(file);
    const QStringList command = manual::submitJob(resource, place.absoluteFilePath());
    ProgramCall call = callOf(command);
    call.folder = place.absolutePath();
    call.isLogged = true;
    call.timeout = std::chrono::minutes(30);
    task.step(Tr::tr("Submitting %1…").arg(place.fileName()));
    const Result<ProgramOutcome> outcome =
        resource.cloudForProgram().and_then([&](const QString &) { return runProcess(call, task); });
    if (!outcome)
        return failure(withCommandToCopy(outcome.error(), command));
    if (outcome->status != 0)
        return failure("program-failed", Tr::tr("anyscale job submit failed."), anyscaleAdvice(resource, command));
    static const QRegularExpression jobId(R"(\bprodjob_\w+)");
    return jobId.match(QString::fromUtf8(outcome->out + outcome->err)).captured();
}

namespace {

class LaunchWorkspace : public Operation {
public:
    LaunchWorkspace(CloudResource resource, KubeClient kube) : m_resource(std::move(resource)), m_kube(std::move(kube))
    {}

private:
    Result<Proposal> propose(const Environment &environment, const Task & /*task*/) const override
    {
        return m_resource.cloudForProgram().map([&](const QString &) {
            return Proposal{
                .title = Tr::tr("This launches a real workspace in the cloud %1, which takes minutes and costs money.")
                             .arg(m_resource.cloudName),
                .confirmation = {Tr::tr("Launch")},
                .payload = environment.target};
        });
    }

    Result<Outcome> carryOut(const Proposal &proposal, const ApplyOptions &options, const Task &task) const override
    {
        const auto &target = std::any_cast<const Target &>(proposal.payload);
        const auto verify = [&](Verification kind) {
            return verifyCloud(m_resource, kind, m_kube.context(), target.kubernetesNamespace, task);
        };
        return waitForOperator(m_kube, target, options.timeout.value_or(std::chrono::minutes(2)), task)
            .and_then([&] { return verify(Verification::Static); })
            .and_then([&] { return verify(Verification::Functional); })
            .map([] {
                return Outcome{Tr::tr("Passed: a workspace was launched."), {{"passed", true}}};
            });
    }

    CloudResource m_resource;
    KubeClient m_kube;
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
        return submitJob(m_resource, m_file, task).map([&](const QString &id) {
            Outcome outcome{Tr::tr("The job is submitted.") + u' ' + id, proposal.reply};
            outcome.reply.set("jobId", id);
            return outcome;
        });
    }

    CloudResource m_resource;
    QString m_file;
};

} // namespace

OperationPtr ops::launchWorkspace(const CloudResource &resource, const KubeClient &kube)
{
    return std::make_shared<LaunchWorkspace>(resource, kube);
}

OperationPtr ops::submitJob(const CloudResource &resource, const QString &file)
{
    return std::make_shared<SubmitJob>(resource, file);
}

} // namespace pw
