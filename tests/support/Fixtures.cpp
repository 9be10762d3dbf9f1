#include "support/Fixtures.h"

#include "base/Json.h"
#include "project/ProjectChecks.h"

#include <QDir>
#include <QProcess>

namespace pw {

char *toString(const Value &value)
{
    return qstrdup(value.isAbsent() ? "(absent)" : qPrintable(toJson(value)));
}

} // namespace pw

namespace pw::test {
namespace {

template<class T>
T orAbort(const Result<T> &result)
{
    if (!result)
        qFatal("A fixture is broken: %s", qPrintable(result.error().text()));
    return *result;
}

QString ifExists(const QString &path)
{
    return QFileInfo::exists(path) ? QDir::cleanPath(path) : QString();
}

} // namespace

QByteArray minimalValues(const QString &provider)
{
    const QHash<QString, QByteArray> rest{
        {"aws", "  aws: {region: eu-west-1}\n  auth: {iamIdentity: \"arn:aws:iam::402718365194:role/ray\"}\n"},
        {"gcp", "  auth:\n    iamIdentity: ray-operator@larch-4821.iam.gserviceaccount.com\n"},
        {"azure", "  auth:\n    iamIdentity: 7c1e9a42-5b3d-4f68-a0d7-2e94c6b81f35\n"},
        {"generic", "  auth:\n    anyscaleCliToken: aph0_planted-token-4711\n"}};
    return "global:\n  cloudDeploymentId: cldrsrc_k4w7n2xq9bdm5tvh3rj8fzc6pe\n  cloudProvider: " + provider.toUtf8()
           + '\n' + rest[provider];
}

Value yaml(const QByteArray &text)
{
    return orAbort(parseYaml(text, makeSource(Source::Kind::File, "data.yaml"), YamlFile::Dialect::Manifests))->value;
}

YamlFilePtr valuesFile(const QByteArray &text)
{
    return orAbort(parseYaml(text, makeSource(Source::Kind::File, "values.yaml")));
}

Environment inputOf(const QByteArrayList &texts, const QString &chartVersion)
{
    Environment input;
    for (const QByteArray &text : texts) {
        const size_t number = input.values.layers.size() + 1;
        const QString name = number == 1 ? QStringLiteral("values.yaml") : QStringLiteral("layer%1.yaml").arg(number);
        input.values.layers.push_back({name, decodeText(text), {}});
    }
    if (!chartVersion.isEmpty())
        input.values.chart = orAbort(ChartVersion::parse(chartVersion));
    return input;
}

AnalysisPtr analyse(const QByteArrayList &texts, const QString &chartVersion)
{
    return std::make_shared<Analysis>(inputOf(texts, chartVersion).values);
}

Findings findingsOf(const Environment &environment)
{
    return runChecks(Analysis(environment.values), environment.surroundings());
}

Environment withAllFixes(const Environment &environment, bool takesGuesses)
{
    FixChoice choice;
    for (const Finding &finding : takesGuesses ? findingsOf(environment) : Findings())
        choice.accepted << suggestionId(finding);
    Environments fixed{environment};
    fixEnvironments(fixed, choice);
    return fixed.front();
}

NodePools poolsOf(const QByteArray &text)
{
    return orAbort(NodePool::listFrom(yaml(text).list()));
}

QString sharedPath(const QString &name)
{
    return ifExists(PODWRIGHT_SOURCE_DIR "/../shared/cases/" + name);
}

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString Folder::write(const QString &name, const QByteArray &bytes) const
{
    QFile file(path(name));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path(name)));
    return path(name);
}

QString Folder::writeScript(const QString &name, const QByteArray &commands) const
{
    QFile::setPermissions(write(name, "#!/bin/sh\n" + commands + '\n'),
                          QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return path(name);
}

Value Outcome::json() const
{
    return parseJson(out).value_or(Value());
}

Outcome runProgram(const QString &program, const QStringList &arguments, const Folder &folder, const QByteArray &input)
{
    QProcessEnvironment environment;
    environment.insert("PATH", qEnvironmentVariable("PATH"));
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("HOME", folder.path("home"));
    environment.insert("KUBECONFIG", folder.path("home/no-kubeconfig"));
    // A proxy that cannot exist, so that a command which falls back on a public host fails before any look-up.
    for (const char *variable : {"http_proxy", "https_proxy"})
        environment.insert(variable, "refused://127.0.0.1:0");
    environment.insert("no_proxy", "127.0.0.1,localhost");
    if (qEnvironmentVariableIsSet("PODWRIGHT_HELM"))
        environment.insert("PODWRIGHT_HELM", qEnvironmentVariable("PODWRIGHT_HELM"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    constexpr int patienceMs = 180'000;
    const bool exited = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

QString cliPath()
{
    return QCoreApplication::applicationDirPath() + "/podwright-cli";
}

Outcome runCli(const QStringList &arguments, const Folder &folder, const QByteArray &input)
{
    return runProgram(cliPath(), arguments, folder, input);
}

QString toolPath(const QString &name)
{
    return ifExists(qEnvironmentVariable("PODWRIGHT_TOOLS", PODWRIGHT_SOURCE_DIR "/build/tools") + u'/' + name);
}

void addRowForEachHelm()
{
    QTest::addColumn<QString>("helm");
    for (const char *helm : {"helm3", "helm4"})
        QTest::newRow(helm) << helm;
}

} // namespace pw::test
