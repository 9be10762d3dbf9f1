#include "operations/Fingerprint.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "operations/ValueDiff.h"

#include <QCryptographicHash>

namespace pw {

QString digestOf(const Value &value)
{
    return QCryptographicHash::hash(toJson(withSortedKeys(value)).toUtf8(), QCryptographicHash::Sha256).toHex();
}

Map Fingerprint::states() const
{
    Map states;
    for (const Premise &premise : premises)
        states.set(premise.key, premise.state);
    return states;
}

Result<void> Fingerprint::check(const Map &now) const
{
    for (const Premise &premise : premises) {
        const Value &present = now[premise.key];
        if (present.isAbsent() || present == premise.state || present == premise.stateAfter)
            continue;
        const QString reason = QString(premise.reason).replace("%2", present.display());
        return failure("stale-plan", Tr::tr("The plan is stale, so nothing was changed. %1").arg(reason),
                       Tr::tr("Make a new plan."));
    }
    return {};
}

} // namespace pw
