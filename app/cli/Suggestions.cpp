#include "cli/Suggestions.h"

#include "base/Shell.h"
#include "base/Tr.h"
#include "cli/Console.h"
#include "project/ProjectChecks.h"
#include "project/replies/ReviewReport.h"

namespace pw::cli {

Suggestions::Suggestions(const Findings &findings, const Environments &environments)
{
    for (const Finding &finding : findings) {
        if (!finding.fix || !finding.fix->isGuess)
            continue;
        const auto own = std::ranges::find(environments, finding.environment, &Environment::name);
        const Environment &environment = own == environments.end() ? environments.front() : *own;
        if (const Result<Environment> changed = withFix(environment, *finding.fix))
            m_entries.push_back({finding, finding.fix->title, effectOnPods(environment.values, changed->values)});
    }
}

Value Suggestions::reply() const
{
    List list;
    for (const Entry &entry : m_entries) {
        list.emplace_back(Map{{"id", suggestionId(entry.finding)},
                              {"rule", entry.finding.rule},
                              {"environment", Value::textOrNull(entry.finding.environment)},
                              {"title", entry.title},
                              {"effect", changesReply({.sections = {entry.effect}})[entry.effect.id]}});
    }
    return list;
}

QString Suggestions::text() const
{
    QString text;
    for (const Entry &entry : m_entries) {
        text += u'\n' + Tr::tr("Suggestion for %1: %2").arg(entry.finding.origin.text(), entry.title) + u'\n';
        for (const Comparison::Row &row : entry.effect.rows) {
            QStringList values{row.before, row.after};
            values.removeAll(QString());
            text += "  " + row.kindLabel() + "  " + row.subject + "  " + row.place + "  " + values.join(" → ") + u'\n';
        }
        if (entry.effect.rows.empty())
            text += "  " + Tr::tr("It changes no Ray pod.") + u'\n';
        text += "  " + Tr::tr("Take it with --accept %1").arg(shellQuoted(suggestionId(entry.finding))) + u'\n';
    }
    return text;
}

Result<void> checkOffered(const QStringList &accepted, const Environments &environments)
{
    const Findings findings = accepted.isEmpty() ? Findings() : findingsOf(summariesOf(environments));
    for (const QString &id : accepted) {
        if (std::ranges::none_of(findings,
                                 [&](const Finding &each) { return each.hasSuggestion() && suggestionId(each) == id; }))
            return failure(
                usageError(Tr::tr("There is no suggestion for %1.").arg(id), Tr::tr("--suggest lists them.")));
    }
    return {};
}

} // namespace pw::cli
