#pragma once

#include "pages/pools/PoolFace.h"

#include <QListView>

namespace pw {

class RowModel;

/// A card for each pool, as many across as there is room for. A row's number is its pool's.
class PoolCards : public QListView {
    Q_OBJECT

public:
    PoolCards();
    /// One that is new becomes current.
    void setFaces(std::vector<PoolFace> faces);
    [[nodiscard]] const PoolFace &faceAt(int row) const { return m_faces.at(static_cast<size_t>(row)); }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitGrid();

    RowModel *m_rows;
    std::vector<PoolFace> m_faces;
};

} // namespace pw
