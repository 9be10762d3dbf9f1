#include "operations/azure/BucketCors.h"

#include "base/Json.h"
#include "base/LineDiff.h"
#include "base/Tr.h"
#include "operations/azure/ManualCommands.h"
#include "operations/azure/Tools.h"
#include "project/Files.h"
#include "yaml/YamlWriter.h"

#include <QTemporaryDir>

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
    explicit AllowConsole(CloudResource resource) : m_resource(std::move(resource)), m_kind(bucketKindOf(m_resource)) {}

private:
    Result<Proposal> propose(const Environment & /*environment*/, const Task &task) const override
    {
        const QString &bucket = m_resource.bucket;
        if (m_kind == BucketKind::Azure)
            return Proposal{.title = Tr::tr("Anyscale sets the CORS rules of storage in Azure itself."),
                            .changesNothing = true,
                            .reply = {{"changed", false}, {"rules", List()}}};
        if (m_kind == BucketKind::Other)
            return failure("unknown-storage", Tr::tr("Neither aws nor gcloud reaches “%1”.").arg(bucket),
                           Tr::tr("With the storage's own tool, allow GET, HEAD, PUT, POST and DELETE from %1.")
                               .arg(azureControlPlane));
        task.step(Tr::tr("Reading the CORS rules of %1…").arg(bucket));
        const Result<List> before = readCorsRules(m_resource, task);
        if (!before)
            return failure(before.error());
        const List after = withConsoleRule(m_kind, *before);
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
                        .payload = after};
    }

    Result<Map> observe(const Proposal &proposal, const Task &task) const override
    {
        if (proposal.changesNothing)
            return Map();
        return readCorsRules(m_resource, task).map([](const List &rules) { return Map{{"rules", rules}}; });
    }

    Result<Outcome> carryOut(const Proposal &proposal, const ApplyOptions & /*options*/,
                             const Task &task) const override
    {
        if (proposal.changesNothing)
            return Outcome{proposal.title, proposal.reply};
        task.step(Tr::tr("Writing the CORS rules of %1…").arg(m_resource.bucket));
        const QTemporaryDir folder;
        if (!folder.isValid())
            return failure("cannot-write", folder.errorString());
        const QString file = folder.filePath("cors.json");
        return writeBytes(file, toJson(corsDocument(m_kind, std::any_cast<const List &>(proposal.payload))).toUtf8())
            .and_then([&] { return outputOf(callOf(manual::writeCors(m_resource, file)), task); })
            .map([&](const QByteArray &) {
                return Outcome{Tr::tr("The rules are written. Reload the console with a hard refresh."),
                               proposal.reply};
            });
    }

    CloudResource m_resource;
    BucketKind m_kind;
};

} // namespace

OperationPtr ops::allowConsole(const CloudResource &resource)
{
    return std::make_shared<AllowConsole>(resource);
}

} // namespace pw
