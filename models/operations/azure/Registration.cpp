#include "operations/azure/Registration.h"

#include "base/LineDiff.h"
#include "base/Tr.h"
#include "checks/ResourceRules.h"
#include "operations/azure/ImpliedValues.h"
#include "operations/azure/ManualCommands.h"
#include "operations/azure/RegistrationFile.h"
#include "operations/azure/ResourceExport.h"
#include "operations/azure/Resources.h"
#include "operations/azure/Tools.h"
#include "project/Files.h"
#include "yaml/WholeYaml.h"
#include "yaml/YamlWriter.h"

#include <QTemporaryDir>

namespace pw {
namespace {

struct RegisteredCloud {
    bool exists = false;
    std::optional<CloudResource> resource;

    [[nodiscard]] Fingerprint fingerprint() const
    {
        return {{{"resource", resource ? Value(true) : Value(exists ? "cloud" : "nothing"),
                  Tr::tr("The cloud has changed since it was read."), true}}};
    }
};

/// The program exits with 0 whether or not it finds the cloud.
Result<RegisteredCloud> readCloud(const CloudResource &wanted, const Task &task)
{
    const QStringList command = manual::showCloud(wanted);
    const Result<ProgramOutcome> outcome = runProcess(callOf(command), task);
    if (!outcome)
        return failure(withCommandToCopy(outcome.error(), command));
    const Value cloud = loadYaml(outcome->out, {}).value_or(Value());
    const QString said = task.masked(QString::fromUtf8(outcome->err + outcome->out).simplified());
    if (!cloud["id"].isSet() && said.contains("Cloud not found", Qt::CaseInsensitive))
        return RegisteredCloud();
    if (!cloud["id"].isSet())
        return failure("program-failed", Tr::tr("anyscale cloud get failed: %1").arg(said.left(600)),
                       Tr::tr("If you are not signed in, run %1").arg(manual::line(manual::anyscaleLogin(wanted))));
    RegisteredCloud found{true};
    for (const Value &each : cloud[cloud["resources"].isList() ? "resources" : "deployments"].list()) {
        Findings ignored;
        const CloudResource held = CloudResource::from(readRegistration(each, ignored));
        // Anyscale may name a cloud's first resource itself.
        const bool isNamedLike = held.name == wanted.name;
        const bool isSame = held.name.startsWith("k8s-") && held.bucket == wanted.bucket
                            && held.identity == wanted.identity && held.region == wanted.region;
        if (isNamedLike || (isSame && !found.resource))
            found.resource = held;
    }
    return found;
}

class RegisterResource : public Operation {
public:
    explicit RegisterResource(const CloudResource &resource) : m_resource(resource.normalized()) {}

private:
    Result<Proposal> propose(const Environment &environment, const Task &task) const override
    {
        task.step(Tr::tr("Reading the cloud %1…").arg(m_resource.cloudName));
        const Result<RegisteredCloud> cloud =
            requireValid(m_resource.toValue())
                .and_then([this] { return m_resource.cloudForProgram(); })
                .and_then([&](const QString &) { return readCloud(m_resource, task); });
        if (!cloud)
            return failure(cloud.error());
        Proposal proposal{.notes = {Tr::tr("Control plane: %1").arg(m_resource.console())},
                          .writeBack = Tr::tr("Its ID, provider and identity go into %1."),
                          .fingerprint = cloud->fingerprint(),
                          .reply = {{"action", cloud->resource ? "none" : "create"}, {"createsCloud", !cloud->exists}},
                          .payload = Values::read(environment.values)};
        proposal.reply.setAll(replyWith(cloud->resource));
        if (const std::optional<CloudResource> &held = cloud->resource) {
            std::vector<FieldChange> differences = changedFields(*held, m_resource);
            // Anyscale fills in an endpoint that the file leaves out.
            std::erase_if(differences,
                          [](const FieldChange &each) { return each.after.isEmpty() || each.field == u"location"; });
            proposal.title =
                differences.empty()
                    ? Tr::tr("%1 exists with these fields as %2, so there is no change.").arg(held->name, held->id)
                    : immutableError(held->name, differences).message;
            proposal.changesNothing = differences.empty();
            if (!differences.empty())
                proposal.refusal = {"immutable", proposal.title,
                                    Tr::tr("Choose another name, or change it with anyscale cloud update.")};
            return proposal;
        }
        proposal.title = (cloud->exists ? Tr::tr("The cluster will be added to the cloud %1.")
                                        : Tr::tr("There is no cloud %1 yet. It will be registered, with this cluster."))
                             .arg(m_resource.cloudName);
        proposal.confirmation = {Tr::tr("Register")};
        proposal.sections = {{"fields", Tr::tr("Fields"), unifiedDiff({}, toYaml(registrationOf(m_resource)))}};
        return proposal;
    }

