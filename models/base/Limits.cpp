#include "base/Limits.h"

#include "base/Tr.h"

namespace pw::limits {

Error tooLarge(const Origin &origin, qint64 limit)
{
    return {"input-limit", Tr::tr("The file is larger than the limit of %1 MiB.").arg(limit >> 20),
            Tr::tr("Check that it is the right file, or split it."), origin};
}

Error tooDeep(const Origin &origin)
{
    return {"input-limit", Tr::tr("The nesting is deeper than the limit of %1 levels.").arg(nesting),
            Tr::tr("Look for brackets that are never closed."), origin};
}

Error tooManyAliases(const Origin &origin)
{
    return {"input-limit", Tr::tr("Aliases expand to more than the limit of %1 values.").arg(aliasExpansion),
            Tr::tr("Look for aliases to anchors that hold aliases themselves."), origin};
}

Error tooManyNodes(const Origin &origin)
{
    return {"input-limit", Tr::tr("The file holds more than the limit of %1 keys and values.").arg(nodes),
            Tr::tr("Check that it is the right file, or split it."), origin};
}

} // namespace pw::limits
