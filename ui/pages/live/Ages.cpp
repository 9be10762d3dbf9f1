#include "pages/live/Ages.h"

#include "base/Tr.h"

namespace pw {

QString ageOf(const QDateTime &time)
{
    if (!time.isValid())
        return {};
    const qint64 minutes = std::max<qint64>(time.secsTo(QDateTime::currentDateTimeUtc()), 0) / 60;
    const qint64 hours = minutes / 60;
    if (hours < 2)
        return minutes < 1 ? Tr::tr("under 1 min") : Tr::tr("%1 min").arg(minutes);
    return hours < 48 ? Tr::tr("%1 h").arg(hours) : Tr::tr("%1 d").arg(hours / 24);
}

} // namespace pw
