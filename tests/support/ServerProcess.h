#pragma once

#include "support/Fixtures.h"

#include <QProcess>

namespace pw::test {

/// A program that serves for as long as this object lives. `folder` is its home, and gets its log as NAME.log.
class ServerProcess {
public:
    ServerProcess(const QString &program, const QStringList &arguments, const Folder &folder,
                  QProcessEnvironment environment = {});
    ~ServerProcess() { end(); }
    Q_DISABLE_COPY_MOVE(ServerProcess)

    void end();
    [[nodiscard]] bool isRunning()
    {
        return !m_process.waitForFinished(0) && m_process.state() != QProcess::NotRunning;
    }

private:
    QProcess m_process;
};

/// On loopback, and all different.
QList<quint16> freePorts(int count);
/// Writes lab.crt and lab.key, for 127.0.0.1 and lab.test.
void writeLoopbackCertificate(const Folder &folder);

} // namespace pw::test
