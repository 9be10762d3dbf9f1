#include "scheduling/provisioners/KarpenterPool.h"

#include "base/Tr.h"
#include "scheduling/machines/MachineSizes.h"
#include "scheduling/provisioners/KarpenterSizes.h"
#include "scheduling/provisioners/ManifestFields.h"

#include <algorithm>

namespace pw {
namespace {

class KarpenterPoolReader {
public:
    KarpenterPoolReader(const Value &manifest, Value nodeClass)
        : m_manifest(manifest),
          m_nodeClass(std::move(nodeClass)), m_pool{.kind = karpenterKindOf(manifest),
                                                    .name = manifest["metadata"]["name"].display()}
    {}

    Result<Provisioner> read()
    {
        constexpr int mostWeight = 100;
        constexpr int mostReplicas = 15'000;
        const QStringList poolKeys{"template", "limits", "weight", "replicas", "disruption"};
        const QStringList nodeKeys{"requirements", "taints",      "startupTaints",
                                   "nodeClassRef", "expireAfter", "terminationGracePeriod"};
        const Value spec = m_fields.ofType(m_manifest, "spec", Value::Type::Map);
        const Value pattern = m_fields.ofType(spec, "template", Value::Type::Map);
        const Value node = m_fields.ofType(pattern, "spec", Value::Type::Map);
        m_fields.expectKeys(spec, poolKeys, nodeKeys);
        m_fields.expectKeys(pattern, {"metadata", "spec"}, poolKeys + nodeKeys << "labels");
        m_fields.expectKeys(node, nodeKeys, poolKeys + QStringList{"labels"});
        if (node.isAbsent())
            m_fields.fail(m_manifest, Tr::tr("A %1 needs %2.").arg("NodePool", "spec.template.spec"));
        if (node["nodeClassRef"]["kind"].isSet())
            m_fields.choice(node["nodeClassRef"], "kind", {"EC2NodeClass", "NodeClass", "AKSNodeClass"});
        m_pool.weight = m_fields.wholeNumber(spec, "weight", 1, mostWeight).value_or(0);
        m_pool.replicas = m_fields.wholeNumber(spec, "replicas", 0, mostReplicas);
        m_pool.limits = m_fields.amounts(spec, "limits");
        m_pool.sizeKeys = karpenterSizeKeys(m_pool.kind);
        m_fields.taints(node, "startupTaints");
        readRequirements(node);
        readDisruption(m_fields.ofType(spec, "disruption", Value::Type::Map));
        addVariants(m_fields.labels(pattern["metadata"], "labels"), m_fields.taints(node, "taints"));
        addOfferings(readNodeClass(node));
        return m_fields.verdict().map([this] { return std::move(m_pool); });
    }

private:
    void readRequirements(const Value &node)
    {
        constexpr int mostRequirements = 100;
        const Value requirements = m_fields.ofType(node, "requirements", Value::Type::List);
        if (requirements.size() > mostRequirements)
            return m_fields.fail(requirements, Tr::tr("A NodePool has at most %1 requirements.").arg(mostRequirements));
        for (const Value &each : requirements.list())
            readRequirement(each);
    }

    void readRequirement(const Value &written)
    {
        using enum Selector::Test;
        constexpr int mostMinValues = 50;
        static const QHash<QString, Selector::Test> tests{
            {"In", In},      {"NotIn", NotIn}, {"Exists", Exists}, {"DoesNotExist", Absent},
            {"Gt", Greater}, {"Gte", Greater}, {"Lt", Less},       {"Lte", Less}};
        static const QHash<QString, QString> aliases{{"beta.kubernetes.io/arch", archLabel},
                                                     {"beta.kubernetes.io/instance-type", sizeLabel},
                                                     {"failure-domain.beta.kubernetes.io/zone", zoneLabel}};
        m_fields.expectKeys(written, {"key", "operator", "values", "minValues"});
        if (!written["key"].isSet() || !written["operator"].isSet())
            return m_fields.fail(written, Tr::tr("A requirement needs a key and an operator."));
        const QString name = m_fields.choice(written, "operator", requirementOperators());
        const QString key = written["key"].display();
        Selector::Term term{aliases.value(key, key), tests[name],
                            stringsOf(m_fields.ofType(written, "values", Value::Type::List))};
        if (term.test == In && term.values.isEmpty())
            m_fields.fail(written, Tr::tr("The operator %1 needs values.").arg(name));
        if (term.test == Greater || term.test == Less) {
            bool isWhole = false;
            const qint64 bound = written["values"].item(0).display().toUInt(&isWhole);
            if (!isWhole || term.values.size() != 1)
                m_fields.fail(written["values"].isNil() ? written : written["values"],
                              Tr::tr("The operator %1 needs one whole number as its value.").arg(name));
            term.values = {QString::number(bound + (name == u"Lte" ? 1 : 0) - (name == u"Gte" ? 1 : 0))};
        }
        const std::optional<int> least = m_fields.wholeNumber(written, "minValues", 1, mostMinValues);
        if (least && term.test == In && *least > term.values.size())
            m_fields.fail(written["minValues"], Tr::tr("minValues is more than the requirement has values."));
        if (least && m_pool.sizeKeys.contains(term.key))
            m_pool.minValues.insert(term.key, *least);
        m_requirements.terms.push_back(term);
    }

