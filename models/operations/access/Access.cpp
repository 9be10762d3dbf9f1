#include "operations/access/Access.h"

#include "base/LineDiff.h"
#include "base/Tr.h"
#include "operations/access/AccessSurvey.h"
#include "yaml/YamlWriter.h"

namespace pw {
namespace {

Map accessReply(const AccessSurvey &survey)
{
    List parts;
    for (const AccessPart &part : survey.parts) {
        parts.emplace_back(Map{{"part", part.key},
                               {"title", part.title},
                               {"state", part.isReady()            ? "ready"
                                         : part.present.isAbsent() ? "missing"
                                                                   : "differs"},
                               {"problem", Value::textOrNull(part.problem)}});
    }
    return {{"changed", !std::ranges::all_of(survey.parts, &AccessPart::isReady)},
            {"bucket", survey.resource.bucket},
            {"identity", Value::textOrNull(survey.resource.identity)},
            {"parts", parts},
            {"names", survey.spec.toMap()},
            {"resource", survey.resource.toValue()}};
}

Fingerprint accessFingerprint(const AccessSurvey &survey)
{
    Fingerprint fingerprint;
    // Writing a policy or CORS rules replaces them, so what was added meanwhile would be lost.
    for (const AccessPart &part : survey.parts)
        fingerprint.premises.push_back(
            {"access " + part.key,
             part.isReady() ? Value(true)
                            : Value(digestOf(List{part.present.isAbsent() ? Value::null() : part.present})),
             Tr::tr("The bucket or the identity has changed since it was read."), true});
    return fingerprint;
}

class PrepareAccess : public Operation {
public:
    PrepareAccess(AccessSpec spec, Result<ArmClient> arm, bool onlyChecks)
        : m_spec(std::move(spec)), m_arm(std::move(arm)), m_onlyChecks(onlyChecks)
    {}

private:
    [[nodiscard]] Result<AccessSurvey> survey(const AccessSpec &spec, const Task &task) const
    {
        task.step(Tr::tr("Looking for the bucket and the identity…"));
        Result<AccessSurvey> found = spec.validate().and_then([&] {
            if (spec.provider == Provider::Azure)
                return m_arm.and_then([&](const ArmClient &arm) { return surveyAzure(spec, arm, task); });
            return spec.provider == Provider::Aws ? surveyAws(spec, task) : surveyGoogle(spec, task);
        });
        if (found)
            found->resource.provider = resourceSpelling(spec.provider);
        return found;
    }

    Result<Proposal> propose(const Environment & /*environment*/, const Task &task) const override
    {
        return survey(m_spec, task).map([this](const AccessSurvey &found) {
            Proposal proposal{.confirmation = {Tr::tr("Make them")},
                              .notes = found.notes,
                              .writeBack = m_onlyChecks ? QString() : Tr::tr("The identity goes into %1."),
                              .fingerprint = accessFingerprint(found),
                              .reply = accessReply(found),
                              .payload = found.spec};
            Proposal::Section section{"access", Tr::tr("Bucket and identity")};
            QStringList lacking;
            for (const AccessPart &part : found.parts) {
                if (!part.problem.isEmpty())
                    proposal.warnings << part.problem;
                if (part.isReady()) {
                    proposal.preflight.push_back(
                        {part.key, Verdict::Status::Ok, Tr::tr("In place: %1.").arg(part.title)});
                    continue;
                }
                lacking << part.title;
                section.objects.push_back(
                    {changeBetween(!part.present.isAbsent(), true), part.title,
                     unifiedDiff(part.present.isAbsent() ? QString() : toYaml(part.present), toYaml(part.wanted))});
            }
            proposal.changesNothing = lacking.isEmpty();
            proposal.title =
                (lacking.isEmpty() ? Tr::tr("The bucket and the identity for %1 are in place.")
                                   : Tr::tr("The operator on %1 lacks these parts. Nothing that exists is taken away."))
                    .arg(found.spec.cluster);
            proposal.sections = {section};
            proposal.reply.set("warnings", Value::listOf(proposal.warnings));
            if (m_onlyChecks && !lacking.isEmpty())
                proposal.refusal = {
                    "access",
                    (proposal.warnings + QStringList{Tr::tr("Missing or different: %1.").arg(lacking.join("; "))})
                        .join(u' ')};
            return proposal;
        });
    }

    Result<Outcome> carryOut(const Proposal &proposal, const ApplyOptions & /*options*/,
                             const Task &task) const override
    {
        // One reading serves both the test for staleness and the work, since each takes many calls.
        const auto &spec = std::any_cast<const AccessSpec &>(proposal.payload);
        Map reply = proposal.reply;
        const Result<AccessSurvey> now = proposal.changesNothing ? AccessSurvey() : survey(spec, task);
        Result<void> done = now.and_then(
            [&](const AccessSurvey &found) { return proposal.fingerprint.check(accessFingerprint(found).states()); });
        for (const AccessPart &part : done ? now->parts : std::vector<AccessPart>()) {
            if (part.isReady())
                continue;
            task.step(Tr::tr("Making: %1…").arg(part.title));
            if (done = part.make(task); !done)
                return failure(
                    done.error().code, done.error().message,
                    (done.error().hint + u' ' + Tr::tr("What is made stays. Run this again to go on.")).trimmed());
        }
        // Azure gives a new identity its IDs.
        if (done && !reply["identity"].isSet())
            done = survey(spec, task).map([&](const AccessSurvey &made) {
                reply.setAll({{"identity", made.resource.identity}, {"resource", made.resource.toValue()}});
            });
        return done.map([&] {
            const CloudResource made = CloudResource::from(reply["resource"]);
            return Outcome{
                .text = Tr::tr("The bucket is %1, and the operator's identity is %2.").arg(made.bucket, made.identity),
                .reply = reply,
                .values = {{Path{"global", "auth", "iamIdentity"}, made.operatorIdentity()}}};
        });
    }

    AccessSpec m_spec;
    Result<ArmClient> m_arm;
    bool m_onlyChecks;
};

} // namespace

CloudResource withAccess(CloudResource resource, const Map &reply)
{
    const CloudResource found = CloudResource::from(reply["resource"]);
    for (const auto member : {&CloudResource::provider, &CloudResource::region, &CloudResource::bucket,
                              &CloudResource::endpoint, &CloudResource::bucketRegion, &CloudResource::identity,
                              &CloudResource::clientId, &CloudResource::identityId, &CloudResource::aksCluster}) {
        if (!(found.*member).isEmpty())
            resource.*member = found.*member;
    }
    for (const auto member : {&CloudResource::zones, &CloudResource::project, &CloudResource::tenantId}) {
        if (!resource.isInArm() && (resource.*member).isEmpty())
            resource.*member = found.*member;
    }
    return resource;
}

OperationPtr ops::prepareAccess(const AccessSpec &spec, const Result<ArmClient> &arm, bool onlyChecks)
{
    return std::make_shared<PrepareAccess>(spec, arm, onlyChecks);
}

} // namespace pw
