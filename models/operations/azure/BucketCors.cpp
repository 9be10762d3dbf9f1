#include "operations/azure/BucketCors.h"

#include "base/Json.h"
#include "base/LineDiff.h"
#include "base/Tr.h"
#include "operations/azure/Directory.h"
#include "operations/azure/ManualCommands.h"
#include "operations/azure/Tools.h"
#include "project/Files.h"
#include "yaml/YamlWriter.h"

namespace pw {
namespace {

Result<List> readCorsRules(const CloudResource &resource, const Task &task)
{
    const QStringList command = manual::readCors(resource);
    task.log(manual::line(command));
    const Result<QByteArray> output = outputOf(callOf(command), task);
    if (!output && output.error().message.contains("NoSuchCORSConfiguration"))
        return List();
    if (!output)
        return failure(withCommandToCopy(output.error(), command));
    const Value reply = parseJson(decodeText(*output).utf8).value_or(Value());
    const Value &rules = reply[bucketKindOf(resource) == BucketKind::S3 ? "CORSRules"
                               : reply["cors"].isAbsent()               ? "cors_config"
                                                                        : "cors"];
    // Rules that were not understood must not pass for none, or writing would drop them.
    if (!reply.isMap() || !(rules.isList() || rules.isNil()))
        return failure(
            "bad-reply",
            Tr::tr("What %1 says about the bucket cannot be read, so its rules are left alone.").arg(command.first()));
    return rules.list();
}

class AllowConsole : public Operation {
public:
    AllowConsole(CloudResource resource, Result<ArmClient> arm) : m_resource(std::move(resource)), m_arm(std::move(arm))
    {}

private:
    Result<Proposal> propose(const Environment & /*environment*/, const Task &task) const override
    {
        const QString &bucket = m_resource.bucket;
        task.step(Tr::tr("Reading the CORS rules of %1…").arg(bucket));
        const Result<BucketCors> cors = BucketCors::of(m_resource, m_arm, task);
        const Result<List> before = cors.and_then([&](const BucketCors &found) { return found.read(task); });
        if (!before)
            return failure(before.error());
        const List after = withConsoleRule(bucketKindOf(m_resource), *before, m_resource.console());
        const Map reply{{"changed", *before != after}, {"rules", after}};
        if (*before == after)
            return Proposal{.title = Tr::tr("The rules of %1 serve Anyscale's console already.").arg(bucket),
                            .changesNothing = true,
                            .reply = reply};
        QString title = Tr::tr("%1 gets a rule for Anyscale's console.").arg(bucket);
        if (!before->empty())
            title += u' ' + Tr::tr("It keeps its %n other rule(s).", nullptr, static_cast<int>(before->size()));
        const QString diff = unifiedDiff(before->empty() ? QString() : toYaml(*before), toYaml(after));
        // Writing replaces every rule, so one that was added meanwhile would be lost.
        const Premise rules{"rules", *before, Tr::tr("The bucket's rules have changed since they were read."), after};
        return Proposal{.title = title,
                        .confirmation = {Tr::tr("Write the rules")},
                        .sections = {{"rules", Tr::tr("CORS"), diff}},
                        .fingerprint = {{rules}},
                        .reply = reply,
                        .payload = *cors};
    }

    Result<Map> observe(const Proposal &proposal, const Task &task) const override
    {
        if (proposal.changesNothing)
            return Map();
        return std::any_cast<const BucketCors &>(proposal.payload).read(task).map([](const List &rules) {
            return Map{{"rules", rules}};
        });
    }

    Result<Outcome> carryOut(const Proposal &proposal, const ApplyOptions & /*options*/,
                             const Task &task) const override
    {
        if (proposal.changesNothing)
            return Outcome{proposal.title, proposal.reply};
        task.step(Tr::tr("Writing the CORS rules of %1…").arg(m_resource.bucket));
        return std::any_cast<const BucketCors &>(proposal.payload).write(proposal.reply["rules"].list(), task).map([&] {
            return Outcome{Tr::tr("The rules are written. Reload the console with a hard refresh."), proposal.reply};
        });
    }

    CloudResource m_resource;
    Result<ArmClient> m_arm;
};

} // namespace

Result<BucketCors> BucketCors::of(const CloudResource &resource, const Result<ArmClient> &arm, const Task &task)
{
    const BucketKind kind = bucketKindOf(resource);
    if (kind == BucketKind::Other)
        return failure("unknown-storage", Tr::tr("Neither aws nor gcloud reaches “%1”.").arg(resource.bucket),
                       Tr::tr("With the storage's own tool, allow GET, HEAD, PUT, POST and DELETE from %1.")
                           .arg(resource.console()));
    if (kind != BucketKind::Azure)
        return BucketCors(resource);
    const QString account = storageAccountOf(resource);
    if (account.isEmpty())
        return failure("unknown-storage", Tr::tr("Neither the bucket nor its endpoint names the storage account."));
    return arm.and_then([&](const ArmClient &client) {
        return locate(client, {{}, {}, ArmId::storageType, account}, task).map([&](const ArmId &id) {
            return BucketCors(resource, client, id);
        });
    });
}

BucketCors::BucketCors(CloudResource resource, std::optional<ArmClient> arm, ArmId account)
    : m_resource(std::move(resource)), m_arm(std::move(arm)), m_account(std::move(account))
{}

QString BucketCors::servicePath() const
{
    return armPath(m_account, "/blobServices/default");
}

Result<List> BucketCors::read(const Task &task) const
{
    if (!m_arm)
        return readCorsRules(m_resource, task);
    return m_arm->get(servicePath(), task).map([](const Value &service) {
        return service["properties"]["cors"]["corsRules"].list();
    });
}

Result<void> BucketCors::write(const List &rules, const Task &task) const
{
    const Value document = corsDocument(bucketKindOf(m_resource), rules);
    if (!m_arm)
        return outputWithFile([&](const QString &file) { return manual::writeCors(m_resource, file); },
                              toJson(document), task)
            .map([](const QByteArray &) {});
    // The service's other properties, such as versioning and retention, go back as they are.
    return m_arm->get(servicePath(), task).and_then([&](const Value &service) {
        return m_arm->change("PUT", servicePath(),
                             Map{{"properties", service["properties"].map().with("cors", document)}}, task);
    });
}

OperationPtr ops::allowConsole(const CloudResource &resource, const Result<ArmClient> &arm)
{
    return std::make_shared<AllowConsole>(resource, arm);
}

} // namespace pw
