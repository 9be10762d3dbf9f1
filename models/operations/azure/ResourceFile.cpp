#include "operations/azure/ResourceFile.h"

#include "base/Json.h"
#include "base/Spelling.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "checks/ResourceRules.h"
#include "operations/azure/Deployment.h"
#include "operations/azure/RegistrationFile.h"
#include "project/Files.h"
#include "yaml/DataFile.h"
#include "yaml/OtherKinds.h"
#include "yaml/YamlWriter.h"

#include <algorithm>

namespace pw {
namespace {

const QString bucketRegionKey = QStringLiteral("cloudStorageBucketRegion");

/// az also takes the parameters without the header around them.
const Value &parametersIn(const Value &document)
{
    return document["parameters"].isAbsent() && document["$schema"].isAbsent() ? document : document["parameters"];
}

/// The template's spelling of a parameter, whose case ARM ignores. Empty if it has none such.
QString parameterCalled(const QString &name)
{
    const auto &all = CloudResource::parameters();
    const auto found = std::ranges::find_if(all, [&](const auto &field) { return sameInArm(field.key, name); });
    return found == all.end() ? QString() : found->key;
}

QString unknownParameterMessage(const QString &key)
{
    if (sameInArm(key, "computeStack"))
        return Tr::tr("The template has no parameter computeStack, because the stack is always K8S. Remove it.");
    const QString near = nearestSpelling(key, resourceTemplate()["parameters"].map().keys());
    return Tr::tr("The template has no parameter %1, so Azure refuses the deployment.").arg(key) + u' '
           + (near.isEmpty() ? Tr::tr("Remove it.") : Tr::tr("Did you mean %1?").arg(near));
}

void readParameters(ResourceFile &file, const Value &parameters)
{
    const auto fault = [&](Severity severity, const char *rule, const QString &key, const Origin &origin,
                           const QString &message) {
        file.faults.push_back({rule, severity, message, origin, {key}, {}});
    };
    Map spec;
    for (const auto &[written, entry] : parameters.map()) {
        const QString key = parameterCalled(written);
        const Origin place = entry.origin().atKey();
        if (key.isEmpty()) {
            fault(Severity::Error, "resource-parameter", written, place, unknownParameterMessage(written));
            continue;
        }
        if (spec.contains(key))
            fault(Severity::Error, "resource-parameter", key, place, Tr::tr("%1 is given twice. Remove one.").arg(key));
        if (entry["reference"].isMap())
            fault(
                Severity::Error, "resource-parameter", key, place,
                Tr::tr("%1 refers to a key vault, which Podwright does not read. It is no secret, so write its value.")
                    .arg(key));
        else if (entry["value"].isAbsent())
            fault(Severity::Error, "resource-parameter", key, place,
                  Tr::tr("Write %1 as { \"value\": \"…\" }.").arg(key));
        spec.set(key, entry.isMap() ? entry["value"] : entry);
    }
    if (const Value &region = spec[bucketRegionKey]; !region.isSet()) {
        fault(region.isString() ? Severity::Error : Severity::Warning, "resource-bucket-region", bucketRegionKey,
              region.isAbsent() ? parameters.origin().atKey() : region.origin(),
              Tr::tr("%1 has no value, and the template has no default for it, so az cannot deploy this file. Give the "
                     "bucket's region. Podwright itself sends the cluster's.")
                  .arg(bucketRegionKey));
    }
    file.spec = Value(spec, parameters.origin());
}

/// One value spliced into the text; nothing if its place is not known.
std::optional<QByteArray> withParameter(QByteArray utf8, const QString &key, const QString &text)
{
    const Value document = parseDocument(utf8, makeSource(Source::Kind::File, key)).value_or(Value());
    const Value &parameters = parametersIn(document);
    const Span whole = parameters.origin().span;
    if (!whole.isValid() || utf8[whole.beginByte] != '{')
        return std::nullopt;
    const QByteArray quoted = toJson(text).toUtf8();
    const QByteArray entry = "{ \"value\": " + quoted + " }";
    for (const auto &[written, old] : parameters.map()) {
        if (!sameInArm(written, key))
            continue;
        const bool isWrapped = !old["value"].isAbsent();
        const Span span = (isWrapped ? old["value"] : old).origin().span;
        return old["value"] == text
                   ? utf8
                   : utf8.replace(span.beginByte, span.endByte - span.beginByte, isWrapped ? quoted : entry);
    }
    if (text.isEmpty())
        return utf8;
    const bool isFirst = parameters.size() == 0;
    const int indent = isFirst ? 4 : parameters.map().begin()->value.origin().keySpan.column - 1;
    return utf8.insert(whole.beginByte + 1, (utf8.contains("\r\n") ? "\r\n" : "\n") + QByteArray(indent, ' ')
                                                + toJson(key).toUtf8() + ": " + entry + (isFirst ? "" : ","));
}

} // namespace

Result<ResourceFile> ResourceFile::parse(const DecodedText &text, const QString &name)
{
    const SourcePtr source = makeSource(Source::Kind::File, name);
    const Result<Value> yaml = parseDocument(text.utf8, source);
    if (!yaml && (name.endsWith(".yaml") || name.endsWith(".yml")))
        return failure(yaml.error());
    if (yaml && (isRegistrationFile(*yaml) || (*yaml)["provider"].isString())) {
        ResourceFile file{name, text};
        file.spec = readRegistration(*yaml, file.faults);
        return file;
    }
    // Azure reads JSON only, so YAML that happens to parse must not pass.
    const Result<Value> document =
        (text.utf8.trimmed().isEmpty() ? Result<Value>() : parseJson(withoutJsonComments(text.utf8), source))
            .and_then([&](const Value &) { return parseDocument(text.utf8, source); });
    if (!document)
        return failure(document.error());
    ResourceFile file{name, text, {}, {}};
    if ((*document)["properties"]["provider"].isString()) {
        Map spec = CloudResource::fromArm(*document).toValue().map();
        for (const auto &[key, value] : (*document)["properties"].map()) {
            if (spec.contains(key))
                spec.set(key, value);
        }
        file.spec = Value(spec, document->origin());
        return file;
    }
    if ((*document)["resources"].isCollection()) {
        return failure("resource-file", Tr::tr("This is a template, not its parameters."),
                       Tr::tr("Use the parameters file, such as cloudresource.parameters.json."), document->origin());
    }
    const Value &parameters = parametersIn(*document);
    const bool hasHeader = parameters.identity() != document->identity();
    if (!parameters.isMap() || (!hasHeader && std::ranges::all_of(parameters.map().keys(), [](const QString &key) {
            return parameterCalled(key).isEmpty();
        }))) {
        return failure(
            "resource-file", Tr::tr("This is not an ARM parameters file."),
            Tr::tr(R"(It needs a map called parameters, with an entry such as "provider": { "value": "Azure" }.)"),
            document->origin());
    }
    readParameters(file, parameters);
    return file;
}

Result<ResourceFile> ResourceFile::read(const QString &path)
{
    return readText(path).and_then([&](const DecodedText &decoded) { return parse(decoded, path); });
}

Findings ResourceFile::check() const
{
    Findings findings = faults;
    for (Finding &finding : spec.isMap() ? checkResourceFields(spec) : Findings()) {
        if (std::ranges::count(faults, finding.path, &Finding::path) == 0)
            findings.push_back(std::move(finding));
    }
    std::ranges::stable_sort(findings, {}, [](const Finding &finding) {
        return std::pair(finding.origin.span.line, finding.origin.span.column);
    });
    return findings;
}

CloudResource ResourceFile::fixed() const
{
    Value mended = spec;
    // One fault can hide the next: a provider that is put right decides what its bucket must be.
    for (int round = 0; round < 3; ++round) {
        for (const Finding &finding : checkResourceFields(mended))
            mended = finding.fix ? finding.fix->edits.front().appliedTo(mended) : mended;
    }
    const CloudResource resource = CloudResource::from(mended);
    return resource.isInArm() ? resource.normalized() : resource;
}

Result<DecodedText> ResourceFile::with(const CloudResource &resource) const
{
    if (!resource.isInArm())
        return ValuesSource{name, text}
            .parsed()
            .and_then(
                [&](const YamlFilePtr &file) { return applyEdits(file, registrationEdits(file->value, resource)); })
            .map([this](const EditedYaml &edited) {
                return DecodedText{edited.file->text, text.encoding};
            });
    std::optional<QByteArray> utf8 = text.utf8;
    for (const auto &[key, member] : CloudResource::parameters()) {
        if (utf8)
            utf8 = withParameter(*utf8, key, resource.*member);
    }
    const DecodedText changed{utf8.value_or(QByteArray()), text.encoding};
    const Result<ResourceFile> readBack = parse(changed, name);
    if (readBack && deploymentParameters(CloudResource::from(readBack->spec)) == deploymentParameters(resource))
        return changed;
    return failure("resource-file", Tr::tr("%1 cannot be changed in place.").arg(name),
                   Tr::tr("Save under a new name."));
}

Result<void> saveResourceFile(const QString &path, const CloudResource &resource)
{
    const Result<ResourceFile> present = ResourceFile::read(path);
    if (!present || CloudResource::from(present->spec).isInArm() != resource.isInArm()) {
        const QString text = resource.isInArm() ? toJson(parametersDocument(resource), JsonLayout::Indented) + u'\n'
                                                : toYaml(registrationOf(resource));
        return writeBytes(path, text.toUtf8());
    }
    return present->with(resource.isInArm() ? resource.normalized() : resource)
        .and_then([&](const DecodedText &changed) { return writeBytes(path, encodeText(changed)); });
}

} // namespace pw
