#pragma once

#include "wizard/SetupStep.h"

namespace pw {

/// How traffic reaches the workloads.
class NetworkingStep : public SetupStep {
    Q_OBJECT

public:
    explicit NetworkingStep(SetupDraft &draft);

protected:
    void refresh() override;

private:
    /// The row is shown only for answers that `applies` to.
    void addRow(const QString &label, Field *field, const std::function<bool(const Setup &)> &applies);
    Field *bindFlag(const QString &name, bool Setup::*member);

    QButtonGroup *m_ways = nullptr;
    Banner *m_explanation;
    QFormLayout *m_form;
    std::vector<std::pair<Field *, std::function<bool(const Setup &)>>> m_rows;
};

} // namespace pw