    [[nodiscard]] CloudResource registeredAs(const std::optional<CloudResource> &held) const
    {
        CloudResource resource = m_resource;
        resource.id = held ? held->id : QString();
        resource.name = held ? held->name : resource.name;
        return resource;
    }

    [[nodiscard]] Map replyWith(const std::optional<CloudResource> &held) const
    {
        return {{"cloudResourceId", Value::textOrNull(registeredAs(held).id)},
                {"resource", resourceReply(registeredAs(held))}};
    }

    /// Its exit status says nothing, so the cloud is read again for the outcome.
    [[nodiscard]] Result<RegisteredCloud> send(bool cloudExists, const Task &task) const
    {
        const QTemporaryDir folder;
        if (!folder.isValid())
            return failure("cannot-write", folder.errorString());
        const QString file = folder.filePath("cloud-resource.yaml");
        ProgramCall call = callOf(manual::registerResource(m_resource, cloudExists, file));
        call.isLogged = true;
        call.timeout = std::chrono::minutes(15);
        task.step(Tr::tr("Registering %1…").arg(m_resource.name));
        const Result<ProgramOutcome> outcome =
            writeBytes(file, toYaml(registrationOf(m_resource)).toUtf8()).and_then([&] {
                return runProcess(call, task);
            });
        Result<RegisteredCloud> after =
            outcome.and_then([&](const ProgramOutcome &) { return readCloud(m_resource, task); });
        if (after && after->resource.value_or(CloudResource()).id.isEmpty())
            return failure(
                "program-failed",
                Tr::tr("Anyscale has not registered the resource: %1")
                    .arg(task.masked(QString::fromUtf8(outcome->out + outcome->err).simplified().right(600))));
        return after;
    }

    Result<Outcome> carryOut(const Proposal &proposal, const ApplyOptions & /*options*/,
                             const Task &task) const override
    {
        return readCloud(m_resource, task)
            .and_then([&](const RegisteredCloud &now) {
                return proposal.fingerprint.check(now.fingerprint().states()).and_then([&] {
                    return now.resource ? now : send(now.exists, task);
                });
            })
            .map([&](const RegisteredCloud &after) {
                const auto &values = std::any_cast<const Values &>(proposal.payload);
                const CloudResource made = registeredAs(after.resource);
                Outcome outcome{.text = proposal.changesNothing ? proposal.title
                                                                : Tr::tr("%1 has the ID %2.").arg(made.name, made.id),
                                .reply = proposal.reply,
                                .values = impliedValues(made, values.user, values.layout()),
                                .created = made};
                outcome.reply.setAll(replyWith(after.resource));
                return outcome;
            });
    }

    CloudResource m_resource;
};

} // namespace

QStringList manual::showCloud(const CloudResource &resource)
{
    return anyscale(resource, {"cloud", "get", "--name", resource.cloudName});
}

QStringList manual::registerResource(const CloudResource &resource, bool cloudExists, const QString &file)
{
    // Verifying looks for the operator, which cannot be installed before the resource has its ID.
    if (cloudExists)
        return anyscale(resource, {"cloud", "resource", "create", "--cloud", resource.cloudName, "-f", file,
                                   "--skip-verification", "--yes"});
    return anyscale(resource, {"cloud", "register", "--name", resource.cloudName, "--provider",
                               resource.provider.toLower(), "-f", file, "--yes"});
}

OperationPtr ops::registerResource(const CloudResource &resource)
{
    return std::make_shared<RegisterResource>(resource);
}

} // namespace pw
