#include "chart/patches/Selector.h"

#include "base/Names.h"
#include "base/Tr.h"

#include <algorithm>

namespace pw {
namespace {

bool isSymbol(QChar c)
{
    return std::u16string_view(u"=!(),<>").find(c.unicode()) != std::u16string_view::npos;
}

/// Mirrors the grammar of apimachinery's labels.Parse.
class SelectorReader {
public:
    explicit SelectorReader(const QString &text)
    {
        for (qsizetype at = 0; at < text.size();) {
            const auto isBlank = [&](qsizetype i) {
                return text[i] == u' ' || text[i] == u'\t' || text[i] == u'\r' || text[i] == u'\n';
            };
            qsizetype end = at + 1;
            if (isSymbol(text[at])) {
                const QStringView pair = QStringView(text).mid(at, 2);
                end += pair == u"==" || pair == u"!=" ? 1 : 0;
            } else if (!isBlank(at)) {
                while (end < text.size() && !isSymbol(text[end]) && !isBlank(end))
                    ++end;
            }
            if (!isBlank(at))
                m_tokens << text.mid(at, end - at);
            at = end;
        }
    }

    Result<Selector> read()
    {
        Selector selector;
        while (!m_tokens.isEmpty() && (selector.terms.empty() || take(u","))) {
            Result<Selector::Term> term = readTerm().and_then(validated);
            if (!term)
                return failure(term.error());
            selector.terms.push_back(std::move(*term));
        }
        if (m_next < m_tokens.size()) {
            return fail(Tr::tr("“%1” cannot follow a finished condition.").arg(m_tokens[m_next]),
                        Tr::tr("Separate conditions with commas, which mean “and”. There is no “or”."));
        }
        return selector;
    }

private:
    using Test = Selector::Test;

    static tl::unexpected<Error> fail(const QString &message, const QString &hint)
    {
        return failure("selector-syntax", message, hint);
    }

    bool take(QStringView token)
    {
        const bool found = m_next < m_tokens.size() && m_tokens[m_next] == token;
        m_next += found ? 1 : 0;
        return found;
    }

    QString takeWord()
    {
        return m_next < m_tokens.size() && !isSymbol(m_tokens[m_next].front()) ? m_tokens[m_next++] : QString();
    }

    Result<Selector::Term> readTerm()
    {
        const bool negated = take(u"!");
        const QString key = takeWord();
        if (key.isEmpty())
            return fail(Tr::tr("An annotation key is missing."), Tr::tr("Remove any comma at the start or the end."));
        if (negated || m_next == m_tokens.size() || m_tokens[m_next] == u",")
            return Selector::Term{key, negated ? Test::Absent : Test::Exists, {}};
        if (take(u"=") || take(u"=="))
            return Selector::Term{key, Test::In, {takeWord()}};
        if (take(u"!="))
            return Selector::Term{key, Test::NotIn, {takeWord()}};
        if (const bool greater = take(u">"); greater || take(u"<"))
            return Selector::Term{key, greater ? Test::Greater : Test::Less, {takeWord()}};
        if (const bool in = take(u"in"); in || take(u"notin"))
            return readSet({key, in ? Test::In : Test::NotIn, {}});
        return fail(Tr::tr("“%1” is not an operator.").arg(m_tokens[m_next]),
                    Tr::tr("Use in, notin, = or !=, in lower case."));
    }

    Result<Selector::Term> readSet(Selector::Term term)
    {
        const bool opened = take(u"(");
        do {
            term.values << takeWord();
        } while (opened && take(u","));
        if (opened && take(u")"))
            return term;
        return fail(Tr::tr("The values of %1 must stand in parentheses, with commas between them.").arg(term.key),
                    Tr::tr("Write %1.").arg(term.text()));
    }

    static Result<Selector::Term> validated(const Selector::Term &term)
    {
        if (const QString problem = names::labelKeyProblem(term.key); !problem.isEmpty())
            return fail(Tr::tr("“%1” is not an annotation key.").arg(term.key), problem);
        for (const QString &value : term.values) {
            bool isInteger = false;
            value.toLongLong(&isInteger);
            if ((term.test == Test::Greater || term.test == Test::Less) && !isInteger)
                return fail(Tr::tr("“%1” is not a whole number.").arg(value),
                            Tr::tr("Only numbers compare with < and >."));
            if (const QString problem = names::labelValueProblem(value); !problem.isEmpty())
                return fail(Tr::tr("“%1” is not a selector value.").arg(value), problem);
        }
        return term;
    }

    QStringList m_tokens;
    qsizetype m_next = 0;
};

} // namespace

bool Selector::Term::matches(const Value &pairs) const
{
    const Value &found = pairs[key];
    if (found.isAbsent())
        return test == Test::NotIn || test == Test::Absent;
    if (test == Test::In || test == Test::NotIn)
        return values.contains(found.display()) == (test == Test::In);
    if (test == Test::Exists || test == Test::Absent)
        return test == Test::Exists;
    bool isInteger = false;
    bool hasBound = false;
    const qint64 number = found.display().toLongLong(&isInteger);
    const qint64 bound = values.value(0).toLongLong(&hasBound);
    return isInteger && hasBound && (test == Test::Greater ? number > bound : number < bound);
}

QString Selector::Term::text() const
{
    switch (test) {
    case Test::In:
        return key + " in (" + values.join(", ") + u')';
    case Test::NotIn:
        return key + " notin (" + values.join(", ") + u')';
    case Test::Greater:
        return key + u'>' + values.value(0);
    case Test::Less:
        return key + u'<' + values.value(0);
    default:
        return test == Test::Absent ? u'!' + key : key;
    }
}

Result<Selector> Selector::parse(const QString &text)
{
    return SelectorReader(text).read();
}

const Selector::Term *Selector::firstMismatch(const Value &pairs) const
{
    const auto found = std::ranges::find_if(terms, [&](const Term &term) { return !term.matches(pairs); });
    return found == terms.end() ? nullptr : &*found;
}

QString Selector::text() const
{
    QStringList parts;
    for (const Term &term : terms)
        parts << term.text();
    return parts.join(", ");
}

} // namespace pw
