#include "remote/kube/KubeLogin.h"

#include "base/Json.h"
#include "base/Names.h"
#include "base/Tr.h"
#include "project/Files.h"
#include "remote/Process.h"

#include <QUrl>

namespace pw {
namespace {

ProgramCall pluginCall(const KubeContext &context)
{
    const Value &exec = context.exec;
    ProgramCall call{exec["command"].display(), stringsOf(exec["args"])};
    for (const Value &variable : exec["env"].list())
        call.environment.insert(variable["name"].display(), "" + variable["value"].display());
    call.promptsOnError = true;
    // As long as a device code is valid.
    call.timeout = std::chrono::minutes(15);
    const Map spec{{"interactive", false}, {"cluster", context.clusterInfo}};
    call.environment.insert(
        "KUBERNETES_EXEC_INFO",
        toJson(Map{{"apiVersion", exec["apiVersion"]}, {"kind", "ExecCredential"}, {"spec", spec}}));
    return call;
}

} // namespace

Result<Value> KubeLogin::pluginCredential(const Task &task)
{
    // One plugin at a time, so that the user is asked to sign in once.
    std::unique_lock turn(m_pluginMutex, std::try_to_lock);
    while (!turn.owns_lock()) {
        if (const Result<void> paused = task.pause(std::chrono::milliseconds(10)); !paused)
            return failure(paused.error());
        std::ignore = turn.try_lock();
    }
    {
        const std::scoped_lock lock(m_mutex);
        if (m_credential.isSet() && (!m_expiry.isValid() || QDateTime::currentDateTimeUtc() < m_expiry))
            return m_credential;
    }
    const ProgramCall call = pluginCall(m_context);
    const Result<QByteArray> output = outputOf(call, task);
    if (!output && output.error().code == u"cancelled")
        return failure(output.error());
    if (!output) {
        const QString installHint = m_context.exec["installHint"].string().trimmed();
        const bool isMissing = output.error().code == u"program-missing";
        return failure("kube-login",
                       Tr::tr("Signing in to “%1” failed. %2").arg(m_context.name, output.error().message),
                       !isMissing              ? Tr::tr("Sign in to your cloud in a terminal, and try again.")
                       : installHint.isEmpty() ? output.error().hint
                                               : installHint);
    }
    const Value reply = parseJson(*output).value_or(Value());
    const Value &status = reply["status"];
    if (reply["apiVersion"] != m_context.exec["apiVersion"]
        || (!status["token"].isSet() && !status["clientKeyData"].isSet())) {
        return failure("kube-login", Tr::tr("%1 did not print an ExecCredential of version %2.")
                                         .arg(call.program, m_context.exec["apiVersion"].display()));
    }
    const std::scoped_lock lock(m_mutex);
    m_expiry = QDateTime::fromString(status["expirationTimestamp"].string(), Qt::ISODate);
    return m_credential = status;
}

Result<void> KubeLogin::sign(HttpRequest &request, const Task &task)
{
    request.tls = m_context.tls;
    request.proxy = m_context.proxy;
    request.headers << m_context.impersonation;
    // As in kubectl, credentials never travel unencrypted.
    if (QUrl(m_context.server).scheme() != u"https" && !names::isLoopbackHost(QUrl(m_context.server).host()))
        return {};
    if (!m_context.username.isEmpty()) {
        request.headers << "Authorization: Basic "
                               + QString(m_context.username + u':' + m_context.password).toUtf8().toBase64();
        return {};
    }
    QByteArray token = m_context.token.toUtf8();
    if (!m_context.tokenFile.isEmpty()) {
        const Result<QByteArray> bytes = readBytes(m_context.tokenFile);
        if (!bytes && token.isEmpty())
            return failure("kubeconfig", bytes.error().message, bytes.error().hint);
        token = bytes.value_or(token).trimmed();
    }
    if (token.isEmpty() && request.tls.key.isEmpty() && m_context.exec.isSet()) {
        const Result<Value> credential = pluginCredential(task);
        if (!credential)
            return failure(credential.error());
        token = (*credential)["token"].string().toUtf8();
        request.tls.certificate = (*credential)["clientCertificateData"].string().toUtf8();
        request.tls.key = (*credential)["clientKeyData"].string().toUtf8();
    }
    if (!token.isEmpty())
        request.headers << "Authorization: Bearer " + token;
    return {};
}

bool KubeLogin::forget()
{
    const std::scoped_lock lock(m_mutex);
    return std::exchange(m_credential, {}).isSet();
}

} // namespace pw
