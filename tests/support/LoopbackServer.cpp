#include "support/LoopbackServer.h"

#include <httplib.h>

namespace pw::test {

LoopbackServer::LoopbackServer(Handler handler) : m_server(std::make_unique<httplib::Server>())
{
    listen("http", std::move(handler));
}

LoopbackServer::LoopbackServer(Handler handler, const QString &certificate, const QString &key)
    : m_server(std::make_unique<httplib::SSLServer>(qPrintable(certificate), qPrintable(key)))
{
    listen("https", std::move(handler));
}

void LoopbackServer::listen(const QString &scheme, Handler handler)
{
    const auto serve = [handler = std::move(handler)](const httplib::Request &wire, httplib::Response &response) {
        Request request{wire.method.c_str(), wire.target.c_str(), {}, QByteArray::fromStdString(wire.body)};
        for (const auto &[name, value] : wire.headers)
            request.headers.insert(QByteArray::fromStdString(name).toLower(), value.c_str());
        HttpReply reply = handler(request);
        if (reply.status == dropped) {
            response.set_content_provider(1, "application/json",
                                          [](size_t, size_t, httplib::DataSink &) { return false; });
            return;
        }
        response.status = reply.status;
        const QByteArray type = reply.headers.take("content-type");
        for (const auto &[name, value] : reply.headers.asKeyValueRange())
            response.set_header(name.toStdString(), value.toStdString());
        response.set_content(reply.body.toStdString(), type.isEmpty() ? "application/json" : type.constData());
    };
    m_server->Get(".*", serve).Post(".*", serve).Put(".*", serve).Patch(".*", serve).Delete(".*", serve);
    m_server->set_keep_alive_timeout(1).set_tcp_nodelay(true);
    m_url = QStringLiteral("%1://127.0.0.1:%2").arg(scheme).arg(m_server->bind_to_any_port("127.0.0.1"));
    m_thread = std::thread([this] { m_server->listen_after_bind(); });
    // Stopping a server that is not running yet does nothing.
    while (!m_server->is_running())
        std::this_thread::yield();
}

LoopbackServer::~LoopbackServer()
{
    m_server->stop();
    m_thread.join();
}

} // namespace pw::test
