#include "project/ProjectChecks.h"

#include "checks/Fixing.h"

namespace pw {
namespace {

QString identityOf(const Finding &finding)
{
    return QStringList{finding.rule, severityName(finding.severity), finding.origin.text(), finding.path.text(),
                       finding.message}
        .join(u'\n');
}

/// How many environments have each finding.
QHash<QString, int> tallyOf(const Fleet &fleet)
{
    QHash<QString, int> counts;
    for (const EnvironmentSummary &summary : fleet) {
        QSet<QString> own;
        for (const Finding &finding : summary.findings)
            own << identityOf(finding);
        for (const QString &identity : std::as_const(own))
            ++counts[identity];
    }
    return counts;
}

int usersOf(const Environments &environments, const QString &file)
{
    return static_cast<int>(std::ranges::count_if(environments, [&](const Environment &environment) {
        return std::ranges::count(environment.values.layers, file, &ValuesSource::name) > 0;
    }));
}

void replaceSource(Environments &environments, const ValuesSource &source)
{
    for (Environment &environment : environments) {
        std::vector<ValuesSource> documents = environment.documents();
        std::ranges::replace_if(
            documents, [&](const ValuesSource &each) { return each.name == source.name; }, source);
        environment.setDocuments(documents);
    }
}

Findings fixOneRound(Environments &environments, const FixChoice &choice)
{
    Fleet fleet = summariesOf(environments);
    const QHash<QString, int> counts = tallyOf(fleet);
    Findings fixed;
    // The fixes were made for the text as it was, so each file is changed once in a round.
    QSet<QString> changedFiles;
    for (size_t index = 0; index < environments.size(); ++index) {
        const std::vector<ValuesSource> before = environments[index].documents();
        const auto fileOf = [&](const Fix &fix) { return before.at(static_cast<size_t>(fix.layer)).name; };
        std::erase_if(fleet[index].findings, [&](const Finding &finding) {
            return !finding.fix
                   || !(finding.fix->isGuess ? choice.accepted.contains(suggestionId(finding)) : choice.takesCertain)
                   || (!choice.environment.isEmpty() && choice.environment != environments[index].name)
                   || changedFiles.contains(fileOf(*finding.fix))
                   || counts[identityOf(finding)] < usersOf(environments, fileOf(*finding.fix));
        });
        std::vector<ValuesSource> after = before;
        const Findings more =
            applyFixes(after, static_cast<int>(environments[index].values.layers.size()), fleet[index].findings);
        for (size_t file = 0; file < before.size(); ++file) {
            if (after[file] != before[file]) {
                changedFiles << before[file].name;
                replaceSource(environments, after[file]);
            }
        }
        fixed.insert(fixed.end(), more.begin(), more.end());
    }
    return fixed;
}

} // namespace

Findings findingsOf(const Fleet &fleet)
{
    const QHash<QString, int> counts = tallyOf(fleet);
    Findings shared;
    Findings own;
    for (const EnvironmentSummary &summary : fleet) {
        for (const Finding &finding : summary.findings) {
            if (counts[identityOf(finding)] < std::ssize(fleet))
                own.emplace_back(finding).environment = summary.environment.name;
            else if (&summary == &fleet.front())
                shared.push_back(finding);
        }
    }
    shared.insert(shared.end(), own.begin(), own.end());
    return shared;
}

Findings fixEnvironments(Environments &environments, const FixChoice &choice, const std::stop_token &stop)
{
    // One fault can hide the next.
    constexpr int mostRounds = 20;
    Findings fixed;
    for (int round = 0; round < mostRounds && !stop.stop_requested(); ++round) {
        const Findings more = fixOneRound(environments, choice);
        if (more.empty())
            break;
        fixed.insert(fixed.end(), more.begin(), more.end());
    }
    return fixed;
}

QString suggestionId(const Finding &finding)
{
    return finding.path.isEmpty() ? finding.rule : finding.path.text();
}

Result<Environment> withFix(Environment environment, const Fix &fix)
{
    return withFix(environment.documents(), fix).map([&](const std::vector<ValuesSource> &fixed) {
        environment.setDocuments(fixed);
        return environment;
    });
}

} // namespace pw
