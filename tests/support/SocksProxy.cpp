#include "support/SocksProxy.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QtEndian>

namespace pw::test {

SocksProxy::SocksProxy()
{
    auto *server = new QTcpServer;
    if (!server->listen(QHostAddress::LocalHost))
        qFatal("%s", qPrintable(server->errorString()));
    m_port = server->serverPort();
    server->moveToThread(&m_thread);
    QObject::connect(server, &QTcpServer::newConnection, server,
                     [this, server] { serve(server->nextPendingConnection()); });
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    m_thread.start();
}

SocksProxy::~SocksProxy()
{
    m_thread.quit();
    m_thread.wait();
}

QStringList SocksProxy::names() const
{
    const QMutexLocker lock(&m_mutex);
    return m_names;
}

void SocksProxy::serve(QTcpSocket *client)
{
    const auto take = [client](int count) {
        while (client->bytesAvailable() < count && client->waitForReadyRead()) {
        }
        return client->read(count).leftJustified(count, '\0');
    };
    const auto takeCounted = [&] { return take(static_cast<quint8>(take(1).front())); };
    constexpr char domainName = 3;

    take(1);
    takeCounted();
    client->write(QByteArray::fromHex("0500"));
    if (take(4).back() != domainName) {
        client->write(QByteArray::fromHex("05080001000000000000"));
        client->disconnectFromHost();
        return;
    }
    const QString name = takeCounted();
    relay(client, name, qFromBigEndian<quint16>(take(2).constData()));
}

void SocksProxy::relay(QTcpSocket *client, const QString &name, quint16 port)
{
    if (const QMutexLocker lock(&m_mutex); !m_names.contains(name))
        m_names << name;
    auto *server = new QTcpSocket(client);
    server->connectToHost(QHostAddress::LocalHost, port);
    client->write(QByteArray::fromHex(server->waitForConnected() ? "05000001000000000000" : "05050001000000000000"));
    for (const auto &[from, to] : {std::pair(client, server), std::pair(server, client)}) {
        QObject::connect(from, &QTcpSocket::readyRead, to, [from = from, to = to] { to->write(from->readAll()); });
        QObject::connect(from, &QTcpSocket::disconnected, to, &QTcpSocket::disconnectFromHost);
    }
}

} // namespace pw::test
