#include "scheduling/cost/PodKind.h"

#include "base/Json.h"
#include "base/Tree.h"
#include "chart/instancetypes/TypeFields.h"
#include "scheduling/nodes/Platform.h"

#include <QRegularExpression>

#include <algorithm>

namespace pw {
namespace {

const QString pinPrefix = QStringLiteral("takes-");

bool namesAPool(const QString &key)
{
    return key == u"agentpool" || key == computeClassLabel || key.startsWith(pinPrefix)
           || std::ranges::count(Platform::all(), key, &Platform::poolLabel) > 0;
}

bool isSetByAPlatform(const QString &key)
{
    static const QRegularExpression domains(
        R"((^|\.)(kubernetes\.io|k8s\.io|k8s\.aws|amazonaws\.com|azure\.com|google\.com|karpenter\.sh)/)");
    return key != zoneLabel && (namesAPool(key) || key.contains(domains));
}

} // namespace

PodKind PodKind::of(const InstanceType &type, const Value &pod, bool isSpot)
{
    PodKind kind{.type = type, .isSpot = isSpot, .today = std::make_shared<PodNeeds>(pod), .pod = pod};
    for (const QString &key : type.spec["nodeSelector"].map().keys()) {
        if (!namesAPool(key))
            continue;
        kind.type.spec = withTypeField(kind.type.spec, TypeField::NodeSelector,
                                       withValue(kind.type.spec["nodeSelector"], {key}, {}));
        kind.pod = withValue(kind.pod, {"spec", "nodeSelector", key}, {});
    }
    kind.needs = kind.type.spec == type.spec ? kind.today : std::make_shared<PodNeeds>(kind.pod);
    const QString architecture = typeField(type.spec, TypeField::Architecture).display();
    kind.isArm = architecture == u"arm64" || kind.needs->valuesAskedOf(archLabel) == QStringList{"arm64"};
    const std::vector<Selector> choices = kind.needs->nodeChoices();
    for (const Selector::Term &term : choices.empty() ? Selector().terms : choices.front().terms) {
        if (!isSetByAPlatform(term.key) && (term.test == Selector::Test::In || term.test == Selector::Test::Exists))
            kind.poolLabels.set(term.key, term.values.value(0, "true"));
    }
    return kind;
}

QString PodKind::keyOf(const InstanceType &type, const Value &pod, bool isSpot)
{
    const PodNeeds needs(pod);
    const bool mindsOthers = !needs.antiAffinity.empty() || !needs.hostPorts.empty();
    return toJson(List{type.name, isSpot, amountsValue(needs.requests), needs.spec["nodeSelector"],
                       needs.spec["affinity"], needs.spec["tolerations"], mindsOthers ? pod : Value::null()});
}

QString PodKind::pinLabel() const
{
    static const QRegularExpression notAllowed("[^a-z0-9]+");
    constexpr int mostLetters = 50;
    return pinPrefix + type.name.toLower().left(mostLetters).replace(notAllowed, " ").simplified().replace(u' ', u'-');
}

PodKind PodKind::selecting(const Map &labels) const
{
    if (!hasOwnType() || labels.isEmpty())
        return *this;
    PodKind held = *this;
    for (const auto &[key, value] : labels) {
        held.type.spec = withValue(held.type.spec, {"nodeSelector", key}, value);
        held.pod = withValue(held.pod, {"spec", "nodeSelector", key}, value);
        if (key != archLabel)
            held.poolLabels.set(key, value);
    }
    held.needs = std::make_shared<PodNeeds>(held.pod);
    return held;
}

bool PodKind::canShareANodeWith(const PodKind &other) const
{
    return !needs->avoids(*other.needs) && std::ranges::all_of(poolLabels, [&](const Map::Entry &label) {
        return !other.poolLabels.contains(label.key) || other.poolLabels[label.key] == label.value;
    });
}

} // namespace pw
