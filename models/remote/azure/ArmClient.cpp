#include "remote/azure/ArmClient.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "cloud/ArmId.h"
#include "remote/azure/ArmErrors.h"

#include <QRegularExpression>
#include <QSet>
#include <QUrl>

namespace pw {
namespace {

using namespace std::chrono_literals;

constexpr int mostArmTries = 4;
constexpr int mostThrottledTries = 10;

std::chrono::milliseconds backOff(int attempt)
{
    return std::min<std::chrono::milliseconds>(100ms * (1 << std::min(attempt, 8)), 15s);
}

std::chrono::milliseconds waitAfter(const HttpReply &reply, int attempt)
{
    const std::optional<std::chrono::seconds> asked = reply.retryAfter();
    return asked ? std::clamp<std::chrono::milliseconds>(*asked, 10ms, 10min) : backOff(attempt);
}

QString correlationOf(const HttpReply &reply)
{
    return QString::fromLatin1(reply.headers.value("x-ms-correlation-request-id"));
}

Error badArmReply()
{
    return {"bad-reply",
            Tr::tr("Azure's reply cannot be read."),
            Tr::tr("Check the endpoint and the proxy, and try again."),
            {}};
}

Result<ArmClient::Reply> readArmReply(const HttpReply &http, const QString &url)
{
    const Value body = parseJson(decodeText(http.body).utf8).value_or(Value());
    if (!http.succeeded())
        return failure(armError(body, http.status, url, correlationOf(http)));
    if (!body.isMap() && !body.isNull() && !http.body.trimmed().isEmpty() && http.status != 202)
        return failure(badArmReply());
    return ArmClient::Reply{http, body};
}

/// An operation's failure arrives with HTTP 200.
Result<ArmClient::Reply> unlessFailed(const ArmClient::Reply &reply, const QString &path)
{
    const Value &body = reply.body;
    const Value &held = body["properties"];
    const Value &error = body["error"].isSet()   ? body["error"]
                         : held["error"].isSet() ? held["error"]
                                                 : held["errorInfo"];
    const Value &status = body["status"].isString() ? body["status"] : held["provisioningState"];
    if (ArmClient::isFailure(status) || body["error"]["code"].isSet() || (status.isNil() && held["error"].isSet()))
        return failure(armError(error.isSet() ? error : status, 0, path, correlationOf(reply.http)));
    return reply;
}

bool isProvisioned(const ArmClient::Reply &reply)
{
    return !ArmClient::isRunning(reply.body["properties"]["provisioningState"]);
}

Result<Value> resourceIn(const ArmClient::Reply &reply)
{
    return reply.body.isMap() ? Result<Value>(reply.body) : failure(badArmReply());
}

} // namespace

QString armPath(const QString &path, const char *apiVersion)
{
    return path + "?api-version=" + apiVersion;
}

QString armPath(const ArmId &id, const QString &below)
{
    return armPath(id.path() + below, ArmId::apiVersionOf(id.type));
}

Result<ArmClient> ArmClient::open(const SignIn &signIn, std::chrono::seconds patience)
{
    return signIn.checked().map([&](const SignIn &checked) {
        ArmClient client;
        client.m_login = std::make_shared<AzureLogin>(checked);
        client.m_patience = patience;
        return client;
    });
}

bool ArmClient::isUncertain(const Error &error)
{
    return QStringList{"connection-lost", "timeout", "bad-reply", "azure-unavailable"}.contains(error.code);
}

bool ArmClient::isFailure(const Value &status)
{
    return QStringList{"Failed", "Canceled", "Cancelled"}.contains(status.string(), Qt::CaseInsensitive);
}

bool ArmClient::isRunning(const Value &status)
{
    return !status.string().isEmpty() && !isFailure(status) && !sameInArm(status.string(), "Succeeded");
}

Result<QString> ArmClient::urlOfLink(const QString &link) const
{
    static const QRegularExpression form(R"(\A(?:(https?://[^/?#@\\]+)|(?!//))(/[^#]*))",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch parts = form.match(link.trimmed());
    const QUrl home(endpoint());
    const QUrl named = parts.capturedLength(1) > 0 ? QUrl(parts.captured(1)) : home;
    // Azure names some of its own links with http. They are followed with the endpoint's scheme.
    const int usualPort = home.scheme() == u"https" ? 443 : 80;
    if (parts.hasMatch() && named.host() == home.host() && named.port(usualPort) == home.port(usualPort))
        return home.toString(QUrl::RemovePath | QUrl::FullyEncoded) + parts.captured(2).replace(u' ', "%20");
    return failure("foreign-link",
                   Tr::tr("The reply links to “%1”, which is not on %2, so it was not followed.")
                       .arg(link.section(u'?', 0, 0).left(100), endpoint()),
                   Tr::tr("A token goes only to the ARM endpoint. Check the endpoint and the proxy."));
}

Result<HttpReply> ArmClient::sendSigned(const HttpRequest &request, const Task &task) const
{
    static const QRegularExpression inPath("/subscriptions/([\\w-]+)/", QRegularExpression::CaseInsensitiveOption);
    bool hasRenewed = false;
    for (int attempt = 1;; ++attempt) {
        const Result<QString> token = m_login->token(inPath.match(request.url).captured(1), task);
        if (!token)
            return failure(token.error());
        HttpRequest signedRequest = request;
        signedRequest.headers << "Authorization: Bearer " + token->toUtf8();
        Result<HttpReply> reply = sendHttp(signedRequest, task);
        if (!reply || reply->succeeded())
            return reply;
        // A proxy's error page may quote the request.
        reply->body = Redactor::of(QStringList{*token}).masked(task.masked(QString::fromUtf8(reply->body))).toUtf8();
        if (reply->status == 401 && !std::exchange(hasRenewed, true)) {
            m_login->forget(*token);
            continue;
        }
        const bool asksToWait = reply->status == 429 || (reply->status == 503 && reply->retryAfter());
        if (!asksToWait || attempt >= mostThrottledTries)
            return reply;
        const std::chrono::milliseconds wait = waitAfter(*reply, std::min(attempt, 5));
        task.log(Tr::tr("Azure is busy; trying again in %n second(s).", nullptr,
                        static_cast<int>(std::chrono::round<std::chrono::seconds>(wait).count())));
        if (const Result<void> paused = task.pause(wait); !paused)
            return failure(paused.error());
    }
}

Result<ArmClient::Reply> ArmClient::exchange(const QByteArray &method, const QString &url, const Value &body,
                                             const Task &task, const QString &eTag) const
{
    HttpRequest request{method, url, {"Accept: application/json"}};
    request.timeout = 60s;
    if (!eTag.isEmpty())
        request.headers << "If-Match: " + eTag.simplified().toUtf8();
    if (!body.isAbsent()) {
        request.headers << "Content-Type: application/json";
        request.body = toJson(body).toUtf8();
    }
    const bool isHarmless = method == "GET" || method == "POST";
    for (int attempt = 1;; ++attempt) {
        Result<Reply> reply =
            sendSigned(request, task).and_then([&](const HttpReply &http) { return readArmReply(http, url); });
        if (reply || !isHarmless || !isUncertain(reply.error()) || reply.error().code == u"timeout"
            || attempt >= mostArmTries)
            return reply;
        task.log(Tr::tr("%1 Asking again.").arg(reply.error().message));
        if (const Result<void> paused = task.pause(backOff(attempt - 1)); !paused)
            return failure(paused.error());
    }
}

Result<Value> ArmClient::get(const QString &path, const Task &task) const
{
    return exchange("GET", endpoint() + path, {}, task).and_then(resourceIn);
}

Result<Value> ArmClient::find(const QString &path, const Task &task) const
{
    return emptyOn(u"not-found", get(path, task));
}

Result<List> ArmClient::list(const QString &path, const Task &task) const
{
    constexpr int mostPages = 2000;
    List items;
    QSet<QString> seen;
    for (Result<QString> next = endpoint() + path;;) {
        const Result<Reply> page = next.and_then([&](const QString &url) { return exchange("GET", url, {}, task); })
                                       .and_then([&](const Reply &reply) { return unlessFailed(reply, path); });
        if (!page)
            return failure(page.error());
        const Value &value = page->body["value"];
        const QString &link = page->body["nextLink"].string();
        if (!(value.isList() || value.isNull() || (value.isAbsent() && !link.isEmpty())) || seen.contains(link)
            || seen.size() >= mostPages)
            return failure(badArmReply());
        std::ranges::copy_if(value.list(), std::back_inserter(items), &Value::isMap);
        if (link.isEmpty())
            return items;
        seen << link;
        next = urlOfLink(link);
    }
}

Result<ArmClient::Reply> ArmClient::watch(const QString &url, const Reply *last, const Verdict &isOver,
                                          const Task &task) const
{
    const auto end = std::chrono::steady_clock::now() + m_patience;
    std::chrono::milliseconds wait = last != nullptr ? waitAfter(last->http, 0) : 0ms;
    QString shown;
    for (int round = 1, outages = 0;; ++round) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(end - std::chrono::steady_clock::now());
        Result<Reply> reply = task.pause(std::min(wait, left)).and_then([&] { return exchange("GET", url, {}, task); });
        if (task.isStopped())
            return failure("cancelled", Tr::tr("Stopped watching. Azure carries on with what it has accepted."),
                           Tr::tr("Run the same step again to follow it."));
        outages = !reply && (isUncertain(reply.error()) || reply.error().code == u"unreachable") ? outages + 1 : 0;
        if (reply ? isOver(*reply) : outages == 0 || outages >= mostArmTries)
            return reply;
        if (std::chrono::steady_clock::now() >= end)
            return failure("still-running", Tr::tr("Azure has not finished in time, and carries on."),
                           Tr::tr("Run the same step again to follow it."));
        wait = reply ? waitAfter(reply->http, round) : backOff(outages + 1);
        const Value &body = reply ? reply->body : Value();
        const QString &state =
            (body["status"].isString() ? body["status"] : body["properties"]["provisioningState"]).string();
        if (!state.isEmpty() && std::exchange(shown, state) != state)
            task.log(Tr::tr("Azure reports: %1").arg(state));
    }
}

Result<ArmClient::Reply> ArmClient::finish(const QString &path, const Reply &begun, bool wantsResult,
                                           const Task &task) const
{
    const QString operation = QString::fromUtf8(begun.http.headers.value("azure-asyncoperation"));
    const QString location =
        begun.http.status == 200 ? QString() : QString::fromUtf8(begun.http.headers.value("location"));
    // A result comes from Location; the end of a change is better told by Azure-AsyncOperation.
    const QString link = location.isEmpty() || (!wantsResult && !operation.isEmpty()) ? operation : location;
    Result<Reply> last = begun;
    if (!link.isEmpty()) {
        // A status reply that has no status says nothing, and must not pass for success.
        int silent = 0;
        const auto isOver = [&](const Reply &reply) {
            const Value &status = reply.body["status"];
            silent = link != location && reply.http.status == 200 && !status.isString() ? silent + 1 : 0;
            return silent > 0 ? silent >= mostArmTries : reply.http.status != 202 && !isRunning(status);
        };
        last = urlOfLink(link).and_then([&](const QString &url) { return watch(url, &begun, isOver, task); });
        if (last && silent > 0 && !last->body["error"].isSet())
            return failure(badArmReply());
    } else if (!wantsResult && (begun.http.status == 202 || isRunning(begun.body["properties"]["provisioningState"]))) {
        last = watch(endpoint() + path, &begun, isProvisioned, task);
    }
    return last.and_then([&](const Reply &reply) { return unlessFailed(reply, path); });
}

Result<Value> ArmClient::ask(const QString &path, const Value &body, const Task &task) const
{
    return exchange("POST", endpoint() + path, body, task)
        .and_then([&](const Reply &begun) { return finish(path, begun, true, task); })
        .map([](const Reply &reply) { return reply.body; });
}

Result<ArmClient::Reply> ArmClient::begin(const QByteArray &method, const QString &path, const Value &body,
                                          const Task &task, const QString &eTag) const
{
    return exchange(method, endpoint() + path, body, task, eTag);
}

Result<void> ArmClient::follow(const QString &path, const Reply &begun, const Task &task) const
{
    return finish(path, begun, false, task).map([](const Reply &) {});
}

Result<void> ArmClient::change(const QByteArray &method, const QString &path, const Value &body, const Task &task,
                               const ArmChangeOptions &options) const
{
    for (int attempt = 1;; ++attempt) {
        const Result<Reply> begun = begin(method, path, body, task, options.eTag);
        if (begun) {
            Result<void> done = options.waits ? follow(path, *begun, task) : Result<void>();
            // Where the resource itself is watched, its end is a 404.
            const bool isGone =
                !done && method == "DELETE" && done.error().code == u"not-found" && find(path, task) == Value();
            return isGone ? Result<void>() : done;
        }
        if (!isUncertain(begun.error()) || attempt >= mostArmTries)
            return failure(begun.error());
        task.log(Tr::tr("%1 Looking at what Azure has done.").arg(begun.error().message));
        const Result<Value> now = task.pause(backOff(attempt - 1)).and_then([&] { return settled(path, task); });
        if (!now || (method == "DELETE" && now->isAbsent()))
            return now.map([](const Value &) {});
    }
}

Result<Value> ArmClient::settled(const QString &path, const Task &task) const
{
    return emptyOn(u"not-found", watch(endpoint() + path, nullptr, isProvisioned, task).and_then(resourceIn));
}

} // namespace pw
