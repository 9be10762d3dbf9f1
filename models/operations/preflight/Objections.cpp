#include "operations/preflight/Objections.h"

#include "base/Tr.h"

namespace pw {
namespace {

bool haveOneCause(const Objection &one, const Objection &other)
{
    return one.check == other.check && one.effect == other.effect && one.remedy == other.remedy
           && (one.cause.isEmpty() ? one.problem == other.problem : one.cause == other.cause);
}

QString firstFewOf(const QStringList &names)
{
    constexpr int most = 4;
    if (names.size() <= most)
        return names.join(", ");
    return Tr::tr("%1 and %2 more").arg(names.first(most - 1).join(", ")).arg(names.size() - most + 1);
}

} // namespace

void Objections::add(const Objection &objection, const QString &space, const Candidate *candidate)
{
    auto entry = std::ranges::find_if(m_entries, [&](const Entry &each) {
        return each.spaces.front() == space && haveOneCause(each.objection, objection);
    });
    if (entry == m_entries.end())
        entry = m_entries.insert(entry, {objection, {space}, {}});
    if (candidate != nullptr)
        entry->affected.insert(candidate);
}

bool Objections::has(const QString &check) const
{
    return std::ranges::any_of(m_entries, [&](const Entry &entry) { return entry.objection.check == check; });
}

bool Objections::has(const QString &check, Objection::Effect effect, const QString &space,
                     const Candidate &candidate) const
{
    return std::ranges::any_of(m_entries, [&](const Entry &entry) {
        return entry.objection.check == check && entry.objection.effect == effect && entry.spaces.front() == space
               && entry.affected.contains(&candidate);
    });
}

void Objections::withdraw(const QString &check, const QString &space, const Candidate &candidate)
{
    for (auto entry = m_entries.begin(); entry != m_entries.end();) {
        const bool isMeant = entry->objection.check == check && entry->objection.effect == Objection::Effect::Refused
                             && entry->spaces.front() == space;
        if (isMeant && entry->affected.erase(&candidate) > 0 && entry->affected.empty())
            entry = m_entries.erase(entry);
        else
            ++entry;
    }
}

std::vector<Objections::Entry> Objections::mergedAcrossNamespaces() const
{
    // The chart's objects are in one namespace only, so they do not keep two lines apart.
    const auto operatorsOf = [](Affected affected) {
        std::erase_if(affected, [](const Candidate *each) { return each->maker == Candidate::Maker::Chart; });
        return affected;
    };
    std::vector<Entry> merged;
    for (const Entry &entry : m_entries) {
        const auto same = std::ranges::find_if(merged, [&](const Entry &each) {
            return haveOneCause(each.objection, entry.objection)
                   && operatorsOf(each.affected) == operatorsOf(entry.affected);
        });
        if (same == merged.end()) {
            merged.push_back(entry);
            continue;
        }
        same->spaces << entry.spaces;
        same->affected.insert(entry.affected.begin(), entry.affected.end());
    }
    return merged;
}

QString Objections::namesOf(const Affected &affected) const
{
    QSet<QString> sparedTypes;
    for (const Candidate &candidate : m_candidates) {
        if (!candidate.instanceType.isEmpty() && !affected.contains(&candidate))
            sparedTypes << candidate.instanceType;
    }
    QStringList wholeTypes;
    QStringList names;
    for (const Candidate *candidate : affected) {
        if (candidate->instanceType.isEmpty() || sparedTypes.contains(candidate->instanceType))
            names << candidate->description;
        else if (!wholeTypes.contains(candidate->instanceType))
            wholeTypes << candidate->instanceType;
    }
    names.removeDuplicates();
    if (wholeTypes.isEmpty())
        return firstFewOf(names);
    const QString types =
        sparedTypes.isEmpty() ? Tr::tr("every workload pod") : Tr::tr("the pods of %1").arg(firstFewOf(wholeTypes));
    return names.isEmpty() ? types : Tr::tr("%1 and %2").arg(types, firstFewOf(names));
}

QString Objections::lineOf(const Entry &entry) const
{
    const Objection &objection = entry.objection;
    const QString where = entry.spaces.join(", ");
    const QString who = namesOf(entry.affected);
    const auto sentence = [&] {
        switch (objection.effect) {
        case Objection::Effect::Refused:
            return Tr::tr("In %1, the cluster would refuse %2: %3.").arg(where, who, objection.problem);
        case Objection::Effect::CannotStart:
            return Tr::tr("In %1, the cluster could not start %2: %3.").arg(where, who, objection.problem);
        case Objection::Effect::Changed:
            return Tr::tr("In %1, the cluster would change %2: %3.").arg(where, who, objection.problem);
        case Objection::Effect::Remark:
            return Tr::tr("In %1, for %2: %3.").arg(where, who, objection.problem);
        case Objection::Effect::Unchecked:
            break;
        }
        return Tr::tr("Not checked in %1: %2.").arg(where, objection.problem);
    };
    return (sentence() + u' ' + objection.remedy).trimmed();
}

Verdicts Objections::verdicts() const
{
    Verdicts verdicts;
    for (const Entry &entry : mergedAcrossNamespaces()) {
        const bool isUnchecked = entry.objection.effect == Objection::Effect::Unchecked;
        verdicts.push_back(
            {entry.objection.check, isUnchecked ? Verdict::Status::Unknown : Verdict::Status::Warning, lineOf(entry)});
    }
    return verdicts;
}

QString Objections::firstStop() const
{
    for (const Entry &entry : mergedAcrossNamespaces()) {
        if (entry.objection.effect == Objection::Effect::Refused
            || entry.objection.effect == Objection::Effect::CannotStart)
            return lineOf(entry);
    }
    return {};
}

} // namespace pw
