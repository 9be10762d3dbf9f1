#include "base/Json.h"
#include "base/Tr.h"
#include "base/Tree.h"
#include "operations/access/AccessSurvey.h"

namespace pw {
namespace {

constexpr const char *stsAudience = "sts.amazonaws.com";
constexpr const char *assumeAction = "sts:AssumeRoleWithWebIdentity";

/// IAM takes one item wherever it takes a list.
List oneOrMore(const Value &value)
{
    return value.isList() || value.isNil() ? value.list() : List{value};
}

bool matchesWildcard(const Value &patterns, const QString &text)
{
    return std::ranges::any_of(stringsOf(oneOrMore(patterns)), [&](const QString &pattern) {
        const QString form = QRegularExpression::escape(pattern).replace("\\*", ".*").replace("\\?", ".");
        return text.contains(QRegularExpression(QRegularExpression::anchoredPattern(form)));
    });
}

/// The policy with these statements after its own.
Value withStatements(const Value &policy, const List &more)
{
    List all = oneOrMore(policy["Statement"]);
    all.insert(all.end(), more.begin(), more.end());
    return more.empty() ? policy : merged(Map{{"Version", "2012-10-17"}}, policy.map().with("Statement", all));
}

class AwsSurveyor {
public:
    AwsSurveyor(const AccessSpec &spec, const Task &task) : m_survey{spec}, m_aws(programFor(spec)), m_task(task) {}

    Result<AccessSurvey> survey()
    {
        findCluster();
        if (const Result<void> sound = m_aws.error ? failure(*m_aws.error) : m_survey.spec.validate(); !sound)
            return failure(sound.error());
        if (m_survey.spec.issuer.isEmpty() || m_survey.spec.region.isEmpty())
            return failure("usage",
                           Tr::tr("The OIDC issuer or the region of %1 is not known.").arg(m_survey.spec.cluster),
                           Tr::tr("Give both."));
        addProvider();
        addBucket();
        addRole();
        addPolicy();
        return m_aws.error ? Result<AccessSurvey>(failure(*m_aws.error)) : m_survey;
    }

private:
    static CloudProgram programFor(const AccessSpec &spec)
    {
        QStringList options{"--output", "json"};
        if (!spec.region.isEmpty())
            options << "--region" << spec.region;
        if (!spec.profile.isEmpty())
            options << "--profile=" + spec.profile;
        return {"aws", options};
    }

    [[nodiscard]] QString issuerHost() const { return m_survey.spec.issuer.section("//", 1); }
    [[nodiscard]] QString iamArn(const QString &name) const
    {
        return "arn:" + m_partition + ":iam::" + m_survey.spec.owner + u':' + name;
    }

    void findCluster()
    {
        AccessSpec &spec = m_survey.spec;
        const Value caller = m_aws.read({"sts", "get-caller-identity"}, m_task);
        const QString account = caller["Account"].string();
        m_partition = caller["Arn"].string().section(u':', 1, 1);
        if (!m_aws.error && !spec.owner.isEmpty() && spec.owner != account)
            m_aws.error =
                Error{"sign-in",
                      Tr::tr("The cluster is in the account %1, but aws is signed in to %2.").arg(spec.owner, account),
                      Tr::tr("Choose the right profile with AWS_PROFILE.")};
        spec.owner = account;
        if (spec.issuer.isEmpty()) {
            const Value cluster = m_aws.read({"eks", "describe-cluster", "--name", spec.cluster}, m_task)["cluster"];
            spec.issuer = cluster["identity"]["oidc"]["issuer"].string();
            spec.region = spec.region.isEmpty() ? cluster["arn"].string().section(u':', 3, 3) : spec.region;
        }
        spec = spec.named();
        if (!m_aws.error)
            m_aws = programFor(spec);
    }

