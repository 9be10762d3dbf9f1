#include "chart/schema/RuleSubject.h"

#include "base/Names.h"
#include "base/Spelling.h"
#include "base/Tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace pw::rules {

void Subject::refuse(const Path &tail, const QString &message, const Value &meant) const
{
    found.push_back({Violation::Kind::Invalid, path + tail, message, meant});
}

void Subject::refuseRepeat(const Path &tail, const QString &repeated, const char *among) const
{
    refuse(tail, Tr::tr("“%1” is used twice in %2. Give each its own.").arg(repeated, among));
}

void Subject::text(const Path &tail, TextRule problemOf) const
{
    const QString &written = value.at(tail).string();
    if (const QString problem = problemOf(written); !problem.isEmpty())
        refuse(tail, Tr::tr("“%1” is not allowed. %2").arg(written, problem));
}

void Subject::name(const char *field, TextRule problemOf) const
{
    if (value[field].isSet())
        text({field}, problemOf);
}

void Subject::names(const char *list, TextRule problemOf) const
{
    for (int index = 0; index < value[list].size(); ++index)
        text({list, index}, problemOf);
}

void Subject::choice(const char *field, const QStringList &choices) const
{
    const QString &written = value[field].string();
    if (value[field].isNil() || choices.contains(written))
        return;
    const QString near = nearestSpelling(written, choices);
    refuse({field}, Tr::tr("“%1” is not allowed. Use one of: %2.").arg(written, choices.join(", ")),
           Value(near).ifSet());
    found.back().isGuess = !isSlipFor(written, near);
}

void Subject::required(const char *field) const
{
    if (!value[field].isSet())
        refuse({}, Tr::tr("“%1” is required here. Add it.").arg(field));
}

void Subject::range(const Path &tail, double lowest, double highest) const
{
    const Value &number = value.at(tail);
    if (number.isNumber() && (number.number() < lowest || number.number() > highest))
        refuse(tail, Tr::tr("%1 is out of range. Use %2 to %3.")
                         .arg(number.display(), Value(lowest).display(), Value(highest).display()));
}

void Subject::oneOf(const QStringList &fields) const
{
    if (std::ranges::count_if(fields, [&](const QString &field) { return !value[field].isNil() && value[field] != ""; })
        != 1)
        refuse({}, Tr::tr("Give exactly one of: %1.").arg(fields.join(", ")));
}

void Subject::forbid(const char *field, const QString &reason) const
{
    if (!value[field].isNil())
        refuse({field}, Tr::tr("%1 cannot go with %2. Remove one of them.").arg(field, reason));
}

void Subject::unique(const char *list, const char *field, std::set<QStringView> &seen) const
{
    const Value &items = value[list];
    for (int index = 0; index < items.size(); ++index) {
        const QString &written = items.item(index)[field].string();
        if (!seen.insert(written).second)
            refuseRepeat({list, index, field}, written, list);
    }
}

void Subject::unique(const char *list, const char *field) const
{
    std::set<QStringView> seen;
    unique(list, field, seen);
}

void Subject::within(const Path &tail, const std::function<void(const Subject &)> &rule) const
{
    if (const Value &part = value.at(tail); !part.isNil())
        rule({part, path + tail, found});
}

void Subject::forEach(const char *list, const std::function<void(const Subject &)> &rule) const
{
    for (int index = 0; index < value[list].size(); ++index)
        within({list, index}, rule);
}

QString portNameProblem(const QString &name)
{
    constexpr int longest = 15;
    const bool hasLetter = std::ranges::any_of(name, [](QChar c) { return c.isLetter(); });
    if (names::dnsLabelProblem(name).isEmpty() && name.size() <= longest && hasLetter && !name.contains("--"))
        return {};
    return Tr::tr("A port's name has up to 15 lower-case letters, digits and dashes, with at least one letter.");
}

QString relativePathProblem(const QString &path)
{
    return path.startsWith(u'/') || path.split(u'/').contains("..") ? Tr::tr("Use a relative path without “..”.")
                                                                    : QString();
}

QString ipProblem(const QString &address)
{
    return names::isIpAddress(address) ? QString() : Tr::tr("Give an IP address.");
}

bool namesOneLabel(const QString &fieldPath)
{
    static const QRegularExpression form(R"(\Ametadata\.(labels|annotations)\['(.*)'\]\z)");
    const QRegularExpressionMatch match = form.match(fieldPath);
    const QString key = match.captured(1) == u"labels" ? match.captured(2) : match.captured(2).toLower();
    return match.hasMatch() && names::labelKeyProblem(key).isEmpty();
}

} // namespace pw::rules
