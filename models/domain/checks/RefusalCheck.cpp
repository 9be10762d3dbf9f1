#include "domain/checks/Checks.h"

namespace pw {

void checkRefusals(Report &report)
{
    static constexpr std::array rules{"required-value", "deleted-section", "wrong-type", "refused-value"};
    for (const Refusal &refusal : report.analysis.rendered().refusals)
        report.error(rules.at(static_cast<size_t>(refusal.kind)), refusal.path, refusal.message + u' ' + refusal.hint);
}

} // namespace pw
