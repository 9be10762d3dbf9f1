#pragma once

#include "chart/analysis/Analysis.h"
#include "project/Environment.h"

namespace pw {

/// podwright.yaml: which values files belong together, and what else a check of them needs.
struct Project {
    static constexpr int formatVersion = 1;

    QString path;
    /// As they can be opened from the working directory; the file has them relative to itself.
    QStringList valuesFiles;
    /// Without layers.
    Environment settings;

    [[nodiscard]] static Result<Project> read(const QString &path);
    /// Whether the text is a project file rather than values.
    static bool isProjectText(const QByteArray &utf8);

    /// The settings with the values files read in.
    [[nodiscard]] Result<Environment> load() const;
    /// Changes only what differs in an existing file, so that comments and unknown keys stay.
    [[nodiscard]] Result<void> write() const;
};

} // namespace pw
