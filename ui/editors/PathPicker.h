#pragma once

#include "chart/schema/PatchPlaces.h"
#include "itemmodels/RowView.h"
#include "widgets/FormDialog.h"

namespace pw {

/// Builds a JSON pointer from a place in a sample object, or in its schema, and escapes the key.
class PathPicker : public FormDialog {
    Q_OBJECT

public:
    PathPicker(QWidget *parent, const Value &sample, const std::function<void(const QString &)> &onPicked);

private:
    [[nodiscard]] QString pointer() const;
    [[nodiscard]] const PatchPlace *chosen() const;
    static std::vector<TableRow> rowsOf(const std::vector<PatchPlace> &places);
    void refresh();

    std::vector<PatchPlace> m_places;
    RowView *m_tree;
    QLineEdit *m_key;
    QLabel *m_result;
};

} // namespace pw
