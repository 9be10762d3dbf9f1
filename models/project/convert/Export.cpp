#include "project/convert/Export.h"

#include "base/Shell.h"
#include "base/Tr.h"
#include "project/convert/FlatSettings.h"
#include "project/convert/PipelineExport.h"
#include "yaml/WholeYaml.h"
#include "yaml/YamlEdit.h"
#include "yaml/YamlWriter.h"

namespace pw {
namespace {

Value withoutDefaults(const Value &user, const Value &defaults)
{
    if (!user.isMap() || !defaults.isMap())
        return user == defaults && !user.isNull() ? Value() : user;
    Map map;
    for (const auto &[key, value] : user.map())
        map.set(key, withoutDefaults(value, defaults[key]));
    return map.isEmpty() ? Value() : Value(map);
}

/// The first file with the rest folded into it, so that its comments and order stay.
QString foldedText(const Values &values, const Value &wanted, const Redactor &redactor)
{
    // Helm 3 reads only a file's first document, so several are folded into one.
    if (!values.layers.empty() && values.layers.front().yaml->documents.size() == 1
        && !values.layers.front().yaml->carrier) {
        if (const Result<EditedYaml> edited = applyEdits(values.layers.front().yaml, {Edit::set({}, values.user)})) {
            const QByteArray text = redactor.maskedYaml(edited->file->text);
            const Result<YamlFilePtr> readBack = parseYaml(text, {});
            if (readBack && (*readBack)->value == wanted)
                return QString::fromUtf8(text.endsWith('\n') ? text : text + '\n');
        }
    }
    return emitYaml(wanted);
}

void writeFlags(Export &result, const Value &values, const QString &separator)
{
    QStringList parts;
    List arguments;
    for (const SetFlag &flag : setFlagsFor(values)) {
        parts << flag.name() + u' ' + shellQuoted(flag.text);
        arguments.insert(arguments.end(), {flag.name(), flag.text});
    }
    result.text = parts.join(separator) + u'\n';
    result.data.set("arguments", arguments);
}

void writeExtensionSettings(Export &result, const Value &values, const QString &separator)
{
    const ExtensionSettings settings = ExtensionSettings::from(values);
    QStringList parts;
    for (const auto &[flag, map] : {std::pair{"--configuration-settings", &settings.open},
                                    std::pair{"--configuration-protected-settings", &settings.secret}}) {
        if (!map->isEmpty())
            parts << flag;
        for (const auto &[key, value] : *map)
            parts << shellQuoted(key + u'=' + value.string());
    }
    result.text = parts.join(separator) + u'\n';
    result.data.set("configurationSettings", settings.open);
    result.data.set("configurationProtectedSettings", settings.secret);
    for (const Path &path : settings.inexact) {
        result.notes << Tr::tr("Extension settings are untyped text, so %1 (%2) may not arrive as it is written.")
                            .arg(path.text(), toFlowYaml(values.at(path)));
    }
}

Value configMap(const QString &name, const QString &kubernetesNamespace, const Value &labels, const char *file,
                const Value &content)
{
    const Value metadata = Map{{"name", name},
                               {"namespace", kubernetesNamespace.isEmpty() ? Value() : Value(kubernetesNamespace)},
                               {"labels", labels}};
    return Map{{"apiVersion", "v1"},
               {"kind", "ConfigMap"},
               {"metadata", metadata},
               {"data", Map{{"version", "v1"}, {file, emitYaml(content)}}}};
}

/// The user's values without what equals the chart's defaults.
Value minimalValues(const Values &values)
{
    return withoutDefaults(values.user, values.defaults()).map();
}

/// The instance types (if there are any) and the patches, as the chart writes them.
List configMapsOf(const Analysis &analysis, const Redactor &redactor, const QString &kubernetesNamespace)
{
    const Rendered &rendered = analysis.rendered();
    const Value &name = analysis.values().get("workloads.instanceTypes.configMap.name");
    List maps;
    if (rendered.instanceTypes.size() > 0) {
        maps.push_back(configMap(name.isSet() ? name.text() : "instance-types", kubernetesNamespace,
                                 Map{{"anyscale.com/name", "instance-types"}}, "instance_types.yaml",
                                 redactor.masked(rendered.instanceTypes)));
    }
    maps.push_back(
        configMap("patches", kubernetesNamespace, {}, "patches.yaml", redactor.masked(rendered.patchList())));
    return maps;
}

} // namespace

const QStringList &exportFormatNames()
{
    static const QStringList names{"values",     "minimal",   "set",  "aks-extension",
                                   "configmaps", "terraform", "flux", "argocd"};
    return names;
}

Result<Export> exportValues(const Analysis &analysis, const ExportOptions &options)
{
    const std::vector<Error> obstacles = analysis.obstacles();
    const bool rendersChart = options.format == ExportFormat::ConfigMaps;
    if (!obstacles.empty() && (rendersChart || !analysis.isPreviewable()))
        return failure(obstacles.front());

    const Values &values = analysis.values();
    const Redactor redactor = options.showsSecrets ? Redactor::revealing() : analysis.redactor();
    const Value plain = options.format == ExportFormat::Minimal ? minimalValues(values) : values.user;
    const Value shown = redactor.masked(plain);
    const QString separator = options.wrapsFlags ? " \\\n" : " ";
    Export result;
    result.masksSecrets = shown != plain;
    if (options.format == ExportFormat::Terraform) {
        result = exportAsTerraform(values, options.target);
    } else if (options.format == ExportFormat::Flux) {
        result = exportAsFlux(values, options.target);
    } else if (options.format == ExportFormat::Argo) {
        result = exportAsArgo(values, options.target);
    } else if (options.format == ExportFormat::SetFlags) {
        writeFlags(result, shown, separator);
    } else if (options.format == ExportFormat::AksExtension) {
        writeExtensionSettings(result, shown, separator);
    } else if (rendersChart) {
        const List maps = configMapsOf(analysis, redactor, options.kubernetesNamespace);
        result.text = toYamlDocuments(maps);
        result.data.set("configMaps", maps);
        result.masksSecrets = maps != configMapsOf(analysis, Redactor::revealing(), options.kubernetesNamespace);
    } else {
        result.text = options.format == ExportFormat::Values ? foldedText(values, shown, redactor) : emitYaml(shown);
        result.data.set("values", shown);
    }
    for (const Error &obstacle : obstacles)
        result.notes << Tr::tr("Helm will refuse this on its own: %1").arg(obstacle.sentence());
    return result;
}

} // namespace pw
