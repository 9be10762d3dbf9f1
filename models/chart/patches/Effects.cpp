#include "chart/patches/Effects.h"

#include "base/Tr.h"
#include "base/Tree.h"
#include "chart/patches/Authors.h"
#include "chart/patches/EffectWords.h"
#include "chart/patches/Pointer.h"

#include <algorithm>

namespace pw {
namespace {

/// The position of an appended item is not known, so `-` stays a key.
Path placeOfPointer(const QString &pointer)
{
    Path place;
    for (const QString &segment : pointerSegments(pointer)) {
        const std::optional<int> index = pointerIndex(segment);
        place.push(index && *index >= 0 ? Segment(*index) : Segment(segment));
    }
    return place;
}

bool isContainerPlace(const Path &place)
{
    return place.size() == 3 && place[0].key() == u"spec" && place[1].key().endsWith(u"ontainers");
}

/// Gathers the words for parts of an object, and joins those that are one effect to a reader.
class EffectList {
public:
    explicit EffectList(const Redactor &redactor) : m_redactor(redactor) {}

    void addOperation(const Value &operation, int step)
    {
        const QString &op = operation["op"].string();
        const Path place = placeOfPointer(operation["path"].string());
        const QString from = placeWords(placeOfPointer(operation["from"].string()));
        if (!operation["path"].isString())
            add({.text = Tr::tr("An operation without a path")}, {step});
        else if (op == u"add" || op == u"replace")
            addWritten(place, operation["value"], [step](const Value &) { return std::vector{step}; });
        else if (op == u"remove")
            addPlain(place, Tr::tr("Removes %1").arg(placeWords(place)), step);
        else if (op == u"copy")
            addPlain(place, Tr::tr("Copies %1 to %2").arg(from, placeWords(place)), step);
        else if (op == u"move")
            addPlain(place, Tr::tr("Moves %1 to %2").arg(from, placeWords(place)), step);
        else if (op == u"test")
            addPlain(place,
                     Tr::tr("Blocks the object unless %1 is %2")
                         .arg(placeWords(place), valueWords(masked(place, operation["value"]))),
                     step);
        else
            addPlain(place, Tr::tr("An unknown operation on %1").arg(placeWords(place)), step);
    }

    /// `stepsOf` says who wrote a part of the value; nobody for what was there before.
    void addWritten(const Path &start, const Value &written,
                    const std::function<std::vector<int>(const Value &)> &stepsOf)
    {
        const Value shown = masked(start, written.isAbsent() ? Value::null() : written);
        walk(written.isAbsent() ? Value::null() : written, [&](const Path &tail, const Value &part) {
            const Path place = start + tail;
            std::vector<int> steps = stepsOf(part);
            if (steps.empty())
                return false;
            Wording wording = wordingOf(place, shown.at(tail));
            const bool isOldContainer = isContainerPlace(place) && stepsOf(part["name"]).empty();
            const bool isFlatList = part.isList() && wordingOf(place / 0, part.item(0)).text.isEmpty()
                                    && std::ranges::none_of(part.list(), &Value::isCollection);
            if (part.size() > 0 && !isFlatList && (wording.text.isEmpty() || isOldContainer))
                return true;
            if (wording.text.isEmpty()) {
                wording.text = !place.isEmpty() && place.last().key() == u"-"
                                   ? Tr::tr("Adds %2 to %1").arg(placeWords(place.parent()), valueWords(shown.at(tail)))
                                   : Tr::tr("Sets %1 to %2").arg(placeWords(place), valueWords(shown.at(tail)));
            }
            add(std::move(wording), std::move(steps), {place});
            return false;
        });
    }

