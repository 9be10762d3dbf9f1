#include "document/DiskWatch.h"

#include <QFileInfo>

namespace pw {

DiskWatch::DiskWatch(QObject *parent) : QObject(parent)
{
    constexpr int pauseMs = 250;
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMs);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    // A busy folder must not put the answer off for ever.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_pause.isActive())
            m_pause.start();
    });
    connect(&m_pause, &QTimer::timeout, this, [this] {
        watchAgain();
        emit changed();
    });
}

void DiskWatch::setFiles(const QStringList &paths)
{
    if (std::exchange(m_files, paths) != paths)
        watchAgain();
}

void DiskWatch::watchAgain()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    // Editors and git replace a file, which ends the watch on it. Its folder tells when it is back.
    for (const QString &file : std::as_const(m_files)) {
        for (const QString &path : {file, QFileInfo(file).path()}) {
            if (QFileInfo::exists(path))
                m_watcher.addPath(path);
        }
    }
}

} // namespace pw
