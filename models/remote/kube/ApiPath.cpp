#include "remote/kube/ApiPath.h"

#include "remote/Http.h"

namespace pw {

QString ApiPath::versionPath() const
{
    return (apiVersion.contains(u'/') ? "/apis/" : "/api/") + apiVersion;
}

QString ApiPath::textAs(const ApiResource &resource) const
{
    QString text = versionPath();
    if (resource.isNamespaced && !kubernetesNamespace.isEmpty())
        text += "/namespaces/" + urlEncoded(kubernetesNamespace);
    text += u'/' + urlEncoded(resource.plural);
    if (!name.isEmpty())
        text += u'/' + urlEncoded(name);
    return text + tail;
}

ApiPath ApiPath::operator+(const QString &more) const
{
    ApiPath longer = *this;
    longer.tail += more;
    return longer;
}

ApiPath apiPath(const QString &apiVersion, const QString &kind, const QString &kubernetesNamespace, const QString &name)
{
    ApiPath path;
    path.apiVersion = apiVersion;
    path.kind = kind;
    path.kubernetesNamespace = kubernetesNamespace;
    path.name = name;
    return path;
}

ApiPath apiPath(const Value &manifest)
{
    return apiPath(manifest["apiVersion"].string(), manifest["kind"].string(),
                   manifest["metadata"]["namespace"].display(), manifest["metadata"]["name"].display());
}

} // namespace pw
