#pragma once

#include "chart/analysis/Analysis.h"
#include "project/Project.h"

namespace pw {

/// Unsaved work, kept in a folder so that it outlives a crash. No secret is written there: one that the files on disk
/// have is taken from them again, and any other is lost.
struct Draft {
    QString title;
    /// Empty if there is no project file.
    QString projectPath;
    Project project;
    /// The one that was shown.
    int environment = 0;
    /// What each layer's file holds, by the layer's name.
    QHash<QString, DecodedText> onDisk;
    /// After reading: what the user has to look at.
    QStringList notes;

    [[nodiscard]] Result<void> write(const QString &folder) const;
    [[nodiscard]] static Result<Draft> read(const QString &folder);
    /// Empty if the folder holds no draft.
    static QString titleIn(const QString &folder);
};

} // namespace pw
