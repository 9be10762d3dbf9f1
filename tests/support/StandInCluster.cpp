#include "support/StandInCluster.h"

#include "base/Json.h"
#include "base/Tree.h"

#include <QDateTime>

#include <httplib.h>

namespace pw::test {
namespace {

QString standInPlural(const QString &kind)
{
    return kind.toLower() + u's';
}

const QStringList &standInKinds()
{
    static const QStringList kinds{"Node",      "Namespace", "Pod", "Event", "Secret", "PersistentVolumeClaim",
                                   "ConfigMap", "Deployment"};
    return kinds;
}

QByteArray standInStatus(int code, const char *message)
{
    return toJson(Map{{"kind", "Status"}, {"status", "Failure"}, {"message", message}, {"code", code}}).toUtf8();
}

void standInReply(httplib::Response &response, int status, const QByteArray &json)
{
    response.status = status;
    // httplib would spend seconds on compressing a large list of the plain type.
    response.set_content(json.toStdString(), "application/json; charset=utf-8");
}

QByteArray standInDiscovery()
{
    List resources;
    for (const QString &kind : standInKinds())
        resources.emplace_back(
            Map{{"name", standInPlural(kind)}, {"kind", kind}, {"namespaced", !kind.startsWith(u'N')}});
    return toJson(Map{{"resources", resources}}).toUtf8();
}

} // namespace

StandInCluster::StandInCluster() : m_server(std::make_unique<httplib::Server>())
{
    // Each open watch holds a thread.
    m_server->new_task_queue = [] { return new httplib::ThreadPool(32); };
    m_server->Get(".*",
                  [this](const httplib::Request &request, httplib::Response &response) { serve(request, response); });
    m_server->set_keep_alive_timeout(1).set_tcp_nodelay(true);
    m_url = QStringLiteral("http://127.0.0.1:%1").arg(m_server->bind_to_any_port("127.0.0.1"));
    m_thread = std::thread([this] { m_server->listen_after_bind(); });
    while (!m_server->is_running())
        std::this_thread::yield();
}

StandInCluster::~StandInCluster()
{
    setMood(Mood::Fails);
    dropConnections();
    m_server->stop();
    m_thread.join();
}

QByteArray StandInCluster::kubeconfig() const
{
    return "current-context: stand-in\nclusters: [{name: c, cluster: {server: '" + m_url.toUtf8()
           + "'}}]\nusers: [{name: u, user: {token: none}}]\n"
             "contexts: [{name: stand-in, context: {cluster: c, user: u}}]\n";
}

KubeClient StandInCluster::client(std::chrono::milliseconds timeout) const
{
    return KubeClient({.name = "stand-in", .server = m_url}, timeout);
}

void StandInCluster::record(const Value &object, bool isGone)
{
    constexpr size_t longestHistory = 1000;
    const Value &metadata = object["metadata"];
    const QString key = standInPlural(object["kind"].string()) + u'/' + metadata["namespace"].string() + u'/'
                        + metadata["name"].string();
    const std::scoped_lock lock(m_mutex);
    const Map stamps{{"uid", metadata["name"]}, {"resourceVersion", QString::number(++m_version)}};
    const QByteArray json = toJson(merged(object, Map{{"metadata", stamps}})).toUtf8();
    const QByteArray type = m_objects.contains(key) ? "MODIFIED" : "ADDED";
    m_history.push_back(
        {m_version, key, R"({"type":")" + (isGone ? "DELETED" : type) + R"(","object":)" + json + "}\n"});
    if (isGone)
        m_objects.erase(key);
    else
        m_objects[key] = json;
    if (m_history.size() > longestHistory) {
        m_oldestVersion = std::max(m_oldestVersion, m_history.front().version);
        m_history.pop_front();
    }
    m_news.notify_all();
}

void StandInCluster::log(const QByteArray &line)
{
    const std::scoped_lock lock(m_mutex);
    // Two lines to a time, and many to a second.
    m_log << "2026-01-01T10:00:00." + QByteArray::number(m_log.size() / 2).rightJustified(9, '0') + "Z " + line + '\n';
    m_news.notify_all();
}

void StandInCluster::answerInPods(const QString &path, int status, const QByteArray &text)
{
    const std::scoped_lock lock(m_mutex);
    m_podAnswers[path] = {status, text};
}

void StandInCluster::serveProxy(const QString &path, httplib::Response &response) const
{
    if (!m_podAnswers.contains(path)) {
        standInReply(
            response, 503,
            standInStatus(503, "error trying to reach service: dial tcp 10.0.0.7:2113: connect: connection refused"));
        return;
    }
    response.status = m_podAnswers[path].first;
    response.set_content(m_podAnswers[path].second.toStdString(), "text/plain; charset=utf-8");
}

void StandInCluster::setMood(Mood mood)
{
    const std::scoped_lock lock(m_mutex);
    m_mood = mood;
    m_news.notify_all();
}

void StandInCluster::dropConnections()
{
    const std::scoped_lock lock(m_mutex);
    ++m_drops;
    m_news.notify_all();
}

void StandInCluster::forgetHistory()
{
    const std::scoped_lock lock(m_mutex);
    m_oldestVersion = ++m_version;
    m_history.clear();
}

int StandInCluster::listsOf(const QString &plural) const
{
    const std::scoped_lock lock(m_mutex);
    return m_lists.value(plural);
}

void StandInCluster::serve(const httplib::Request &request, httplib::Response &response)
{
    QStringList path = QString::fromStdString(request.path).section("/v1", 1).split(u'/', Qt::SkipEmptyParts);
    const QString space = path.size() > 2 && path.first() == u"namespaces" ? path[1] : QString();
    path = path.mid(space.isEmpty() ? 0 : 2);
    const QString prefix = path.value(0) + u'/' + (space.isEmpty() ? space : space + u'/');
    const bool watches = request.has_param("watch");

    const std::scoped_lock lock(m_mutex);
    if (m_mood == Mood::Fails) {
        standInReply(response, 500, standInStatus(500, "etcdserver: leader changed"));
    } else if (path.isEmpty()) {
        standInReply(response, 200, standInDiscovery());
    } else if (path.value(2) == u"proxy" && path[1].endsWith(":2113")) {
        serveProxy(u'/' + path.mid(3).join(u'/'), response);
    } else if (path.value(2) == u"log" && !request.has_param("follow")) {
        response.set_content(m_log.join().toStdString(), "text/plain; charset=utf-8");
    } else if (path.value(2) == u"log") {
        // sinceTime has whole seconds, so a log that is resumed begins with lines that were sent before.
        stream(response, 600, [this, sent = qsizetype(0)](QByteArray &lines) mutable {
            lines = m_log.mid(std::exchange(sent, m_log.size())).join();
            return true;
        });
    } else if (path.size() > 1) {
        const auto found = m_objects.find(path[0] + u'/' + space + u'/' + path[1]);
        const bool exists = found != m_objects.end();
        standInReply(response, exists ? 200 : 404, exists ? found->second : standInStatus(404, "not found"));
    } else if (!watches) {
        serveList(prefix, request, response);
    } else if (m_mood == Mood::OnlyLists) {
        standInReply(response, 403, standInStatus(403, "the user cannot watch this resource"));
    } else {
        stream(response, std::stoi(request.get_param_value("timeoutSeconds")),
               [this, prefix, seen = std::stoi(request.get_param_value("resourceVersion"))](QByteArray &lines) mutable {
                   if (seen < m_oldestVersion) {
                       lines = R"({"type":"ERROR","object":)" + standInStatus(410, "too old resource version") + "}\n";
                       return false;
                   }
                   const auto first = std::ranges::upper_bound(m_history, seen, {}, &Change::version);
                   for (auto change = first; change != m_history.end(); ++change)
                       lines += change->key.startsWith(prefix) ? change->line : QByteArray();
                   if (std::exchange(seen, m_version) / 100 != m_version / 100)
                       lines += R"({"type":"BOOKMARK","object":{"metadata":{"resourceVersion":")"
                                + QByteArray::number(m_version) + "\"}}}\n";
                   return true;
               });
    }
}