    void readDisruption(const Value &disruption)
    {
        m_fields.expectKeys(disruption, {"consolidationPolicy", "consolidateAfter", "budgets"});
        // WhenUnderutilized is the spelling of v1beta1.
        QStringList policies{"WhenEmptyOrUnderutilized", "WhenEmpty", "Balanced"};
        if (m_manifest["apiVersion"].string().endsWith("beta1"))
            policies << "WhenUnderutilized";
        m_pool.evictsToConsolidate = m_fields.choice(disruption, "consolidationPolicy", policies) != u"WhenEmpty";
        if (disruption["consolidateAfter"] == "Never" || m_pool.replicas)
            m_pool.consolidationBar = Tr::tr("The NodePool %1 never consolidates.").arg(m_pool.name);
        const Value budgets = m_fields.ofType(disruption, "budgets", Value::Type::List);
        for (const Value &budget : budgets.list()) {
            const auto bars = [&](const char *reason) {
                return (budget["nodes"].display() == u"0" || budget["nodes"] == "0%") && !budget["schedule"].isSet()
                       && (!budget["reasons"].isSet() || budget["reasons"].holds(reason));
            };
            m_pool.evictsToConsolidate = m_pool.evictsToConsolidate && !bars("Underutilized");
            if (bars("Empty"))
                m_pool.consolidationBar = Tr::tr("A budget of the NodePool %1 lets no node go.").arg(m_pool.name);
        }
        m_pool.evictsToConsolidate = m_pool.evictsToConsolidate && m_pool.consolidationBar.isEmpty();
    }

    /// Labels count as requirements.
    void addVariants(const Map &labels, const std::vector<Taint> &taints)
    {
        const bool onAzure = m_pool.kind == Provisioner::Kind::KarpenterAzure;
        Map common{
            {karpenterPoolLabel, m_pool.name},
            {"eks.amazonaws.com/compute-type", m_pool.kind == Provisioner::Kind::EksAutoMode ? Value("auto") : Value()},
            {"kubernetes.azure.com/mode", onAzure ? Value("user") : Value()},
            {"kubernetes.io/os", asksFor("kubernetes.io/os", "windows") ? "windows" : "linux"}};
        for (const auto &[key, value] : labels) {
            if (m_pool.sizeKeys.contains(key) || key == capacityTypeLabel)
                m_requirements.terms.push_back({key, Selector::Test::In, {value.string()}});
            else
                common.set(key, value);
        }
        for (int rank = 0; const QString market : {"reserved", "spot", "on-demand"}) {
            const bool isSpot = market == u"spot";
            Map own = common.with(capacityTypeLabel, market);
            own.set("kubernetes.azure.com/scalesetpriority", onAzure ? Value(isSpot ? "spot" : "regular") : Value());
            const Value all = own;
            const auto allows = [&](const Selector::Term &term) {
                return !own.contains(term.key) || term.matches(all);
            };
            // Whether capacity is reserved is not known here, so it counts only where the NodePool names it.
            if ((market != u"reserved" || asksFor(capacityTypeLabel, market))
                && std::ranges::all_of(m_requirements.terms, allows))
                m_pool.variants.push_back(
                    {.labels = all, .taints = taints, .isSpot = isSpot, .rank = onAzure ? 0 : rank});
            ++rank;
        }
    }

    [[nodiscard]] bool asksFor(const QString &key, const QString &value) const
    {
        return std::ranges::any_of(m_requirements.terms, [&](const Selector::Term &term) {
            return term.key == key && term.test == Selector::Test::In && term.values.contains(value);
        });
    }

