#include "project/convert/PipelineExport.h"

#include "base/Hcl.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/values/Redactor.h"
#include "project/convert/FlatSettings.h"
#include "yaml/YamlWriter.h"

namespace pw {
namespace {

struct SplitValues {
    Value open;
    std::vector<Path> secrets;

    explicit SplitValues(const Values &values) : open(Redactor(values).masked(values.user))
    {
        walk(open, [this](const Path &path, const Value &value) {
            if (value.string().contains(Redactor::mask))
                secrets.push_back(path);
            return true;
        });
        // An item of a list keeps its place.
        for (const Path &path : secrets)
            open = withValue(open, path, path.last().isIndex() ? Value("") : Value());
    }

    [[nodiscard]] QString secretNames() const
    {
        QStringList names;
        std::ranges::transform(secrets, std::back_inserter(names), &Path::text);
        return names.join(", ");
    }
};

/// Where a controller gets the chart. A folder or an archive on this machine is of no use to it.
struct ChartHome {
    QString repository = operatorRepository;
    QString name = operatorName;

    explicit ChartHome(const Target &target)
    {
        if (target.chart.startsWith("oci://")) {
            repository = target.chart.section(u'/', 0, -2);
            name = target.chart.section(u'/', -1);
        }
    }

    [[nodiscard]] bool isRegistry() const { return repository.startsWith("oci://"); }
};

QStringList versionNotes(const Values &values)
{
    if (!values.chart.isAssumed)
        return {};
    return {Tr::tr("No chart version is named, so it is pinned to %1, which the values were checked for.")
                .arg(values.chart.text())};
}

QString providerBlock(const QString &name, const QString &version)
{
    const Map provider{{"source", "hashicorp/" + name}, {"version", version}};
    return hcl::Block("terraform").add(hcl::Block("required_providers").set(name, provider)).text();
}

/// Adds the variable to `blocks`, and gives the expression for it.
QString secretVariable(const QString &key, QStringList &blocks)
{
    QString name = hcl::name(key);
    while (blocks.join(u' ').contains("variable " + hcl::literal(name)))
        name += u'_';
    blocks << hcl::variable(name, key).set("sensitive", true).text();
    return "var." + name;
}

Export extensionAsTerraform(const Values &values, const Target &target)
{
    const ExtensionSettings settings = ExtensionSettings::from(values.user);
    QStringList blocks{providerBlock("azurerm", ">= 4.0")};
    if (target.aksCluster.isEmpty())
        blocks << hcl::variable("aks_cluster_id", Tr::tr("The AKS cluster's ARM ID.")).text();
    hcl::Block secrets = hcl::object();
    for (const QString &key : settings.secret.keys())
        secrets.code(hcl::key(key), secretVariable(key, blocks));
    hcl::Block resource(R"(resource "azurerm_kubernetes_cluster_extension" "anyscale_operator")");
    resource.set("name", extensionName)
        .code("cluster_id", target.aksCluster.isEmpty() ? "var.aks_cluster_id" : hcl::literal(target.aksCluster));
    resource.set("extension_type", extensionType).set("release_namespace", target.kubernetesNamespace);
    resource.set("release_train", "stable")
        .set("version", values.chart.isAssumed ? Value() : Value(values.chart.text()));
    resource.set("configuration_settings", settings.open);
    if (!settings.secret.isEmpty())
        resource.code("configuration_protected_settings", secrets.text());
    hcl::Block plan("plan");
    for (const auto &[key, value] : marketplacePlanOf(false))
        plan.set(key, value);
    Export result{.text = (blocks << resource.add(plan).text()).join("\n\n") + u'\n'};
    for (const Path &path : settings.inexact)
        result.notes
            << Tr::tr("Extension settings are untyped text, so %1 may not arrive as it is written.").arg(path.text());
    return result;
}

} // namespace

Export exportAsTerraform(const Values &values, const Target &target)
{
    if (target.kind == Target::Kind::AksExtension)
        return extensionAsTerraform(values, target);
    const SplitValues split(values);
    const ChartHome home(target);
    QStringList blocks{providerBlock("helm", ">= 3.0")};
    QStringList secrets;
    for (const Path &path : split.secrets) {
        // The provider reads the value as --set-string does. Its type "literal" would take the path for one key.
        const QString escaped = "replace(" + secretVariable(path.text(), blocks) + R"(, "/[\\\\,{]/", "\\$0"))";
        secrets << hcl::object().set("name", path.text()).code("value", escaped).set("type", "string").text();
    }
    hcl::Block resource(R"(resource "helm_release" "anyscale_operator")");
    resource.set("name", target.release).set("namespace", target.kubernetesNamespace).set("create_namespace", true);
    resource.set("repository", home.repository).set("chart", home.name).set("version", values.chart.text());
    resource.code("values", "[yamlencode(" + hcl::literal(split.open) + ")]");
    if (!secrets.isEmpty())
        resource.code("set_sensitive", hcl::tuple(secrets));
    return {.text = (blocks << resource.text()).join("\n\n") + u'\n', .notes = versionNotes(values)};
}

Export exportAsFlux(const Values &values, const Target &target)
{
    const SplitValues split(values);
    const ChartHome home(target);
    const QString secretName = target.release + "-secrets";
    List references;
    QStringList keys;
    for (const Path &path : split.secrets) {
        keys << hcl::name(path.text());
        references.emplace_back(
            Map{{"kind", "Secret"}, {"name", secretName}, {"valuesKey", keys.last()}, {"targetPath", path.text()}});
    }
    // A Kustomization with postBuild would put something else in the place of ${…}.
    const Value literal = Map{{"kustomize.toolkit.fluxcd.io/substitute", "disabled"}};
    const Value source = Map{{"kind", "HelmRepository"}, {"name", "anyscale"}};
    const List manifests{
        Map{{"apiVersion", "source.toolkit.fluxcd.io/v1"},
            {"kind", source["kind"]},
            {"metadata", Map{{"name", source["name"]}, {"namespace", target.kubernetesNamespace}}},
            {"spec",
             Map{{"interval", "1h"}, {"type", home.isRegistry() ? Value("oci") : Value()}, {"url", home.repository}}}},
        Map{{"apiVersion", "helm.toolkit.fluxcd.io/v2"},
            {"kind", "HelmRelease"},
            {"metadata", Map{{"name", target.release},
                             {"namespace", target.kubernetesNamespace},
                             {"annotations", toYaml(split.open).contains("${") ? literal : Value()}}},
            {"spec",
             Map{{"interval", "10m"},
                 {"releaseName", target.release},
                 {"chart",
                  Map{{"spec", Map{{"chart", home.name}, {"version", values.chart.text()}, {"sourceRef", source}}}}},
                 {"valuesFrom", Value(references).ifSet()},
                 {"values", split.open}}}}};
    Export result{
        .text = toYamlDocuments(manifests), .data = {{"manifests", manifests}}, .notes = versionNotes(values)};
    if (!keys.isEmpty())
        result.notes << Tr::tr("The secrets are left out. Make the Secret %1 in %2, with these keys: %3.")
                            .arg(secretName, target.kubernetesNamespace, keys.join(", "));
    return result;
}

Export exportAsArgo(const Values &values, const Target &target)
{
    const SplitValues split(values);
    const ChartHome home(target);
    const Value application = Map{
        {"apiVersion", "argoproj.io/v1alpha1"},
        {"kind", "Application"},
        {"metadata", Map{{"name", target.release}, {"namespace", "argocd"}}},
        {"spec", Map{{"project", "default"},
                     {"destination",
                      Map{{"server", "https://kubernetes.default.svc"}, {"namespace", target.kubernetesNamespace}}},
                     {"syncPolicy", Map{{"syncOptions", List{Value("CreateNamespace=true")}}}},
                     {"source", Map{{"repoURL", QString(home.repository).remove("oci://")},
                                    {"chart", home.name},
                                    {"targetRevision", values.chart.text()},
                                    {"helm", Map{{"releaseName", target.release}, {"valuesObject", split.open}}}}}}}};
    Export result{
        .text = toYaml(application), .data = {{"manifests", List{application}}}, .notes = versionNotes(values)};
    if (!split.secrets.empty())
        result.notes << Tr::tr("Argo CD cannot take values from a Secret, so these are left out: %1. Supply them "
                               "through your secrets plugin.")
                            .arg(split.secretNames());
    if (pathOfValue(split.open, Value::null()))
        result.notes << Tr::tr("kubectl apply drops a null from valuesObject, which brings the chart's default back. "
                               "Apply the Application with --server-side.");
    return result;
}

} // namespace pw