/// A later page has the version of the first, so that a watch repeats what changed between the pages.
void StandInCluster::serveList(const QString &prefix, const httplib::Request &request, httplib::Response &response)
{
    const QString plural = prefix.section(u'/', 0, 0);
    const QString token = QString::fromStdString(request.get_param_value("continue"));
    const QString version = token.isEmpty() ? QString::number(m_version) : token.section(u'|', 0, 0);
    m_lists[plural] += token.isEmpty() ? 1 : 0;
    const int limit = std::stoi(request.get_param_value("limit"));
    QByteArrayList items;
    auto next = m_objects.lower_bound(token.isEmpty() ? prefix : token.section(u'|', 1));
    const auto hasMore = [&] { return next != m_objects.end() && next->first.startsWith(prefix); };
    for (; hasMore() && items.size() < limit; ++next)
        items << next->second;
    const Map metadata{{"resourceVersion", version},
                       {"continue", hasMore() ? Value(version + u'|' + next->first) : Value()}};
    const QString kind = *std::ranges::find(standInKinds(), plural, standInPlural);
    standInReply(response, 200,
                 R"({"apiVersion":"v1","kind":")" + kind.toUtf8() + R"(List","metadata":)" + toJson(metadata).toUtf8()
                     + R"(,"items":[)" + items.join(',') + "]}");
}

void StandInCluster::stream(httplib::Response &response, int seconds, const std::function<bool(QByteArray &)> &next)
{
    const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(seconds);
    const auto provide = [this, next, end, drops = m_drops](size_t /*offset*/, httplib::DataSink &sink) {
        QByteArray lines;
        bool goesOn = true;
        bool isDropped = false;
        {
            std::unique_lock lock(m_mutex);
            isDropped = drops != m_drops;
            if (!isDropped && m_mood != Mood::Silent)
                goesOn = next(lines) && std::chrono::steady_clock::now() < end;
            if (!isDropped && goesOn && lines.isEmpty())
                m_news.wait_for(lock, std::chrono::milliseconds(100));
        }
        if (isDropped)
            lines = R"({"type":"DELETED","object":{"metad)";
        // In pieces that end anywhere in a line.
        const qsizetype piece = lines.size() / 3 + 1;
        for (qsizetype at = 0; at < lines.size(); at += piece) {
            if (!sink.write(lines.constData() + at, static_cast<size_t>(std::min(piece, lines.size() - at))))
                return false;
        }
        if (!goesOn)
            sink.done();
        return !isDropped && sink.is_writable();
    };
    response.set_chunked_content_provider("application/json", provide);
}

} // namespace pw::test
