#include "project/convert/Import.h"

#include "base/Json.h"
#include "base/Shell.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/values/Values.h"
#include "scheduling/Workload.h"
#include "yaml/Carrier.h"
#include "yaml/DataFile.h"
#include "yaml/OtherKinds.h"
#include "yaml/YamlEdit.h"
#include "yaml/YamlWriter.h"

#include <QRegularExpression>

namespace pw {
namespace {

bool isCommandLine(const QByteArray &utf8)
{
    static const QRegularExpression start(
        R"(^[ \t$>]*(?:\w+=\S* +|sudo +)*(helm +(?:-\S+ +(?:[^-\s]\S* +)?)*?(install|upgrade|template)|az +k8s-extension|--set\S*|--configuration-\S+)\s)",
        QRegularExpression::MultilineOption);
    return start.match(QString::fromUtf8(utf8)).hasMatch() && !parseYaml(utf8, {});
}

bool isConfigMaps(const QByteArray &utf8)
{
    static const QRegularExpression dataKey(R"(^\s+"?(instance_types|patches)\.yaml"?:)",
                                            QRegularExpression::MultilineOption);
    return utf8.contains("ConfigMap") && (utf8.startsWith('{') || dataKey.match(QString::fromUtf8(utf8)).hasMatch());
}

Result<Imported> fromConfigMaps(const List &documents)
{
    Map found;
    for (const Value &map : manifestsIn(documents)) {
        for (const char *key : {"instance_types.yaml", "patches.yaml"}) {
            if (map["kind"] != "ConfigMap" || !map["data"][key].isString())
                continue;
            const auto parsed = parseYaml(map["data"][key].string().toUtf8(), makeSource(Source::Kind::File, key),
                                          YamlFile::Dialect::Manifests);
            if (!parsed)
                return failure(parsed.error());
            found.set(key, (*parsed)->value);
        }
    }
    if (found.isEmpty()) {
        return failure("import", Tr::tr("No ConfigMap here has instance_types.yaml or patches.yaml."),
                       Tr::tr("Use the output of kubectl get configmap instance-types patches -o yaml."));
    }
    return valuesFromRendered(found["instance_types.yaml"], found["patches.yaml"]);
}

Imported fromCarrier(const YamlFilePtr &file)
{
    const Values values = Values::read({.layers = {{file->source->name, {file->text}, file}}});
    Imported imported{toYaml(values.user).toUtf8(), chartVersionOf(*file->carrier)};
    for (const Carrier::Reference &unread : file->carrier->unread)
        imported.notes << Tr::tr("The values from %1 were not read.").arg(unread.name);
    return imported;
}

Result<Imported> fromHelmOutput(const YamlFilePtr &file)
{
    if (file->carrier)
        return fromCarrier(file);
    if (const std::optional<Error> other = otherKindOfValue(file->value, file->source))
        return failure(*other);
    return applyEdits(file, {Edit::remove({"USER-SUPPLIED VALUES"}), Edit::remove({"COMPUTED VALUES"})})
        .map([](const EditedYaml &edited) {
            const bool isJson = edited.file->text.trimmed().startsWith('{');
            return Imported{isJson ? toYaml(edited.file->value).toUtf8() : edited.file->text, {}, {}};
        });
}

} // namespace

void Imported::setExtensionValues(const Value &values)
{
    const Path provider{"global", "cloudProvider"};
    const bool lacksProvider = !values.at(provider).isSet();
    if (lacksProvider)
        notes << Tr::tr("global.cloudProvider is set to azure, which the AKS extension takes for granted.");
    text = toYaml(lacksProvider ? withValue(values, provider, "azure") : values).toUtf8();
    target.kind = Target::Kind::AksExtension;
}

bool needsImport(const QByteArray &utf8, const QString &name)
{
    const SourcePtr source = makeSource(Source::Kind::File, name);
    const Result<YamlFilePtr> file = parseYaml(utf8, source);
    if (file && (*file)->carrier)
        return false;
    return isConfigMaps(utf8) || isCommandLine(utf8)
           || (file ? otherKindOfValue((*file)->value, source) : otherKindOfText(utf8, source))
           || isTerraformJson(parseJson(utf8).value_or(Value()));
}

Result<Imported> importValues(const QByteArray &utf8, const QString &name, const QString &address)
{
    const SourcePtr source = makeSource(Source::Kind::File, name);
    const Result<Value> json = parseJson(utf8, source);
    if (json && isTerraformJson(*json))
        return valuesFromTerraform(*json, address);
    if (!json && utf8.contains(R"("format_version":)"))
        return failure(json.error());
    // A release without values prints the heading and then "null", which is not YAML.
    const Result<YamlFilePtr> file =
        ValuesSource{name, {utf8.simplified() == "USER-SUPPLIED VALUES: null" ? QByteArray() : utf8}}.parsed();
    if (!file && file.error().code == u"other-kind")
        return failure(file.error());
    if (isConfigMaps(utf8) && !(file && (*file)->carrier))
        return parseDocuments(utf8, source).and_then(fromConfigMaps);
    if (isCommandLine(utf8))
        return shellCommands(QString::fromUtf8(utf8)).and_then(valuesFromScript);
    return file.and_then(fromHelmOutput);
}

} // namespace pw
