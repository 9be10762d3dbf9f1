#include "support/ArmStandIn.h"

#include "base/Json.h"
#include "support/Fixtures.h"

#include <QUrl>
#include <QUrlQuery>

namespace pw::test {
namespace {

HttpReply armRefusal(int status, const QString &code, const QString &message)
{
    return ArmStandIn::reply(status, Map{{"error", armFault(code, message)}});
}

QString documentedApiVersion(const QString &path)
{
    const QList<std::pair<QString, QString>> versions{{"/operations-of-stand-in/", "1"},
                                                      {"/deployments/", "2025-04-01"},
                                                      {"/Anyscale.Platform/", "2026-09-01"},
                                                      {"/extensions", "2024-11-01"},
                                                      {"/agentPools", "2025-07-01"},
                                                      {"/roleAssignments", "2022-04-01"},
                                                      {"/agreements/", "2021-01-01"},
                                                      {"/managedClusters", "2024-09-01"},
                                                      {"/userAssignedIdentities", "2023-01-31"},
                                                      {"/storageAccounts", "2023-05-01"},
                                                      {"/skus", "2021-07-01"},
                                                      {"/usages", "2024-07-01"}};
    const auto found = std::ranges::find_if(versions, [&](const auto &each) { return path.contains(each.first); });
    return found == versions.end() ? "2022-12-01" : found->second;
}

} // namespace

ArmStandIn::ArmStandIn() : m_server([this](const LoopbackServer::Request &request) { return serve(request); }) {}

SignIn ArmStandIn::signIn() const
{
    return {SignIn::Method::ServicePrincipal, url(), {}, "larch.invalid", "app", clientSecret};
}

ArmClient ArmStandIn::client() const
{
    return ArmClient::open(signIn(), std::chrono::minutes(1)).value();
}

CloudResource ArmStandIn::sample(const QString &provider)
{
    const QHash<QString, QStringList> fields{
        {"Azure",
         {"aks-west", "westeurope", "abfss://artifacts@larchstore.dfs.core.windows.net",
          "https://larchstore.blob.core.windows.net", principalId}},
        {"AWS", {"eks-ireland", "eu-west-1", "s3://larch-artifacts", "", "arn:aws:iam::402718365194:role/ray"}},
        {"GCP",
         {"gke-netherlands", "europe-west4", "gs://larch-artifacts", "",
          "ray-operator@larch-4821.iam.gserviceaccount.com"}},
        {"Generic", {"onprem", "dc1", "s3://larch-artifacts", "http://127.0.0.1:9", ""}}};
    const QStringList own = fields[provider];
    return {"larch", own[0], "westeurope", provider, own[1], own[2],
            own[3],  own[1], own[4],       cloudId,  {},     provider == u"Azure" ? clientId : QString()};
}

void ArmStandIn::configure(const Settings &settings)
{
    visit([&](ArmWorld &) { m_settings = settings; });
}

void ArmStandIn::visit(const std::function<void(ArmWorld &)> &visitor)
{
    const std::scoped_lock lock(m_mutex);
    visitor(m_world);
}

Value ArmStandIn::object(const QString &id)
{
    const std::scoped_lock lock(m_mutex);
    return m_world.find(id);
}

int ArmStandIn::creations()
{
    const std::scoped_lock lock(m_mutex);
    return m_world.creations;
}

int ArmStandIn::count(const QString &pattern)
{
    const std::scoped_lock lock(m_mutex);
    return static_cast<int>(m_requests.filter(QRegularExpression(pattern)).size());
}

Value ArmStandIn::lastBody(const QString &pattern)
{
    const std::scoped_lock lock(m_mutex);
    return parseJson(m_bodies.value(m_requests.lastIndexOf(QRegularExpression(".*" + pattern + ".*"))))
        .value_or(Value());
}

void ArmStandIn::expireTokens()
{
    visit([this](ArmWorld &) { std::fill(m_isExpired.begin(), m_isExpired.end(), true); });
}

void ArmStandIn::intercept(const QString &pattern, const HttpReply &reply, int times, bool isApplied)
{
    visit([&](ArmWorld &) { m_interceptions.push_back({QRegularExpression(pattern), reply, times, isApplied}); });
}

void ArmStandIn::replay(const QString &pattern, const QString &example, int status)
{
    static const QRegularExpression host("https?://(management\\.azure\\.com|serviceRoot)");
    const QString text = QString::fromUtf8(contentsOf(sharedPath("azure/" + example + ".json")))
                             .replace(host, url())
                             .replace("\"...\"", "null");
    const Value recorded = parseJson(text.toUtf8()).value()["responses"][QString::number(status)];
    HttpReply answer = reply(status, recorded["body"]);
    for (const auto &[name, value] : recorded["headers"].map()) {
        if (name != u"Retry-After")
            answer.headers.insert(name.toUtf8(), value.display().toUtf8());
    }
    intercept(pattern, answer);
}

HttpReply ArmStandIn::reply(int status, const Value &body)
{
    return {status,
            {{"retry-after", "0"}, {"x-ms-correlation-request-id", "stand-in-correlation"}},
            body.isAbsent() ? QByteArray() : toJson(body).toUtf8()};
}

HttpReply ArmStandIn::serve(const LoopbackServer::Request &request)
{
    const std::scoped_lock lock(m_mutex);
    m_requests << request.method + u' ' + request.target;
    m_bodies << request.body;
    for (Operation &operation : m_operations) {
        if (operation.complete && !m_settings.holdsOperations && --operation.ticksLeft == 0)
            operation.outcome = std::exchange(operation.complete, {})();
    }
    for (Interception &each : m_interceptions) {
        if (each.times > 0 && m_requests.last().contains(each.pattern)) {
            --each.times;
            if (each.isApplied)
                route(request);
            return each.reply;
        }
    }
    return route(request);
}

HttpReply ArmStandIn::route(const LoopbackServer::Request &request)
{
    const QUrl target(request.target);
    const QString path = target.path();
    if (path.contains("/oauth2/v2.0/"))
        return grantToken(request);
    const QByteArray token = request.headers.value("authorization");
    if (!token.startsWith("Bearer stand-in-") || m_isExpired[token])
        return armRefusal(401, "ExpiredAuthenticationToken", "The access token is not valid.");
    const bool isAnyscale = path.contains("/Anyscale.Platform/clouds/");
    if ((!m_settings.takesAnyVersion && QUrlQuery(target).queryItemValue("api-version") != documentedApiVersion(path))
        || (isAnyscale && !m_settings.hasApiVersion))
        return armRefusal(400, "InvalidApiVersionParameter", "The api-version is invalid.");
    if (isAnyscale && !m_settings.hasRole)
        return armRefusal(404, "NotFound", "The cloud was not found.");
    if (const QString eTag = request.headers.value("if-match");
        !eTag.isEmpty() && m_world.find(path)["properties"]["eTag"] != eTag)
        return armRefusal(412, "PreconditionFailed", "The eTag does not match.");
    const Value body = parseJson(request.body).value_or(Value());
    if (request.method == "GET")
        return path.startsWith("/operations-of-stand-in/") ? poll(path) : read(path, request.target);
    return request.method == "POST" ? preview(path, body) : write(request.method, path, body);
}

HttpReply ArmStandIn::grantToken(const LoopbackServer::Request &request)
{
    const QUrlQuery form(QString::fromUtf8(request.body));
    const auto field = [&](const char *name) { return form.queryItemValue(name, QUrl::FullyDecoded); };
    if (request.target.endsWith("/devicecode"))
        return reply(200, yaml("{device_code: device, user_code: ABCD1234, verification_uri: "
                               "'https://login.invalid/device', expires_in: 60, interval: 0}"));
    if (field("device_code") == u"device" && ++m_devicePolls % 3 != 0)
        return reply(400, Map{{"error", "authorization_pending"}});
    const bool isForArm = field("scope").startsWith(url() + "/.default");
    if (field("device_code") != u"device"
        && !(isForArm && (field("client_secret") == clientSecret || field("refresh_token") == u"stand-in-refresh")))
        return reply(
            401, Map{{"error", "invalid_client"},
                     {"error_description", "AADSTS7000215: " + field("client_secret") + " is wrong.\r\nTrace ID: 1"}});
    return reply(200, Map{{"access_token", QString("stand-in-%1").arg(m_requests.size())},
                          {"expires_in", m_settings.tokenSeconds},
                          {"refresh_token", "stand-in-refresh"}});
}

HttpReply ArmStandIn::read(const QString &path, const QString &target)
{
    static const QRegularExpression collection(
        "/(subscriptions|clouds|cloudResources|managedClusters|agentPools|userAssignedIdentities|"
        "federatedIdentityCredentials|storageAccounts|containers|extensions|roleAssignments|skus|usages|operations)$");
    if (const Value found = m_world.find(path); found.isSet())
        return reply(200, found);
    const bool lacksParent = path.count(u'/') > 8 && path.contains("/resourceGroups/")
                             && !path.contains("/deployments/") && m_world.find(path.section(u'/', 0, 8)).isAbsent();
    if (!path.contains(collection) || lacksParent)
        return armRefusal(404, "ResourceNotFound",
                          "The resource " + path.section(u'/', 6, lacksParent ? 8 : -1) + " was not found.");
    const List all = m_world.list(path);
    const auto first = std::min<std::ptrdiff_t>(target.section("&$skipToken=", 1).toInt(), std::ssize(all));
    const auto end = std::min(first + 2, std::ssize(all));
    const QString next = url() + target.section("&$skipToken=", 0, 0) + "&$skipToken=" + QString::number(end);
    return reply(200, Map{{"value", List(all.begin() + first, all.begin() + end)},
                          {"nextLink", end < std::ssize(all) ? Value(next) : Value::null()}});
}

HttpReply ArmStandIn::preview(const QString &path, const Value &body)
{
    const QString deployment = path.section(u'/', 0, -2);
    const Value resources = m_world.expand(deployment, body);
    if (path.endsWith("/validate"))
        return resources.isList() ? reply(200, yaml("{properties: {provisioningState: Succeeded}}"))
                                  : reply(400, resources);
    m_operations.push_back({0,
                            {},
                            resources.isList() ? m_world.whatIf(deployment, resources.list())
                                               : Map{{"status", "Failed"}, {"error", resources["error"]}}});
    HttpReply accepted = reply(202);
    accepted.headers.insert("location", linkToLastOperation("result"));
    return accepted;
}

HttpReply ArmStandIn::write(const QByteArray &method, const QString &path, const Value &body)
{
    const ArmWorld::Change change = m_world.write(method, path, body);
    if (!change.complete)
        return reply(change.status, change.error.isSet() ? Map{{"error", change.error}} : m_world.find(path));
    m_operations.push_back({3, change.complete, {}});
    HttpReply accepted = reply(change.status, method == "DELETE" ? Value() : m_world.find(path));
    if (m_settings.style == Style::AsyncOperation)
        accepted.headers.insert("Azure-AsyncOperation", url().toUtf8() + linkToLastOperation("status"));
    // The real one names another host here.
    if (m_settings.style == Style::AsyncOperation && path.contains("/extensions/"))
        accepted.headers.insert("Location", "https://extensions.invalid" + path.toUtf8());
    if (m_settings.style == Style::Location)
        accepted.headers.insert("Location", linkToLastOperation("end"));
    return accepted;
}

QByteArray ArmStandIn::linkToLastOperation(const char *kind) const
{
    return QString("/operations-of-stand-in/%1/%2?api-version=1").arg(kind).arg(m_operations.size() - 1).toUtf8();
}

HttpReply ArmStandIn::poll(const QString &path) const
{
    const Operation &operation = m_operations.at(path.section(u'/', -1).toUInt());
    if (path.contains("/result/"))
        return reply(200, operation.outcome);
    const bool hasFailed = operation.outcome.isSet();
    if (path.contains("/status/"))
        return reply(200, Map{{"status", operation.complete ? "InProgress"
                                         : hasFailed        ? "Failed"
                                                            : "succeeded"},
                              {"error", operation.outcome}});
    return hasFailed ? reply(400, Map{{"error", operation.outcome}}) : reply(operation.complete ? 202 : 204);
}

} // namespace pw::test
