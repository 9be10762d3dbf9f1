#pragma once

#include "base/Value.h"

#include <QTableView>

namespace pw {

class ObjectDiffModel;

/// Two objects as YAML side by side, with changed lines coloured and marked + and −.
class ObjectDiffView : public QTableView {
    Q_OBJECT

public:
    ObjectDiffView();

    void setObjects(const Value &before, const Value &after, const QString &beforeTitle, const QString &afterTitle);
    /// Leaves out the unchanged lines, except those that say where a change is.
    void setOnlyChanges(bool onlyChanges);

signals:
    /// A changed line was chosen: `path` is in the object after if `isAdded`, else in the one before.
    void changeChosen(const pw::Path &path, bool isAdded);

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void choose(const QModelIndex &index);
    void refill();
    void fitRows();

    ObjectDiffModel *m_model;
    Value m_before;
    Value m_after;
    bool m_onlyChanges = true;
};

} // namespace pw
