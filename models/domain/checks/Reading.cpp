#include "domain/checks/Checks.h"

namespace pw {

void checkReading(Report &report)
{
    for (const Error &error : report.values.errors)
        report.error(qPrintable(error.code), {}, error.sentence()).at(error.origin);
}

} // namespace pw
