#include "operations/helm/Conform.h"

#include "base/Quantity.h"
#include "base/Tree.h"
#include "operations/helm/FieldOwners.h"

namespace pw {

namespace {

/// The server records its defaults under the name of whoever wrote the object, so only their names tell them apart.
bool isFilledByServer(const QString &key)
{
    static const QStringList keys =
        QStringLiteral(
            "allocateLoadBalancerNodePorts apiGroup apiVersion caBundle clusterIP clusterIPs defaultMode "
            "divisor dnsPolicy externalTrafficPolicy failurePolicy failureThreshold finalizers "
            "healthCheckNodePort imagePullPolicy internalTrafficPolicy ipFamilies ipFamilyPolicy matchPolicy "
            "nodePort periodSeconds port progressDeadlineSeconds protocol reinvocationPolicy replicas "
            "restartPolicy revisionHistoryLimit rollingUpdate schedulerName scheme scope serviceAccount "
            "sessionAffinity strategy successThreshold targetPort terminationGracePeriodSeconds "
            "terminationMessagePath terminationMessagePolicy timeoutSeconds type updateStrategy")
            .split(u' ');
    return keys.contains(key);
}

/// The server drops a 0 or a false, except in fields where it means something else than no value.
bool keepsItsZero(const QString &key)
{
    static const QStringList keys{"allowPrivilegeEscalation", "automountServiceAccountToken", "maxUnavailable",
                                  "minAvailable", "replicas"};
    return keys.contains(key);
}

/// One place in an object, in each of its versions.
struct Spot {
    QString key;
    QString parentKey;
    Value live;
    Value wanted;
    List earlier;
    FieldOwners owners;

    [[nodiscard]] Spot member(const QString &name) const
    {
        Spot below{name, key, live[name], wanted[name], {}, owners.ofMember(name)};
        // People and their tools add labels and annotations for ends of their own, as `rollout restart` does.
        if (name == u"metadata")
            below.owners = below.owners.without(FieldOwners::Role::Person);
        for (const Value &version : earlier)
            below.earlier.push_back(version[name]);
        return below;
    }

    [[nodiscard]] bool isSpeltAnotherWay() const
    {
        static const QStringList amounts{"requests", "limits", "hard", "min", "max", "default", "defaultRequest"};
        if (!amounts.contains(parentKey) && key != u"sizeLimit" && key != u"divisor")
            return false;
        const Result<Quantity> amount = Quantity::from(live);
        const Result<Quantity> asked = Quantity::from(wanted);
        return amount && asked && *amount == *asked;
    }