    NodeClassSettings readNodeClass(const Value &node)
    {
        constexpr int mostPods = 10'000;
        constexpr int mostDiskGibibytes = 65'536;
        const Value &spec = m_nodeClass["spec"];
        // In v1beta1 the kubelet's settings were the NodePool's.
        const Value &kubelet = spec["kubelet"].isSet() ? spec["kubelet"] : node["kubelet"];
        NodeClassSettings settings{
            .maxPods =
                m_fields.wholeNumber(spec["maxPods"].isNil() ? kubelet : spec, "maxPods", 0, mostPods).value_or(0),
            .podsPerCore = m_fields.wholeNumber(kubelet, "podsPerCore", 0, mostPods).value_or(0),
            .usesLocalDisks = spec["instanceStorePolicy"] == "RAID0",
            .kubeReserved = m_fields.amounts(kubelet, "kubeReserved"),
            .systemReserved = m_fields.amounts(kubelet, "systemReserved"),
            .memoryEviction = kubelet["evictionHard"]["memory.available"].display()};
        settings.reservesForMaxPods = runsImage(spec, u"bottlerocket") || runsImage(spec, u"windows");
        const auto gibibytes = [](qint64 count) { return Quantity::fromMebibytes(count << 10); };
        if (m_pool.kind == Provisioner::Kind::KarpenterAzure)
            settings.disk = gibibytes(m_fields.wholeNumber(spec, "osDiskSizeGB", 1, mostDiskGibibytes).value_or(128));
        else if (m_pool.kind == Provisioner::Kind::EksAutoMode)
            settings.disk = m_fields.quantity(spec["ephemeralStorage"]["size"]).value_or(gibibytes(80));
        else
            settings.disk = m_fields
                                .quantity(m_fields.ofType(spec, "blockDeviceMappings", Value::Type::List)
                                              .item(podVolumeIn(spec))["ebs"]["volumeSize"])
                                .value_or(gibibytes(20));
        if (m_nodeClass.isNil())
            m_pool.assumptions << Tr::tr("The node class is not known, and is taken to keep its defaults.");
        if (m_pool.kind == Provisioner::Kind::EksAutoMode)
            m_pool.assumptions << Tr::tr(
                "What EKS Auto Mode reserves on a node is not published. Karpenter's formula stands in.");
        return settings;
    }

    void addOfferings(const NodeClassSettings &settings)
    {
        Selector onSizes;
        for (const Selector::Term &term : m_requirements.terms) {
            if (m_pool.sizeKeys.contains(term.key))
                onSizes.terms.push_back(term);
            else if (m_pool.variants.empty() || m_pool.variants.front().labels[term.key].isAbsent())
                m_pool.openRequirements.terms.push_back(term);
            if (!m_pool.sizeKeys.contains(term.key) && term.key.startsWith(m_pool.labelPrefix()))
                m_pool.assumptions
                    << Tr::tr("Which sizes meet the requirement on %1 is not known. All are taken to.").arg(term.key);
            noteUnknownSizes(term);
        }
        for (const LabelledSize &machine : karpenterSizes(m_pool.kind)) {
            if (onSizes.firstMismatch(machine.labels) != nullptr)
                continue;
            for (Offering offering = karpenterOffering(m_pool.kind, machine, settings);
                 offering.variant < m_pool.variants.size(); ++offering.variant)
                m_pool.offerings.push_back(offering);
        }
    }

    void noteUnknownSizes(const Selector::Term &term)
    {
        const QString part = term.key.mid(m_pool.labelPrefix().size());
        const bool namesSizes = term.key == sizeLabel || part == u"name" || part == u"family" || part == u"series";
        if (!namesSizes || term.test != Selector::Test::In || !m_pool.sizeKeys.contains(term.key))
            return;
        m_pool.namesItsSizes = m_pool.namesItsSizes || term.key == sizeLabel || part == u"name";
        QStringList unknown = term.values;
        for (const LabelledSize &machine : karpenterSizes(m_pool.kind))
            unknown.removeAll(machine.labels[term.key].string());
        m_pool.unknownSizes << unknown;
    }

    const Value &m_manifest;
    Value m_nodeClass;
    Provisioner m_pool;
    Selector m_requirements;
    ManifestFields m_fields;
};

} // namespace

Result<Provisioner> readKarpenterPool(const Value &manifest, const Value &nodeClass)
{
    return KarpenterPoolReader(manifest, nodeClass).read();
}

Provisioner::Kind karpenterKindOf(const Value &manifest)
{
    const Value &node = manifest["spec"]["template"]["spec"];
    const Value &nodeClass = node["nodeClassRef"]["kind"];
    const auto requiresLabelOf = [&](const char *prefix) {
        return nodeClass.isNil() && std::ranges::any_of(node["requirements"].list(), [&](const Value &each) {
                   return each["key"].string().startsWith(QLatin1String(prefix));
               });
    };
    if (nodeClass == "AKSNodeClass" || requiresLabelOf("karpenter.azure.com/"))
        return Provisioner::Kind::KarpenterAzure;
    return nodeClass == "NodeClass" || requiresLabelOf("eks.amazonaws.com/") ? Provisioner::Kind::EksAutoMode
                                                                             : Provisioner::Kind::KarpenterAws;
}

const QStringList &requirementOperators()
{
    static const QStringList names{"In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt", "Gte", "Lte"};
    return names;
}

} // namespace pw
