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

} // namespace

QString CorsPlan::summary() const
{
    if (bucketKindOf(resource) == BucketKind::Azure)
        return Tr::tr("Anyscale sets the CORS rules of storage in Azure itself.");
    if (!hasChanges())
        return Tr::tr("The rules of %1 serve Anyscale's console already.").arg(resource.bucket);
    return Tr::tr("%1 gets a rule for Anyscale's console.").arg(resource.bucket)
           + (before.empty()
                  ? QString()
                  : u' ' + Tr::tr("It keeps its %n other rule(s).", nullptr, static_cast<int>(before.size())));
}

QString CorsPlan::diff() const
{
    return hasChanges() ? unifiedDiff(before.empty() ? QString() : toYaml(before), toYaml(after)) : QString();
}

Result<CorsPlan> planCors(const CloudResource &resource, const Task &task)
{
    const BucketKind kind = bucketKindOf(resource);
    if (kind == BucketKind::Azure)
        return CorsPlan{resource, {}, {}};
    if (kind == BucketKind::Other)
        return failure("unknown-storage", Tr::tr("Neither aws nor gcloud reaches “%1”.").arg(resource.bucket),
                       Tr::tr("With the storage's own tool, allow GET, HEAD, PUT, POST and DELETE from %1.")
                           .arg(azureControlPlane));
    task.step(Tr::tr("Reading the CORS rules of %1…").arg(resource.bucket));
    return readCorsRules(resource, task).map([&](const List &rules) {
        return CorsPlan{resource, rules, withConsoleRule(kind, rules)};
    });
}

Result<void> applyCors(const CorsPlan &plan, const Task &task)
{
    const Result<List> now = plan.hasChanges() ? readCorsRules(plan.resource, task) : plan.after;
    if (!now || *now == plan.after)
        return now.map([](const List &) {});
    if (*now != plan.before)
        return failure("stale-plan", Tr::tr("The bucket's rules have changed since they were read."),
                       Tr::tr("Read them again."));
    task.step(Tr::tr("Writing the CORS rules of %1…").arg(plan.resource.bucket));
    const QTemporaryDir folder;
    if (!folder.isValid())
        return failure("cannot-write", folder.errorString());
    const QString file = folder.filePath("cors.json");
    return writeBytes(file, toJson(corsDocument(bucketKindOf(plan.resource), plan.after)).toUtf8())
        .and_then([&] { return outputOf(callOf(manual::writeCors(plan.resource, file)), task); })
        .map([](const QByteArray &) {});
}

} // namespace pw
