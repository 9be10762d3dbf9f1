#include "clouds/GoogleStandIn.h"

#include "base/Json.h"
#include "base/Tree.h"

#include <QUrl>

namespace pw::test {
namespace {

HttpReply googleReply(const Value &body, int status = 200)
{
    return {status, {}, toJson(body).toUtf8()};
}

HttpReply googleRefusal(int code, const char *status, const QString &message)
{
    return googleReply(Map{{"error", Map{{"code", code}, {"status", status}, {"message", message}}}}, code);
}

HttpReply clusterList()
{
    return googleReply(yaml("clusters:\n"
                            "- {name: ml, location: europe-west4-a, zone: europe-west4-a, locations: [europe-west4-a], "
                            "status: RUNNING, workloadIdentityConfig: {workloadPool: larch-4821.svc.id.goog}}\n"
                            "- {name: old, location: us-central1, zone: us-central1, status: RUNNING}"));
}

} // namespace

GoogleStandIn::GoogleStandIn()
    : m_server([this](const LoopbackServer::Request &request) {
          const std::scoped_lock lock(m_mutex);
          const QStringList path = QUrl(request.target).path().split(u'/', Qt::SkipEmptyParts);
          const Value body = parseJson(request.body).value_or(Value());
          if (path.value(0) == u"storage")
              return storage(request.method, path.mid(3), body);
          if (path.value(3) == u"serviceAccounts")
              return accounts(request.method, path.mid(4), body);
          return path.value(5) == u"clusters" ? clusterList() : googleRefusal(404, "NOT_FOUND", request.target);
      })
{}

QStringList GoogleStandIn::variables() const
{
    const QString aim = "CLOUDSDK_API_ENDPOINT_OVERRIDES_%1=" + m_server.url() + u'/';
    return {aim.arg("STORAGE") + "storage/v1/",
            aim.arg("IAM"),
            aim.arg("CONTAINER"),
            "CLOUDSDK_CORE_PROJECT=larch-4821",
            "CLOUDSDK_AUTH_DISABLE_CREDENTIALS=true",
            "CLOUDSDK_CORE_CHECK_GCE_METADATA=false",
            "CLOUDSDK_CORE_DISABLE_USAGE_REPORTING=true",
            "CLOUDSDK_COMPONENT_MANAGER_DISABLE_UPDATE_CHECK=true",
            "CLOUDSDK_SURVEY_DISABLE_PROMPTS=true"};
}

Value GoogleStandIn::held(const QString &key)
{
    const std::scoped_lock lock(m_mutex);
    return m_held[key];
}

int GoogleStandIn::changes()
{
    const std::scoped_lock lock(m_mutex);
    return m_changes;
}

HttpReply GoogleStandIn::keep(const QString &key, const Value &object)
{
    ++m_changes;
    m_held.set(key, object);
    return googleReply(object);
}

Value GoogleStandIn::policyOf(const QString &name) const
{
    return merged(Map{{"etag", "ACAB"}}, m_held["policy " + name].map());
}

HttpReply GoogleStandIn::setPolicy(const QString &name, const Value &policy)
{
    if (policy["etag"] != policyOf(name)["etag"])
        return googleRefusal(409, "ABORTED", "There were concurrent policy changes.");
    return keep("policy " + name, policy.map().with("etag", QString(QByteArray::number(100 + m_changes).toBase64())));
}

HttpReply GoogleStandIn::storage(const QByteArray &method, const QStringList &path, const Value &body)
{
    const QString name = path.value(0, body["name"].string());
    const Value bucket = m_held[name];
    if (path.isEmpty() && method == "POST") {
        const Map given{{"location", body["location"].string().toUpper()}, {"metageneration", "1"}};
        const Value defaults = yaml("iamConfiguration: {publicAccessPrevention: inherited, uniformBucketLevelAccess: "
                                    "{enabled: false}}");
        return bucket.isSet() ? googleRefusal(409, "ALREADY_EXISTS", "You already own this bucket.")
                              : keep(name, merged(merged(defaults, body), given));
    }
    if (bucket.isAbsent())
        return googleRefusal(404, "NOT_FOUND", "The specified bucket does not exist.");
    if (path.value(1) != u"iam")
        return method == "PATCH" ? keep(name, merged(bucket, body)) : googleReply(bucket);
    if (method == "GET")
        return googleReply(policyOf(name));
    for (const Value &binding : body["bindings"].list()) {
        for (const QString &member : stringsOf(binding["members"])) {
            if (const QString email = member.section(u':', 1); m_unknownToStorage.remove(email))
                return googleRefusal(400, "INVALID_ARGUMENT", "Service account " + email + " does not exist.");
        }
    }
    return setPolicy(name, body);
}

HttpReply GoogleStandIn::accounts(const QByteArray &method, const QStringList &path, const Value &body)
{
    if (method == "GET" && path.isEmpty())
        return googleReply(Map{{"accounts", Value(m_accounts).ifSet()}});
    const QString email = path.isEmpty() ? body["accountId"].string() + "@larch-4821.iam.gserviceaccount.com"
                                         : path.first().section(u':', 0, 0);
    const Value account = Map{{"name", "projects/larch-4821/serviceAccounts/" + email}, {"email", email}};
    const bool exists = Value(m_accounts).holds(account);
    if (path.isEmpty()) {
        if (exists)
            return googleRefusal(409, "ALREADY_EXISTS", "The service account already exists.");
        m_accounts.push_back(account);
        m_unknownToIam << email;
        m_unknownToStorage << email;
        return keep(email, account);
    }
    // Under projects/-, which gcloud uses, IAM does not tell a missing account from a missing right.
    if (!exists || m_unknownToIam.remove(email))
        return googleRefusal(403, "PERMISSION_DENIED",
                             "Permission 'iam.serviceAccounts.getIamPolicy' denied on resource (or it may not exist).");
    return path.first().endsWith(":setIamPolicy") ? setPolicy(email, body["policy"]) : googleReply(policyOf(email));
}

} // namespace pw::test
