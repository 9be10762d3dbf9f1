#include "remote/kube/KubeConfig.h"

#include "base/Text.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "project/Files.h"
#include "yaml/WholeYaml.h"

#include <QDir>

namespace pw {
namespace {

/// Paths in a kubeconfig are relative to the file that holds them.
Value withAbsolutePaths(Value entry, const QDir &folder)
{
    for (const char *key : {"certificate-authority", "client-certificate", "client-key", "tokenFile", "exec.command"}) {
        const Path path = Path::dotted(key);
        const Value written = entry.at(path);
        const bool isLookedUp = path.size() > 1 && !written.string().contains(u'/');
        if (written.isSet() && !isLookedUp)
            entry = withValue(entry, path, Value(folder.absoluteFilePath(written.display()), written.origin()));
    }
    return entry;
}

Result<void> readPem(const Value &entry, const QString &key, QByteArray &pem)
{
    if (const Value &data = entry[key + "-data"]; data.isSet()) {
        pem = QByteArray::fromBase64(data.string().toLatin1());
        if (!pem.contains("-----BEGIN"))
            return failure("kubeconfig", Tr::tr("%1 is not PEM in base64.").arg(key + "-data"), {}, data.origin());
    } else if (entry[key].isSet()) {
        const Result<QByteArray> bytes = readBytes(entry[key].string());
        if (!bytes)
            return failure("kubeconfig", bytes.error().message, bytes.error().hint, entry[key].origin());
        pem = *bytes;
    }
    return {};
}

/// The folder that Kubernetes mounts into a pod; empty outside one.
QString mountedServiceAccount()
{
    const QString folder =
        qEnvironmentVariable("PODWRIGHT_SERVICE_ACCOUNT", "/var/run/secrets/kubernetes.io/serviceaccount");
    const bool isInPod = !qEnvironmentVariableIsEmpty("KUBERNETES_SERVICE_HOST")
                         && !qEnvironmentVariableIsEmpty("KUBERNETES_SERVICE_PORT")
                         && QFileInfo(folder + "/token").isFile();
    return isInPod ? folder : QString();
}

QString inClusterServer()
{
    const QString host = qEnvironmentVariable("KUBERNETES_SERVICE_HOST");
    return QStringLiteral("https://%1:%2")
        .arg(host.contains(u':') ? u'[' + host + u']' : host, qEnvironmentVariable("KUBERNETES_SERVICE_PORT"));
}

QByteArrayList impersonationHeaders(const Value &user)
{
    QByteArrayList headers;
    if (user["as"].isSet())
        headers << "Impersonate-User: " + user["as"].display().toUtf8();
    if (const QString uid = user["as-uid"].display(); !uid.isEmpty())
        headers << "Impersonate-Uid: " + uid.toUtf8();
    for (const QString &group : stringsOf(user["as-groups"]))
        headers << "Impersonate-Group: " + group.toUtf8();
    for (const auto &[key, values] : user["as-user-extra"].map()) {
        for (const QString &value : stringsOf(values))
            headers << "Impersonate-Extra-" + urlEncoded(key).toUtf8() + ": " + value.toUtf8();
    }
    return headers;
}

/// The Cluster of client.authentication.k8s.io.
Value clusterInfoOf(const KubeContext &context, const Value &cluster)
{
    Map info{{"server", context.server},
             {"tls-server-name", Value(context.tls.serverName).ifSet()},
             {"insecure-skip-tls-verify", Value(context.tls.skipsVerification).ifSet()},
             {"certificate-authority-data", Value(QString(context.tls.authorities.toBase64())).ifSet()},
             {"proxy-url", Value(context.proxy).ifSet()},
             {"disable-compression", cluster["disable-compression"].ifSet()},
             {"config", Value::null()}};
    for (const Value &extension : cluster["extensions"].list()) {
        if (extension["name"] == "client.authentication.k8s.io/exec")
            info.set("config", extension["extension"]);
    }
    return info;
}

} // namespace

Result<KubeConfig> KubeConfig::read(const QString &path)
{
    QStringList files = qEnvironmentVariable("KUBECONFIG").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    if (files.isEmpty())
        files << QDir::home().filePath(".kube/config");
    const QString searched = files.join(", ");
    files.removeIf([](const QString &file) { return !QFileInfo::exists(file); });
    if (!path.isEmpty())
        files = QStringList{path};
    const QString serviceAccount = path.isEmpty() ? mountedServiceAccount() : QString();
    if (files.isEmpty() && serviceAccount.isEmpty())
        return failure("kubeconfig", Tr::tr("There is no kubeconfig at %1.").arg(searched),
                       Tr::tr("Get one from your cloud, as az aks get-credentials does, or name the file."));
    KubeConfig config;
    config.m_path = path;
    for (const QString &file : files) {
        if (const Result<void> added = config.add(file); !added)
            return failure(added.error());
    }
    if (config.m_contexts.isEmpty() && !serviceAccount.isEmpty()) {
        const QString name = "in-cluster";
        config.m_serviceAccount = serviceAccount;
        config.m_current = name;
        config.m_clusters.set(
            name, Map{{"server", inClusterServer()}, {"certificate-authority", serviceAccount + "/ca.crt"}});
        config.m_users.set(name, Map{{"tokenFile", serviceAccount + "/token"}});
        config.m_contexts.set(name, Map{{"cluster", name}, {"user", name}});
    }
    return config;
}

Result<void> KubeConfig::add(const QString &file)
{
    const Result<DecodedText> text = readText(file);
    if (!text)
        return failure(text.error());
    const Result<Value> document = loadYaml(text->utf8, makeSource(Source::Kind::File, file));
    // The parser's own words could quote a token.
    if (!document || (!document->isMap() && !document->isNull()))
        return failure("kubeconfig", Tr::tr("The kubeconfig %1 is not valid YAML.").arg(file), {},
                       document ? document->origin() : document.error().origin);
    const Value &root = *document;
    const auto addAll = [&](Map &known, const QString &kind) {
        for (const Value &item : root[kind + u's'].list()) {
            if (!known.contains(item["name"].display()))
                known.set(item["name"].display(),
                          withAbsolutePaths(item[kind].isMap() ? item[kind] : Map(), QFileInfo(file).absoluteDir()));
        }
    };
    addAll(m_clusters, "cluster");
    addAll(m_users, "user");
    addAll(m_contexts, "context");
    if (m_current.isEmpty())
        m_current = root["current-context"].display();
    return {};
}

Result<KubeContext> KubeConfig::context(const QString &name) const
{
    KubeContext context{name.isEmpty() ? m_current : name, m_path};
    const Value &entry = m_contexts[context.name];
    if (entry.isAbsent()) {
        return failure("kubeconfig",
                       context.name.isEmpty() ? Tr::tr("The kubeconfig has no current context.")
                                              : Tr::tr("The kubeconfig has no context “%1”.").arg(context.name),
                       m_contexts.isEmpty() ? QString() : Tr::tr("Use one of: %1.").arg(contextNames().join(", ")));
    }
    const Value &cluster = m_clusters[entry["cluster"].display()];
    const Value &user = m_users[entry["user"].display()];
    if (!cluster["server"].isSet())
        return failure("kubeconfig", Tr::tr("The context “%1” names no cluster with a server.").arg(context.name), {},
                       entry["cluster"].origin());
    if (user["auth-provider"].isSet())
        return failure("kubeconfig", Tr::tr("The context “%1” signs in through an auth-provider.").arg(context.name),
                       Tr::tr("Change it to an exec plugin, as kubelogin convert-kubeconfig does."),
                       user["auth-provider"].origin());
    context.server = withoutTrailingSlashes(cluster["server"].display());
    if (!context.server.contains("://"))
        context.server.prepend("https://");

    context.proxy = cluster["proxy-url"].display();
    context.tls.serverName = cluster["tls-server-name"].display();
    context.tls.skipsVerification = cluster["insecure-skip-tls-verify"].toBool();
    context.token = user["token"].display();
    context.tokenFile = user["tokenFile"].display();
    context.exec = user["exec"];
    context.impersonation = impersonationHeaders(user);
    context.username = user["username"].display();
    context.password = user["password"].display();
    context.serviceAccount = m_serviceAccount;
    const auto only = [&](const char *kind, const Value &content) {
        return Value(List{Value(Map{{"name", context.name}, {kind, content.map()}})});
    };
    context.alone = Map{{"apiVersion", "v1"},
                        {"kind", "Config"},
                        {"current-context", context.name},
                        {"contexts", only("context", Map{{"cluster", context.name}, {"user", context.name}})},
                        {"clusters", only("cluster", cluster)},
                        {"users", only("user", user)}};
    if (!context.username.isEmpty() && !(context.token + context.tokenFile).isEmpty())
        return failure("kubeconfig", Tr::tr("The context “%1” has both a token and a username.").arg(context.name),
                       Tr::tr("Remove one."), user["username"].origin());
    return readPem(cluster, "certificate-authority", context.tls.authorities)
        .and_then([&] { return readPem(user, "client-certificate", context.tls.certificate); })
        .and_then([&] { return readPem(user, "client-key", context.tls.key); })
        .map([&] {
            if (context.exec["provideClusterInfo"].toBool())
                context.clusterInfo = clusterInfoOf(context, cluster);
            return context;
        });
}

} // namespace pw
