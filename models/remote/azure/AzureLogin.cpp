#include "remote/azure/AzureLogin.h"

#include "base/Json.h"
#include "base/Names.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "remote/Process.h"
#include "yaml/Encoding.h"

#include <QUrl>

namespace pw {
namespace {

/// A token is renewed this long before it expires, so that it cannot expire on its way.
constexpr int tokenMarginSeconds = 60;

Result<QString> checkedEndpoint(const QString &text)
{
    const QUrl url(text.trimmed(), QUrl::StrictMode);
    const bool isSafe = url.scheme() == u"https" || (url.scheme() == u"http" && names::isLoopbackHost(url.host()));
    if (isSafe && !url.host().isEmpty() && url.userInfo().isEmpty() && !url.hasQuery() && !url.hasFragment())
        return withoutTrailingSlashes(url.toString(QUrl::FullyEncoded));
    return failure(
        "usage",
        Tr::tr("“%1” cannot be an Azure endpoint.").arg(url.toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery)),
        Tr::tr("Write https:// and a host. Plain http is for this machine only."));
}

QString loginEndpointOf(const QString &armEndpoint)
{
    const QString host = QUrl(armEndpoint).host();
    if (names::isLoopbackHost(host))
        return armEndpoint;
    return host.endsWith(".usgovcloudapi.net")  ? "https://login.microsoftonline.us"
           : host.endsWith(".chinacloudapi.cn") ? "https://login.chinacloudapi.cn"
                                                : "https://login.microsoftonline.com";
}

/// Microsoft Entra writes some numbers as text.
qint64 secondsIn(const Value &value, qint64 fallback)
{
    return value.isNil() ? fallback : static_cast<qint64>(value.display().toDouble());
}

} // namespace

Result<SignIn> SignIn::checked() const
{
    if (method == Method::ServicePrincipal && (tenant.isEmpty() || clientId.isEmpty() || secret.isEmpty()))
        return failure("usage", Tr::tr("A service principal needs a tenant, a client ID and a client secret."));
    if (method == Method::DeviceCode && clientId.isEmpty())
        return failure("usage",
                       Tr::tr("A device code needs the client ID of an app registration that allows public clients."));
    return checkedEndpoint(armEndpoint).and_then([this](const QString &arm) {
        return checkedEndpoint(loginEndpoint.isEmpty() ? loginEndpointOf(arm) : loginEndpoint)
            .map([&](const QString &login) {
                return SignIn{method, arm, login, tenant.isEmpty() ? "organizations" : tenant, clientId, secret};
            });
    });
}

Result<QString> AzureLogin::token(const QString &subscription, const Task &task)
{
    std::unique_lock lock(m_mutex, std::defer_lock);
    // Another thread may be waiting for the user to enter a code, and this one must stay stoppable.
    while (!lock.try_lock()) {
        if (const Result<void> paused = task.pause(std::chrono::milliseconds(20)); !paused)
            return failure(paused.error());
    }
    const bool usesCli = m_signIn.method == SignIn::Method::Cli;
    Token &held = m_tokens[usesCli ? subscription.toLower() : QString()];
    if (held.text.isEmpty() || QDateTime::currentDateTimeUtc().secsTo(held.expiry) < tokenMarginSeconds) {
        const Result<Token> fresh = usesCli ? fromCli(subscription, task) : fromEntra(task);
        if (!fresh)
            return failure(fresh.error());
        held = *fresh;
    }
    return held.text;
}

void AzureLogin::forget(const QString &token)
{
    const std::scoped_lock lock(m_mutex);
    m_tokens.removeIf([&](const auto &entry) { return entry.value().text == token; });
}

QString AzureLogin::defaultSubscription()
{
    const std::scoped_lock lock(m_mutex);
    return m_tokens.value({}).subscription;
}

Result<AzureLogin::Token> AzureLogin::fromCli(const QString &subscription, const Task &task) const
{
    // Without --resource the token is for az's active cloud, and another endpoint could use it there.
    ProgramCall call{"az", {"account", "get-access-token", "--resource", m_signIn.armEndpoint, "-o", "json"}};
    if (!subscription.isEmpty())
        call.arguments << "--subscription" << subscription;
    const Result<QByteArray> output = outputOf(call, task);
    if (!output && output.error().code == u"program-missing")
        return failure(
            output.error().code, output.error().message,
            Tr::tr("Install the Azure CLI and run az login, or sign in with a device code or a service principal."));
    if (!output && output.error().code == u"program-failed")
        return failure("sign-in", output.error().message, Tr::tr("Run az login, and try again."));
    if (!output)
        return failure(output.error());
    const Value reply = parseJson(decodeText(*output).utf8).value_or(Value());
    if (reply["accessToken"].string().isEmpty())
        return failure("sign-in", Tr::tr("az gave no access token."), Tr::tr("Run az login, and try again."));
    // az before 2.54 has only expiresOn, in local time.
    const QDateTime local = QDateTime::fromString(reply["expiresOn"].string().left(19), "yyyy-MM-dd HH:mm:ss");
    const qint64 fallback = local.isValid() ? local.toSecsSinceEpoch() : QDateTime::currentSecsSinceEpoch() + 300;
    return Token{reply["accessToken"].string(), QDateTime::fromSecsSinceEpoch(secondsIn(reply["expires_on"], fallback)),
                 reply["subscription"].string()};
}

