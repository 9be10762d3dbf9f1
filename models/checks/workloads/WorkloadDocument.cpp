#include "checks/workloads/WorkloadDocument.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "yaml/DataFile.h"
#include "yaml/YamlWriter.h"

namespace pw {
namespace {

/// Helm's dialect is the one that can be edited. Where it refuses a file, its words would be about values.
Result<YamlFilePtr> parsedAsWorkload(const ValuesSource &source)
{
    const QByteArray uncommented = source.text.utf8.contains("//") || source.text.utf8.contains("/*")
                                       ? withoutJsonComments(source.text.utf8)
                                       : QByteArray();
    if (uncommented != source.text.utf8 && uncommented.trimmed().startsWith('{') && parseJson(uncommented))
        return parseYaml(uncommented, makeSource(Source::Kind::File, source.name));
    if (Result<YamlFilePtr> parsed = source.parsed())
        return parsed;
    return parseYaml(source.text.utf8, makeSource(Source::Kind::File, source.name), YamlFile::Dialect::Manifests);
}

} // namespace

WorkloadDocument WorkloadDocument::read(const ValuesSource &source)
{
    WorkloadDocument document{.file = source.name};
    const Result<YamlFilePtr> parsed = parsedAsWorkload(source);
    const auto refuse = [&](const QString &rule, const QString &message, const Origin &origin) {
        document.findings.push_back(
            {rule, Severity::Error, message,
             origin.isFile() ? origin : Origin{makeSource(Source::Kind::File, source.name), {}, {}}});
        return document;
    };
    if (!parsed)
        return refuse(parsed.error().code, parsed.error().sentence(), parsed.error().origin);
    List parts = (*parsed)->documents;
    std::erase_if(parts, [](const Value &part) { return part.isNil(); });
    if (parts.size() > 1)
        return refuse("workload-file",
                      Tr::tr("The file holds several documents, but one is needed.") + u' '
                          + Tr::tr("Split it at the --- lines."),
                      parts[1].origin());
    if (!WorkloadSpec::isWorkload((*parsed)->value))
        return refuse("workload-file",
                      Tr::tr("This is no job, service, workspace or compute config. It needs an entrypoint, "
                             "applications, a compute_config or a head_node."),
                      (*parsed)->value.origin());
    document.yaml = *parsed;
    document.spec = WorkloadSpec::from(document.yaml->value);
    for (const DuplicateKey &repeat : document.yaml->duplicateKeys)
        document.add(repeat.path, Severity::Warning, "duplicate-key",
                     Tr::tr("%1 is written twice, and only the last one counts.").arg(repeat.path.last().key()));
    checkWorkloadKeys(document);
    // A misspelt key is the likelier cause of whatever the rules would say.
    if (document.isAccepted())
        checkWorkloadRules(document);
    return document;
}

Finding WorkloadDocument::findingAt(const Path &path, Severity severity, const char *rule, const QString &message) const
{
    Path written = path;
    while (!written.isEmpty() && spec.root.at(written).isAbsent())
        written.pop();
    const Value &value = spec.root.at(written);
    return {rule, severity, message, value.isCollection() ? value.origin().atKey() : value.origin(), path};
}

Finding &WorkloadDocument::add(const Path &path, Severity severity, const char *rule, const QString &message)
{
    return findings.emplace_back(findingAt(path, severity, rule, message));
}

void fixWithValue(Finding &finding, const Value &value, bool isGuess)
{
    finding.fix = Fix{.title = Tr::tr("Change to %1").arg(toFlowYaml(value)),
                      .edits = {Edit::set(finding.path, value)},
                      .isGuess = isGuess};
}

void fixWithMove(Finding &finding, const Value &root, const Path &destination, bool isGuess)
{
    if (!root.at(destination).isAbsent())
        return;
    const bool renames = destination.parent() == finding.path.parent();
    finding.fix = Fix{.title = renames ? Tr::tr("Rename to %1").arg(destination.last().key())
                                       : Tr::tr("Move to %1").arg(destination.text()),
                      .edits = {renames ? Edit::rename(finding.path, destination.last().key())
                                        : Edit::relocate(finding.path, destination)},
                      .isGuess = isGuess};
}

} // namespace pw
