#pragma once

#include "itemmodels/RowView.h"

namespace pw {

/// The list beside a diff or a step: each row is a name above a caption, and a pill with its state.
class OutlineList : public RowView {
    Q_OBJECT

public:
    OutlineList(const QString &name, const QString &title);

    /// A card that holds just this list, and is as wide as such a list should be.
    QWidget *onCard();

    static TableRow rowFor(const QString &name, const QString &caption, const QString &state, theme::Role role);
};

} // namespace pw
