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
    /// Folds long runs of unchanged lines away.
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

    ObjectDiffModel *m_model;
    Value m_before;
    Value m_after;
    bool m_onlyChanges = true;
};

} // namespace pw
