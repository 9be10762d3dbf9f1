#pragma once

#include "operations/access/AccessSpec.h"

#include <QWidget>

class QFormLayout;

namespace pw {

class RowView;
class TextField;

/// The names of a cluster, its bucket and its identity, with the proposed ones as examples, and what will be made of
/// them. The fields are named "clusterName", "bucketName" and "identityName".
class AccessFields : public QWidget {
    Q_OBJECT

public:
    /// As typed; empty for what is proposed.
    struct Names {
        QString cluster;
        QString bucket;
        QString identity;
    };

    AccessFields();

    /// `spec` has the typed names in it already.
    void display(const AccessSpec &spec, const Names &typed);
    /// For a cluster that was picked elsewhere.
    void setClusterFixed(bool isFixed);
    [[nodiscard]] Names names() const;

signals:
    void edited();

private:
    QFormLayout *m_form;
    TextField *m_cluster;
    TextField *m_bucket;
    TextField *m_identity;
    RowView *m_parts;
};

} // namespace pw
