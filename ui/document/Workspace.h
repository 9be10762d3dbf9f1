#pragma once

#include "document/DiskFollower.h"
#include "document/Document.h"
#include "document/Saver.h"
#include "project/Draft.h"

#include <QSettings>

namespace pw {

/// The document's life on disk: opening, what is modified, and the recent files. It has a Saver and a DiskFollower.
/// Failures go to Document::failed(); a false result also means "cancelled".
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(Document &document, QSettings &settings, QObject *parent = nullptr);

    /// Values files in their order, or one project file, or text that has to be imported.
    /// Files that name different cloud resources are offered as environments.
    bool open(const QStringList &paths);
    /// Starts a document that is in no file yet.
    bool openEmpty();
    /// As sampleProject() names them.
    bool openSample(const QString &name);
    /// Starts a document that is in no file yet and counts as modified, such as one read from a cluster.
    bool openUnsaved(const Environment &environment, const QStringList &notes);
    bool importText(const QByteArray &utf8, const QString &name);
    /// Opens the draft's files, and puts its edits on top as one undo step.
    bool openDraft(const Draft &draft);
    bool close();

    bool addLayers(const QStringList &paths);

    bool removeLayer(int layer);

    /// Saves every modified file, and the project if there is one.
    bool save();
    bool saveLayerAs(int layer) { return m_saver.saveLayerAs(layer); }
    bool saveProjectAs() { return m_saver.saveProjectAs(); }

    /// Takes what a file, or the project file, now holds. It is one undo step, so no edit is lost.
    void reload(const QString &path) { m_follower.reload(path); }

    /// As it was last read or saved.
    [[nodiscard]] Project savedProject() const;
    /// Empty if there is no project file yet.
    [[nodiscard]] const QString &projectPath() const { return m_state.projectPath; }
    /// A values file that is open already, with its edits, or else from the disk.
    [[nodiscard]] Result<ValuesSource> sourceAt(const QString &path);
    [[nodiscard]] Draft draft() const;
    [[nodiscard]] bool isModified(int layer) const;
    [[nodiscard]] bool isModified(const ValuesSource &source) const { return m_state.differsFrom(source); }
    [[nodiscard]] bool isModified() const;
    /// The modified ones among the shown environment's values files and the project file.
    [[nodiscard]] QStringList unsavedFiles() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] QStringList recentFiles() const;
    /// Whether this user last had exact mode on for the shown environment. No file says so, since it runs a program.
    [[nodiscard]] bool remembersExactMode() const;
    void rememberExactMode(bool isOn);
    /// Asks what to do with unsaved changes. False if the user wants to keep working.
    bool confirmLeaving();

signals:
    /// What is modified, the title or the recent files may have changed.
    void changed();
    void noted(const QString &note);
    void saved();
    /// The file has changed on disk, and has unsaved edits here too.
    void conflicted(const QString &path);

private:
    bool openProject(const QString &path);
    bool openValuesFiles(std::vector<ValuesSource> files);
    void start(Project project, const QString &projectPath);
    void remember(const QString &path);
    /// Empty while the environment is in no file.
    [[nodiscard]] QString environmentId() const;

    Document &m_document;
    QSettings &m_settings;
    SavedState m_state;
    Saver m_saver{m_document, m_state};
    DiskFollower m_follower{m_document, m_state};
};

} // namespace pw
