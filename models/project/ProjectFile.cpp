#include "project/ProjectFile.h"

#include "base/Spelling.h"
#include "base/Tr.h"
#include "checks/Rules.h"
#include "project/ProjectFileChecks.h"

#include <QDir>
#include <QRegularExpression>

namespace pw {
namespace {

tl::unexpected<Error> projectFailure(const Value &at, const QString &message, const QString &hint)
{
    return failure("project-file", message, hint, at.origin());
}

Result<void> checkFormat(const Value &root)
{
    const Value &version = root["formatVersion"];
    if (version.number() > ProjectFile::newestFormat)
        return projectFailure(
            version, Tr::tr("The project has format %1, which is newer than this Podwright.").arg(version.display()),
            Tr::tr("Update Podwright."));
    if (version != 1 && version != 2)
        return projectFailure(version.isAbsent() ? root : version, Tr::tr("This is not a project file."),
                              Tr::tr("One starts with formatVersion: 1 or formatVersion: 2."));
    return {};
}

Result<void> checkLists(const Value &written, const QStringList &keys, bool holdsText)
{
    for (const QString &key : keys) {
        const Value &list = written[key];
        if ((!list.isNil() && !list.isList()) || (holdsText && !std::ranges::all_of(list.list(), &Value::isString)))
            return projectFailure(list, Tr::tr("“%1” must be a list.").arg(key),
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

class ProjectReader {
public:
    explicit ProjectReader(const YamlFile &file) : m_file(file), m_folder(QFileInfo(file.source->name).dir()) {}

    Result<Project> read()
    {
        const Value &root = m_file.value;
        Project project;
        Result<void> done = checkFormat(root).and_then([&] { return readFormat1Keys(root, project.shared); });
        if (done && root["formatVersion"] == 2)
            done = readFormat2Keys(root, project);
        if (!done)
            return failure(done.error());
        // A listed folder may also hold the values, or this very file.
        QStringList others = project.shared.files + QStringList{pathOf(QFileInfo(m_file.source->name).fileName())};
        for (const ProjectSection &section : project.sections)
            others += section.files;
        project.workloadFiles.removeDuplicates();
        project.workloadFiles.removeIf([&](const QString &file) { return others.contains(file); });
        project.takeSources({});
        return project;
    }

    QHash<QString, Origin> places;

private:
    [[nodiscard]] QString pathOf(const Value &name) const
    {
        const QString joined = QDir::cleanPath(m_folder.filePath(name.string()));
        return joined == u"-" ? "./-" : joined;
    }

    /// As it was typed, since YAML takes 1.10 for a number.
    [[nodiscard]] Result<QString> wordAt(const Value &written, const char *key) const
    {
        const Value &word = written[key];
        if (word.isCollection())
            return projectFailure(word, Tr::tr("“%1” must be text.").arg(key), {});
        return word.isString() || word.isNil() ? word.string() : m_file.textOf(word.origin().span);
    }

    Result<void> readFormat1Keys(const Value &written, ProjectSection &section)
    {
        return checkLists(written, {"values", "set", "setString", "setJson", "setLiteral"}, true)
            .and_then([&] {
                return checkLists(written, {"ignore", "pools", "cloudResources"}, false);
            })
            .and_then([&] { return readAddedKeys(written, section); })
            .and_then([&] { return readReplacedKeys(written, section); });
    }

    Result<void> readAddedKeys(const Value &written, ProjectSection &section)
    {
        for (const Value &name : written["values"].list()) {
            section.files << pathOf(name);
            if (!places.contains(section.files.last()))
                places.insert(section.files.last(), name.origin());
        }
        for (const auto &[key, kind] : projectFlagKeys) {
            for (const Value &text : written[key].list())
                section.flags.push_back({kind, text.string()});
        }
        for (const Value &item : written["ignore"].list()) {
            const Result<Silence> silence = silenceFrom(item);
            if (!silence)
                return failure(silence.error());
            section.silences.push_back(*silence);
        }
        return {};
    }

    Result<void> readReplacedKeys(const Value &written, ProjectSection &section) const
    {
        if (const Value &version = written["chartVersion"]; !version.isNil()) {
            const Result<ChartVersion> chart = wordAt(written, "chartVersion").and_then(ChartVersion::parse);
            if (!chart)
                return projectFailure(version, chart.error().message, chart.error().hint);
            section.chart = *chart;
        }
        if (!written["target"].isNil()) {
            Result<Target> target = Target::from(written["target"]);
            if (!target)
                return failure(target.error());
            if (target->chart.startsWith(u'.'))
                target->chart = QDir::cleanPath(m_folder.absoluteFilePath(target->chart));
            section.target = *target;
        }
        if (written["cloudResources"].isList())
            std::ranges::transform(written["cloudResources"].list(),
                                   std::back_inserter(section.cloudResources.emplace()), CloudResource::from);
        if (written["pools"].isList()) {
            const Result<NodePools> pools = NodePool::listFrom(written["pools"].list());
            if (!pools)
                return failure("project-file", pools.error().message, pools.error().hint, pools.error().origin);
            section.pools = *pools;
        }
        return {};
    }

    Result<void> readRegion(const Value &written, ProjectSection &section) const
    {
        return wordAt(written, "region").map([&](const QString &region) {
            if (!region.isEmpty())
                section.region = region;
        });
    }

    static Result<void> readMeasuredPods(const Value &written, ProjectSection &section)
    {
        if (written["measuredPods"].isNil())
            return {};
        return MeasuredPods::from(written["measuredPods"]).map([&](const MeasuredPods &pods) {
            section.measuredPods = pods;
        });
    }

    static Result<void> readPricing(const Value &written, ProjectSection &section)
    {
        if (written["prices"].isNil())
            return {};
        return Pricing::from(written["prices"]).map([&](const Pricing &pricing) { section.pricing = pricing; });
    }

    Result<void> readFormat2Keys(const Value &root, Project &project)
    {
        const Value &environments = root["environments"];
        if (!environments.isNil() && !environments.isMap())
            return projectFailure(environments, Tr::tr("“environments” must be a map from names to settings."),
                                  Tr::tr("Write each name as a key, with no dash before it."));
        if (environments.size() > Project::mostEnvironments)
            return projectFailure(environments,
                                  Tr::tr("A project can have at most %1 environments.").arg(Project::mostEnvironments),
                                  Tr::tr("Split it into several projects."));
        for (const Value &name : root["workloads"].list()) {
            project.workloads << pathOf(name);
            for (const QString &file : workloadFilesAt(project.workloads.last())) {
                project.workloadFiles << file;
                places.insert(file, name.origin());
            }
        }
        for (const auto &[name, written] : environments.map()) {
            if (Result<void> done = readEnvironment(name, written, project.sections.emplace_back()); !done)
                return done;
        }
        return checkLists(root, {"workloads"}, true)
            .and_then([&] { return readRegion(root, project.shared); })
            .and_then([&] { return readPricing(root, project.shared); })
            .and_then([&] { return readMeasuredPods(root, project.shared); });
    }

    Result<void> readEnvironment(const QString &name, const Value &written, ProjectSection &section)
    {
        if (name.isEmpty() || (!written.isNil() && !written.isMap()))
            return projectFailure(written, Tr::tr("An environment is a name with its settings below it."),
                                  Tr::tr("For example: dev: {values: [dev.yaml]}"));
        const Value &isProtected = written["protected"];
        if (!isProtected.isNil() && !isProtected.isBool())
            return projectFailure(isProtected, Tr::tr("“protected” must be true or false."), {});
        section.name = name;
        section.isProtected = isProtected.toBool();
        return wordAt(written, "cloudResource")
            .map([&](const QString &resource) { section.cloudResource = resource; })
            .and_then([&] { return readRegion(written, section); })
            .and_then([&] { return readPricing(written, section); })
            .and_then([&] { return readMeasuredPods(written, section); })
            .and_then([&] { return readFormat1Keys(written, section); });
    }

    const YamlFile &m_file;
    QDir m_folder;
};

} // namespace

bool ProjectFile::isProjectText(const QByteArray &utf8)
{
    static const QRegularExpression marker(R"(^[{\s]*"?formatVersion"?\s*:)", QRegularExpression::MultilineOption);
    return utf8.contains("formatVersion") && marker.match(QString::fromUtf8(utf8)).hasMatch();
}

Result<ProjectFile> ProjectFile::read(const QString &path, Reader reader)
{
    const Result<YamlFilePtr> yaml = reader(path).and_then(
        [&](const DecodedText &text) { return ValuesSource{.name = path, .text = text}.parsed(); });
    if (!yaml)
        return failure("project-file", yaml.error().message, yaml.error().hint, yaml.error().origin);
    ProjectReader reading(**yaml);
    return reading.read().map([&](const Project &settings) {
        ProjectFile file;
        file.m_root = (*yaml)->value;
        file.m_reader = std::move(reader);
        file.m_settings = settings;
        file.m_places = reading.places;
        if (Findings findings = checkProjectFile(**yaml, settings); !findings.empty())
            file.m_settings.findings = std::make_shared<const Findings>(std::move(findings));
        return file;
    });
}

Result<int> ProjectFile::find(const QString &name) const
{
    const QStringList names = m_settings.names();
    if (names.contains(name))
        return static_cast<int>(names.indexOf(name));
    if (name.isEmpty() && m_settings.size() == 1)
        return 0;
    const Origin place = names.isEmpty() ? m_root.origin() : m_root["environments"].origin().atKey();
    if (name.isEmpty())
        return failure("usage", Tr::tr("The project has several environments."),
                       Tr::tr("Choose one with --env: %1.").arg(names.join(", ")), place);
    const QString near = nearestSpelling(name, names);
    return failure("usage", Tr::tr("The project has no environment “%1”.").arg(name),
                   names.isEmpty()  ? Tr::tr("It names none, so leave the name out.")
                   : near.isEmpty() ? Tr::tr("Use one of: %1.").arg(names.join(", "))
                                    : Tr::tr("Did you mean %1?").arg(near),
                   place);
}

Result<void> ProjectFile::readSources(std::vector<ValuesSource> &sources) const
{
    for (ValuesSource &source : sources) {
        const Result<DecodedText> text = m_reader(source.name);
        if (!text && text.error().code == u"cannot-open")
            return failure("cannot-open", source.name + ": " + text.error().message, text.error().hint,
                           m_places.value(source.name));
        if (!text)
            return failure(text.error());
        source.text = *text;
        // Parsed here, so that a shared file is parsed once for all environments.
        source.yaml = source.parsed().value_or(nullptr);
    }
    return {};
}

Project ProjectFile::withWorkloadsRead() const
{
    Project project = m_settings;
    Findings findings = project.findings ? *project.findings : Findings();
    std::vector<ValuesSource> files;
    project.workloadFiles.clear();
    for (const QString &name : m_settings.workloadFiles) {
        std::vector<ValuesSource> one{{.name = name}};
        if (const Result<void> read = readSources(one); !read) {
            findings.push_back({"workload-file", Severity::Error, read.error().sentence(), read.error().origin});
            continue;
        }
        project.workloadFiles << name;
        files.push_back(one.front());
    }
    project.takeSources(files);
    if (project.workloadFiles != m_settings.workloadFiles)
        project.findings = std::make_shared<const Findings>(std::move(findings));
    return project;
}

Result<Project> ProjectFile::load() const
{
    Project project = withWorkloadsRead();
    std::vector<ValuesSource> values(project.sources.begin(), project.sources.end() - project.workloadFiles.size());
    return readSources(values).map([&] {
        project.takeSources(values);
        return project;
    });
}

Result<Environment> ProjectFile::loadEnvironment(const QString &name) const
{
    return find(name).and_then([&](int index) {
        Environment environment = withWorkloadsRead().environment(index);
        return readSources(environment.values.layers).map([&] { return environment; });
    });
}

Result<Environment> ProjectFile::loadCounterpart(const QString &name) const
{
    return loadEnvironment(m_settings.size() == 1 ? QString() : name);
}

} // namespace pw
