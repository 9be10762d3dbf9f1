#include "support/ServerProcess.h"

#include <QFileInfo>
#include <QTcpServer>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#endif

namespace pw::test {

ServerProcess::ServerProcess(const QString &program, const QStringList &arguments, const Folder &folder,
                             QProcessEnvironment environment)
{
    environment.insert("HOME", folder.path());
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(folder.path());
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setStandardOutputFile(folder.path(QFileInfo(program).fileName() + ".log"));
#ifdef Q_OS_LINUX
    // So that a test that crashes leaves no server behind.
    m_process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
    m_process.start(program, arguments);
}

void ServerProcess::end()
{
    m_process.kill();
    m_process.waitForFinished();
}

QList<quint16> freePorts(int count)
{
    std::vector<QTcpServer> servers(static_cast<size_t>(count));
    QList<quint16> ports;
    for (QTcpServer &server : servers)
        ports << (server.listen(QHostAddress::LocalHost) ? server.serverPort() : quint16(0));
    return ports;
}

void writeLoopbackCertificate(const Folder &folder)
{
    const QString request = "req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=lab -keyout lab.key -out lab.crt "
                            "-addext subjectAltName=IP:127.0.0.1,DNS:lab.test";
    runProgram("openssl", request.split(u' '), folder);
}

} // namespace pw::test
