#pragma once

#include "document/SavedState.h"

#include <QObject>

namespace pw {

/// Writes the document's files, and asks where it must. A false result is a failure, or means "cancelled".
class Saver : public QObject {
    Q_OBJECT

public:
    Saver(Document &document, SavedState &state) : m_document(document), m_state(state) {}

    /// Saves every modified file, and the project if there is one or must be one.
    bool save();
    bool saveLayerAs(int layer);
    bool saveProjectAs();

signals:
    void wrote(const QString &path);

private:
    /// Says why a project file is needed before it asks where to put one.
    bool offerProjectFile();
    [[nodiscard]] QString usualProjectPath() const;
    /// New files of environments go beside the project file, unless something is there already.
    bool saveSources(const QString &projectPath);
    bool saveSourceAs(const ValuesSource &source, const QString &suggestion);
    bool moveSource(const ValuesSource &source, const QString &path);
    [[nodiscard]] bool mayOverwrite(const QString &path);
    bool write(const ValuesSource &layer, const QString &path);
    bool writeProjectFile(const QString &path);

    Document &m_document;
    SavedState &m_state;
};

} // namespace pw
