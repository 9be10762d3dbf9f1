#include "base/Json.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/values/Redactor.h"
#include "project/convert/FlatSettings.h"
#include "project/convert/Import.h"
#include "project/convert/NodesFile.h"
#include "project/convert/TerraformJson.h"
#include "yaml/Carrier.h"
#include "yaml/OtherKinds.h"
#include "yaml/YamlWriter.h"

namespace pw {
namespace {

bool isOperatorResource(const TerraformResource &resource)
{
    const Value &held = resource.values;
    if (resource.type == u"azurerm_kubernetes_cluster_extension")
        return held["extension_type"].string().endsWith("anyscale.aks.operator", Qt::CaseInsensitive);
    const QString chart = held["chart"] == TerraformResource::unknown ? QString() : held["chart"].string();
    return resource.type == u"helm_release"
           && isOperatorRelease(chart, held["name"].string(), toJson(List{held["values"].list(), held["set"].list()}));
}

/// Puts one resource's values together as its provider does.
class TerraformValues {
public:
    explicit TerraformValues(const TerraformResource &resource) : m_resource(resource) {}

    Result<Value> ofRelease()
    {
        Result<Value> values = Value(Map());
        for (int index = 0; values && index < std::ssize(listed("values")); ++index)
            values = document({"values", index}).map([&](const Value &layer) { return merged(*values, layer); });
        for (const char *key : {"set", "set_list", "set_sensitive"}) {
            for (int index = 0; values && index < std::ssize(listed(key)); ++index)
                values = withSet(*values, {key, index});
        }
        return values;
    }

    Result<Value> ofExtension()
    {
        Map settings;
        for (const char *key : {"configuration_settings", "configuration_protected_settings"}) {
            noteIfUnknown({key});
            for (const auto &[name, value] : m_resource.values[key].map()) {
                const bool isProtected = QLatin1String(key).contains(QLatin1String("protected"));
                // Terraform clears a protected setting by leaving it empty.
                if (!isProtected || value.isSet())
                    settings.set(name, isProtected || m_resource.isSensitive({key, name}) ? hidden(value) : value);
            }
        }
        return ExtensionSettings::toValues(settings);
    }

    QStringList notes;

private:
    bool noteIfUnknown(const Path &path)
    {
        const bool isUnknown = m_resource.values.at(path) == TerraformResource::unknown;
        if (isUnknown)
            notes << Tr::tr("%1 is known only after terraform apply, so those values are missing here.")
                         .arg(m_resource.address + u'.' + path.text());
        return isUnknown;
    }

    const List &listed(const char *key)
    {
        noteIfUnknown({key});
        return m_resource.values[key].list();
    }

    static Value hidden(const Value &value)
    {
        return mapScalars(value, [](const Path &, const Value &scalar) {
            return scalar.isNull() || scalar.isBool() || scalar == TerraformResource::unknown
                       ? scalar
                       : Value(Redactor::mask.toString());
        });
    }

    Result<Value> document(const Path &path)
    {
        if (noteIfUnknown(path))
            return Map();
        const QString place = m_resource.address + u'.' + path.text();
        const bool isSensitive = m_resource.isSensitive(path);
        const Result<YamlFilePtr> file =
            parseYaml(m_resource.values.at(path).string().toUtf8(), makeSource(Source::Kind::File, place));
        // The parser's message may quote the text.
        if (!file && isSensitive)
            return failure("yaml-syntax", Tr::tr("%1 is sensitive, and is not valid YAML.").arg(place));
        if (isSensitive)
            notes << Tr::tr("%1 is sensitive as a whole, so all of it is masked. Pass only the secrets through "
                            "set_sensitive.")
                         .arg(place);
        return file.map([&](const YamlFilePtr &read) { return isSensitive ? hidden(read->value) : read->value; });
    }

