#include "chart/instancetypes/Accelerators.h"

#include "chart/rules/ChartRules.h"
#include "yaml/Resources.h"

namespace pw {
namespace {

const Value &acceleratorCatalogue()
{
    static const Value catalogue = loadResource(":/catalogues/accelerators.yaml");
    return catalogue;
}

} // namespace

const QStringList &knownAccelerators()
{
    static const QStringList names = stringsOf(acceleratorCatalogue()["gpus"])
                                     + acceleratorCatalogue()["tpus"].map().keys()
                                     + stringsOf(acceleratorCatalogue()["others"]);
    return names;
}

QString acceleratorNamedIn(const QString &label)
{
    const QString words = u'-' + label + u'-';
    QString found;
    for (const QString &name : knownAccelerators()) {
        if (name.size() > found.size() && words.contains(u'-' + name + u'-', Qt::CaseInsensitive))
            found = name;
    }
    return found;
}

bool isTpuAccelerator(const QString &name)
{
    return name.startsWith(u"TPU-");
}

QString gkeTpuLabelValue(const QString &name)
{
    return acceleratorCatalogue()["tpus"][name].string();
}

Value acceleratorLabels(const Values &values)
{
    const QString &provider = values.get("global.cloudProvider").string();
    if (values.layout() == Layout::Flat)
        return values.effective["supportedAccelerators"][provider];
    const Value &accelerator = values.effective["workloads"]["accelerator"];
    if (!accelerator["enableDefaults"].isSet())
        return Map();
    return filled(filled(Map(), accelerator["nodeSelectors"][provider]), accelerator["nodeSelectors"]["additional"]);
}

QStringList acceleratorChoices(const Values &values)
{
    QStringList names = acceleratorLabels(values).map().keys() + knownAccelerators();
    names.removeDuplicates();
    return names;
}

} // namespace pw
