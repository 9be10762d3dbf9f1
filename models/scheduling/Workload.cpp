#include "scheduling/Workload.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/schema/Validation.h"
#include "chart/values/KeyCatalogue.h"

#include <QSet>

namespace pw {
namespace {

constexpr int mostPods = 150'000;

tl::unexpected<Error> workloadFailure(const Value &at, const QString &message, const QString &hint = {})
{
    return failure("workload-file", message, hint, at.origin());
}

Result<int> countFrom(const Value &value, int fallback)
{
    if (value.isNil())
        return fallback;
    if (value.isNumber() && value.number() >= 0 && value.number() <= mostPods && !value.display().contains(u'.'))
        return static_cast<int>(value.number());
    return workloadFailure(value, Tr::tr("“%1” is not a count.").arg(value.display()),
                           Tr::tr("Write a whole number from 0 to %1.").arg(mostPods));
}

WorkloadPod::Owner ownerOfKind(const QString &kind)
{
    using enum WorkloadPod::Owner;
    return kind == u"DaemonSet" || kind == u"Node" ? DaemonSet
           : kind == u"StatefulSet"                ? StatefulSet
           : kind.isEmpty()                        ? None
                                                   : Controller;
}

class ManifestReader {
public:
    Result<void> read(const Value &manifest)
    {
        static const QStringList controllers{"Deployment", "ReplicaSet", "StatefulSet", "Job", "DaemonSet"};
        const QString &kind = manifest["kind"].string();
        const QString name =
            manifest["metadata"][manifest["metadata"]["name"].isSet() ? "name" : "generateName"].display();
        const Value &spec = manifest["spec"];
        if (kind.isEmpty() || name.isEmpty())
            return workloadFailure(manifest, Tr::tr("A manifest needs a kind and metadata.name."),
                                   Tr::tr("A compute config needs head_node."));
        if (manifest["metadata"]["name"].isSet()) {
            const QString key = toJson(List{kind, name, manifest["metadata"]["namespace"]});
            if (m_names.contains(key))
                return workloadFailure(manifest, Tr::tr("The %1 %2 is listed twice.").arg(kind, name),
                                       Tr::tr("Rename or remove one."));
            m_names.insert(key);
        }
        if (kind == u"Pod")
            return readPod(manifest, name);
        if (controllers.contains(kind))
            return readController(manifest, kind, name);
        if (kind == u"PodDisruptionBudget")
            workload.budgets.push_back({name,
                                        {labelSelectorFrom(spec["selector"]), {PodNeeds(manifest).kubernetesNamespace}},
                                        spec["minAvailable"],
                                        spec["maxUnavailable"]});
        else
            workload.notes << Tr::tr("The %1 %2 is not modelled and was left out.").arg(kind, name);
        return {};
    }

    Workload workload;

private:
    /// Pods that are alike share their needs, which is what makes thousands of them quick.
    Result<PodNeedsPtr> needsOf(const Value &pod)
    {
        const QString key = toJson(List{pod["metadata"]["namespace"], pod["metadata"]["labels"],
                                        pod["metadata"]["deletionTimestamp"], evictionAnnotationsOf(pod), pod["spec"]});
        if (m_known.contains(key))
            return m_known[key];
        return checkedPodNeeds(pod).map([&](const PodNeedsPtr &needs) { return *m_known.insert(key, needs); });
    }

    Result<void> readPod(const Value &pod, const QString &name)
    {
        if (pod["status"]["phase"] == "Succeeded" || pod["status"]["phase"] == "Failed")
            return {};
        const Value &owner = pod["metadata"]["ownerReferences"].item(0);
        return needsOf(withValue(pod, {"spec", "nodeName"}, {})).map([&](const PodNeedsPtr &needs) {
            workload.pods.push_back({.name = name,
                                     .group = owner["name"].display(),
                                     .owner = ownerOfKind(owner["kind"].string()),
                                     .needs = needs,
                                     .boundTo = pod["spec"]["nodeName"].display(),
                                     .finishes = owner["kind"] == "Job"});
        });
    }

    Result<void> readController(const Value &manifest, const QString &kind, const QString &name)
    {
        const Value &spec = manifest["spec"];
        if (!spec["template"].isMap())
            return workloadFailure(manifest, Tr::tr("The %1 %2 has no spec.template.").arg(kind, name));
        const Result<PodNeedsPtr> needs =
            needsOf(withValue(spec["template"], {"metadata", "namespace"}, manifest["metadata"]["namespace"]));
        const Result<int> wanted = countFrom(spec[kind == u"Job" ? "parallelism" : "replicas"], 1);
        const Result<int> completions = countFrom(spec["completions"], mostPods);
        if (!needs || !wanted || !completions)
            return failure(!needs ? needs.error() : !wanted ? wanted.error() : completions.error());
        if (std::ssize(workload.pods) + *wanted > mostPods)
            return workloadFailure(manifest, Tr::tr("The workload has more than %1 pods.").arg(mostPods));
        if (spec["volumeClaimTemplates"].isSet())
            workload.notes << Tr::tr(
                "Persistent volumes are not modelled: a disk can tie the pod to one zone or node.");
        for (int index = 0; index < std::min(*wanted, *completions); ++index)
            workload.pods.push_back({.name = kind == u"DaemonSet" ? name : name + u'-' + QString::number(index),
                                     .group = name,
                                     .owner = ownerOfKind(kind),
                                     .needs = *needs,
                                     .finishes = kind == u"Job"});
        return {};
    }

    QHash<QString, PodNeedsPtr> m_known;
    QSet<QString> m_names;
};

} // namespace

List manifestsIn(const List &documents)
{
    List manifests;
    for (const Value &document : documents) {
        const bool isList = document.isList() || document["items"].isList();
        std::ranges::copy(isList ? manifestsIn((document.isList() ? document : document["items"]).list())
                                 : List{document},
                          std::back_inserter(manifests));
    }
    return manifests;
}

Result<PodNeedsPtr> checkedPodNeeds(const Value &pod)
{
    const Value &spec = pod["spec"];
    if (!spec["containers"].isSet())
        return workloadFailure(pod, Tr::tr("The pod has no spec.containers."),
                               spec["template"].isMap() ? Tr::tr("Give a Pod here, not its controller.") : QString());
    // Faults that do not bear on scheduling, such as a missing image, are let pass.
    for (const Violation &violation : validate(spec, *SchemaType::named("PodSpec"))) {
        const QString place = violation.path.text();
        const bool isAmount = place.contains("resources.") && !Quantity::from(spec.at(violation.path));
        const bool isChoice =
            place.endsWith(".operator") || place.endsWith(".effect") || place.endsWith(".whenUnsatisfiable");
        if (violation.kind == Violation::Kind::WrongType
            || (violation.kind == Violation::Kind::Invalid && (isAmount || isChoice)))
            return failure("workload-file", Tr::tr("%1: %2").arg("spec." + place, violation.message), {},
                           nearestOrigin(spec, violation.path));
    }
    return std::make_shared<PodNeeds>(pod);
}

Result<Workload> Workload::fromManifests(const List &documents)
{
    ManifestReader reader;
    for (const Value &manifest : manifestsIn(documents)) {
        if (const Result<void> read = reader.read(manifest); !read)
            return failure(read.error());
    }
    return reader.workload;
}

} // namespace pw
