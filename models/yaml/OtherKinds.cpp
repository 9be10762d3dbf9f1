#include "yaml/OtherKinds.h"

#include "base/Tr.h"

#include <QRegularExpression>

namespace pw {
namespace {

Error otherKind(const QString &message, const QString &hint, const SourcePtr &source)
{
    return {"other-kind", message, hint, {source, {1, 1, 1, 1, 0, 0}, {}}};
}

Error terraformError(const SourcePtr &source)
{
    return otherKind(
        Tr::tr("This file is Terraform's own, which only Terraform can evaluate."),
        Tr::tr("In its folder, run terraform show -json > state.json, or for a plan terraform plan -out=tfplan and "
               "terraform show -json tfplan > plan.json. Then import that file."),
        source);
}

Error helmfileError(const SourcePtr &source)
{
    return otherKind(
        Tr::tr("This is a helmfile, whose values only helmfile can put together."),
        Tr::tr("Run helmfile write-values --selector name=anyscale-operator, and open the file that it writes."),
        source);
}

} // namespace

bool isTerraformJson(const Value &root)
{
    return root["format_version"].isString()
           && (root.size() == 1 || root["terraform_version"].isString() || root["planned_values"].isMap()
               || root["values"].isMap());
}

bool isRegistrationFile(const Value &root)
{
    return std::ranges::any_of(std::array{"compute_stack", "object_storage", "kubernetes_config"},
                               [&](const char *key) { return !root[key].isAbsent(); });
}

std::optional<Error> otherKindOfText(const QByteArray &utf8, const SourcePtr &source)
{
    static const QRegularExpression terraformName(R"(\.(tf|tofu|tfvars|tfplan)\z|(\A|/)tfplan\z)",
                                                  QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression terraformBlock(
        R"(^((resource|data|module|variable|provider|output)( +"[\w-]+")+|terraform|locals) *\{)",
        QRegularExpression::MultilineOption);
    static const QRegularExpression releases(R"(^releases:)", QRegularExpression::MultilineOption);
    const QString name = source ? source->name : QString();
    const QString text = QString::fromLatin1(utf8);
    if (name.contains(terraformName) || text.contains(terraformBlock))
        return terraformError(source);
    if (text.contains(releases) || name.section(u'/', -1).startsWith("helmfile."))
        return helmfileError(source);
    return std::nullopt;
}

std::optional<Error> otherKindOfValue(const Value &root, const SourcePtr &source)
{
    if (root["global"].isMap() || root["workloads"].isMap() || !root["cloudDeploymentId"].isAbsent())
        return std::nullopt;
    if (root["releases"].isList() || root["helmfiles"].isList())
        return helmfileError(source);
    if (isTerraformJson(root))
        return otherKind(Tr::tr("This is Terraform's JSON, not a values file."),
                         Tr::tr("Import it, or give it to --nodes for its pools."), source);
    // A state file, or a configuration in JSON.
    if (root["lineage"].isString() || root["resource"].isMap())
        return terraformError(source);
    if (isRegistrationFile(root))
        return otherKind(Tr::tr("This is a cloud resource file, not a values file."),
                         Tr::tr("Check it with resource check, or open it on the Cloud resources page."), source);
    if (root["apiVersion"].isString() && root["kind"].isString())
        return otherKind(Tr::tr("This is a manifest of the kind %1, not a values file.").arg(root["kind"].string()),
                         Tr::tr("Of manifests, Podwright opens a Flux HelmRelease and an Argo CD Application."),
                         source);
    return std::nullopt;
}

} // namespace pw
