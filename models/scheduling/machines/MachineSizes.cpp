#include "scheduling/machines/MachineSizes.h"

#include "base/Tr.h"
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
    static const QHash<QString, const MachineSize *> byName = [] {
        QHash<QString, const MachineSize *> index;
        for (const MachineSize &size : all())
            index.insert(size.name.toLower(), &size);
        return index;
    }();
    return byName.value(name.startsWith(u"ml.", Qt::CaseInsensitive) ? name.mid(3).toLower() : name.toLower());
}

bool MachineSize::isBurstable() const
{
    static const QRegularExpression burstable(R"(^t\d[a-z]*\.|^Standard_B|^e2-(micro|small|medium)$)");
    return burstable.match(name).hasMatch();
}

QString MachineSize::summary() const
{
    const QString text = Tr::tr("%1 CPU, %2 GiB").arg(cores).arg(static_cast<double>(mebibytes) / 1024, 0, 'g', 5);
    return gpus > 0 ? text + QStringLiteral(", %1 × %2").arg(gpus).arg(accelerator) : text;
}

bool MachineSize::isArm() const
{
    static const QRegularExpression arm(
        R"(^a1\.|^mac2|^mac-m|^[a-z]+\d+g[a-z]*(-flex)?\.|^Standard_[A-Z]+\d+p|^(t2a|c4a|n4a|a4x)-)");
    return arm.match(name).hasMatch();
}

int MachineSize::tpus() const
{
    return name.startsWith(u"ct") && name.endsWith(u't') ? name.section(u'-', -1).chopped(1).toInt() : 0;
}

} // namespace pw
