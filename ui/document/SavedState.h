#pragma once

#include "project/Project.h"

namespace pw {

class Document;

/// What the open document's files held when they were last read or written.
struct SavedState {
    /// By absolute path. A source that is in no file yet has a bare name.
    QHash<QString, DecodedText> texts;
    /// Empty if there is no project file yet.
    QString projectPath;
    Project project;
    /// What each file held at the last look, so that one change is told once. Nothing if it was gone.
    QHash<QString, std::optional<DecodedText>> seen;

    [[nodiscard]] bool differsFrom(const ValuesSource &source) const;
    /// Whether the project file would have to be written.
    [[nodiscard]] bool differsInSettings(const Project &now) const;
};

bool isOnDisk(const ValuesSource &source);
Result<void> checkNotOpen(const std::vector<ValuesSource> &sources, const QString &path, const QString &advice = {});
/// The forms need a file to write into, so an environment without one gets an empty one.
Result<Project> loadForEditing(const QString &path);
/// A failure goes to Document::failed().
[[nodiscard]] bool succeeded(Document &document, const Result<void> &result);

} // namespace pw
