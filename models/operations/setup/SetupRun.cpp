#include "operations/setup/SetupRun.h"

#include "base/Tr.h"
#include "operations/setup/SetupFolder.h"

namespace pw {
namespace {

class RunSetup : public Operation {
public:
    RunSetup(Worksite site, bool onlyExports)
        : m_site(std::move(site)), m_onlyExports(onlyExports || m_site.setup.isOffline)
    {}

private:
    Result<Proposal> propose(const Environment & /*environment*/, const Task &task) const override
    {
        const Result<SetupFolder> folder = SetupFolder::of(m_site.setup, m_site.input);
        Result<Proposal> proposal =
            folder.and_then([&](const SetupFolder &) { return m_onlyExports ? Proposal() : planSetup(m_site, task); });
        if (!proposal)
            return proposal;
        if (m_onlyExports) {
            // Writing new files needs no consent.
            proposal->changesNothing = folder->overwritten().isEmpty();
            proposal->title = Tr::tr("The set-up is written to %1, and nothing is deployed.").arg(folder->path);
            if (!proposal->changesNothing)
                proposal->warnings << Tr::tr("These files are replaced: %1.").arg(folder->overwritten().join(", "));
        } else {
            proposal->title =
                (proposal->changesNothing ? Tr::tr("All is set up on “%1”. Its files are in %2.")
                                          : Tr::tr("The operator will be set up on “%1”. Its files go to %2."))
                    .arg(m_site.input.target.context, folder->path);
        }
        proposal->confirmation = {m_onlyExports ? Tr::tr("Replace") : Tr::tr("Deploy")};
        List steps;
        for (const Chore chore : choresOf(m_site.setup))
            steps.emplace_back(titleOf(chore, m_site.setup));
        proposal->reply = {{"changed", !m_onlyExports && !proposal->changesNothing},
                           {"steps", steps},
                           {"warnings", Value::listOf(proposal->warnings)},
                           {"folder", folder->path},
                           {"project", folder->project}};
        return proposal;
    }

    Result<Outcome> carryOut(const Proposal &proposal, const ApplyOptions & /*options*/,
                             const Task &task) const override
    {
        Worksite site = m_site;
        site.setup.reviewedRevision = revisionReviewedIn(proposal);
        const auto write = [&] { return SetupFolder::of(site.setup, site.input).and_then(&SetupFolder::write); };
        Result<void> done = m_onlyExports ? write() : Result<void>();
        for (const Chore chore : m_onlyExports ? std::vector<Chore>() : choresOf(site.setup)) {
            task.step(titleOf(chore, site.setup));
            done = runChore(chore, site, task)
                       .and_then([&](const Setup &learnt) {
                           site.setup = learnt;
                           return learnt.appliedTo(site.input);
                       })
                       .and_then([&](const Environment &input) {
                           site.input = input;
                           return write();
                       });
            if (!done)
                break;
        }
        return done.map([&] {
            const CloudResource &resource = site.setup.resource;
            Outcome outcome{m_onlyExports ? Tr::tr("To deploy, run %1.")
                                                .arg(proposal.reply["folder"].string() + u'/' + SetupFolder::scriptFile)
                                          : Tr::tr("The operator is deployed and Ready. The project is %1.")
                                                .arg(proposal.reply["project"].string()),
                            proposal.reply};
            outcome.reply.setAll({{"cloudResourceId", Value::textOrNull(resource.id)},
                                  {"bucket", Value::textOrNull(resource.bucket)},
                                  {"identity", Value::textOrNull(resource.identity)},
                                  {"address", Value::textOrNull(site.setup.address)}});
            return outcome;
        });
    }

    Worksite m_site;
    bool m_onlyExports;
};

} // namespace

OperationPtr ops::runSetup(const Worksite &site, bool onlyExports)
{
    return std::make_shared<RunSetup>(site, onlyExports);
}

} // namespace pw
