#include "project/convert/Import.h"

#include "base/Shell.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/values/Values.h"
#include "project/convert/FlatSettings.h"
#include "scheduling/Workload.h"
#include "yaml/DataFile.h"
#include "yaml/YamlEdit.h"
#include "yaml/YamlWriter.h"

#include <QRegularExpression>

namespace pw {
namespace {

bool isCommandLine(const QByteArray &utf8)
{
    static const QRegularExpression start(
        R"(^[ \t$>]*(?:\w+=\S* +|sudo +)*(helm +(install|upgrade|template)|az +k8s-extension|--set\S*|--configuration-\S+)\s)",
        QRegularExpression::MultilineOption);
    return start.match(QString::fromUtf8(utf8)).hasMatch() && !parseYaml(utf8, {});
}

bool isConfigMaps(const QByteArray &utf8)
{
    static const QRegularExpression dataKey(R"(^\s+"?(instance_types|patches)\.yaml"?:)",
                                            QRegularExpression::MultilineOption);
    return utf8.contains("ConfigMap") && (utf8.startsWith('{') || dataKey.match(QString::fromUtf8(utf8)).hasMatch());
}

struct CommandArguments {
    std::vector<SetFlag> flags;
    Map settings;
    Imported result;

    /// Takes one option with the words that follow it.
    void take(const QString &option, const QStringList &words)
    {
        if (const std::optional<SetFlag::Kind> kind = SetFlag::kindNamed(option))
            flags.push_back({*kind, words.value(0)});
        if (option == u"--version")
            result.chart = ChartVersion::parse(words.value(0))
                               .map([](const ChartVersion &chart) { return std::optional(chart); })
                               .value_or(std::nullopt);
        const bool namesFile = option == u"-f" || option == u"--values" || option.endsWith("-file");
        if (namesFile)
            result.notes << Tr::tr("%1 %2 was not read. Add that file below these values.").arg(option, words.value(0));
        for (const QString &word : option.startsWith("--config") && !namesFile ? words : QStringList())
            settings.set(word.section(u'=', 0, 0), word.section(u'=', 1));
    }
};

Result<Imported> fromCommandLine(const QList<QStringList> &commands)
{
    CommandArguments arguments;
    for (const QStringList &words : commands) {
        if (!words.contains("helm") && !words.contains("k8s-extension") && !words.first().startsWith("--"))
            continue;
        for (qsizetype at = 0; at < words.size(); ++at) {
            if (!words[at].startsWith(u'-'))
                continue;
            QStringList operands = words[at].contains(u'=') ? QStringList{words[at].section(u'=', 1)} : QStringList();
            for (qsizetype next = at + 1; next < words.size() && !words[next].startsWith(u'-'); ++next)
                operands << words[next];
            arguments.take(words[at].section(u'=', 0, 0), operands);
        }
    }
    const Values values = Values::read({{}, arguments.flags, {}});
    if (!values.errors.empty())
        return failure(values.errors.front());
    if (arguments.flags.empty() && arguments.settings.isEmpty())
        return failure("import", Tr::tr("The command sets no values."),
                       Tr::tr("Open the files that it names with -f instead."));
    return ExtensionSettings::toValues(arguments.settings).map([&](const Value &settings) {
        arguments.result.text = toYaml(merged(values.user, settings)).toUtf8();
        return arguments.result;
    });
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

Result<Imported> fromHelmOutput(const YamlFilePtr &file)
{
    return applyEdits(file, {Edit::remove({"USER-SUPPLIED VALUES"}), Edit::remove({"COMPUTED VALUES"})})
        .map([](const EditedYaml &edited) {
            const bool isJson = edited.file->text.trimmed().startsWith('{');
            return Imported{isJson ? toYaml(edited.file->value).toUtf8() : edited.file->text, {}, {}};
        });
}

} // namespace

bool needsImport(const QByteArray &utf8)
{
    return isConfigMaps(utf8) || isCommandLine(utf8);
}

Result<Imported> importValues(const QByteArray &utf8, const QString &name)
{
    const SourcePtr source = makeSource(Source::Kind::File, name);
    if (isConfigMaps(utf8))
        return parseDocuments(utf8, source).and_then(fromConfigMaps);
    if (isCommandLine(utf8))
        return shellCommands(QString::fromUtf8(utf8)).and_then(fromCommandLine);
    // A release without values prints the heading and then "null", which is not YAML.
    return parseYaml(utf8.simplified() == "USER-SUPPLIED VALUES: null" ? QByteArray() : utf8, source)
        .and_then(fromHelmOutput);
}

} // namespace pw
