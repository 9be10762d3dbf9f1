#pragma once

#include "itemmodels/RowView.h"

namespace pw {

class Document;
class FitFollower;
struct InstanceType;

/// The instance types, each with its fit. A row's key is the type's name.
class TypeTable : public RowView {
    Q_OBJECT

public:
    TypeTable(const Document &document, const FitFollower &fits);

    /// Emits no signal of RowView's own.
    void fill(const QString &chosen);
    /// "Default", "Additional" and so on.
    static QString sourceOf(const InstanceType &type);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    enum Column { Name, Cpu, Memory, Accelerator, Source, Placement, Fits, Share, Price, ColumnCount };

    /// Shows the columns that there is room for.
    void arrangeColumns();

    const Document &m_document;
    const FitFollower &m_fits;
    QIcon m_errorIcon;
    QIcon m_warningIcon;
    QIcon m_infoIcon;
    /// Of each column, measured by its longest text alone: the view would measure a hundred rows for every key typed.
    std::array<int, ColumnCount> m_widths{};
};

} // namespace pw
