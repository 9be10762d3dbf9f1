#include "cli/WorkloadOptions.h"

#include "base/Tr.h"
#include "checks/workloads/WorkloadChecks.h"
#include "project/Files.h"
#include "project/replies/Replies.h"

namespace pw::cli {

Option workloadOption()
{
    return {"workload",
            Tr::tr("A job, service, workspace or compute config, or a folder of them, in place of the project's."),
            "FILE"};
}

Result<Environments> withWorkloadFiles(const Invocation &call, Environments environments)
{
    if (!call.has("workload"))
        return environments;
    QStringList names;
    for (const QString &path : call.values("workload"))
        names << workloadFilesAt(path);
    names.removeDuplicates();
    std::vector<ValuesSource> files;
    for (const QString &name : std::as_const(names)) {
        Result<ValuesSource> file = readLayer(name);
        if (!file)
            return failure(file.error());
        file->yaml = file->parsed().value_or(nullptr);
        files.push_back(*file);
    }
    for (Environment &environment : environments)
        environment.workloads.files = files;
    return environments;
}

Result<WorkloadDocument> acceptedWorkload(const ValuesSource &source)
{
    const WorkloadDocument document = WorkloadDocument::read(source);
    const auto first = std::ranges::find(document.findings, Severity::Error, &Finding::severity);
    for (const Finding &finding : document.findings) {
        if (finding.severity != Severity::Info && (first == document.findings.end() || &finding != &*first))
            Console::note(findingLine(finding));
    }
    if (first != document.findings.end())
        return failure("workload-file", first->message, {}, first->origin);
    return document;
}

size_t entryFor(const WorkloadDocument &document, const Environment &environment)
{
    const ComputeConfig *own = configFor(document.spec, environment.workloads);
    return own == nullptr ? 0 : static_cast<size_t>(own - document.spec.configs.data());
}

} // namespace pw::cli