    Result<Value> withSet(Value values, const Path &place)
    {
        if (noteIfUnknown(place) || noteIfUnknown(place / "name"))
            return values;
        const Value &entry = m_resource.values.at(place);
        const bool isSensitive = place[0].key() == u"set_sensitive" || m_resource.isSensitive(place / "value");
        const Value value = isSensitive ? hidden(entry["value"]) : entry["value"];
        const QString text = value.isList()  ? u'{' + stringsOf(value).join(u',') + u'}'
                             : value.isNil() ? "null"
                                             : value.display();
        // Unlike --set-literal, this type takes the whole name for one key.
        if (entry["type"] == "literal")
            return values.map().with(entry["name"].string(), text);
        const SetFlag::Kind kind = entry["type"] == "string" ? SetFlag::Kind::String : SetFlag::Kind::Typed;
        const Result<std::vector<Assignment>> assignments = parseSetFlag({kind, entry["name"].string() + u'=' + text});
        Result<Value> changed = assignments.map([&](const auto &) { return values; });
        for (const Assignment &assignment : assignments.value_or(std::vector<Assignment>()))
            changed = changed.and_then([&](const Value &before) { return assigned(before, assignment); });
        if (!changed)
            changed.error().origin = {makeSource(Source::Kind::File, m_resource.address + u'.' + place.text()), {}, {}};
        return changed;
    }

    const TerraformResource &m_resource;
};

std::vector<TerraformResource> operatorResources(const Value &shown)
{
    std::vector<TerraformResource> resources = TerraformResource::allIn(shown);
    std::erase_if(resources, std::not_fn(isOperatorResource));
    return resources;
}

QStringList addressesOf(const std::vector<TerraformResource> &resources)
{
    QStringList addresses;
    std::ranges::transform(resources, std::back_inserter(addresses), &TerraformResource::address);
    return addresses;
}

Result<Imported> importResource(const TerraformResource &resource)
{
    const auto known = [&](const char *key) {
        return resource.values[key] == TerraformResource::unknown || resource.isSensitive({key})
                   ? QString()
                   : resource.values[key].string();
    };
    const bool isRelease = resource.type == u"helm_release";
    TerraformValues reader(resource);
    const Result<Value> values = isRelease ? reader.ofRelease() : reader.ofExtension();
    if (!values)
        return failure(values.error());
    Imported imported{.text = toYaml(*values).toUtf8(), .notes = reader.notes};
    if (const Result<ChartVersion> chart = ChartVersion::parse(known("version")))
        imported.chart = *chart;
    if (const QString space = known(isRelease ? "namespace" : "release_namespace"); !space.isEmpty())
        imported.target.kubernetesNamespace = space;
    if (isRelease && !known("name").isEmpty())
        imported.target.release = known("name");
    imported.target.aksCluster = known("cluster_id");
    if (!isRelease)
        imported.setExtensionValues(*values);
    QStringList unknown;
    QStringList sensitive;
    walk(*values, [&](const Path &path, const Value &value) {
        if (value == TerraformResource::unknown || value.string() == Redactor::mask)
            (value == TerraformResource::unknown ? unknown : sensitive) << path.text();
        return true;
    });
    if (!unknown.isEmpty())
        imported.notes << Tr::tr("These are unknown until terraform apply: %1.").arg(unknown.join(", "));
    if (!sensitive.isEmpty())
        imported.notes << Tr::tr("These are sensitive, and stay masked: %1.").arg(sensitive.join(", "));
    return imported;
}

} // namespace

QStringList operatorsInTerraform(const QByteArray &utf8)
{
    const Value shown = parseJson(utf8).value_or(Value());
    return isTerraformJson(shown) ? addressesOf(operatorResources(shown)) : QStringList();
}

Result<Imported> valuesFromTerraform(const Value &shown, const QString &address)
{
    const std::vector<TerraformResource> operators = operatorResources(shown);
    const Result<NodesFile> nodes = NodesFile::from({shown}, {});
    if (operators.empty())
        return failure(
            "import", Tr::tr("Terraform has the operator neither as a helm_release nor as an AKS extension here."),
            nodes ? Tr::tr("For its node pools, give the file to --nodes, or import it on the Node pools page.")
                  : Tr::tr("Run terraform show -json in the folder that installs the operator."));
    const auto chosen =
        address.isEmpty() ? operators.begin() : std::ranges::find(operators, address, &TerraformResource::address);
    if (chosen == operators.end() || (address.isEmpty() && operators.size() > 1))
        return failure("usage", Tr::tr("Terraform has the operator as: %1.").arg(addressesOf(operators).join(", ")),
                       Tr::tr("Choose one with --address."));
    Result<Imported> imported = importResource(*chosen);
    // With several operators, nothing says whose cluster a pool is in.
    if (imported && nodes && operators.size() == 1) {
        imported->pools = nodes->pools;
        imported->notes << nodes->notes;
    }
    return imported;
}

} // namespace pw
