#pragma once

#include "document/Document.h"
#include "scheduling/Fit.h"
#include "scheduling/provisioners/Provisioner.h"
#include "widgets/FormDialog.h"

namespace pw {

class Card;
class Field;
class RowView;

/// Adds a Karpenter NodePool or a GKE ComputeClass, or changes the one at `index`. It shows the machine that each
/// instance type would get, as the user types.
class ProvisionerDialog : public FormDialog {
    Q_OBJECT

public:
    ProvisionerDialog(QWidget *parent, Document &document, int index);

private:
    void showForm();
    void addKarpenterFields(QFormLayout *fields, QVBoxLayout *tables);
    void addClassFields(QFormLayout *fields, QVBoxLayout *tables);
    QWidget *makeMarks(const Path &labels, const Path &taints);
    /// Ties a field to one place in the pool's description.
    Field *bind(const Path &path, Field *field, const QString &caption);
    Field *amount(const Path &path, const QString &caption, const QString &hint);
    void take(const Value &spec);
    void showMachines(const NodePool &pool);

    Document &m_document;
    Provisioner::Kind m_kind = Provisioner::Kind::KarpenterAws;
    Value m_spec;
    QVBoxLayout *m_formPlace;
    QWidget *m_form = nullptr;
    RowView *m_machines;
    Card *m_outcome;
    QLabel *m_caption;
    LatestJob m_fitting{this};
};

} // namespace pw
