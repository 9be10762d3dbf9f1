#include "base/Json.h"
#include "base/Tr.h"
#include "operations/access/AccessSurvey.h"
#include "operations/azure/BucketCors.h"
#include "operations/azure/ManualCommands.h"

namespace pw {
namespace {

/// Those who have the role without a condition.
QStringList membersWith(const Value &policy, const QString &role)
{
    QStringList members;
    for (const Value &binding : policy["bindings"].list()) {
        if (binding["role"] == role && !binding["condition"].isSet())
            members << stringsOf(binding["members"]);
    }
    return members;
}

class GoogleSurveyor {
public:
    GoogleSurveyor(const AccessSpec &spec, const Task &task) : m_survey{spec}, m_gcloud(programFor(spec)), m_task(task)
    {}

    Result<AccessSurvey> survey()
    {
        if (const Result<void> found = findCluster().and_then([this] { return m_survey.spec.validate(); }); !found)
            return failure(found.error());
        const bool hasBucket = addBucket();
        addAccount();
        const QString bucket = m_survey.spec.bucketUri();
        const Value policy =
            hasBucket ? m_gcloud.read({"storage", "buckets", "get-iam-policy", bucket}, m_task) : Value();
        addBinding({"rights", Tr::tr("Rights on the bucket")}, {"storage", "buckets", "add-iam-policy-binding", bucket},
                   policy, "roles/storage.admin", "serviceAccount:" + m_survey.resource.identity);
        return m_gcloud.error ? Result<AccessSurvey>(failure(*m_gcloud.error)) : m_survey;
    }

private:
    static CloudProgram programFor(const AccessSpec &spec)
    {
        QStringList options{"--format=json", "--quiet"};
        if (!spec.owner.isEmpty())
            options << "--project=" + spec.owner;
        return {"gcloud", options};
    }

    Result<void> findCluster()
    {
        AccessSpec &spec = m_survey.spec;
        List clusters = m_gcloud.read({"container", "clusters", "list"}, m_task).list();
        if (m_gcloud.error)
            return failure(*m_gcloud.error);
        // A zonal cluster's location is its region with a letter.
        std::erase_if(clusters, [&](const Value &each) {
            return each["name"] != spec.cluster
                   || !(spec.region.isEmpty() || (each["location"].string() + u'-').startsWith(spec.region + u'-'));
        });
        if (clusters.size() != 1)
            return failure("not-found",
                           clusters.empty() ? Tr::tr("gcloud knows no cluster called %1.").arg(spec.cluster)
                                            : Tr::tr("Several clusters are called %1.").arg(spec.cluster),
                           Tr::tr("Name it as projects/PROJECT/locations/LOCATION/clusters/NAME."));
        const Value &cluster = clusters.front();
        const QString location = cluster["location"].string();
        spec.region = location.section(u'-', 0, 1);
        m_pool = cluster["workloadIdentityConfig"]["workloadPool"].string();
        if (m_pool.isEmpty())
            return failure(
                "no-workload-identity",
                Tr::tr("Workload identity is off on the cluster %1. Turn it on: %2")
                    .arg(spec.cluster,
                         manual::line(
                             {"gcloud", "container", "clusters", "update", spec.cluster, "--location=" + location,
                              "--workload-pool=" + (spec.owner.isEmpty() ? "PROJECT" : spec.owner) + ".svc.id.goog"})));
        spec.owner = spec.owner.isEmpty() ? m_pool.section(".svc.id.goog", 0, 0) : spec.owner;
        spec = spec.named();
        m_gcloud = programFor(spec);
        const QString email = spec.identity.contains(u'@')
                                  ? spec.identity
                                  : spec.identity + u'@' + spec.owner + ".iam.gserviceaccount.com";
        m_survey.resource = {.region = spec.region,
                             .bucket = spec.bucketUri(),
                             .identity = email,
                             .zones = stringsOf(cluster["locations"]).join(", "),
                             .project = spec.owner};
        return {};
    }

