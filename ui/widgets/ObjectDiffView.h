#pragma once

#include "itemmodels/ObjectDiffModel.h"

#include <QTableView>

namespace pw {

/// What becomes of an object, as coloured YAML with its changes marked + and −: in one column, or side by side.
class ObjectDiffView : public QTableView {
    Q_OBJECT

public:
    ObjectDiffView();

    void setObjects(const Value &before, const Value &after, ObjectDiffModel::NoteOf noteOf);
    /// Of the two sides.
    void setTitles(const QString &before, const QString &after) { m_model->setTitles({before, after}); }
    void setSideBySide(bool isSideBySide);
    /// Folds the unchanged lines, except those that say where a change is. A click unfolds some.
    void setOnlyChanges(bool onlyChanges);
    /// Sets apart the added lines within these places.
    void highlight(std::vector<Path> places);
    void scrollToHighlight();
    [[nodiscard]] bool isHighlighted(const QModelIndex &index) const;
    [[nodiscard]] const ObjectDiffModel::Line *lineAt(const QModelIndex &index) const { return m_model->lineAt(index); }

signals:
    /// A changed line was chosen: `path` is in the object after if `isAdded`, else in the one before.
    void changeChosen(const pw::Path &path, bool isAdded);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void choose(const QModelIndex &index);
    void refill();
    void fitRows();

    ObjectDiffModel *m_model;
    Value m_before;
    Value m_after;
    ObjectDiffModel::NoteOf m_noteOf;
    ObjectDiffModel::Form m_form;
    std::vector<Path> m_highlights;
};

} // namespace pw
