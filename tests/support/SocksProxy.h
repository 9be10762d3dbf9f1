#pragma once

#include <QMutex>
#include <QStringList>
#include <QThread>

class QTcpSocket;

namespace pw::test {

/// A SOCKS5 proxy (RFC 1928) on a free loopback port, with a thread of its own. Like the far end of `ssh -D`, it knows
/// names that the client cannot resolve: every name is 127.0.0.1 to it. It refuses addresses.
class SocksProxy {
public:
    SocksProxy();
    ~SocksProxy();
    Q_DISABLE_COPY_MOVE(SocksProxy)

    [[nodiscard]] QString url() const { return QStringLiteral("socks5://127.0.0.1:%1").arg(m_port); }
    /// What it was asked to connect to, each once.
    [[nodiscard]] QStringList names() const;

private:
    void serve(QTcpSocket *client);
    void relay(QTcpSocket *client, const QString &name, quint16 port);

    QThread m_thread;
    quint16 m_port = 0;
    mutable QMutex m_mutex;
    QStringList m_names;
};

} // namespace pw::test