    /// Helm has sent what is wanted, and admission or a controller has made something else of it.
    [[nodiscard]] bool isOverruled() const
    {
        return owners.include(FieldOwners::Role::Machine) && !owners.include(FieldOwners::Role::Person)
               && !earlier.empty() && std::ranges::count(earlier, wanted) == std::ssize(earlier);
    }
};

Value conformedSpot(const Spot &spot);

Value conformedMap(const Spot &spot)
{
    QStringList keys = spot.live.map().keys() + spot.wanted.map().keys();
    keys.removeDuplicates();
    Map members;
    for (const QString &key : keys)
        members.set(key, conformedSpot(spot.member(key)));
    return members;
}

/// A manifest may leave out a key that has a default, such as a port's protocol.
bool isSameItem(const Value &written, const Value &live, const QStringList &keys)
{
    return std::ranges::all_of(keys,
                               [&](const QString &key) { return written[key].isNil() || written[key] == live[key]; });
}

Value conformedByKeys(const Spot &spot, const QStringList &keys)
{
    List unmet = spot.wanted.list();
    List items;
    for (const Value &live : spot.live.list()) {
        const auto isIt = [&](const Value &written) { return isSameItem(written, live, keys); };
        Spot item{{}, spot.key, live, {}, {}, spot.owners.ofItem(live)};
        if (const auto found = std::ranges::find_if(unmet, isIt); found != unmet.end()) {
            item.wanted = *found;
            unmet.erase(found);
        }
        for (const Value &version : spot.earlier) {
            const auto found = std::ranges::find_if(version.list(), isIt);
            item.earlier.push_back(found == version.list().end() ? Value() : *found);
        }
        if (const Value kept = conformedSpot(item); !kept.isAbsent())
            items.push_back(kept);
    }
    // In its own place, since a variable can refer only to those before it.
    for (const Value &missing : unmet) {
        const auto place = std::ranges::find(spot.wanted.list(), missing) - spot.wanted.list().begin();
        items.insert(items.begin() + std::min(place, std::ssize(items)), missing);
    }
    return items;
}

Value conformedByPosition(const Spot &spot)
{
    List items;
    for (int index = 0; index < spot.live.size(); ++index) {
        Spot item{{}, spot.key, spot.live.item(index), spot.wanted.item(index), {}, spot.owners};
        for (const Value &version : spot.earlier)
            item.earlier.push_back(version.item(index));
        items.push_back(item.wanted.isNil() ? item.live : conformedSpot(item));
    }
    return items;
}

/// For what the cluster has and the manifest does not.
Value conformedExtra(const Spot &spot)
{
    const QStringList keys = spot.owners.itemKeys();
    const bool isShared = spot.key == u"metadata" || spot.parentKey == u"metadata" || spot.key == u"data";
    if (!keys.isEmpty() || (isShared && spot.live.isMap()))
        return (keys.isEmpty() ? conformedMap(spot) : conformedByKeys(spot, keys)).ifSet();
    if (isFilledByServer(spot.key) && spot.parentKey != u"data")
        return std::ranges::count(spot.earlier, spot.live) > 0 ? Value() : spot.live;
    const bool wasWritten = std::ranges::any_of(spot.earlier, &Value::isSet);
    return wasWritten || spot.owners.include(FieldOwners::Role::Person) ? Value() : spot.live;
}

Value conformedSpot(const Spot &spot)
{
    const Value &live = spot.live;
    const Value &wanted = spot.wanted;
    const bool isLeftOut = wanted.isNil() || (wanted == "" && isFilledByServer(spot.key));
    if (isLeftOut)
        return live.isNil() || (live.isCollection() && !live.isSet()) ? live : conformedExtra(spot);
    if (wanted.isMap() && (live.isMap() || live.isNil())) {
        const Value members = conformedMap(spot);
        return members.isSet() || live.isMap() ? members : live;
    }
    if (live.isNil())
        return wanted.isSet() || keepsItsZero(spot.key) ? wanted : live;
    if (wanted.isList() && live.isList()) {
        if (const QStringList keys = spot.owners.itemKeys(); !keys.isEmpty())
            return conformedByKeys(spot, keys);
        if (wanted.size() == live.size())
            return conformedByPosition(spot);
    }
    return spot.isSpeltAnotherWay() || spot.isOverruled() ? live : wanted;
}

/// In the form in which the server stores it.
Value asStored(const Value &manifest, const Value &live)
{
    Value stored = manifest.map().with("status", live["status"]).with("stringData", {});
    for (const auto &[key, text] : manifest["stringData"].map())
        stored = withValue(stored, {"data", key}, QString::fromLatin1(text.display().toUtf8().toBase64()));
    // A cluster-wide object loses the namespace that a chart gives it.
    return stored.map().with("metadata", stored["metadata"].map().with("namespace", live["metadata"]["namespace"]));
}

} // namespace

Value conformed(const Value &live, const Value &manifest, const List &earlier)
{
    Spot whole{.live = live, .wanted = asStored(manifest, live), .owners = FieldOwners::of(live)};
    for (const Value &version : earlier)
        whole.earlier.push_back(asStored(version, live));
    return conformedMap(whole);
}

Value contentOf(const Value &live)
{
    Map metadata = live["metadata"].map();
    for (const char *key : {"creationTimestamp", "generation", "managedFields", "resourceVersion", "uid"})
        metadata.remove(key);
    Map annotations = metadata["annotations"].map();
    // The first repeats the whole object, a Secret's data too.
    annotations.remove("kubectl.kubernetes.io/last-applied-configuration");
    annotations.remove("deployment.kubernetes.io/revision");
    metadata.set("annotations", Value(annotations).ifSet());
    return live.map().with("status", {}).with("metadata", metadata);
}

std::optional<Difference> differenceToConform(const QString &subject, const Value &live, const Value &manifest,
                                              const List &earlier, const Redactor &redactor)
{
    return objectDifference(subject, contentOf(live), contentOf(conformed(live, manifest, earlier)), redactor);
}

} // namespace pw