    bool addBucket()
    {
        const QString uri = m_survey.spec.bucketUri();
        const Value held = m_gcloud.read({"storage", "buckets", "describe", uri}, m_task, "not found: 404");
        const QString home = held.isAbsent() ? m_survey.spec.region : held["location"].string().toLower();
        m_survey.resource.bucketRegion = home;
        const QStringList closed{"--uniform-bucket-level-access", "--public-access-prevention"};
        const Value wanted =
            Map{{"location", home}, {"uniform_bucket_level_access", true}, {"public_access_prevention", "enforced"}};
        Map present{{"location", home}};
        for (const char *key : {"uniform_bucket_level_access", "public_access_prevention"})
            present.set(key, held[key]);
        const QStringList update{"storage", "buckets", "update", uri};
        m_survey.parts.push_back(
            {"bucket", Tr::tr("Bucket %1").arg(m_survey.spec.bucket), held.isAbsent() ? Value() : Value(present),
             wanted,
             m_gcloud.maker(
                 (held.isAbsent() ? QStringList{"storage", "buckets", "create", uri, "--location=" + home} : update)
                 + closed)});
        m_survey.parts.push_back({"versioning", Tr::tr("Versioning"), held["versioning_enabled"].ifSet(), true,
                                  m_gcloud.maker(update + QStringList{"--versioning"})});
        m_survey.addCors(BucketKind::Google, held["cors_config"].list(),
                         [cors = BucketCors(m_survey.resource)](const List &rules, const Task &task) {
                             return cors.write(rules, task);
                         });
        return !held.isAbsent();
    }

    void addAccount()
    {
        const AccessSpec &spec = m_survey.spec;
        const QString email = m_survey.resource.identity;
        // Asked for one that is missing, Google answers as if rights were lacking. An account may lie in another
        // project.
        CloudProgram inItsProject = programFor({.owner = email.section(u'@', 1).section(u'.', 0, 0)});
        const Value listed = inItsProject.read({"iam", "service-accounts", "list"}, m_task);
        m_gcloud.error = m_gcloud.error ? m_gcloud.error : inItsProject.error;
        const bool exists =
            std::ranges::any_of(listed.list(), [&](const Value &each) { return each["email"] == email; });
        // For a new account, IAM says that a right is lacking "or it may not exist".
        m_lag = exists ? "does not exist" : "not exist|NOT_FOUND";
        const Value account = Map{{"email", email}};
        m_survey.parts.push_back({"identity", Tr::tr("Service account %1").arg(email.section(u'@', 0, 0)),
                                  exists ? account : Value(), account,
                                  inItsProject.maker({"iam", "service-accounts", "create", email.section(u'@', 0, 0),
                                                      "--display-name=Anyscale operator"})});

        const Value policy =
            exists ? m_gcloud.read({"iam", "service-accounts", "get-iam-policy", email}, m_task) : Value();
        const QStringList bind{"iam", "service-accounts", "add-iam-policy-binding", email};
        const QString member =
            "serviceAccount:" + m_pool + u'[' + spec.kubernetesNamespace + u'/' + spec.serviceAccount + u']';
        const QString userRole = "roles/iam.workloadIdentityUser";
        const QStringList trusted = membersWith(policy, userRole);
        addBinding({.key = "trust",
                    .title = Tr::tr("Trust in the operator's service account"),
                    .problem = trusted.contains(member) ? QString() : m_survey.wrongTrust(trusted, member)},
                   bind, policy, userRole, member);
        addBinding({"signing", Tr::tr("Signing of links to files")}, bind, policy,
                   "roles/iam.serviceAccountTokenCreator", "serviceAccount:" + email);
    }

    void addBinding(AccessPart part, const QStringList &command, const Value &policy, const QString &role,
                    const QString &member)
    {
        part.wanted = Map{{"role", role}, {"member", member}};
        part.present = membersWith(policy, role).contains(member) ? part.wanted : Value();
        part.make = outlasting(
            m_lag, m_gcloud.maker(command + QStringList{"--role=" + role, "--member=" + member, "--condition=None"}));
        m_survey.parts.push_back(part);
    }

    AccessSurvey m_survey;
    CloudProgram m_gcloud;
    const Task &m_task;
    QString m_pool;
    const char *m_lag = "";
};

} // namespace

Result<AccessSurvey> surveyGoogle(const AccessSpec &spec, const Task &task)
{
    return GoogleSurveyor(spec, task).survey();
}

} // namespace pw
