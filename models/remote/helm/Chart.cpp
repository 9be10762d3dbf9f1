#include "remote/helm/Chart.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "remote/helm/Manifests.h"
#include "yaml/YamlWriter.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace pw {
namespace {

/// Relative to the folder, in a fixed order.
QStringList chartFiles(const QDir &folder)
{
    QStringList names;
    QDirIterator files(folder.path(), QDir::Files | QDir::Hidden,
                       QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    while (files.hasNext())
        names << folder.relativeFilePath(files.next());
    names.removeIf([](const QString &name) { return name.startsWith(".git/"); });
    names.sort();
    return names;
}

QByteArray fileDigest(const QString &path)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (QFile file(path); file.open(QIODevice::ReadOnly))
        hash.addData(&file);
    return hash.result().toHex();
}

QString chartDigest(const QString &path)
{
    if (!QFileInfo(path).isDir())
        return fileDigest(path);
    QByteArray listing;
    for (const QString &name : chartFiles(path))
        listing += fileDigest(path + u'/' + name) + ' ' + name.toUtf8() + '\n';
    return QCryptographicHash::hash(listing, QCryptographicHash::Sha256).toHex();
}

Result<void> copyChartFile(const QString &from, const QString &to)
{
    if (QFile file(from); !QDir().mkpath(QFileInfo(to).path()) || !file.copy(to))
        return failure("cannot-open", Tr::tr("%1 cannot be copied: %2").arg(from, file.errorString()));
    return {};
}

Result<Value> helmYaml(const QByteArray &text)
{
    return parseYaml(text, makeSource(Source::Kind::ChartDefault, "chart"), YamlFile::Dialect::Manifests)
        .map([](const YamlFilePtr &file) { return file->value.isMap() ? file->value : Value(Map()); });
}

} // namespace

Result<Chart> Chart::fetch(const QString &reference, const QString &version, const Task &task)
{
    const QFileInfo local(reference);
    static const QRegularExpression pathLike(R"(\A([./~]|[A-Z]:\\|[^:]*\.tgz\z))");
    if (local.isDir() ? !QDir(reference).exists("Chart.yaml") : !local.exists() && reference.contains(pathLike))
        return failure(
            "cannot-open", Tr::tr("There is no chart at %1.").arg(reference),
            Tr::tr("Name a folder with a Chart.yaml, an archive, or a reference such as %1.").arg(operatorChart));
    const QString source = local.exists() ? local.absoluteFilePath() : reference;
    Chart chart;
    chart.m_folder = std::make_shared<QTemporaryDir>();
    return Helm::find(task)
        .and_then([&](const Helm &helm) {
            chart.m_helm = helm;
            return chart.obtain(source, version, task);
        })
        .and_then([&] { return chart.describe(source, task); })
        .map([&] { return chart; });
}

Result<void> Chart::obtain(const QString &reference, const QString &version, const Task &task)
{
    if (!m_folder->isValid())
        return failure("cannot-open", Tr::tr("No temporary folder can be made: %1").arg(m_folder->errorString()));
    if (QFileInfo(reference).isFile())
        return copyChartFile(reference, m_path = m_folder->filePath("chart.tgz"));
    if (QFileInfo(reference).isDir()) {
        m_path = m_folder->filePath("chart");
        Result<void> copied;
        for (const QString &name : chartFiles(reference))
            copied = copied.and_then([&] { return copyChartFile(reference + u'/' + name, m_path + u'/' + name); });
        return copied;
    }
    task.step(Tr::tr("Fetching the chart %1…").arg(reference));
    const QStringList pull{"pull", "--destination=" + m_folder->path(), "--version=" + version};
    Result<QByteArray> pulled = outputOf(m_helm.call(pull + QStringList{"--", reference}), task);
    // Works without `helm repo add` too.
    if (!pulled && reference == operatorChart && pulled.error().message.contains("repo anyscale not found"))
        pulled =
            outputOf(m_helm.call(pull + QStringList{"--repo=" + operatorRepository, reference.section(u'/', 1)}), task);
    m_path = m_folder->filePath(QDir(m_folder->path()).entryList(QDir::Files).value(0));
    return pulled.map([](const QByteArray &) {});
}

Result<void> Chart::describe(const QString &reference, const Task &task)
{
    const Result<Value> about = outputOf(m_helm.call({"show", "chart", m_path}), task).and_then(helmYaml);
    const Result<Value> defaults =
        about.and_then([&](const Value &) {
                 return outputOf(m_helm.call({"show", "values", m_path}), task);
             })
            .and_then(
                [](const QByteArray &text) { return parseYaml(text, makeSource(Source::Kind::ChartDefault, "chart")); })
            .map([](const YamlFilePtr &file) { return file->value; });
    if (!defaults)
        return failure(defaults.error());
    m_name = (*about)["name"].display();
    m_version = (*about)["version"].display();
    m_digest = chartDigest(m_path);
    const ChartVersion number = ChartVersion::parse(m_version).value_or(ChartVersion{{m_version.toInt(), 0, 0}, false});
    m_facts = std::make_shared<ExactChart>(reference, number, *defaults);
    return {};
}

Result<std::shared_ptr<const ExactChart>> Chart::rendered(const Value &values, const List &manifests) const
{
    const OperatorConfig config = OperatorConfig::among(manifests);
    if (!config.exists())
        return failure(
            "not-the-operator",
            Tr::tr("The chart %1 renders no ConfigMap with instance_types.yaml or patches.yaml.").arg(m_name),
            Tr::tr("Name the Anyscale operator's chart."));
    auto exact = std::make_shared<ExactChart>(*m_facts);
    exact->renderedValues = values;
    exact->instanceTypes = config.instanceTypes;
    exact->patches = config.patches;
    if (!config.instanceTypes.isMap() || !config.patches.isList())
        exact->refusal = Tr::tr("The chart renders a %1 that the operator cannot read.")
                             .arg(config.patches.isList() ? OperatorConfig::typesKey : OperatorConfig::patchesKey);
    return exact;
}

Result<std::shared_ptr<const ExactChart>> Chart::render(const Value &values, const Target &target,
                                                        const Task &task) const
{
    const ProgramCall call =
        m_helm.call({"template", target.release, m_path, "--namespace=" + target.kubernetesNamespace});
    const Result<QByteArray> text = outputOf(withValues(call, values), task.hiding(Redactor::of(values)));
    if (!text && text.error().code == u"program-failed") {
        auto exact = std::make_shared<ExactChart>(*m_facts);
        exact->renderedValues = values;
        exact->refusal = text.error().message.section("\n\nUse --debug", 0, 0);
        return exact;
    }
    return text.and_then([](const QByteArray &bytes) { return parseManifests(QString::fromUtf8(bytes)); })
        .and_then([&](const List &manifests) { return rendered(values, manifests); });
}

Result<Environment> Chart::renderInto(Environment input, const Task &task) const
{
    return render(Values::read(input.values).user, input.target, task).map([&](const auto &exact) {
        input.values.exactChart = exact;
        return input;
    });
}

ProgramCall withValues(ProgramCall call, const Value &values)
{
    call.arguments << "--values=-";
    call.input = toYaml(values).toUtf8();
    // From a file Helm reads a million as 1e+06; what came as an integer from --set stays one.
    walk(values, [&](const Path &path, const Value &value) {
        if (value.isNumber() && value.text() != Value(value.number()).text() && !Redactor::isSecretPath(path))
            call.arguments << "--set=" + path.text() + u'=' + value.text();
        return true;
    });
    return call;
}

} // namespace pw
