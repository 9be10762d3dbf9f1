#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace pw {

/// Says when one of some files may have changed, also where it was replaced, or deleted and made again.
class DiskWatch : public QObject {
    Q_OBJECT

public:
    explicit DiskWatch(QObject *parent = nullptr);

    [[nodiscard]] QStringList files() const { return m_files; }
    void setFiles(const QStringList &paths);

signals:
    /// Comes once the writer has paused, so that no half-written file is read.
    void changed();

private:
    void watchAgain();

    QStringList m_files;
    QFileSystemWatcher m_watcher;
    QTimer m_pause;
};

} // namespace pw
