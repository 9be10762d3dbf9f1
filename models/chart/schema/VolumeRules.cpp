#include "base/Names.h"
#include "base/Quantity.h"
#include "base/Tr.h"
#include "chart/schema/RuleSubject.h"

#include <algorithm>

namespace pw::rules {
namespace {

void oneSourceRules(const Subject &it)
{
    const auto isSource = [](const Map::Entry &entry) {
        return entry.value.isMap() && !isBehindFeatureGate(entry.key);
    };
    if (std::ranges::count_if(it.value.map(), isSource) > 1)
        it.refuse({}, Tr::tr("A volume has one source. Remove the others."));
}

void modeRules(const Subject &it)
{
    constexpr int allBits = 0777;
    constexpr int octal = 8;
    for (const char *field : {"defaultMode", "mode"}) {
        const Value &mode = it[field];
        bool isOctal = false;
        const int meant = mode.display().toInt(&isOctal, octal);
        if (mode.number() > allBits && isOctal && meant <= allBits)
            it.refuse({field},
                      Tr::tr("The %1 %2 is read as decimal, which is too large. Write 0%2, or %3.")
                          .arg(field, mode.display())
                          .arg(meant),
                      meant);
        else
            it.range({field}, 0, allBits);
    }
}

QString filePathProblem(const QString &path)
{
    return path.startsWith(u"..") ? relativePathProblem("..") : relativePathProblem(path);
}

QString backstepProblem(const QString &path)
{
    return path.split(u'/').contains("..") ? Tr::tr("Use a path without “..”.") : QString();
}

QString absolutePathProblem(const QString &path)
{
    return path.startsWith(u'/') ? QString() : Tr::tr("Start the path with a slash.");
}

void downwardFileRules(const Subject &it)
{
    it.oneOf({"fieldRef", "resourceFieldRef"});
    it.within({"resourceFieldRef"}, [](const Subject &reference) { reference.required("containerName"); });
    it.within({"fieldRef"}, [](const Subject &reference) {
        if (!namesOneLabel(reference["fieldPath"].string()))
            reference.choice("fieldPath", {"metadata.name", "metadata.namespace", "metadata.uid", "metadata.labels",
                                           "metadata.annotations"});
    });
}

void projectedRules(const Subject &it)
{
    std::set<QStringView> files;
    it.forEach("sources", [&](const Subject &source) {
        for (const char *kind : {"secret", "configMap", "downwardAPI"})
            source.within({kind}, [&](const Subject &each) { each.unique("items", "path", files); });
    });
}

void tokenRules(const Subject &it)
{
    constexpr double tenMinutes = 600;
    it.range({"expirationSeconds"}, tenMinutes, static_cast<double>(1LL << 32));
}

void csiRules(const Subject &it)
{
    it.name("driver", [](const QString &name) { return names::dnsNameProblem(name.toLower()); });
    it.within({"nodePublishSecretRef"}, [](const Subject &secret) { secret.text({"name"}, names::dnsNameProblem); });
}

void claimSpecRules(const Subject &it)
{
    it.required("accessModes");
    if (it["accessModes"].holds("ReadWriteOncePod")
        && !std::ranges::all_of(it["accessModes"].list(), [](const Value &mode) { return mode == "ReadWriteOncePod"; }))
        it.refuse({"accessModes"}, Tr::tr("ReadWriteOncePod cannot go with another mode."));
    if (Quantity::orZero(it["resources"]["requests"]["storage"]).milli() <= 0)
        it.refuse({}, Tr::tr("Give resources.requests.storage an amount above zero."));
    it.name("storageClassName", names::dnsNameProblem);
    it.name("volumeAttributesClassName", names::dnsNameProblem);
    for (const char *field : {"dataSource", "dataSourceRef"}) {
        it.within({field}, [](const Subject &source) {
            source.name("apiGroup", names::dnsNameProblem);
            if (!source["apiGroup"].isSet())
                source.choice("kind", {"PersistentVolumeClaim"});
        });
    }
}

void claimTemplateRules(const Subject &it)
{
    for (const auto &[field, member] : it["metadata"].map()) {
        if (field != u"labels" && field != u"annotations" && member.isSet()
            && SchemaType::named("ObjectMeta")->field(field) != nullptr)
            it.refuse({"metadata", field},
                      Tr::tr("“%1” is not allowed. Use one of: %2.").arg(field, "labels, annotations"));
    }
}

void emptyDirRules(const Subject &it)
{
    if (Quantity::orZero(it["sizeLimit"]).milli() < 0)
        it.refuse({"sizeLimit"}, Tr::tr("%1 is negative.").arg(it["sizeLimit"].display()));
}

} // namespace

void addVolumeRules(Table &table)
{
    table.emplace("Volume", [](const Subject &it) { it.name("name", names::dnsLabelProblem); });
    table.emplace("Volume", oneSourceRules);
    table.emplace("VolumeProjection", oneSourceRules);
    table.emplace("SecretVolumeSource", modeRules);
    table.emplace("ConfigMapVolumeSource", modeRules);
    table.emplace("DownwardAPIVolumeSource", modeRules);
    table.emplace("ProjectedVolumeSource", modeRules);
    table.emplace("KeyToPath", modeRules);
    table.emplace("DownwardAPIVolumeFile", modeRules);
    table.emplace("KeyToPath", [](const Subject &it) { it.name("path", filePathProblem); });
    table.emplace("DownwardAPIVolumeFile", [](const Subject &it) { it.name("path", filePathProblem); });
    table.emplace("ServiceAccountTokenProjection", [](const Subject &it) { it.name("path", filePathProblem); });
    table.emplace("SecretVolumeSource", [](const Subject &it) { it.required("secretName"); });
    table.emplace("ConfigMapVolumeSource", [](const Subject &it) { it.required("name"); });
    table.emplace("ConfigMapProjection", [](const Subject &it) { it.required("name"); });
    table.emplace("SecretProjection", [](const Subject &it) { it.required("name"); });
    table.emplace("HostPathVolumeSource", [](const Subject &it) { it.name("path", backstepProblem); });
    table.emplace("VolumeDevice", [](const Subject &it) { it.name("devicePath", backstepProblem); });
    table.emplace("NFSVolumeSource", [](const Subject &it) { it.name("path", absolutePathProblem); });
    table.emplace("EmptyDirVolumeSource", emptyDirRules);
    table.emplace("DownwardAPIVolumeFile", downwardFileRules);
    table.emplace("ProjectedVolumeSource", projectedRules);
    table.emplace("ServiceAccountTokenProjection", tokenRules);
    table.emplace("CSIVolumeSource", csiRules);
    table.emplace("EphemeralVolumeSource", [](const Subject &it) {
        if (it["volumeClaimTemplate"].isNil())
            it.required("volumeClaimTemplate");
    });
    table.emplace("PersistentVolumeClaimTemplate", claimTemplateRules);
    table.emplace("PersistentVolumeClaimSpec", claimSpecRules);
}

} // namespace pw::rules
