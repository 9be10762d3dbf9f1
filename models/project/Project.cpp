#include "project/Project.h"

#include "base/Tr.h"
#include "checks/Rules.h"
#include "project/Files.h"

#include <QDir>
#include <QRegularExpression>

namespace pw {
namespace {

constexpr std::array<std::pair<const char *, SetFlag::Kind>, 4> flagKeys{{{"set", SetFlag::Kind::Typed},
                                                                          {"setString", SetFlag::Kind::String},
                                                                          {"setJson", SetFlag::Kind::Json},
                                                                          {"setLiteral", SetFlag::Kind::Literal}}};

tl::unexpected<Error> projectFailure(const Value &at, const QString &message, const QString &hint)
{
    return failure("project-file", message, hint, at.origin());
}

Result<void> checkForm(const Value &root)
{
    const Value &version = root["formatVersion"];
    if (version.number() > Project::formatVersion)
        return projectFailure(
            version, Tr::tr("The project has format %1, which is newer than this Podwright.").arg(version.display()),
            Tr::tr("Update Podwright."));
    if (version != Project::formatVersion)
        return projectFailure(version.isAbsent() ? root : version, Tr::tr("This is not a project file."),
                              Tr::tr("One starts with formatVersion: 1."));
    for (const char *key :
         {"values", "ignore", "pools", "cloudResources", "set", "setString", "setJson", "setLiteral"}) {
        const bool mayHoldMaps = QStringList{"ignore", "pools", "cloudResources"}.contains(key);
        const bool holdsText = mayHoldMaps || std::ranges::all_of(root[key].list(), &Value::isString);
        if ((!root[key].isNil() && !root[key].isList()) || !holdsText)
            return projectFailure(root[key], Tr::tr("“%1” must be a list.").arg(key),
                                  Tr::tr("Start each item with a dash and a space."));
    }
    return {};
}

Result<Silence> silenceFrom(const Value &item)
{
    const QString rule = item.isMap() ? item["rule"].display() : item.display();
    if (RuleInfo::find(rule) == nullptr)
        return projectFailure(item, Tr::tr("There is no rule “%1”.").arg(rule),
                              Tr::tr("podwright-cli rules lists them."));
    const Result<Path> path = item["path"].isSet() ? parsePath(item["path"].display()) : Path();
    if (!path)
        return projectFailure(item["path"], path.error().message, path.error().hint);
    return Silence{rule, *path};
}

bool setsSecret(const SetFlag &flag)
{
    return Redactor::of(QStringList()).findsSecretIn(flag);
}

} // namespace

bool Project::isProjectText(const QByteArray &utf8)
{
    static const QRegularExpression marker(R"(^[{\s]*"?formatVersion"?\s*:)", QRegularExpression::MultilineOption);
    return utf8.contains("formatVersion") && marker.match(QString::fromUtf8(utf8)).hasMatch();
}

Result<Project> Project::read(const QString &path)
{
    const Result<YamlFilePtr> file = readLayer(path).and_then(&ValuesSource::parsed);
    if (!file)
        return failure("project-file", file.error().message, file.error().hint, file.error().origin);
    const Value &root = (*file)->value;
    if (const Result<void> form = checkForm(root); !form)
        return failure(form.error());

    Project project{path, {}, {}};
    for (const Value &name : root["values"].list()) {
        const QString joined = QDir::cleanPath(QFileInfo(path).dir().filePath(name.string()));
        project.valuesFiles << (joined == u"-" ? "./-" : joined);
    }
    for (const auto &[key, kind] : flagKeys) {
        for (const Value &text : root[key].list())
            project.settings.values.flags.push_back({kind, text.string()});
    }
    if (const Value &version = root["chartVersion"]; !version.isNil()) {
        const Result<ChartVersion> chart =
            ChartVersion::parse(version.isString() ? version.string() : (*file)->textOf(version.origin().span));
        if (!chart)
            return projectFailure(version, chart.error().message, chart.error().hint);
        project.settings.values.chart = *chart;
    }
    for (const Value &item : root["ignore"].list()) {
        const Result<Silence> silence = silenceFrom(item);
        if (!silence)
            return failure(silence.error());
        project.settings.silences.push_back(*silence);
    }
    Result<Target> target = Target::from(root["target"]);
    if (!target)
        return failure(target.error());
    if (target->chart.startsWith(u'.'))
        target->chart = QDir::cleanPath(QFileInfo(path).absoluteDir().filePath(target->chart));
    project.settings.target = *target;
    std::ranges::transform(root["cloudResources"].list(), std::back_inserter(project.settings.cloudResources),
                           CloudResource::from);
    const Result<NodePools> pools = NodePool::listFrom(root["pools"].list());
    if (!pools)
        return failure("project-file", pools.error().message, pools.error().hint, pools.error().origin);
    project.settings.pools = *pools;
    return project;
}

Result<Environment> Project::load() const
{
    Environment input = settings;
    for (const QString &file : valuesFiles) {
        Result<ValuesSource> layer = readLayer(file);
        if (!layer)
            return failure(layer.error());
        input.values.layers.push_back(std::move(*layer));
    }
    return input;
}

Result<void> Project::write() const
{
    const std::vector<SetFlag> &flags = settings.values.flags;
    if (std::ranges::any_of(flags, setsSecret)) {
        return failure("project-file", Tr::tr("A --set value holds a secret, and a project file stores none."),
                       Tr::tr("Put it in a values file of its own."));
    }
    List files;
    for (const QString &file : valuesFiles)
        files.emplace_back(QFileInfo(path).absoluteDir().relativeFilePath(QFileInfo(file).absoluteFilePath()));
    List silences;
    for (const Silence &silence : settings.silences)
        silences.push_back(silence.path.isEmpty() ? Value(silence.rule)
                                                  : Map{{"rule", silence.rule}, {"path", silence.path.text()}});
    const std::optional<ChartVersion> &chart = settings.values.chart;
    Target target = settings.target;
    // The leading dot tells a path from a reference such as anyscale/anyscale-operator.
    if (QFileInfo::exists(target.chart)) {
        target.chart = QFileInfo(path).absoluteDir().relativeFilePath(QFileInfo(target.chart).absoluteFilePath());
        target.chart.prepend(target.chart.startsWith(u'.') ? "" : "./");
    }
    List resources;
    std::ranges::transform(settings.cloudResources, std::back_inserter(resources), &CloudResource::stored);
    Edits edits{Edit::set({"formatVersion"}, formatVersion),
                Edit::set({"values"}, files),
                Edit::set({"chartVersion"}, chart ? Value(chart->text()) : Value()),
                Edit::set({"ignore"}, Value(silences).ifSet()),
                Edit::set({"pools"}, Value(descriptionsOf(settings.pools)).ifSet()),
                Edit::set({"target"}, target.toValue()),
                Edit::set({"cloudResources"}, Value(resources).ifSet())};
    for (const auto &[key, kind] : flagKeys) {
        List texts;
        for (const SetFlag &flag : flags) {
            if (flag.kind == kind)
                texts.emplace_back(flag.text);
        }
        edits.push_back(Edit::set({key}, Value(texts).ifSet()));
    }

    ValuesSource existing = readLayer(path).value_or(ValuesSource{path, {}, {}});
    if (!isProjectText(existing.text.utf8))
        existing.text = {};
    return existing.parsed()
        .and_then([&](const YamlFilePtr &file) { return applyEdits(file, edits); })
        .and_then([&](const EditedYaml &edited) {
            return writeBytes(path, encodeText({edited.file->text, existing.text.encoding}));
        });
}

} // namespace pw
