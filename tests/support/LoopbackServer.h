#pragma once

#include "remote/Http.h"

#include <thread>

namespace httplib {
class Server;
} // namespace httplib

namespace pw::test {

/// An HTTP server on a free loopback port. The handler runs on the server's threads.
class LoopbackServer {
public:
    struct Request {
        QByteArray method;
        /// Path and query, as they were sent.
        QString target;
        /// By lower-case name.
        QHash<QByteArray, QByteArray> headers;
        QByteArray body;
    };
    using Handler = std::function<HttpReply(const Request &)>;
    /// A reply with this status breaks the connection instead.
    static constexpr int dropped = 0;

    explicit LoopbackServer(Handler handler);
    /// The same over TLS, with these PEM files.
    LoopbackServer(Handler handler, const QString &certificate, const QString &key);
    ~LoopbackServer();
    Q_DISABLE_COPY_MOVE(LoopbackServer)

    /// Without a slash at the end.
    [[nodiscard]] const QString &url() const { return m_url; }

private:
    void listen(const QString &scheme, Handler handler);

    std::unique_ptr<httplib::Server> m_server;
    std::thread m_thread;
    QString m_url;
};

} // namespace pw::test
