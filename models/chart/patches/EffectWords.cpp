#include "chart/patches/EffectWords.h"

#include "base/Tr.h"
#include "chart/patches/PlacementWords.h"
#include "yaml/YamlWriter.h"

#include <algorithm>
#include <functional>

namespace pw {
namespace {

using Words = std::function<QString(const Path &, const Value &)>;

struct WordRule {
    /// The parts of the pattern are separated by spaces. `*` is any part, and a part that ends in `*` is a prefix.
    WordRule(const char *pattern, Topic about, Words say = {})
        : parts(QString::fromLatin1(pattern).split(u' ')), topic(about), words(std::move(say))
    {}

    /// Whether the place is the pattern's, or lies inside it.
    [[nodiscard]] bool holds(const Path &place) const
    {
        const auto matches = [](const QString &part, const Segment &segment) {
            // The key of an index is a null string, which starts with nothing, not even with an empty one.
            return part == u"*" || part == segment.key()
                   || (part.endsWith(u'*') && segment.key().startsWith(QStringView(part).chopped(1)));
        };
        return place.size() >= parts.size() && std::equal(parts.begin(), parts.end(), place.begin(), matches);
    }

    QStringList parts;
    Topic topic;
    /// Without them, the rule only gives a topic.
    Words words;
};

bool isPlainValue(const Value &value)
{
    return !value.isNil() && !value.isCollection();
}

/// %1 is the value, or this field of it.
Words saying(const char *text, const char *field = nullptr)
{
    return [text, field](const Path &, const Value &value) {
        const Value &named = field != nullptr ? value[field] : value;
        return isPlainValue(named) ? Tr::tr(text).arg(valueWords(named)) : QString();
    };
}

/// %1 is the key and %2 its value.
Words sayingPair(const char *text)
{
    return [text](const Path &place, const Value &value) {
        return isPlainValue(value) ? Tr::tr(text).arg(place.last().key(), valueWords(value)) : QString();
    };
}

Words sayingEither(const char *ifTrue, const char *ifFalse)
{
    return [ifTrue, ifFalse](const Path &, const Value &value) {
        const QString word = value.display();
        return word == u"true" ? Tr::tr(ifTrue) : word == u"false" ? Tr::tr(ifFalse) : QString();
    };
}

Words sayingOfValue(QString (*words)(const Value &))
{
    return [words](const Path &, const Value &value) { return words(value); };
}

QString preferring(const QString &words)
{
    return words.isEmpty() ? words : Tr::tr("If possible: %1").arg(words);
}

QString volumeWords(const Value &volume)
{
    const QString name = volume["name"].display();
    if (const Value &claim = volume["persistentVolumeClaim"]["claimName"]; claim.isSet())
        return Tr::tr("Claim %1").arg(claim.display());
    if (const Value &secret = volume["secret"]["secretName"]; secret.isSet())
        return Tr::tr("Secret %1").arg(secret.display());
    if (const Value &map = volume["configMap"]["name"]; map.isSet())
        return Tr::tr("ConfigMap %1").arg(map.display());
    if (const Value &folder = volume["hostPath"]["path"]; folder.isSet())
        return Tr::tr("The node's folder %1").arg(folder.display());
    if (const Value &share = volume["nfs"]; share.isSet())
        return Tr::tr("NFS share %1:%2").arg(share["server"].display(), share["path"].display());
    if (const Value &scratch = volume["emptyDir"]; scratch.isMap())
        return (scratch["medium"] == "Memory" ? Tr::tr("Memory disk %1") : Tr::tr("Scratch space %1")).arg(name);
    return name.isEmpty() ? name : Tr::tr("Volume %1").arg(name);
}

QString variableWords(const Value &variable)
{
    const QString name = variable["name"].display();
    const Value &from = variable["valueFrom"];
    if (name.isEmpty())
        return {};
    if (from["secretKeyRef"].isSet())
        return Tr::tr("%1 from the Secret %2").arg(name, from["secretKeyRef"]["name"].display());
    if (from["configMapKeyRef"].isSet())
        return Tr::tr("%1 from the ConfigMap %2").arg(name, from["configMapKeyRef"]["name"].display());
    if (from.isSet())
        return Tr::tr("%1 from the pod's own fields").arg(name);
    return name + u'=' + valueWords(variable["value"].display());
}

QString variableSourceWords(const Value &source)
{
    if (const Value &secret = source["secretRef"]["name"]; secret.isSet())
        return Tr::tr("All variables of the Secret %1").arg(secret.display());
    const Value &map = source["configMapRef"]["name"];
    return map.isSet() ? Tr::tr("All variables of the ConfigMap %1").arg(map.display()) : QString();
}

QString capabilityWords(const Value &capability)
{
    if (capability == "SYS_PTRACE")
        return Tr::tr("May trace processes");
    return capability.isString() ? Tr::tr("Has the capability %1").arg(capability.string()) : QString();
}

QString backendWords(const Value &backend)
{
    const Value &service = backend["service"];
    if (service["port"]["name"] == "use-annotation")
        return Tr::tr("Traffic follows the action %1").arg(service["name"].display());
    return service["name"].isSet() ? Tr::tr("Traffic goes to %1").arg(service["name"].display()) : QString();
}

// lupdate reads only the macro's own name, so each text spells it out.
std::vector<WordRule> placementRules()
{
    using enum Topic;
    return {
        {"spec nodeSelector *", Placement,
         [](const Path &place, const Value &value) { return nodeSelectorWords(place.last().key(), value); }},
        {"spec affinity nodeAffinity required* nodeSelectorTerms *", Placement, sayingOfValue(nodeTermWords)},
        {"spec affinity nodeAffinity required* nodeSelectorTerms * matchExpressions *", Placement,
         sayingOfValue(nodeExpressionWords)},
        {"spec affinity nodeAffinity preferred* *", Placement,
         [](const Path &, const Value &term) { return preferring(nodeTermWords(term["preference"])); }},
        {"spec affinity pod* required* *", Placement,
         [](const Path &place, const Value &term) { return podTermWords(term, place[2].key() != u"podAffinity"); }},
        {"spec affinity pod* preferred* *", Placement,
         [](const Path &place, const Value &term) {
             return preferring(podTermWords(term["podAffinityTerm"], place[2].key() != u"podAffinity"));
         }},
        {"spec tolerations *", Placement, sayingOfValue(tolerationWords)},
        {"spec topologySpreadConstraints *", Placement, sayingOfValue(spreadWords)},
        {"spec nodeName", Placement, saying(QT_TRANSLATE_NOOP("pw::Tr", "Node %1 only"))},
        {"spec schedulerName", Placement, saying(QT_TRANSLATE_NOOP("pw::Tr", "Placed by the scheduler %1"))},
        {"spec priorityClassName", Placement, saying(QT_TRANSLATE_NOOP("pw::Tr", "Priority class %1"))},
        {"spec schedulingGates *", Placement, saying(QT_TRANSLATE_NOOP("pw::Tr", "Waits at the gate %1"), "name")},
        {"metadata labels kueue.x-k8s.io/queue-name", Placement,
         saying(QT_TRANSLATE_NOOP("pw::Tr", "Waits in the Kueue queue %1"))},
        {"spec affinity", Placement},
        {"spec nodeSelector", Placement},
        {"spec tolerations", Placement},
    };
}

std::vector<WordRule> identityRules()
{
    using enum Topic;
    const Words user = saying(QT_TRANSLATE_NOOP("pw::Tr", "Runs as user %1"));
    return {
        {"spec serviceAccountName", Identity, saying(QT_TRANSLATE_NOOP("pw::Tr", "Account %1"))},
        {"spec imagePullSecrets *", Identity,
         saying(QT_TRANSLATE_NOOP("pw::Tr", "Pulls images with the Secret %1"), "name")},
        {"spec automountServiceAccountToken", Identity,
         sayingEither(QT_TRANSLATE_NOOP("pw::Tr", "Has the account's token"),
                      QT_TRANSLATE_NOOP("pw::Tr", "Has no token of the account"))},
        {"spec securityContext runAsUser", Identity, user},
        {"spec securityContext fsGroup", Identity, saying(QT_TRANSLATE_NOOP("pw::Tr", "Volumes belong to group %1"))},
        {"spec * * securityContext runAsUser", Identity, user},
        {"spec * * securityContext privileged", Identity,
         sayingEither(QT_TRANSLATE_NOOP("pw::Tr", "Has all rights on its node"),
                      QT_TRANSLATE_NOOP("pw::Tr", "Is not privileged"))},
        {"spec * * securityContext capabilities add *", Identity, sayingOfValue(capabilityWords)},
        {"spec * * securityContext capabilities drop *", Identity,
         saying(QT_TRANSLATE_NOOP("pw::Tr", "Drops the capability %1"))},
        {"metadata labels azure.workload.identity/use", Identity,
         sayingEither(QT_TRANSLATE_NOOP("pw::Tr", "Uses Azure workload identity"),
                      QT_TRANSLATE_NOOP("pw::Tr", "Uses no Azure workload identity"))},
        {"metadata annotations azure.workload.identity/inject-proxy-sidecar", Identity,
         sayingEither(QT_TRANSLATE_NOOP("pw::Tr", "Gets Azure's identity proxy"),
                      QT_TRANSLATE_NOOP("pw::Tr", "Gets no identity proxy"))},
        {"metadata annotations azure.workload.identity/proxy-sidecar-port", Identity,
         saying(QT_TRANSLATE_NOOP("pw::Tr", "Identity proxy on port %1"))},
        {"spec securityContext", Identity},
        {"spec * * securityContext", Identity},
        {"spec imagePullSecrets", Identity},
        {"spec hostPID", Identity},
        {"spec hostIPC", Identity},
    };
}

std::vector<WordRule> networkingRules()
{
    using enum Topic;
    const Words ingressClass = saying(QT_TRANSLATE_NOOP("pw::Tr", "Ingress class %1"));
    const Words host = saying(QT_TRANSLATE_NOOP("pw::Tr", "Host %1"));
    return {
        {"spec ingressClassName", Networking, ingressClass},
        {"metadata annotations kubernetes.io/ingress.class", Networking, ingressClass},
        {"metadata annotations anyscale.com/ingress-address", Networking,
         saying(QT_TRANSLATE_NOOP("pw::Tr", "Reached at %1"))},
        {"metadata annotations alb.ingress.kubernetes.io/group.name", Networking,
         saying(QT_TRANSLATE_NOOP("pw::Tr", "Shares the load balancer %1"))},
        {"metadata annotations alb.ingress.kubernetes.io/actions.*", Networking,
         [](const Path &place, const Value &) {
             return Tr::tr("Load balancer action %1").arg(place.last().key().section(u'.', -1));
         }},
        {"metadata annotations alb.ingress.kubernetes.io/*", Networking,
         [](const Path &place, const Value &value) {
             return Tr::tr("Load balancer %1: %2").arg(place.last().key().section(u'/', -1), valueWords(value));
         }},
        {"metadata annotations nginx.ingress.kubernetes.io/*", Networking,
         [](const Path &place, const Value &value) {
             return Tr::tr("NGINX %1: %2").arg(place.last().key().section(u'/', -1), valueWords(value));
         }},
        {"spec rules * host", Networking, host},
        {"spec hostnames *", Networking, host},
        {"spec rules * http paths * backend", Networking, sayingOfValue(backendWords)},
        {"spec tls *", Networking, saying(QT_TRANSLATE_NOOP("pw::Tr", "TLS with the Secret %1"), "secretName")},
        {"spec parentRefs *", Networking, saying(QT_TRANSLATE_NOOP("pw::Tr", "Behind the gateway %1"), "name")},
        {"spec type", Networking, saying(QT_TRANSLATE_NOOP("pw::Tr", "Service of type %1"))},
        {"spec ports *", Networking, saying(QT_TRANSLATE_NOOP("pw::Tr", "Port %1"), "port")},
        {"spec * * ports *", Networking, saying(QT_TRANSLATE_NOOP("pw::Tr", "Port %1"), "containerPort")},
        {"spec hostNetwork", Networking,
         sayingEither(QT_TRANSLATE_NOOP("pw::Tr", "Uses the node's network"),
                      QT_TRANSLATE_NOOP("pw::Tr", "Has a network of its own"))},
        {"spec dns*", Networking},
        {"spec hostAliases", Networking},
        {"spec rules", Networking},
        {"spec tls", Networking},
    };
}

std::vector<WordRule> otherRules()
{
    using enum Topic;
    const char *const stays = QT_TRANSLATE_NOOP("pw::Tr", "The autoscaler never evicts it");
    const char *const goes = QT_TRANSLATE_NOOP("pw::Tr", "The autoscaler may evict it");
    return {
        {"spec volumes *", Storage, sayingOfValue(volumeWords)},
        {"spec * * volumeMounts *", Storage,
         [](const Path &, const Value &mount) {
             return mount["name"].isSet()
                        ? Tr::tr("Volume %1 at %2").arg(mount["name"].display(), mount["mountPath"].display())
                        : QString();
         }},
        {"spec volumes", Storage},
        {"spec * * volumeMounts", Storage},
        {"spec * * env *", Environment, sayingOfValue(variableWords)},
        {"spec * * envFrom *", Environment, sayingOfValue(variableSourceWords)},
        {"spec * * env*", Environment},
        {"spec * * resources requests *", Resources, sayingPair(QT_TRANSLATE_NOOP("pw::Tr", "Requests %2 of %1"))},
        {"spec * * resources limits *", Resources, sayingPair(QT_TRANSLATE_NOOP("pw::Tr", "At most %2 of %1"))},
        {"spec * * resources", Resources},
        {"spec resource*", Resources},
        {"spec overhead", Resources},
        {"spec * * lifecycle", Lifetime},
        {"spec containers *", Containers, saying(QT_TRANSLATE_NOOP("pw::Tr", "Sidecar %1"), "name")},
        {"spec initContainers *", Containers, saying(QT_TRANSLATE_NOOP("pw::Tr", "Init container %1"), "name")},
        {"spec * * image", Containers, saying(QT_TRANSLATE_NOOP("pw::Tr", "Image %1"))},
        {"spec runtimeClassName", Containers, saying(QT_TRANSLATE_NOOP("pw::Tr", "Runtime class %1"))},
        {"spec containers", Containers},
        {"spec initContainers", Containers},
        {"spec terminationGracePeriodSeconds", Lifetime, saying(QT_TRANSLATE_NOOP("pw::Tr", "Gets %1 s to stop"))},
        {"spec activeDeadlineSeconds", Lifetime, saying(QT_TRANSLATE_NOOP("pw::Tr", "Is ended after %1 s"))},
        {"spec restartPolicy", Lifetime},
        {"metadata annotations cluster-autoscaler.kubernetes.io/safe-to-evict", Lifetime, sayingEither(goes, stays)},
        {"metadata annotations karpenter.sh/do-not-disrupt", Lifetime,
         sayingEither(QT_TRANSLATE_NOOP("pw::Tr", "Karpenter never disrupts it"),
                      QT_TRANSLATE_NOOP("pw::Tr", "Karpenter may disrupt it"))},
        {"metadata labels *", Metadata, sayingPair(QT_TRANSLATE_NOOP("pw::Tr", "Label %1=%2"))},
        {"metadata annotations *", Metadata, sayingPair(QT_TRANSLATE_NOOP("pw::Tr", "Annotation %1=%2"))},
        {"metadata", Metadata},
    };
}

/// The special before the general.
const std::vector<WordRule> &wordRules()
{
    static const std::vector<WordRule> rules = [] {
        std::vector<WordRule> all;
        for (const auto group : {placementRules, identityRules, networkingRules, otherRules})
            std::ranges::move(group(), std::back_inserter(all));
        return all;
    }();
    return rules;
}

} // namespace

Wording wordingOf(const Path &place, const Value &value)
{
    std::optional<Topic> topic;
    for (const WordRule &rule : wordRules()) {
        if (!rule.holds(place))
            continue;
        topic = topic.value_or(rule.topic);
        const QString text = rule.words && place.size() == rule.parts.size() ? rule.words(place, value) : QString();
        if (text.isEmpty())
            continue;
        const bool isVolume = rule.topic == Topic::Storage;
        return {.topic = rule.topic,
                .text = text,
                .volume = isVolume ? value["name"].display() : QString(),
                .mountPath = isVolume ? value["mountPath"].display() : QString(),
                .isAlternative = place.parent().last().key() == u"nodeSelectorTerms"};
    }
    return {.topic = topic.value_or(Topic::Other)};
}

QString placeWords(const Path &place)
{
    QString words;
    for (const Segment &segment : place.size() > 1 && place[0].key() == u"spec" ? place.from(1) : place) {
        if (segment.isIndex())
            words += QStringLiteral("[%1]").arg(segment.index());
        else
            words += words.isEmpty() ? segment.key() : u'.' + segment.key();
    }
    return words.isEmpty() ? Tr::tr("the whole object") : words;
}

QString valueWords(const Value &value)
{
    constexpr qsizetype longest = 80;
    const QString text =
        (value.isCollection() || value.isNil() ? toFlowYaml(value.isAbsent() ? Value::null() : value) : value.display())
            .simplified();
    return text.size() > longest ? text.left(longest - 1) + u'…' : text;
}

} // namespace pw
