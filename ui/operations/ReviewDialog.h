#pragma once

#include "operations/Proposal.h"
#include "widgets/FormDialog.h"

namespace pw {

/// Shows a proposal, and asks for the confirmation that it names. Enter does not agree. It shows itself.
class ReviewDialog : public FormDialog {
    Q_OBJECT
public:
    /// `valuesFile` is where the outcome will be written.
    ReviewDialog(QWidget *parent, const Proposal &proposal, const QString &valuesFile,
                 const std::function<void()> &onAgreed);

    [[nodiscard]] const Proposal &proposal() const { return m_proposal; }

private:
    /// The button works only once a hazard is allowed and the name is typed, where the proposal asks for them.
    void askForConsent(QVBoxLayout *layout, QPushButton *submit);

    Proposal m_proposal;
};

} // namespace pw
