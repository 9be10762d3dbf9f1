#include "remote/helm/Release.h"

#include "base/Json.h"
#include "base/Limits.h"
#include "base/Tr.h"

#include <QDateTime>

#include <zlib.h>

namespace pw {
namespace {

/// Empty if the data is broken.
QByteArray gunzipped(QByteArray packed)
{
    constexpr int gzipFraming = 16;
    z_stream stream{};
    if (inflateInit2(&stream, gzipFraming + MAX_WBITS) != Z_OK)
        return {};
    stream.next_in = reinterpret_cast<Bytef *>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    QByteArray bytes;
    QByteArray chunk(1 << 16, Qt::Uninitialized);
    int status = Z_OK;
    while (status == Z_OK && bytes.size() < 4 * limits::fileBytes) {
        stream.next_out = reinterpret_cast<Bytef *>(chunk.data());
        stream.avail_out = static_cast<uInt>(chunk.size());
        status = inflate(&stream, Z_NO_FLUSH);
        bytes.append(chunk.constData(), chunk.size() - stream.avail_out);
    }
    inflateEnd(&stream);
    return status == Z_STREAM_END ? bytes : QByteArray();
}

Result<List> releaseSecrets(const KubeClient &kube, const QString &kubernetesNamespace, const QString &selector,
                            const Task &task)
{
    if (const QString driver = qEnvironmentVariable("HELM_DRIVER"); !driver.isEmpty() && !driver.startsWith("secret"))
        return failure("helm-driver",
                       Tr::tr("HELM_DRIVER is %1, but Podwright reads releases from Secrets only.").arg(driver));
    return kube.list(
        apiPath("v1", "Secret", kubernetesNamespace) + "?labelSelector=" + urlEncoded("owner=helm," + selector), task);
}

} // namespace

Result<Release> Release::fromSecret(const Value &secret)
{
    QByteArray bytes = QByteArray::fromBase64(QByteArray::fromBase64(secret["data"]["release"].string().toLatin1()));
    if (bytes.startsWith("\x1f\x8b\x08"))
        bytes = gunzipped(bytes);
    const Value stored = parseJson(bytes).value_or(Value());
    if (!stored["name"].isSet())
        return failure(
            "helm-release",
            Tr::tr("The Secret %1 holds no Helm release that can be read.").arg(secret["metadata"]["name"].string()));
    return fromRecord(stored).map([&](Release release) {
        release.kubernetesNamespace = secret["metadata"]["namespace"].string();
        release.record = secret["metadata"];
        return release;
    });
}

Result<Release> Release::fromRecord(const Value &stored)
{
    QStringList hookTexts;
    for (const Value &hook : stored["hooks"].list())
        hookTexts << hook["manifest"].string();
    const Result<List> manifests = parseManifests(stored["manifest"].string());
    const Result<List> hooks = parseManifests(hookTexts.join("\n---\n"));
    if (!manifests || !hooks)
        return failure(manifests ? hooks.error() : manifests.error());
    const Value &info = stored["info"];
    const Value &chart = stored["chart"]["metadata"];
    return Release{.name = stored["name"].string(),
                   .revision = static_cast<int>(stored["version"].number()),
                   .status = info["status"].string(),
                   .updated = info["last_deployed"].string(),
                   .description = Redactor::of(stored["config"]).masked(info["description"].string()),
                   .chartName = chart["name"].string(),
                   .chartVersion = chart["version"].string(),
                   .appVersion = chart["appVersion"].string(),
                   .chartDefaults = stored["chart"]["values"].map(),
                   .values = stored["config"].map(),
                   .manifests = *manifests,
                   .hooks = *hooks,
                   .isAppliedServerSide = stored["apply_method"] == "ssa"};
}

Result<std::vector<Release>> Release::history(const KubeClient &kube, const QString &kubernetesNamespace,
                                              const QString &name, const Task &task)
{
    const Result<List> secrets = releaseSecrets(kube, kubernetesNamespace, "name=" + name, task);
    if (!secrets)
        return failure(secrets.error());
    std::vector<Release> releases;
    for (const Value &secret : *secrets) {
        Result<Release> release = fromSecret(secret);
        if (!release)
            return failure(release.error());
        releases.push_back(std::move(*release));
    }
    std::ranges::sort(releases, {}, &Release::revision);
    return releases;
}

Result<std::vector<Release>> Release::ofOperators(const KubeClient &kube, const QString &fallbackNamespace,
                                                  const Task &task)
{
    const QString current = "status notin (superseded,uninstalled)";
    Result<List> secrets = releaseSecrets(kube, {}, current, task);
    if (!secrets && secrets.error().code == u"forbidden")
        secrets = releaseSecrets(kube, fallbackNamespace, current, task);
    return secrets.map([](const List &all) {
        std::map<std::pair<QString, QString>, Release> newest;
        for (const Value &secret : all) {
            // Another team's broken release is no reason to fail.
            const Release release = fromSecret(secret).value_or(Release());
            if (!OperatorConfig::among(release.manifests).exists())
                continue;
            if (Release &known = newest[{release.kubernetesNamespace, release.name}]; release.revision > known.revision)
                known = release;
        }
        std::vector<Release> releases;
        releases.reserve(newest.size());
        for (const auto &[key, release] : newest)
            releases.push_back(release);
        return releases;
    });
}

bool Release::hasCompleted() const
{
    const bool wasCutShort =
        description.contains("failed") || description.contains("underway") || description.startsWith("Preparing");
    return status == u"deployed" || (status == u"superseded" && !wasCutShort);
}

QString Release::updatedText() const
{
    return QDateTime::fromString(updated, Qt::ISODateWithMs).toLocalTime().toString("yyyy-MM-dd HH:mm");
}

Redactor Release::redactor() const
{

    QStringList found;
    for (const Value &manifest : manifests) {
        if (manifest["kind"] != "Secret")
            continue;
        for (const auto &[key, data] : manifest["data"].map())
            found << data.string() << QString::fromUtf8(QByteArray::fromBase64(data.string().toLatin1()));
        for (const auto &[key, text] : manifest["stringData"].map())
            found << text.string();
    }
    found.removeIf([](const QString &secret) { return secret.size() < Redactor::shortestSearched; });
    return secrets.with(Redactor::of(values)).with(Redactor::of(found));
}

} // namespace pw
