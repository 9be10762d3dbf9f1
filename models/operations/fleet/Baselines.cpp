#include "operations/fleet/Baselines.h"

#include "base/Limits.h"
#include "base/Tr.h"
#include "project/ProjectFile.h"
#include "remote/Process.h"
#include "yaml/YamlWriter.h"

#include "project/Files.h"
#include <QDir>

namespace pw {

Result<Installation> installationOf(const KubeClient &kube, const Target &target, const Task &task)
{
    return target.kind == Target::Kind::AksExtension ? Installation::find(kube, target, task)
                                                     : Installation::read(kube, target, task);
}

Result<Environment> asReleased(Environment environment, const KubeClient &kube, const Task &task)
{
    const Result<Installation> installation = installationOf(kube, environment.target, task);
    if (const Result<void> exists = installation.and_then(&Installation::checkExists); !exists)
        return failure(exists.error());
    const Release &release = installation->deployed();
    // The numbers of another chart say nothing about the operator's rules.
    const Result<ChartVersion> version = ChartVersion::parse(release.chartVersion);
    const bool isOperators = version && release.chartName == operatorName;
    environment.values = ValuesInput::ofText(
        Tr::tr("revision %1 of the release %2").arg(release.revision).arg(release.name),
        toYaml(release.values).toUtf8(), isOperators ? std::optional(*version) : environment.values.chart);
    return environment;
}

GitRevision::GitRevision(QString folder, QString ref, Task task)
    : m_folder(std::move(folder)), m_ref(std::move(ref)), m_task(std::move(task))
{}

Result<GitRevision> GitRevision::find(const QString &folder, const QString &ref, const Task &task)
{
    GitRevision revision(QFileInfo(folder).canonicalFilePath(), ref, task);
    if (const Result<QByteArray> inside = revision.git({"rev-parse", "--git-dir"}); !inside)
        return failure(inside.error());
    const Result<QByteArray> commit = revision.git({"rev-parse", "--verify", "--end-of-options", ref + "^{commit}"});
    if (!commit && commit.error().code == u"cannot-open")
        return failure("usage", Tr::tr("The repository has no commit “%1”.").arg(ref),
                       Tr::tr("Name a branch, a tag or a commit, such as main or HEAD~1."));
    return commit.map([&](const QByteArray &hash) {
        revision.m_commit = QString::fromLatin1(hash.trimmed());
        return revision;
    });
}

Result<QByteArray> GitRevision::git(const QStringList &arguments, const QByteArray &input) const
{
    return outputOf({.program = "git", .arguments = arguments, .input = input, .folder = m_folder}, m_task)
        .map_error([](Error error) {
            if (error.code == u"program-failed")
                error.code = "cannot-open";
            return error;
        });
}

Result<std::optional<DecodedText>> GitRevision::textOf(const QString &path) const
{
    const QFileInfo file(path);
    const QString folder = QFileInfo(file.absolutePath()).canonicalFilePath();
    const QString relative =
        QDir(m_folder).relativeFilePath(folder.isEmpty() ? file.absoluteFilePath() : folder + u'/' + file.fileName());
    const Result<QByteArray> reply =
        git({"cat-file", "--batch", "--follow-symlinks"}, (m_commit + ":./" + relative).toUtf8() + '\n');
    if (!reply)
        return failure(reply.error());
    // "HASH blob SIZE", then the bytes and a line break.
    const qsizetype begin = reply->indexOf('\n') + 1;
    const QByteArrayList header = reply->first(begin).trimmed().split(' ');
    if (header.size() != 3 || header[1] != "blob" || header[0].contains(':'))
        return std::nullopt;
    if (header[2].toLongLong() > limits::fileBytes)
        return failure(limits::tooLarge({makeSource(Source::Kind::File, path), {}, {}}));
    return decodeText(reply->mid(begin, header[2].toLongLong()));
}

QString GitRevision::name() const
{
    constexpr int shortHash = 7;
    const QString branch = QString::fromUtf8(git({"rev-parse", "--abbrev-ref", m_ref}).value_or("HEAD")).trimmed();
    return branch == u"HEAD" ? m_commit.left(shortHash) : branch;
}

QStringList GitRevision::changedAmong(QStringList paths) const
{
    // Git may convert line ends on the way.
    const auto linesOf = [](DecodedText text) { return text.utf8.replace("\r\n", "\n"); };
    paths.removeIf([&](const QString &path) {
        const std::optional<DecodedText> committed = textOf(path).value_or(std::nullopt);
        const Result<QByteArray> bytes = readBytes(path);
        return committed && bytes && linesOf(*committed) == linesOf(decodeText(*bytes));
    });
    return paths;
}

Error GitRevision::lacks(const QString &path) const
{
    return {
        "cannot-open", Tr::tr("%1 does not have %2.").arg(m_ref, path), Tr::tr("Name a commit that has the file."), {}};
}

Result<std::vector<ValuesSource>> GitRevision::read(const std::vector<ValuesSource> &sources) const
{
    std::vector<ValuesSource> committed;
    for (const ValuesSource &source : sources) {
        const Result<std::optional<DecodedText>> text = textOf(source.name);
        if (!text)
            return failure(text.error());
        if (const std::optional<DecodedText> &found = *text)
            committed.push_back({.name = source.name, .text = *found});
    }
    if (committed.empty() && !sources.empty())
        return failure(lacks(sources.front().name));
    return committed;
}

Result<Environment> GitRevision::read(Environment environment, const QString &projectPath) const
{
    const Result<std::optional<DecodedText>> project =
        projectPath.isEmpty() ? Result<std::optional<DecodedText>>() : textOf(projectPath);
    if (!project)
        return failure(project.error());
    if (!*project) {
        return read(environment.values.layers).map([&](const std::vector<ValuesSource> &committed) {
            environment.values.layers = committed;
            return environment;
        });
    }
    // A file that git ignores, such as one of secrets, is in no commit. It counts as unchanged.
    const auto reader = [&](const QString &path) {
        return textOf(path).and_then([&](const std::optional<DecodedText> &text) -> Result<DecodedText> {
            if (text)
                return *text;
            const auto open = std::ranges::find(environment.values.layers, path, &ValuesSource::name);
            if (open != environment.values.layers.end())
                return open->text;
            return failure(lacks(path));
        });
    };
    return ProjectFile::read(projectPath, reader).and_then([&](const ProjectFile &file) {
        return file.loadCounterpart(environment.name);
    });
}

} // namespace pw
