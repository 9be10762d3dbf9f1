#pragma once

#include "document/Document.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace pw {

/// Chooses the region to price by and the user's own list, and says where the prices are from.
class PriceBar : public QWidget {
    Q_OBJECT

public:
    explicit PriceBar(Document &document);
    void refresh();

private:
    void importList();
    void store(const QString &label, const Pricing &pricing);

    Document &m_document;
    QComboBox *m_region;
    QLabel *m_caption;
    QPushButton *m_forget;
    /// Whose regions are listed.
    std::optional<Provider> m_cloud;
    QStringList m_regions;
};

} // namespace pw
