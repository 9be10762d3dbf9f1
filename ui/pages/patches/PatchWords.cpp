#include "pages/patches/PatchWords.h"

#include "base/Tr.h"
#include "chart/objects/SelectorKeys.h"
#include "chart/patches/Effects.h"
#include "chart/patches/Selector.h"
#include "yaml/Comments.h"

namespace pw {

QString patchName(const PatchEntry &entry, const Values &values, const Redactor &redactor)
{
    const int layer = entry.isUsers ? values.layerOf(entry.cause.origin) : -1;
    const QString comment =
        layer < 0 ? QString() : commentOn(values.layers[static_cast<size_t>(layer)].text.utf8, entry.cause.origin.span);
    return redactor.masked(comment.isEmpty() ? effectsHeadline(entry, redactor) : comment);
}

QString patchAudience(const PatchEntry &entry)
{
    const Result<Selector> selector = Selector::parse(entry.selector());
    if (!selector)
        return entry.kind() + " · " + entry.selector();
    if (selector->terms.empty())
        return Tr::tr("Every %1").arg(entry.kind());
    const std::vector<SelectorKey> keys = selectorKeys(entry.kind(), {});
    QStringList words{entry.kind()};
    for (const Selector::Term &term : selector->terms) {
        const auto key = std::ranges::find(keys, term.key, &SelectorKey::key);
        if (key != keys.end() && term.test == Selector::Test::In)
            words << key->label + ": " + term.values.join(", ");
        else if (key != keys.end() && term.test == Selector::Test::NotIn)
            words << Tr::tr("%1: not %2").arg(key->label, term.values.join(", "));
        else if (key != keys.end() && term.test == Selector::Test::Exists)
            words << Tr::tr("%1: any").arg(key->label);
        else if (key != keys.end() && term.test == Selector::Test::Absent)
            words << Tr::tr("%1: none").arg(key->label);
        else
            words << term.text();
    }
    return words.join(" · ");
}

QString patchEffects(const PatchEntry &entry, const Redactor &redactor)
{
    constexpr int mostLines = 6;
    QStringList lines;
    for (const Effect &effect : effectsOf(entry, redactor))
        lines << effect.text;
    return (lines.size() > mostLines ? lines.mid(0, mostLines - 1) << "…" : lines).join(u'\n');
}

} // namespace pw