    void addProvider()
    {
        const QStringList named{"--open-id-connect-provider-arn", iamArn("oidc-provider/" + issuerHost())};
        const Value held =
            m_aws.read(QStringList{"iam", "get-open-id-connect-provider"} + named, m_task, "NoSuchEntity");
        const Value &audiences = held["ClientIDList"];
        const QStringList command =
            held.isAbsent()
                ? QStringList{"iam",
                              "create-open-id-connect-provider",
                              "--url",
                              m_survey.spec.issuer,
                              "--client-id-list",
                              stsAudience}
                : QStringList{"iam", "add-client-id-to-open-id-connect-provider", "--client-id", stsAudience} + named;
        const auto described = [this](const Value &list) {
            return Value(Map{{"Url", m_survey.spec.issuer}, {"ClientIDList", list}});
        };
        m_survey.parts.push_back(
            {"oidc-provider", Tr::tr("IAM OIDC provider of %1").arg(m_survey.spec.cluster),
             held.isAbsent() ? Value() : described(audiences),
             described(audiences.holds(stsAudience) ? audiences : Value(audiences.list()).appended(stsAudience)),
             m_aws.maker(command)});
    }

    [[nodiscard]] QStringList s3(const char *verb, const QStringList &more = {}) const
    {
        // A name that another account holds must not pass for ours.
        return QStringList{
                   "s3api", verb, "--bucket", m_survey.spec.bucket, "--expected-bucket-owner", m_survey.spec.owner}
               + more;
    }

    void addBucket()
    {
        const AccessSpec &spec = m_survey.spec;
        const bool wasSound = !m_aws.error;
        const Value location = m_aws.read(s3("get-bucket-location"), m_task, "NoSuchBucket");
        if (wasSound && m_aws.error && m_aws.error->message.contains("AccessDenied"))
            m_aws.error->hint = Tr::tr("The name %1 may belong to another account. Choose another.").arg(spec.bucket);
        // S3 has no name for its first region.
        const QString first = "us-east-1";
        const QString home = location.isAbsent()                      ? spec.region
                             : location["LocationConstraint"].isSet() ? location["LocationConstraint"].string()
                                                                      : first;
        QStringList create{"s3api", "create-bucket", "--bucket", spec.bucket};
        if (home != first)
            create << "--create-bucket-configuration"
                   << "LocationConstraint=" + home;
        const Value bucket = Map{{"Region", home}};
        m_survey.parts.push_back({"bucket", Tr::tr("Bucket %1").arg(spec.bucket),
                                  location.isAbsent() ? Value() : bucket, bucket, m_aws.maker(create)});
        m_survey.resource = {.region = spec.region, .bucket = spec.bucketUri(), .bucketRegion = home};

        const auto setting = [&](const char *verb, const char *absence) {
            return location.isAbsent() ? Value() : m_aws.read(s3(verb), m_task, absence);
        };
        const Value blocks = Map{{"BlockPublicAcls", true},
                                 {"IgnorePublicAcls", true},
                                 {"BlockPublicPolicy", true},
                                 {"RestrictPublicBuckets", true}};
        m_survey.parts.push_back(
            {"public-access", Tr::tr("No public access"),
             setting("get-public-access-block", "NoSuchPublicAccessBlock")["PublicAccessBlockConfiguration"], blocks,
             m_aws.maker(s3("put-public-access-block", {"--public-access-block-configuration", toJson(blocks)}))});
        m_survey.parts.push_back(
            {"versioning", Tr::tr("Versioning"), setting("get-bucket-versioning", nullptr)["Status"], "Enabled",
             m_aws.maker(s3("put-bucket-versioning", {"--versioning-configuration", "Status=Enabled"}))});
        m_survey.addCors(BucketKind::S3, setting("get-bucket-cors", "NoSuchCORSConfiguration")["CORSRules"].list(),
                         [aws = m_aws, command = s3("put-bucket-cors")](const List &rules, const Task &task) {
                             return aws.maker(command
                                              + QStringList{"--cors-configuration",
                                                            toJson(corsDocument(BucketKind::S3, rules))})(task);
                         });
    }

