#pragma once

#include "project/Project.h"

/// What changes which environments a project has. Each gives the whole project, so that it is one undo step.
namespace pw::environments {

/// Fails if the name is taken, or would need quoting on a command line.
[[nodiscard]] Result<void> checkNewName(const Project &project, const QString &name);

/// Gives the only environment of a project a name. The first `sharedFiles` files stay shared, as do the flags, the
/// silences and the chart version. All that describes its cluster becomes its own.
[[nodiscard]] Result<Project> named(Project project, const QString &name, int sharedFiles);
/// With one more at the end, which has the shared files and this overlay, and no cluster yet.
[[nodiscard]] Result<Project> added(Project project, const QString &name, const ValuesSource &overlay);
/// With a copy at the end that has copies of the files which only the original uses. It gets neither the original's
/// cluster nor its cloud resource, so that deploying it cannot replace the original.
[[nodiscard]] Result<Project> duplicated(Project project, int index, const QString &name);
[[nodiscard]] Result<Project> renamed(Project project, int index, const QString &name);
/// Fails for the last one. No file is deleted.
[[nodiscard]] Result<Project> removed(Project project, int index);

/// A name for a values file that is in no folder yet, such as "dev.yaml", which no source of the project has.
QString unusedFileName(const Project &project, const QString &stem);

/// A project with an environment for each cloud resource ID among the files, if they have several. Files without an
/// ID are shared, unless their name contains that of just one environment.
std::optional<Project> foundIn(const std::vector<ValuesSource> &files);

} // namespace pw::environments
