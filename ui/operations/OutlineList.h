#pragma once

#include "itemmodels/RowView.h"

namespace pw {

/// The list beside a plan's diff: each row is a caption above a name, and a pill with its state.
class OutlineList : public RowView {
    Q_OBJECT

public:
    OutlineList();

    static TableRow rowFor(const QString &name, const QString &caption, const QString &state, theme::Role role);
};

} // namespace pw
