#include "scheduling/MachineSizes.h"

#include "yaml/Resources.h"

#include <QRegularExpression>

#include <algorithm>

namespace pw {

const std::vector<MachineSize> &MachineSize::all()
{
    static const std::vector<MachineSize> sizes = [] {
        std::vector<MachineSize> read;
        for (const QString &line : QString::fromLatin1(resourceBytes(":/catalogues/machine-sizes.csv")).split(u'\n')) {
            const QStringList cells = line.trimmed().split(u',');
            if (!line.startsWith(u'#') && cells.value(2).toInt() > 0)
                read.push_back({providerInValues(cells[0]).value_or(Provider::Generic), cells[1], cells[2].toInt(),
                                cells[3].toLongLong(), cells[4].toInt(), cells[5], cells[6].toInt()});
        }
        return read;
    }();
    return sizes;
}

const MachineSize *MachineSize::find(const QString &name)
{
    const auto found = std::ranges::find_if(
        all(), [&](const MachineSize &size) { return size.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == all().end() ? nullptr : &*found;
}

bool MachineSize::isArm() const
{
    static const QRegularExpression arm(R"(^[a-z]+\d+g[a-z]*\.|^Standard_[A-Z]+\d+p|^(t2a|c4a|n4a|a4x)-)");
    return arm.match(name).hasMatch();
}

int MachineSize::tpus() const
{
    return name.startsWith(u"ct") && name.endsWith(u't') ? name.section(u'-', -1).chopped(1).toInt() : 0;
}

} // namespace pw
