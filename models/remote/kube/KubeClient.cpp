#include "remote/kube/KubeClient.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "remote/kube/KubeLogin.h"

#include <QRegularExpression>

#include <map>
#include <mutex>

namespace pw {
namespace {

constexpr int mostKubeTries = 6;

HttpRequest jsonRequest(const QByteArray &method, const Value &body)
{
    HttpRequest request{method, {}, {"Accept: application/json"}};
    if (!body.isAbsent()) {
        request.headers << (method == "PATCH" ? "Content-Type: application/apply-patch+yaml"
                                              : "Content-Type: application/json");
        request.body = toJson(body).toUtf8();
    }
    return request;
}

ApiPath collectionOf(const Value &manifest)
{
    return apiPath(withValue(manifest, {"metadata", "name"}, {}));
}

/// Each is written as 299 - "text" (RFC 7234).
QStringList warningsIn(const HttpReply &reply)
{
    static const QRegularExpression warning(R"re(299 \S+ "((?:[^"\\]|\\.)*+)")re");
    static const QRegularExpression escaped(R"(\\(.))");
    QStringList texts;
    for (const QRegularExpressionMatch &match : warning.globalMatch(QString::fromUtf8(reply.headers["warning"])))
        texts << match.captured(1).replace(escaped, "\\1");
    return texts;
}

} // namespace

/// By API version and kind. Only what was found is kept, since a deploy can define a kind that was missing before it.
struct KubeClient::Discovered {
    std::mutex mutex;
    std::map<std::pair<QString, QString>, ApiResource> resources;
};

KubeClient::KubeClient(KubeContext context, std::chrono::milliseconds timeout)
    : m_login(std::make_shared<KubeLogin>(std::move(context))), m_discovered(std::make_shared<Discovered>()),
      m_timeout(timeout)
{}

Result<KubeClient> KubeClient::open(const QString &kubeconfig, const QString &context)
{
    return KubeConfig::read(kubeconfig)
        .and_then([&](const KubeConfig &config) { return config.context(context); })
        .map([](KubeContext found) { return KubeClient(std::move(found)); });
}

const KubeContext &KubeClient::context() const
{
    return m_login->context();
}

Error KubeClient::errorOf(const HttpReply &reply) const
{
    const QString said = parseJson(reply.body).value_or(Value())["message"].string();
    QString detail = said.isEmpty() ? QStringLiteral("HTTP %1").arg(reply.status) : said;
    // A pod behind the proxy says in plain text what is wrong.
    if (said.isEmpty() && reply.headers["content-type"].startsWith("text/plain") && !reply.body.trimmed().isEmpty())
        detail += ", " + QString::fromUtf8(reply.body.left(500)).simplified();
    switch (reply.status) {
    case 401:
        return {"unauthorized",
                Tr::tr("The cluster does not accept the credentials of “%1” (401 Unauthorized).").arg(context().name),
                Tr::tr("The token may have expired: sign in again, or fetch a new kubeconfig.")};
    case 403:
        return {"forbidden", Tr::tr("The cluster refuses: %1.").arg(detail),
                said.contains(" cannot ") ? Tr::tr("Ask its administrator for this right, or use another context.")
                                          : QString()};
    case 404:
        return {"not-found", Tr::tr("The cluster answers: %1.").arg(detail)};
    case 409:
        return {"conflict", Tr::tr("The cluster answers: %1.").arg(detail)};
    case 410:
        return {"expired", Tr::tr("The cluster answers: %1.").arg(detail)};
    case 400:
    case 422:
        return {"invalid", Tr::tr("The cluster refuses: %1.").arg(detail)};
    case 429:
        return {"throttled", Tr::tr("The cluster keeps answering 429, too many requests."),
                Tr::tr("Wait a minute, and try again.")};
    default:
        return {"kube-api", Tr::tr("The cluster answers: %1.").arg(detail), Tr::tr("Try again.")};
    }
}

Result<ApiResource> KubeClient::resourceOf(const ApiPath &path, const Task &task) const
{
    const std::pair wanted(path.apiVersion, path.kind);
    auto &[mutex, resources] = *m_discovered;
    if (const std::scoped_lock lock(mutex); resources.contains(wanted))
        return resources[wanted];

    const Result<Value> served = find(ApiPath() + path.versionPath(), task);
    if (!served)
        return failure(served.error());
    // Under a wrong path prefix everything is 404, which must not read as an empty cluster.
    if (!(*served)["resources"].isList()) {
        if (path.apiVersion == u"v1")
            return failure(notAnApiServer());
        if (Result<ApiResource> core = resourceOf(apiPath("v1", "Namespace"), task); !core)
            return core;
    }
    const std::scoped_lock lock(mutex);
    for (const Value &each : (*served)["resources"].list()) {
        // A subresource, such as pods/status, has its parent's kind.
        if (!each["name"].string().contains(u'/'))
            resources[{path.apiVersion, each["kind"].string()}] = {each["name"].string(), each["namespaced"].toBool()};
    }
    if (!resources.contains(wanted))
        return failure("not-found", Tr::tr("The cluster has no kind %1 in %2.").arg(path.kind, path.apiVersion));
    return resources[wanted];
}

Result<QString> KubeClient::spell(const ApiPath &path, const Task &task) const
{
    if (path.apiVersion.isEmpty() && path.tail.startsWith(u'/'))
        return path.tail;
    return resourceOf(path, task).map([&](const ApiResource &resource) { return path.textAs(resource); });
}

Result<HttpReply> KubeClient::exchange(const ApiPath &path, HttpRequest request, const Task &task) const
{
    using namespace std::chrono_literals;
    const Result<QString> spelt = spell(path, task);
    if (!spelt)
        return failure(spelt.error());
    request.url = context().server + *spelt;
    request.timeout = request.receive ? request.timeout + m_timeout : m_timeout;
    bool hasSignedInAgain = false;
    for (int attempt = 1;; ++attempt) {
        HttpRequest signedRequest = request;
        Result<HttpReply> reply =
            m_login->sign(signedRequest, task).and_then([&] { return sendHttp(signedRequest, task); });
        if (!reply)
            return failure(reply.error());
        if (reply->succeeded())
            return reply;
        if (reply->status == 401 && m_login->forget() && !std::exchange(hasSignedInAgain, true))
            continue;
        const bool asksToWait = reply->status == 429 || (reply->status == 503 && reply->retryAfter());
        if (!asksToWait || attempt >= mostKubeTries)
            return failure(errorOf(*reply));
        task.log(Tr::tr("The cluster is busy; trying again."));
        if (const Result<void> paused = task.pause(std::min(reply->retryAfter().value_or(1s), 60s)); !paused)
            return failure(paused.error());
    }
}

Result<Value> KubeClient::exchangeJson(const QByteArray &method, const ApiPath &path, const Value &body,
                                       const Task &task) const
{
    return exchange(path, jsonRequest(method, body), task).and_then([this](const HttpReply &reply) {
        return objectIn(reply);
    });
}

Result<Value> KubeClient::objectIn(const HttpReply &reply) const
{
    if (Value parsed = parseJson(reply.body).value_or(Value()); parsed.isMap())
        return parsed;
    return failure(notAnApiServer());
}

Error KubeClient::notAnApiServer() const
{
    return {"kube-api", Tr::tr("%1 does not answer as a Kubernetes API server does.").arg(context().server),
            Tr::tr("Check the address and the proxy.")};
}

Result<Value> KubeClient::get(const ApiPath &path, const Task &task) const
{
    return exchangeJson("GET", path, {}, task);
}

Result<Value> KubeClient::find(const ApiPath &path, const Task &task) const
{
    return emptyOn(u"not-found", get(path, task));
}

Result<QString> KubeClient::text(const ApiPath &path, const Task &task) const
{
    return exchange(path, {"GET"}, task).map([](const HttpReply &reply) { return QString::fromUtf8(reply.body); });
}

Result<List> KubeClient::list(const ApiPath &path, const Task &task, const Reduce &reduce) const
{
    // Only discovery can say that a kind is unknown; a 404 for the list itself is a failure.
    if (const Result<QString> spelt = spell(path, task); !spelt)
        return emptyOn(u"not-found", Result<List>(failure(spelt.error())));
    List items;
    const auto keep = [&](const Value &whole) {
        if (Value kept = reduce ? reduce(whole) : whole; !kept.isAbsent())
            items.push_back(std::move(kept));
    };
    return listInto(path, {[&] { items.clear(); }, keep}, task).map([&](const QString &) { return std::move(items); });
}

Result<QString> KubeClient::listInto(const ApiPath &path, const ListSink &sink, const Task &task) const
{
    const ApiPath firstPage = path + (path.tail.contains(u'?') ? "&limit=500" : "?limit=500");
    int restarts = 0;
    sink.begin();
    for (ApiPath next = firstPage;;) {
        const Result<Value> page = get(next, task);
        if (!page && page.error().code == u"expired" && ++restarts < mostKubeTries) {
            sink.begin();
            next = firstPage;
            continue;
        }
        if (!page)
            return failure(page.error());
        const QString &listKind = (*page)["kind"].string();
        const Value head = Map{{"apiVersion", (*page)["apiVersion"]}, {"kind", listKind.left(listKind.size() - 4)}};
        for (const Value &item : (*page)["items"].list())
            sink.item(merged(head, item));
        const QString &token = (*page)["metadata"]["continue"].string();
        if (token.isEmpty())
            return (*page)["metadata"]["resourceVersion"].string();
        next = firstPage + "&continue=" + urlEncoded(token);
    }
}

Result<void> KubeClient::follow(const ApiPath &path, std::chrono::seconds length, const LineSink &sink,
                                const Task &task) const
{
    // Far more than an object can have, so only a log without line feeds is cut.
    constexpr qsizetype longestLine = 16 << 20;
    QByteArray rest;
    bool hasBegun = false;
    HttpRequest request{.timeout = length};
    request.receive = [&](QByteArrayView piece) {
        if (!std::exchange(hasBegun, true))
            sink.begin();
        qsizetype done = 0;
        rest.append(piece);
        for (qsizetype end = rest.indexOf('\n', rest.size() - piece.size()); end >= 0; end = rest.indexOf('\n', done)) {
            sink.line(rest.mid(done, end - done));
            done = end + 1;
        }
        rest.remove(0, done);
        if (rest.size() > longestLine)
            sink.line(std::exchange(rest, {}));
    };
    return exchange(path, request, task).map([&](const HttpReply &) {
        if (!rest.isEmpty())
            sink.line(rest);
    });
}

Result<Value> KubeClient::create(const Value &manifest, const Task &task) const
{
    return exchangeJson("POST", collectionOf(manifest), manifest, task);
}

Result<KubeClient::Admitted> KubeClient::dryRun(const Value &manifest, const Task &task) const
{
    const Result<HttpReply> reply =
        exchange(collectionOf(manifest) + "?dryRun=All&fieldValidation=Strict", jsonRequest("POST", manifest), task);
    if (!reply)
        return failure(reply.error());
    return objectIn(*reply).map([&](const Value &object) { return Admitted{object, warningsIn(*reply)}; });
}

Result<Value> KubeClient::replace(const Value &manifest, const Task &task) const
{
    return exchangeJson("PUT", apiPath(manifest), manifest, task);
}

Result<Value> KubeClient::apply(const Value &manifest, const Task &task) const
{
    return exchangeJson("PATCH", apiPath(manifest) + "?fieldManager=podwright&force=true", manifest, task);
}

Result<void> KubeClient::remove(const ApiPath &path, const Task &task) const
{
    return emptyOn(u"not-found", exchange(path, {"DELETE"}, task)).map([](const HttpReply &) {});
}

} // namespace pw
