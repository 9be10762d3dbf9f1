#include "chart/analysis/AlikeTypes.h"

#include "base/Json.h"
#include "base/Names.h"
#include "chart/patches/Annotations.h"
#include "chart/patches/Pointer.h"

#include <map>

namespace pw {
namespace {

/// The parts in which the pods of two types differ, as far as written operations can meet them.
struct Reached {
    bool name = false;
    bool resources = false;
    bool nodeSelector = false;
    bool tolerations = false;

    void include(const Value &operation)
    {
        const QStringList parts = pointerSegments(operation["path"].string());
        const auto meets = [&](const QStringList &place) {
            const qsizetype shared = std::min(parts.size(), place.size());
            return std::ranges::equal(
                parts.first(shared), place.first(shared),
                [](const QString &part, const QString &wanted) { return wanted == u"*" || part == wanted; });
        };
        name = name || operation["from"].isSet() || meets({"metadata", "annotations", annotations::instanceType});
        resources = resources || meets({"spec", "containers", "*", "resources"}) || meets({"spec", "resources"});
        nodeSelector = nodeSelector || meets({"spec", "nodeSelector"});
        tolerations = tolerations || meets({"spec", "tolerations"});
    }
};

bool isTypesOwn(const PatchEntry &entry)
{
    return !entry.isUsers && !entry.cause.path.isEmpty() && entry.selector().startsWith(annotations::instanceType);
}

} // namespace

AlikeTypes::AlikeTypes(const Analysis &analysis)
{
    const std::vector<PatchEntry> &entries = analysis.rendered().patches;
    Reached reached;
    std::vector<Selector::Term> onNames;
    for (int index = 0; index < std::ssize(entries); ++index) {
        const PatchEntry &entry = entries[static_cast<size_t>(index)];
        if (isTypesOwn(entry) || entry.kind() != u"Pod")
            continue;
        for (const PatchOperation &operation : entry.operations) {
            if (entry.isUsers || entry.cause.path.isEmpty() || operation.spec.origin().isUsers())
                reached.include(operation.spec);
        }
        if (const Result<Selector> &selector = analysis.engine().selectorOf(index))
            std::ranges::copy_if(selector->terms, std::back_inserter(onNames),
                                 [](const Selector::Term &term) { return term.key == annotations::instanceType; });
    }
    // Types that no selector names are all the same to the selectors.
    std::map<QString, QString> namedBy;
    for (size_t index = 0; index < onNames.size(); ++index) {
        for (const QString &name : onNames[index].values)
            namedBy[name] += QString::number(index) + u' ';
        reached.name = reached.name || onNames[index].test == Selector::Test::Greater
                       || onNames[index].test == Selector::Test::Less;
    }
    QMap<QString, QString> firstByLooks;
    for (const InstanceType &type : analysis.instanceTypes()) {
        // A name that is no label value breaks the selector of the type's own patch.
        const bool standsAlone = reached.name || !type.shape() || !names::instanceTypeProblem(type.name).isEmpty();
        const QString looks = QStringList{standsAlone ? type.name : QString(),
                                          namedBy[type.name],
                                          type.accelerators().value(0),
                                          reached.resources ? toJson(type.resources()) : QString(),
                                          reached.nodeSelector ? toJson(type.spec["nodeSelector"]) : QString(),
                                          reached.tolerations ? toJson(type.spec["tolerations"]) : QString()}
                                  .join(u'\n');
        if (!firstByLooks.contains(looks))
            firstByLooks.insert(looks, type.name);
        m_standIns.insert(type.name, firstByLooks[looks]);
    }
}

} // namespace pw
