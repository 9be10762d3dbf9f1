#pragma once

#include "yaml/YamlWriter.h"

#include <QAbstractTableModel>
#include <QSet>

#include <array>
#include <functional>
#include <optional>

namespace pw {

/// The lines of two objects: aligned in two columns, or as one diff in the second column.
class ObjectDiffModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// A few words beside a changed line.
    struct Note {
        QString text;
        /// The line needs a look.
        bool isAlert = false;
    };
    /// `path` is in the object after if `isAdded`, else in the one before.
    using NoteOf = std::function<Note(const Path &path, bool isAdded)>;

    struct Line {
        enum class Kind { Same, Added, Removed, Fold };

        Kind kind = Kind::Same;
        QString text;
        Path path;
        /// Without text where the line above has the same.
        Note note;
        /// What unfolds a fold.
        int fold = -1;
    };

    struct Form {
        bool isSideBySide = false;
        /// Folds the unchanged lines, except those that say where a change is.
        bool onlyChanges = true;
        QSet<int> unfolded;
    };

    using QAbstractTableModel::QAbstractTableModel;

    void compare(const Value &before, const Value &after, const Form &form, const NoteOf &noteOf);
    void setTitles(const QStringList &titles);
    /// Null for an empty cell.
    [[nodiscard]] const Line *lineAt(const QModelIndex &index) const;

    [[nodiscard]] int rowCount(const QModelIndex &parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex &parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex &index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<std::array<std::optional<Line>, 2>> m_rows;
    QStringList m_titles;
};

} // namespace pw
