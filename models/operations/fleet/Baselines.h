#pragma once

#include "operations/helm/Installation.h"

/// Other states of an environment to compare it with.
namespace pw {

/// The target's own release. Only Azure names an extension's, so that one is searched for.
[[nodiscard]] Result<Installation> installationOf(const KubeClient &kube, const Target &target, const Task &task);

/// The environment with the values and the chart version of its release. Fails with "no-release".
[[nodiscard]] Result<Environment> asReleased(Environment environment, const KubeClient &kube, const Task &task);

/// A commit of the git repository that a folder lies in. Nothing in the work tree is touched.
class GitRevision {
public:
    /// Fails if the folder is in no repository, or the ref names no commit.
    [[nodiscard]] static Result<GitRevision> find(const QString &folder, const QString &ref, const Task &task);

    /// These sources as the commit has them. Those that it lacks are left out; it fails if it lacks them all.
    [[nodiscard]] Result<std::vector<ValuesSource>> read(const std::vector<ValuesSource> &sources) const;
    /// The environment's counterpart in the project file as the commit has it. Where there is no project file, or the
    /// commit lacks it, the environment keeps its settings and gets the commit's files.
    [[nodiscard]] Result<Environment> read(Environment environment, const QString &projectPath) const;

    /// The branch that the ref names, or else the start of the commit's hash.
    [[nodiscard]] QString name() const;
    /// Those of the files on disk that the commit lacks or has otherwise. Unlike `git status` this runs no filter or
    /// monitor that the repository's own settings name, so it is safe for a folder that was only opened.
    [[nodiscard]] QStringList changedAmong(QStringList paths) const;

private:
    GitRevision(QString folder, QString ref, Task task);
    [[nodiscard]] Result<QByteArray> git(const QStringList &arguments, const QByteArray &input = {}) const;
    /// Nothing if the commit has no such file.
    [[nodiscard]] Result<std::optional<DecodedText>> textOf(const QString &path) const;
    [[nodiscard]] Error lacks(const QString &path) const;

    QString m_folder;
    QString m_ref;
    QString m_commit;
    Task m_task;
};

} // namespace pw
