#pragma once

#include "document/Workspace.h"

#include <QLockFile>
#include <QTimer>

namespace pw {

/// Keeps a draft of the unsaved edits while there are any, and finds the drafts of runs that did not end in order.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Each run has a folder of its own below `root`.
    Recovery(Document &document, Workspace &workspace, QString root);
    /// Removes this run's draft: the user has saved or discarded it by now, unless a signal ends the run.
    ~Recovery() override;
    Q_DISABLE_COPY_MOVE(Recovery)

    /// The title of the newest draft that no running Podwright owns; empty if there is none.
    [[nodiscard]] QString abandonedTitle() const;
    /// Asks whether to recover or discard that draft, and does it.
    void offer();

private:
    [[nodiscard]] QString abandonedFolder() const;
    void keepDraft();

    Document &m_document;
    Workspace &m_workspace;
    QString m_root;
    QString m_folder;
    QLockFile m_lock;
    QTimer m_delay;
    bool m_hasWarned = false;
    /// A recovered draft stays until this run has written its own.
    QString m_recoveredFolder;
    std::unique_ptr<LatestJob> m_writing;
};

} // namespace pw
