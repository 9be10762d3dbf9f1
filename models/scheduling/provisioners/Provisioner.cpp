#include "scheduling/provisioners/Provisioner.h"

#include "base/Tr.h"
#include "scheduling/machines/MachineSizes.h"
#include "scheduling/provisioners/ComputeClass.h"
#include "scheduling/provisioners/KarpenterPool.h"
#include "scheduling/provisioners/ManifestFields.h"

#include <algorithm>

namespace pw {
namespace {

/// A value for one label that meets all of the terms on it, or an absent one if having none does. Nothing if neither.
std::optional<Value> valueMeeting(const QString &key, const std::vector<Selector::Term> &terms)
{
    List candidates{Value()};
    for (const Selector::Term &term : terms) {
        for (const QString &value : term.key == key ? term.values : QStringList()) {
            const int step = term.test == Selector::Test::Greater ? 1 : term.test == Selector::Test::Less ? -1 : 0;
            candidates.emplace_back(step == 0 ? value : QString::number(value.toLongLong() + step));
        }
    }
    candidates.emplace_back("any");
    const auto found = std::ranges::find_if(candidates, [&](const Value &value) {
        const Value labels = Map{{key, value}};
        return std::ranges::all_of(terms,
                                   [&](const Selector::Term &term) { return term.key != key || term.matches(labels); });
    });
    return found == candidates.end() ? std::nullopt : std::optional(*found);
}

/// Roughly as clouds price them.
double bulkOf(const MachineSize &size)
{
    constexpr double mebibytesLikeACore = 8 << 10;
    constexpr double coresLikeAGpu = 20;
    return size.cores + static_cast<double>(size.mebibytes) / mebibytesLikeACore + size.gpus * coresLikeAGpu;
}

} // namespace

Result<Provisioner> Provisioner::from(const Value &manifest, const Value &nodeClass)
{
    if (!isProvisionerManifest(manifest))
        return manifestFailure(manifest, Tr::tr("This is neither a Karpenter NodePool nor a GKE ComputeClass."));
    if (manifest["kind"] == "Provisioner")
        return manifestFailure(manifest["kind"], Tr::tr("A Provisioner is Karpenter's form before version 0.32."),
                               Tr::tr("Give the NodePool that has replaced it."));
    if (!manifest["metadata"]["name"].isSet())
        return manifestFailure(manifest, Tr::tr("A %1 needs %2.").arg(manifest["kind"].string(), "metadata.name"));
    return manifest["kind"] == "ComputeClass" ? readComputeClass(manifest) : readKarpenterPool(manifest, nodeClass);
}

Provider Provisioner::cloud() const
{
    switch (kind) {
    case Kind::KarpenterAws:
    case Kind::EksAutoMode:
        return Provider::Aws;
    case Kind::KarpenterAzure:
        return Provider::Azure;
    case Kind::ComputeClass:
        return Provider::Gcp;
    }
    Q_UNREACHABLE();
}

QString Provisioner::title() const
{
    switch (kind) {
    case Kind::KarpenterAws:
        return Tr::tr("Karpenter on AWS");
    case Kind::EksAutoMode:
        return "EKS Auto Mode";
    case Kind::KarpenterAzure:
        return Tr::tr("AKS node auto-provisioning");
    case Kind::ComputeClass:
        return "GKE ComputeClass";
    }
    Q_UNREACHABLE();
}

QString Provisioner::labelPrefix() const
{
    switch (kind) {
    case Kind::KarpenterAws:
        return "karpenter.k8s.aws/instance-";
    case Kind::EksAutoMode:
        return "eks.amazonaws.com/instance-";
    case Kind::KarpenterAzure:
        return "karpenter.azure.com/sku-";
    case Kind::ComputeClass:
        return {};
    }
    Q_UNREACHABLE();
}

int Provisioner::sizeCount() const
{
    QSet<const MachineSize *> sizes;
    for (const Offering &each : offerings)
        sizes << each.size;
    return static_cast<int>(sizes.size());
}

bool Provisioner::variesBy(const QString &key) const
{
    return sizeKeys.contains(key) || std::ranges::count(openRequirements.terms, key, &Selector::Term::key) > 0
           || std::ranges::any_of(
               variants, [&](const Variant &each) { return each.labels[key] != variants.front().labels[key]; });
}

bool Provisioner::isWellKnown(const QString &key) const
{
    return key == zoneLabel || key == regionLabel || key == u"topology.k8s.aws/zone-id"
           || (isKarpenter() && key.startsWith(labelPrefix()));
}

bool Provisioner::precedes(const Provisioner &other) const
{
    return std::tie(weight, name) > std::tie(other.weight, other.name);
}

Offerings Provisioner::ranked(const std::optional<Prices> &prices) const
{
    using Order = std::tuple<int, bool, double, double, bool>;
    std::vector<std::pair<Order, const Offering *>> ordered;
    ordered.reserve(offerings.size());
    for (const Offering &each : offerings) {
        const Variant &variant = variants[each.variant];
        const double price = prices ? prices->rankOf(*each.size, variant.isSpot) : 0;
        ordered.emplace_back(Order{variant.rank, each.isSpecial, price, bulkOf(*each.size), !variant.isSpot}, &each);
    }
    std::ranges::stable_sort(ordered, {}, &std::pair<Order, const Offering *>::first);
    Offerings inOrder;
    std::ranges::transform(ordered, std::back_inserter(inOrder), &std::pair<Order, const Offering *>::second);
    // A pool with replicas makes its nodes without a look at any pod.
    if (replicas && !inOrder.empty())
        inOrder.resize(1);
    return inOrder;
}

Map Provisioner::openLabelsFor(const Selector &wanted) const
{
    std::vector<Selector::Term> terms;
    std::ranges::copy_if(wanted.terms, std::back_inserter(terms), [this](const Selector::Term &term) {
        return !sizeKeys.contains(term.key)
               && (isWellKnown(term.key)
                   || std::ranges::count(openRequirements.terms, term.key, &Selector::Term::key) > 0);
    });
    std::ranges::copy(openRequirements.terms, std::back_inserter(terms));
    Map labels;
    for (const Selector::Term &term : terms) {
        const std::optional<Value> agreed = valueMeeting(term.key, terms);
        labels.set(term.key, agreed ? *agreed : valueMeeting(term.key, openRequirements.terms).value_or(Value()));
    }
    return labels;
}

Node Provisioner::nodeOf(const Offering &offering, const Map &openLabels) const
{
    const Variant &variant = variants[offering.variant];
    Map labels = offering.labels.map();
    labels.setAll(openLabels);
    labels.setAll(variant.labels.map());
    return {.pool = name,
            .labels = labels,
            .taints = variant.taints,
            .allocatable = offering.allocatable.amounts(),
            .admitsDeviceUsers = true};
}

bool isProvisionerManifest(const Value &manifest)
{
    const QString group = manifest["apiVersion"].string().section(u'/', 0, 0);
    if (manifest["kind"] == "ComputeClass")
        return true;
    return (manifest["kind"] == "NodePool" || manifest["kind"] == "Provisioner")
           && (group.isEmpty() || group == u"karpenter.sh");
}

bool isNodeClassManifest(const Value &manifest)
{
    return manifest["kind"] == "EC2NodeClass" || manifest["kind"] == "AKSNodeClass" || manifest["kind"] == "NodeClass";
}

Value withoutServerFields(const Value &manifest)
{
    Map metadata{{"name", manifest["metadata"]["name"]}, {"labels", manifest["metadata"]["labels"]}};
    Map annotations;
    for (const auto &[key, value] : manifest["metadata"]["annotations"].map()) {
        if (!key.startsWith("kubectl.kubernetes.io/") && !key.contains("-hash"))
            annotations.set(key, value);
    }
    metadata.set("annotations", Value(annotations).ifSet());
    return {Map{{"apiVersion", manifest["apiVersion"]},
                {"kind", manifest["kind"]},
                {"metadata", metadata},
                {"spec", manifest["spec"]}},
            manifest.origin()};
}

} // namespace pw
