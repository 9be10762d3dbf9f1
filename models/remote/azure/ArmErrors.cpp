#include "remote/azure/ArmErrors.h"

#include "base/Json.h"
#include "base/Tr.h"
#include "cloud/CloudResource.h"

namespace pw {
namespace {

/// `codes` gets the outer codes too, which tell what a cause means.
void collectCauses(const Value &error, QStringList &causes, QStringList &codes)
{
    if (error["error"].isMap())
        return collectCauses(error["error"], causes, codes);
    const QString code = error["code"].display();
    const QString message = (error.isString() ? error : error["message"]).string().trimmed();
    const qsizetype before = causes.size();
    codes << code;
    for (const Value &detail : error["details"].list())
        collectCauses(detail, causes, codes);
    // A deployment quotes its provider's reply as the text of a message.
    if (message.startsWith(u'{'))
        collectCauses(parseJson(message.toUtf8()).value_or(Value()), causes, codes);
    if (causes.size() == before && !(code + message).isEmpty())
        causes << (code.isEmpty() || message.isEmpty() ? code + message : message + " (" + code + u')');
}

/// The error's code and hint.
std::pair<QString, QString> explanationOf(const QStringList &codes, const QString &text, int status,
                                          const QString &path)
{
    const auto has = [&](const QStringList &wanted) {
        return std::ranges::any_of(wanted,
                                   [&](const QString &code) { return codes.contains(code, Qt::CaseInsensitive); });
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
    if (has({"ExtensionOperationFailed"}))
        return {"azure",
                Tr::tr("Azure can give up while the operator still starts. Look at its pods before you try again.")};
    if (has({"ResourceGroupNotFound", "SubscriptionNotFound"}))
        return {"azure", Tr::tr("Check the subscription and the resource group.")};
    if (status == 404 || has({"NotFound", "ResourceNotFound", "ParentResourceNotFound"})) {
        return {"not-found", isAnyscale
                                 ? Tr::tr("If the cloud exists, a 404 means that you lack the role Anyscale Platform "
                                          "Contributor on it. Being the subscription's Owner is not enough.")
                                 : QString()};
    }
    if (status == 403 || has({"AuthorizationFailed"}))
        return {
            "forbidden",
            Tr::tr(
                "Ask for a role that allows this. Following a change also needs read rights on its resource group.")};
    if (status == 401)
        return {"unauthorized", Tr::tr("Sign in again, to the subscription's tenant.")};
    if (has({"DeploymentActive", "AnotherOperationInProgress", "OperationInProgress"}))
        return {"busy", Tr::tr("Another operation is under way. Try again when it has ended.")};
    if (status == 409 || has({"Conflict"}))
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

Error armError(const Value &error, int status, const QString &path, const QString &correlationId)
{
    constexpr int longestQuote = 1500;
    QStringList causes;
    QStringList codes;
    collectCauses(error, causes, codes);
    causes.removeDuplicates();
    const QString text = causes.join(u' ').left(longestQuote);
    const auto [code, hint] = explanationOf(codes, text, status, path);
    QString message =
        status == 0 ? Tr::tr("Azure reports a failure: %1.").arg(text.isEmpty() ? Tr::tr("no cause is given") : text)
        : text.isEmpty() ? Tr::tr("Azure answers HTTP %1.").arg(status)
                         : Tr::tr("Azure answers HTTP %1: %2.").arg(QString::number(status), text);
    if (!correlationId.isEmpty())
        message += u' ' + Tr::tr("Correlation ID: %1.").arg(correlationId);
    return {code, message, hint, {}};
}

} // namespace pw
