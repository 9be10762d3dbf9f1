#include "chart/rules/PatchWriter.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/patches/Annotations.h"
#include "chart/patches/Pointer.h"
#include "yaml/Scalars.h"

#include <cmath>

namespace pw {

Setting Setting::at(const char *dottedPath) const
{
    const Path tail = Path::dotted(dottedPath);
    return {value.at(tail), path + tail};
}

std::vector<Setting> Setting::items() const
{
    std::vector<Setting> items;
    for (const Value &item : value.list())
        items.push_back({item, path / static_cast<int>(items.size())});
    return items;
}

std::vector<Setting> Setting::sortedMembers() const
{
    std::vector<Setting> members;
    for (const auto &[key, member] : value.map().sorted())
        members.push_back({member, path / key});
    return members;
}

Value Setting::bare() const
{
    const Value read = plainScalar(value.text().trimmed(), value.origin());
    return std::isfinite(read.number()) ? read : text();
}

void PatchWriter::begin(const QString &title, const Setting &cause, const QString &selector, const char *kind)
{
    m_entries.push_back({Map{{"kind", kind}, {"selector", selector.isEmpty() ? Value() : Value(selector)}},
                         {},
                         cause.cause(),
                         title,
                         false});
}

void PatchWriter::dropIfEmpty()
{
    if (m_entries.back().operations.empty())
        m_entries.pop_back();
}

void PatchWriter::verbatim(const Setting &operation)
{
    m_entries.back().operations.push_back({operation.value, operation.cause()});
}

void PatchWriter::add(const QString &path, const Value &value, const Setting &cause)
{
    static const Value op("add");
    static const QString opKey("op");
    static const QString pathKey("path");
    static const QString valueKey("value");
    m_entries.back().operations.push_back({Map{{opKey, op}, {pathKey, path}, {valueKey, value}}, cause.cause()});
}

void PatchWriter::nodeSelector(const QString &key, const Setting &value)
{
    add("/spec/nodeSelector/" + escapePointerSegment(key), value.text(), value);
}

void PatchWriter::annotation(const QString &key, const Value &value, const Setting &cause)
{
    add("/metadata/annotations/" + escapePointerSegment(key), value, cause);
}

void PatchWriter::toleration(const Value &toleration, const Setting &cause)
{
    add(QStringLiteral("/spec/tolerations/-"), toleration, cause);
}

void PatchWriter::secretVolume(const QString &name, const Setting &secret)
{
    add("/spec/volumes/-", Map{{"name", name}, {"secret", Map{{"secretName", secret.bare()}}}}, secret);
}

void PatchWriter::variable(int container, const QString &name, const Value &value, const Setting &cause)
{
    add(QStringLiteral("/spec/containers/%1/env/-").arg(container), Map{{"name", name}, {"value", value}}, cause);
}

void PatchWriter::mount(int container, const QString &volume, const Setting &folder)
{
    add(QStringLiteral("/spec/containers/%1/volumeMounts/-").arg(container),
        Map{{"name", volume}, {"mountPath", folder.bare()}, {"readOnly", true}}, folder);
}

void PatchWriter::serviceAccount(const Setting &name, const Setting &exemptingAnnotation)
{
    if (!name.isSet())
        return;
    begin(Tr::tr("Service account"), name,
          u'!' + (exemptingAnnotation.isSet() ? exemptingAnnotation.value.text() : annotations::iamMapping));
    add("/spec/serviceAccountName", name.text(), name);
}

void PatchWriter::azureIdentity(const Setting &provider, const Setting &proxyPort)
{
    if (provider.asProvider() != Provider::Azure)
        return;
    begin(Tr::tr("Azure workload identity"), provider);
    add("/metadata/labels/azure.workload.identity~1use", "true", provider);
    annotation("azure.workload.identity/inject-proxy-sidecar", "true", provider);
    annotation("azure.workload.identity/proxy-sidecar-port", proxyPort.text(), proxyPort);
}

void PatchWriter::zoneSelector(const Setting &enabled)
{
    if (!enabled.isSet())
        return;
    const QString target = "/spec/nodeSelector/topology.kubernetes.io~1zone";
    begin(Tr::tr("Zone selector"), enabled, annotations::zone);
    // `copy` creates no parents, so an `add` without a value makes room first.
    add(target, {}, enabled);
    const Value copy = Map{
        {"op", "copy"}, {"from", "/metadata/annotations/" + escapePointerSegment(annotations::zone)}, {"path", target}};
    m_entries.back().operations.push_back({copy, enabled.cause()});
}

void PatchWriter::keepOffGpuNodes(const Setting &provider)
{
    if (provider.asProvider() != Provider::Aws)
        return;
    begin(Tr::tr("Keep CPU pods off GPU nodes"), provider, u'!' + annotations::acceleratorType);
    add("/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms/-",
        Map{{"matchExpressions", List{Map{{"key", "nvidia.com/gpu.count"}, {"operator", "DoesNotExist"}}}}}, provider);
}

void PatchWriter::acceleratorSelector(const QString &labelKey, const Setting &labelValue)
{
    const QString &accelerator = labelValue.path.last().key();
    begin(Tr::tr("Nodes with %1").arg(accelerator), labelValue,
          annotations::acceleratorType + " in (" + accelerator + u')');
    nodeSelector(labelKey, labelValue);
}

void PatchWriter::instanceTypes(const Value &types, const Setting &first, const Setting &second,
                                const std::function<Value(const Value &)> &tolerationOf)
{
    const QString title = Tr::tr("Instance type %1");
    for (const auto &[name, type] : types.map().sorted()) {
        if (!type["nodeSelector"].isSet() && !type["tolerations"].isSet())
            continue;
        const auto place = [&, &name = name, &type = type](const Path &tail) {
            const bool inFirst = first.value[name].at(tail).isSet() || second.value[name].at(tail).isAbsent();
            return Setting{type.at(tail), (inFirst ? first.path : second.path) / name + tail};
        };
        begin(title.arg(name), {type, (second.value[name].isSet() ? second.path : first.path) / name},
              annotations::instanceType + " in (" + name + u')');
        for (const auto &[key, value] : type["nodeSelector"].map().sorted())
            nodeSelector(key, place({"nodeSelector", key}));
        for (const Setting &each : place({"tolerations"}).items())
            toleration(tolerationOf(each.value), each);
    }
}

void PatchWriter::ingress(const Setting &address, const Setting &classOverride, const Setting &nginx)
{
    if (address.isSet()) {
        begin(Tr::tr("Ingress address"), address, {}, "Ingress");
        annotation(annotations::ingressAddress, address.bare(), address);
    }
    const Setting bundledClass = nginx.at("controller.ingressClassResource.name");
    const bool usesBundled = nginx.at("enabled").isSet() && bundledClass.isSet() && bundledClass.value != "nginx";
    if (!classOverride.isSet() && !usesBundled)
        return;
    const Setting &className = classOverride.isSet() ? classOverride : bundledClass;
    begin(Tr::tr("Ingress class"), classOverride.isSet() ? classOverride : nginx.at("enabled"), {}, "Ingress");
    add("/spec/ingressClassName", className.bare(), className);
    annotation("kubernetes.io/ingress.class", className.bare(), className);
}

void PatchWriter::awsCredentialsInTwoContainers(const Setting &enabled, const Setting &secret, const Setting &folder)
{
    begin(Tr::tr("AWS credentials"), enabled);
    secretVolume("aws-creds", secret);
    for (const int container : {0, 2})
        mount(container, "aws-creds", folder);
    for (const int container : {0, 2})
        variable(container, "AWS_SHARED_CREDENTIALS_FILE", folder.value.text() + "/credentials", folder);
}

void PatchWriter::usersPatches(const Setting &list)
{
    for (const Setting &entry : list.items())
        m_entries.push_back(PatchEntry::written(entry.value, entry.path));
}

std::vector<PatchEntry> PatchWriter::finish()
{
    for (PatchEntry &entry : m_entries) {
        if (entry.isUsers)
            continue;
        List operations;
        for (const PatchOperation &operation : entry.operations)
            operations.push_back(operation.spec);
        entry.spec = withValue(entry.spec, {"patch"}, operations.empty() ? Value::null() : Value(operations));
    }
    return std::move(m_entries);
}

QString standardAcceleratorLabel(std::optional<Provider> provider)
{
    return provider == Provider::Gcp ? "cloud.google.com/gke-accelerator" : "nvidia.com/gpu.product";
}

} // namespace pw