QString AzureLogin::scope() const
{
    return m_signIn.armEndpoint + "/.default"
           + (m_signIn.method == SignIn::Method::DeviceCode ? " offline_access" : "");
}

Result<AzureLogin::Token> AzureLogin::fromEntra(const Task &task)
{
    Result<Value> reply;
    if (m_signIn.method == SignIn::Method::ServicePrincipal)
        reply =
            post("token",
                 {{"grant_type", "client_credentials"}, {"client_secret", m_signIn.secret}, {"scope", scope()}}, task);
    else if (!m_refreshToken.isEmpty())
        reply = post("token", {{"grant_type", "refresh_token"}, {"refresh_token", m_refreshToken}, {"scope", scope()}},
                     task);
    if (m_signIn.method == SignIn::Method::DeviceCode && reply && !(*reply)["access_token"].isSet())
        reply = byDeviceCode(task);
    return reply.and_then([this](const Value &granted) -> Result<Token> {
        if (granted["access_token"].string().isEmpty())
            return failure(refusal(granted));
        if (granted["refresh_token"].isSet())
            m_refreshToken = granted["refresh_token"].string();
        return Token{granted["access_token"].string(),
                     QDateTime::currentDateTimeUtc().addSecs(secondsIn(granted["expires_in"], 300))};
    });
}

Result<Value> AzureLogin::byDeviceCode(const Task &task) const
{
    using namespace std::chrono_literals;
    Result<Value> offer = post("devicecode", {{"scope", scope()}}, task);
    if (!offer || !(*offer)["device_code"].isSet())
        return offer;
    task.step(Tr::tr("Open %1 and enter the code %2.")
                  .arg((*offer)["verification_uri"].string(), (*offer)["user_code"].string()));
    const QDateTime end = QDateTime::currentDateTimeUtc().addSecs(secondsIn((*offer)["expires_in"], 900));
    std::chrono::milliseconds interval = std::chrono::seconds(secondsIn((*offer)["interval"], 5));
    while (QDateTime::currentDateTimeUtc() < end) {
        Result<Value> reply = task.pause(std::max(interval, 20ms)).and_then([&] {
            return post("token",
                        {{"grant_type", "urn:ietf:params:oauth:grant-type:device_code"},
                         {"device_code", (*offer)["device_code"].string()}},
                        task);
        });
        if (reply && (*reply)["error"] == "slow_down")
            interval += 5s;
        else if (!reply || (*reply)["error"] != "authorization_pending")
            return reply;
    }
    return failure("sign-in", Tr::tr("The code expired before it was entered."), Tr::tr("Sign in again."));
}

Result<Value> AzureLogin::post(const QString &call, Form form, const Task &task) const
{
    form.emplace_back("client_id", m_signIn.clientId);
    QStringList fields;
    for (const auto &[name, value] : std::as_const(form))
        fields << name + u'=' + urlEncoded(value);
    return sendHttp({"POST",
                     m_signIn.loginEndpoint + u'/' + urlEncoded(m_signIn.tenant) + "/oauth2/v2.0/" + call,
                     {"Content-Type: application/x-www-form-urlencoded"},
                     fields.join(u'&').toUtf8()},
                    task)
        .map([](const HttpReply &reply) {
            const Value body = parseJson(reply.body).value_or(Value());
            return body.isMap() ? body : Value(Map{{"error", QStringLiteral("HTTP %1").arg(reply.status)}});
        });
}

Error AzureLogin::refusal(const Value &reply) const
{
    // The first line has the cause; trace IDs follow.
    const QString said =
        reply[reply["error_description"].isSet() ? "error_description" : "error"].display().section(u'\n', 0, 0);
    return {"sign-in",
            Redactor::of(QStringList{m_signIn.secret, m_refreshToken})
                .masked(Tr::tr("The sign-in was refused: %1").arg(said.trimmed())),
            m_signIn.method == SignIn::Method::ServicePrincipal
                ? Tr::tr("Check the tenant, the client ID and the secret.")
                : Tr::tr("Sign in again.")};
}

} // namespace pw