    /// Whether the statement lets the operator's service account in. `others` gets those that it lets in instead.
    bool admitsOperator(const Value &statement, QStringList &others) const
    {
        if (statement["Effect"] != "Allow" || !matchesWildcard(statement["Action"], assumeAction))
            return false;
        const QString provider = stringsOf(oneOrMore(statement["Principal"]["Federated"])).value(0);
        const QString host = provider.section("oidc-provider/", 1);
        const QStringList exact = stringsOf(oneOrMore(statement["Condition"]["StringEquals"][host + ":sub"]));
        const Value &alike = statement["Condition"]["StringLike"][host + ":sub"];
        const bool isOurs = provider == iamArn("oidc-provider/" + issuerHost());
        for (const QString &subject : exact + stringsOf(oneOrMore(alike)))
            others << (isOurs ? subject : Tr::tr("%1 of another cluster").arg(subject));
        const bool isOpen = exact.isEmpty() && alike.isAbsent();
        return isOurs
               && (isOpen || exact.contains(m_survey.spec.subject())
                   || matchesWildcard(alike, m_survey.spec.subject()));
    }

    void addRole()
    {
        const AccessSpec &spec = m_survey.spec;
        const Value role =
            m_aws.read({"iam", "get-role", "--role-name", spec.identity}, m_task, "NoSuchEntity")["Role"];
        const Value &trust = role["AssumeRolePolicyDocument"];
        QStringList others;
        const bool admits = std::ranges::count_if(oneOrMore(trust["Statement"]),
                                                  [&](const Value &each) { return admitsOperator(each, others); })
                            > 0;
        const Value statement = Map{{"Effect", "Allow"},
                                    {"Principal", Map{{"Federated", iamArn("oidc-provider/" + issuerHost())}}},
                                    {"Action", assumeAction},
                                    {"Condition", Map{{"StringEquals", Map{{issuerHost() + ":sub", spec.subject()},
                                                                           {issuerHost() + ":aud", stsAudience}}}}}};
        const Value wanted = withStatements(trust, admits ? List() : List{statement});
        const QStringList command = role.isAbsent()
                                        ? QStringList{"iam", "create-role", "--assume-role-policy-document"}
                                        : QStringList{"iam", "update-assume-role-policy", "--policy-document"};
        m_survey.parts.push_back(
            {"identity", Tr::tr("Role %1").arg(spec.identity), trust, wanted,
             outlasting("Invalid principal",
                        m_aws.maker(command + QStringList{toJson(wanted), "--role-name", spec.identity})),
             admits ? QString() : m_survey.wrongTrust(others, spec.subject())});
        m_hasRole = !role.isAbsent();
        m_survey.resource.identity = m_hasRole ? role["Arn"].string() : iamArn("role/" + spec.identity);
    }

    void addPolicy()
    {
        const AccessSpec &spec = m_survey.spec;
        const QStringList named{"--role-name", spec.identity, "--policy-name", "bucket-" + spec.bucket};
        const Value policy = m_hasRole ? m_aws.read(QStringList{"iam", "get-role-policy"} + named, m_task,
                                                    "NoSuchEntity")["PolicyDocument"]
                                       : Value();
        const QString bucket = "arn:" + m_partition + ":s3:::" + spec.bucket;
        const auto allowing = [](const List &actions, const QString &resource) {
            return Value(Map{{"Effect", "Allow"}, {"Action", actions}, {"Resource", resource}});
        };
        List missing{allowing({Value("s3:ListBucket")}, bucket),
                     allowing({"s3:GetObject", "s3:PutObject", "s3:DeleteObject"}, bucket + "/*")};
        const List statements = oneOrMore(policy["Statement"]);
        std::erase_if(missing, [&](const Value &needed) {
            return std::ranges::all_of(stringsOf(needed["Action"]), [&](const QString &action) {
                return std::ranges::any_of(statements, [&](const Value &each) {
                    return each["Effect"] == "Allow" && matchesWildcard(each["Action"], action)
                           && matchesWildcard(each["Resource"], needed["Resource"].string());
                });
            });
        });
        const Value wanted = withStatements(policy, missing);
        m_survey.parts.push_back(
            {"rights", Tr::tr("Rights on the bucket"), policy, wanted,
             outlasting(
                 "NoSuchEntity",
                 m_aws.maker(QStringList{"iam", "put-role-policy", "--policy-document", toJson(wanted)} + named))});
    }

    AccessSurvey m_survey;
    CloudProgram m_aws;
    const Task &m_task;
    QString m_partition;
    bool m_hasRole = false;
};

} // namespace

Result<AccessSurvey> surveyAws(const AccessSpec &spec, const Task &task)
{
    return AwsSurveyor(spec, task).survey();
}

} // namespace pw
