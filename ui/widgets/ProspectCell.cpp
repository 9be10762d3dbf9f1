#include "widgets/ProspectCell.h"

#include "base/Tr.h"

namespace pw {

TableCell prospectCell(Prospect prospect, const QStringList &reasons)
{
    const auto pill = [&](const QString &text, theme::Role role) {
        return TableCell::pill(text, role).withToolTip(reasons.join(u'\n'));
    };
    switch (prospect) {
    case Prospect::Runs:
        return pill(Tr::tr("Runs"), theme::Role::Added);
    case Prospect::Fails:
        return pill(Tr::tr("Does not run"), theme::Role::Error);
    case Prospect::Unknown:
        break;
    }
    return pill(Tr::tr("Unknown"), theme::Role::Muted);
}

} // namespace pw
