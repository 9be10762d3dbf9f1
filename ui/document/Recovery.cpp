#include "document/Recovery.h"
#include "remote/Interrupts.h"

#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QUuid>

namespace pw {
namespace {

void removeDraft(const QString &folder)
{
    // Without a name, QDir would be the working directory.
    if (!folder.isEmpty())
        QDir(folder).removeRecursively();
}

} // namespace

Recovery::Recovery(Document &document, Workspace &workspace, QString root)
    : m_document(document), m_workspace(workspace), m_root(std::move(root)),
      m_folder(m_root + u'/' + QUuid::createUuid().toString(QUuid::Id128)), m_lock(m_folder + ".lock"),
      m_writing(std::make_unique<LatestJob>(this))
{
    constexpr int delayMs = 1000;
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMs);
    connect(&m_delay, &QTimer::timeout, this, &Recovery::keepDraft);
    connect(&workspace, &Workspace::changed, this, [this] {
        if (!m_workspace.isModified())
            keepDraft();
        else if (!m_delay.isActive())
            m_delay.start();
    });
}

Recovery::~Recovery()
{
    m_writing.reset();
    if (interruptingSignal() == 0)
        removeDraft(m_folder);
}

void Recovery::keepDraft()
{
    if (!m_workspace.isModified()) {
        if (m_lock.isLocked() || !m_recoveredFolder.isEmpty()) {
            m_writing->start([folder = m_folder, old = std::exchange(m_recoveredFolder, {})](const std::stop_token &) {
                removeDraft(folder);
                removeDraft(old);
                return LatestJob::Delivery();
            });
        }
        return;
    }
    if (!m_lock.isLocked() && QDir().mkpath(m_root)) {
        QFile::setPermissions(m_root, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        m_lock.tryLock();
    }
    m_writing->start(
        [this, folder = m_folder, old = m_recoveredFolder, draft = m_workspace.draft()](const std::stop_token &) {
            QDir().mkpath(folder);
            const Result<void> written = draft.write(folder);
            if (written)
                removeDraft(old);
            return [this, written] {
                if (!written && !std::exchange(m_hasWarned, true))
                    emit m_workspace.noted(
                        tr("Unsaved edits cannot be kept for recovery after a crash. %1").arg(written.error().text()));
            };
        });
}

QString Recovery::abandonedFolder() const
{
    for (const QFileInfo &entry : QDir(m_root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        QString folder = entry.filePath();
        QLockFile lock(folder + ".lock");
        // A lock is stale only when its process has gone, however old it is.
        lock.setStaleLockTime(0);
        if (folder != m_folder && folder != m_recoveredFolder && lock.tryLock() && !Draft::titleIn(folder).isEmpty())
            return folder;
    }
    return {};
}

QString Recovery::abandonedTitle() const
{
    const QString folder = abandonedFolder();
    return folder.isEmpty() ? QString() : Draft::titleIn(folder);
}

void Recovery::offer()
{
    const QString folder = abandonedFolder();
    if (folder.isEmpty())
        return;
    const QString time = QLocale().toString(QFileInfo(folder).lastModified(), QLocale::ShortFormat);
    const int choice = m_document.prompts().choose(tr("Recover the unsaved edits to %1?").arg(Draft::titleIn(folder)),
                                                   tr("They are from %1. No file changes until you save.").arg(time),
                                                   {tr("Recover"), tr("Discard")});
    if (choice == 1)
        removeDraft(folder);
    if (choice != 0)
        return;
    const Result<Draft> draft = Draft::read(folder);
    if (!draft) {
        emit m_document.failed(draft.error());
    } else if (m_workspace.openDraft(*draft)) {
        m_recoveredFolder = folder;
        keepDraft();
    }
}

} // namespace pw
