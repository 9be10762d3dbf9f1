#pragma once

#include "document/DiskWatch.h"
#include "document/Document.h"
#include "project/Draft.h"

#include <QSettings>

namespace pw {

/// The document's life on disk: opening, saving, what is modified, and the recent files.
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
    bool saveLayerAs(int layer);
    bool saveProjectAs();

    /// Takes what a file, or the project file, now holds. It is one undo step, so no edit is lost.
    void reload(const QString &path);

    /// As it was last read or saved.
    [[nodiscard]] Project savedProject() const;
    /// Empty if there is no project file yet.
    [[nodiscard]] const QString &projectPath() const { return m_projectPath; }
    /// A values file that is open already, with its edits, or else from the disk.
    [[nodiscard]] Result<ValuesSource> sourceAt(const QString &path);
    [[nodiscard]] Draft draft() const;
    [[nodiscard]] bool isModified(int layer) const;
    [[nodiscard]] bool isModified() const;
    /// The modified ones among the shown environment's values files and the project file.
    [[nodiscard]] QStringList unsavedFiles() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] QStringList recentFiles() const;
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
    [[nodiscard]] bool succeeded(const Result<void> &result);
    [[nodiscard]] bool isModified(const ValuesSource &source) const;
    [[nodiscard]] bool isProjectModified() const;

    bool openProject(const QString &path);
    bool openValuesFiles(std::vector<ValuesSource> files);
    /// New files of environments go beside the project file, unless something is there already.
    bool saveSources(const QString &projectPath);
    bool saveSourceAs(const ValuesSource &source, const QString &suggestion);
    bool moveSource(const ValuesSource &source, const QString &path);
    [[nodiscard]] bool mayOverwrite(const QString &path);
    bool write(const ValuesSource &layer, const QString &path);
    bool writeProjectFile(const QString &path);
    void start(Project project, const QString &projectPath);
    void watchFiles();
    void followDisk();
    void remember(const QString &path);

    Document &m_document;
    QSettings &m_settings;
    /// What each file held when it was last read or written, by its absolute path. A layer that is in no
    /// file yet has a bare name.
    QHash<QString, DecodedText> m_saved;
    QString m_projectPath;
    Project m_savedProject;
    DiskWatch m_watch;
    /// What each file held at the last look, so that one change is told once. Nothing if it was gone.
    QHash<QString, std::optional<DecodedText>> m_seen;
};

} // namespace pw
