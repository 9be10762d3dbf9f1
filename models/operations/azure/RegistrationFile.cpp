#include "operations/azure/RegistrationFile.h"

#include "base/Spelling.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "checks/Checks.h"
#include "cloud/IdentityForms.h"
#include "cloud/RegistrationKeys.h"

namespace pw {
namespace {

/// The keys that the program takes below a section; the top level has no name. Sections for VMs are not looked into.
QStringList registrationKeysIn(const QString &section)
{
    static const QHash<QString, QStringList> keys{
        {"",
         {"name", "provider", "compute_stack", "region", "networking_mode", "object_storage", "file_storage",
          "kubernetes_config", "aws_config", "gcp_config", "azure_config", "connector_config", "cloud_resource_id",
          "cloud_deployment_id"}},
        {"object_storage", {"bucket_name", "region", "endpoint"}},
        {"kubernetes_config", {"anyscale_operator_iam_identity", "zones", "redis_endpoint"}},
        {"azure_config", {"tenant_id"}},
        {"file_storage",
         {"file_storage_id", "persistent_volume_claim", "csi_ephemeral_volume_driver", "mount_targets", "mount_path"}}};
    return keys.value(section);
}

void checkRegistrationKeys(const Value &map, const Path &section, Findings &faults)
{
    const QStringList known = registrationKeysIn(section.text());
    if (!known.isEmpty() && !map.isMap() && !map.isNil())
        faults.push_back({"resource-parameter", Severity::Error,
                          Tr::tr("%1 is %2, but it must be a map of keys.").arg(section.text(), map.typeName()),
                          map.origin(), section});
    for (const auto &[key, value] : known.isEmpty() ? Map() : map.map()) {
        const QString near = nearestSpelling(key, known);
        if (known.contains(key))
            checkRegistrationKeys(value, section / key, faults);
        else
            faults.push_back({"resource-parameter", Severity::Error,
                              Tr::tr("The anyscale program refuses the key %1.").arg((section / key).text()) + u' '
                                  + (near.isEmpty() ? Tr::tr("Remove it.") : Tr::tr("Did you mean %1?").arg(near)),
                              value.origin().atKey(), section / key});
    }
}

void checkRegistrationForm(const Value &document, Findings &faults)
{
    const auto fault = [&](const char *rule, const Path &path, const QString &message) {
        faults.push_back({rule, Severity::Error, message, nearestOrigin(document, path), path});
    };
    checkRegistrationKeys(document, {}, faults);
    if (document["compute_stack"] != "K8S")
        fault("resource-parameter", {"compute_stack"},
              Tr::tr("compute_stack must be K8S. Otherwise Anyscale starts virtual machines, and no operator."));
    const QString provider = document["provider"].display();
    if (const QString meant = meantProvider(provider, CloudResource::providers()).toUpper();
        provider != meant || meant.isEmpty())
        fault("resource-provider", {"provider"},
              Tr::tr("provider is exactly AWS, GCP, AZURE or GENERIC.")
                  + (meant.isEmpty() ? meant : u' ' + Tr::tr("Did you mean %1?").arg(meant)));
    const Value &storage = document["file_storage"];
    if (std::ranges::count_if(std::array{"persistent_volume_claim", "csi_ephemeral_volume_driver", "mount_targets"},
                              [&](const char *key) { return storage[key].isSet(); })
        > 1)
        fault("resource-parameter", {"file_storage"},
              Tr::tr("file_storage takes only one of persistent_volume_claim, csi_ephemeral_volume_driver and "
                     "mount_targets."));
    // The resource's own fields have their rules elsewhere.
    for (const auto &[key, value] : storage.map()) {
        if (isPlaceholder(value.string()))
            fault("placeholder", {"file_storage", key},
                  Tr::tr("%1 still holds the placeholder %2. Put in the real value.")
                      .arg("file_storage." + key, value.string()));
    }
    if (const Value &zones = document["kubernetes_config"]["zones"]; !zones.isNil() && !zones.isList())
        fault("resource-parameter", {"kubernetes_config", "zones"},
              Tr::tr("zones must be a list, such as [us-west-2a, us-west-2b]."));
}

Value registeredValue(const CloudResource &resource, const RegistrationKey &field)
{
    const QString &text = resource.*field.member;
    if (field.member == &CloudResource::zones)
        return Value::listOf(typedItems(text)).ifSet();
    return Value(field.member == &CloudResource::provider ? text.toUpper() : text).ifSet();
}

} // namespace

Value readRegistration(const Value &document, Findings &faults)
{
    checkRegistrationForm(document, faults);
    Map spec{{"controlPlane", anyscaleControlPlane},
             {"cloudResourceId",
              document[document["cloud_resource_id"].isSet() ? "cloud_resource_id" : "cloud_deployment_id"]}};
    Value rest = document;
    for (const RegistrationKey &field : registrationKeys) {
        const Value &value = document.at(Path::dotted(field.path));
        spec.set(field.key, value.isList() ? Value(stringsOf(value).join(", "), value.origin()) : value);
        rest = value.isAbsent() ? rest : withValue(rest, Path::dotted(field.path), {});
    }
    if (const QString meant = meantProvider(spec["provider"].display(), CloudResource::providers()); !meant.isEmpty())
        spec.set("provider", Value(meant, spec["provider"].origin()));
    Map others;
    for (const auto &[key, value] : rest.map()) {
        if (key != u"compute_stack" && !key.endsWith("_id"))
            others.set(key, value.ifSet());
    }
    spec.set("registration", Value(others).ifSet());
    return {spec, document.origin()};
}

Edits registrationEdits(const Value &document, const CloudResource &resource)
{
    Edits edits;
    for (const RegistrationKey &field : registrationKeys) {
        const Value wanted = registeredValue(resource, field);
        if (document.at(Path::dotted(field.path)).ifSet() != wanted)
            edits.push_back(Edit::set(Path::dotted(field.path), wanted));
        // Where it says VM, that was meant, and is no slip to put right.
        if (field.member == &CloudResource::provider && document["compute_stack"] != "VM")
            edits.push_back(Edit::set({"compute_stack"}, "K8S"));
    }
    return edits;
}

Value registrationOf(const CloudResource &resource)
{
    Value document = Map();
    for (const Edit &edit : registrationEdits(document, resource.normalized()))
        document = edit.appliedTo(document);
    return merged(document, resource.written["registration"].map());
}

} // namespace pw
