#include "remote/azure/ArmErrors.h"

#include "base/Json.h"
#include "base/Shell.h"
#include "base/Tr.h"
#include "cloud/CloudResource.h"

#include <QUrl>

namespace pw {
namespace {

struct ArmCauses {
    /// Of the innermost errors.
    QStringList texts;
    QStringList codes;
    /// Those of the errors around them, which mostly say no more than that something inside has failed.
    QStringList wrappers;

    void collect(const Value &error)
    {
        if (error["error"].isMap())
            return collect(error["error"]);
        const QString code = error["code"].display();
        const QString message = (error.isString() ? error : error["message"]).string().trimmed();
        const qsizetype before = texts.size();
        for (const Value &detail : error["details"].list())
            collect(detail);
        // A deployment quotes its provider's reply as the text of a message.
        if (message.startsWith(u'{'))
            collect(parseJson(message.toUtf8()).value_or(Value()));
        (texts.size() == before ? codes : wrappers) << code;
        if (texts.size() == before && !(code + message).isEmpty())
            texts << (code.isEmpty() || message.isEmpty() ? code + message : message + " (" + code + u')');
    }
};

QString roleCommand(const QString &role, const QString &scope)
{
    return R"sh(az role assignment create --assignee "$(az ad signed-in-user show --query id -o tsv)" --role )sh"
           + shellQuoted(role) + " --scope " + shellQuoted(scope);
}

/// The start of the ARM ID in a URL, with this many slashes: 4 for its group, 8 for its top-level resource.
QString scopeIn(const QString &url, int slashes)
{
    const QString id = url.mid(url.indexOf("/subscriptions/", 0, Qt::CaseInsensitive)).section(u'?', 0, 0);
    return QUrl::fromPercentEncoding(id.section(u'/', 0, slashes).toUtf8());
}

QString rightsAdvice(const QString &path)
{
    if (!path.contains("/deployments/"))
        return Tr::tr(
            "Ask for a role that allows this. Following a change also needs read rights on its resource group.");
    return Tr::tr("Deploying takes Microsoft.Resources/deployments/* on the resource group, as this gives: %1")
        .arg(roleCommand("Contributor", scopeIn(path, 4)));
}

/// The error's code and hint.
std::pair<QString, QString> explanationOf(const ArmCauses &causes, const QString &text, int status, const QString &path)
{
    const auto has = [&](const QStringList &wanted) {
        return std::ranges::any_of(
            wanted, [&](const QString &code) { return causes.codes.contains(code, Qt::CaseInsensitive); });
    };
    const bool isAnyscale =
        path.contains("/Anyscale.Platform/", Qt::CaseInsensitive) || path.contains("/add-cloudresource-");
    if (has({"InvalidApiVersionParameter", "NoRegisteredProviderFound"})) {
        return {"api-version",
                isAnyscale ? Tr::tr("This subscription does not have the API version %1 of Anyscale.Platform yet. "
                                    "The service is a preview: ask Anyscale for access.")
                                 .arg(CloudResource::apiVersion)
                           : Tr::tr("This subscription or region does not offer the API version.")};
    }
    if (text.contains("Cannot update fields", Qt::CaseInsensitive))
        return {"immutable", Tr::tr("A cloud resource's fields are fixed at creation. Delete it and create it again, "
                                    "or choose another name.")};
    if (has({"MissingSubscriptionRegistration"}))
        return {"azure", Tr::tr("Register the provider that Azure names, with az provider register --namespace NAME.")};
    if ((causes.codes + causes.wrappers).contains("ExtensionOperationFailed", Qt::CaseInsensitive))
        return {"azure",
                Tr::tr("Azure can give up while the operator still starts. Look at its pods before you try again.")};
    if (has({"ResourceGroupNotFound", "SubscriptionNotFound"}))
        return {"azure", Tr::tr("Check the subscription and the resource group.")};
    if (status == 404 || has({"NotFound", "ResourceNotFound", "ParentResourceNotFound"})) {
        const QString cloud =
            path.contains("/Anyscale.Platform/clouds/", Qt::CaseInsensitive) ? scopeIn(path, 8) : QString();
        return {"not-found", isAnyscale ? Tr::tr("If the cloud exists, a 404 means that you lack a role.") + u' '
                                              + cloudRoleAdvice(cloud)
                                        : QString()};
    }
    if (status == 403 || has({"AuthorizationFailed"}))
        return {"forbidden", rightsAdvice(path)};
    if (status == 412 || has({"PreconditionFailed"}))
        return {"stale-plan", Tr::tr("Someone else has changed it since it was read. Plan again.")};
    if (status == 401)
        return {"unauthorized", Tr::tr("Sign in again, to the subscription's tenant.")};
    if (has({"DeploymentActive", "AnotherOperationInProgress", "OperationInProgress"}))
        return {"busy", Tr::tr("Another operation is under way. Try again when it has ended.")};
    if (has({"Conflict"}) || (status == 409 && causes.wrappers.isEmpty()))
        return {"conflict",
                isAnyscale ? Tr::tr(
                    "Names are unique in a cloud, and a resource's workloads must be stopped before it is deleted.")
                           : QString()};
    if (status == 429)
        return {"throttled", Tr::tr("Azure keeps throttling these requests. Wait a few minutes, and try again.")};
    if (status >= 500)
        return {"azure-unavailable", Tr::tr("Try again.")};
    return {"azure", {}};
}

} // namespace

QString cloudRoleAdvice(const QString &cloudId)
{
    return Tr::tr("Being the subscription's Owner is not enough. Run: %1 Adding a resource also takes "
                  "Microsoft.Resources/deployments/* on the cloud's resource group.")
        .arg(roleCommand("Anyscale Platform Contributor Role", cloudId.isEmpty() ? "CLOUD_ID" : cloudId) + u'\n');
}

Error armError(const Value &error, int status, const QString &path, const QString &correlationId)
{
    constexpr int longestQuote = 1500;
    ArmCauses causes;
    causes.collect(error);
    causes.texts.removeDuplicates();
    const QString text = causes.texts.join(u' ').left(longestQuote);
    const auto [code, hint] = explanationOf(causes, text, status, path);
    QString message =
        status == 0 ? Tr::tr("Azure reports a failure: %1.").arg(text.isEmpty() ? Tr::tr("no cause is given") : text)
        : text.isEmpty() ? Tr::tr("Azure answers HTTP %1.").arg(status)
                         : Tr::tr("Azure answers HTTP %1: %2.").arg(QString::number(status), text);
    if (!correlationId.isEmpty())
        message += u' ' + Tr::tr("Correlation ID: %1.").arg(correlationId);
    return {code, message, hint, {}};
}

} // namespace pw