    [[nodiscard]] Effects take()
    {
        Effects effects;
        for (Joined &each : m_joined) {
            Effect &effect = effects.emplace_back(std::move(each.effect));
            if (each.volumeText.isEmpty())
                effect.text = each.texts.join(each.isAlternative ? Tr::tr(", or: ") : QStringLiteral(", "));
            else if (each.mountPaths.isEmpty())
                effect.text = each.volumeText;
            else
                effect.text = Tr::tr("%1 at %2").arg(each.volumeText, each.mountPaths.join(", "));
            effect.text = m_redactor.masked(effect.text);
            std::ranges::sort(effect.steps);
            effect.steps.erase(std::unique(effect.steps.begin(), effect.steps.end()), effect.steps.end());
        }
        return effects;
    }

private:
    struct Joined {
        Effect effect;
        QStringList texts;
        QString volumeText;
        QStringList mountPaths;
        bool isAlternative = false;
    };

    /// The redactor knows a secret by the keys around it.
    [[nodiscard]] Value masked(const Path &place, const Value &value) const
    {
        Path keys;
        for (const Segment &segment : place)
            keys.push(segment.isIndex() || segment.key() == u"-" ? Segment(0) : segment);
        return m_redactor.masked(withValue({}, keys, value)).at(keys);
    }

    void addPlain(const Path &place, const QString &text, int step)
    {
        add({.topic = wordingOf(place, {}).topic, .text = text}, {step});
    }

    void add(Wording wording, std::vector<int> steps, const std::vector<Path> &places = {})
    {
        const QString key = wording.isAlternative      ? QStringLiteral("\nterms")
                            : wording.volume.isEmpty() ? wording.text
                                                       : "\nvolume " + wording.volume;
        if (!m_positions.contains(key)) {
            m_positions.insert(key, m_joined.size());
            m_joined.push_back({.effect = {.topic = wording.topic}, .isAlternative = wording.isAlternative});
        }
        Joined &joined = m_joined[m_positions[key]];
        std::ranges::move(steps, std::back_inserter(joined.effect.steps));
        std::ranges::copy(places, std::back_inserter(joined.effect.places));
        if (!wording.volume.isEmpty() && wording.mountPath.isEmpty())
            joined.volumeText = wording.text;
        if (!wording.mountPath.isEmpty() && !joined.mountPaths.contains(wording.mountPath))
            joined.mountPaths << wording.mountPath;
        if (!joined.texts.contains(wording.text))
            joined.texts << std::move(wording.text);
    }

    const Redactor &m_redactor;
    std::vector<Joined> m_joined;
    QHash<QString, size_t> m_positions;
};

} // namespace

Effects effectsOfOperation(const Value &operation, const Redactor &redactor)
{
    EffectList list(redactor);
    list.addOperation(operation, 0);
    return list.take();
}

Effects effectsOf(const PatchEntry &entry, const Redactor &redactor)
{
    EffectList list(redactor);
    for (int index = 0; const PatchOperation &operation : entry.operations)
        list.addOperation(operation.spec, index++);
    return list.take();
}

Effects effectsOf(const Preview &preview, const Redactor &redactor)
{
    const Authors authors(preview);
    EffectList list(redactor);
    list.addWritten({}, preview.object, [&](const Value &part) { return authors.within(part); });
    for (int index = 0; index < std::ssize(preview.steps); ++index) {
        const Step &step = preview.steps[static_cast<size_t>(index)];
        if (step.status == Step::Status::Applied && step.operation["op"] == "remove")
            list.addOperation(step.operation, index);
    }
    Effects effects = list.take();
    std::ranges::stable_sort(effects, {}, &Effect::topic);
    return effects;
}

QString effectsHeadline(const PatchEntry &entry, const Redactor &redactor)
{
    constexpr int mostNamed = 2;
    if (!entry.title.isEmpty())
        return entry.title;
    QStringList texts;
    for (const Effect &effect : effectsOf(entry, redactor))
        texts << effect.text;
    if (texts.isEmpty())
        return Tr::tr("Empty patch");
    const QString named = texts.mid(0, mostNamed).join("; ");
    return texts.size() > mostNamed ? Tr::tr("%1; %2 more").arg(named, QString::number(texts.size() - mostNamed))
                                    : named;
}

} // namespace pw
