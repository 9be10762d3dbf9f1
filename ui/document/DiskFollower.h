#pragma once

#include "document/DiskWatch.h"
#include "document/SavedState.h"

namespace pw {

/// Takes in what others write to the document's files, unless that would replace unsaved edits.
class DiskFollower : public QObject {
    Q_OBJECT

public:
    DiskFollower(Document &document, SavedState &state);

    /// Call it when the set of files may have changed.
    void watchFiles();
    /// Takes what a file, or the project file, now holds. It is one undo step, so no edit is lost.
    void reload(const QString &path);

signals:
    void changed();
    void noted(const QString &note);
    /// The file has changed on disk, and has unsaved edits here too.
    void conflicted(const QString &path);

private:
    void followDisk();

    Document &m_document;
    SavedState &m_state;
    DiskWatch m_watch;
};

} // namespace pw
