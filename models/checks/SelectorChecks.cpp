#include "base/Spelling.h"
#include "base/Tr.h"
#include "chart/objects/SelectorKeys.h"
#include "chart/patches/Annotations.h"
#include "chart/patches/Pointer.h"
#include "checks/Checks.h"

#include <QRegularExpression>

namespace pw {
namespace {

bool isNegative(const Selector::Term &term)
{
    return term.test == Selector::Test::Absent || term.test == Selector::Test::NotIn;
}

/// Whether one term needs a key, or one of some values, that the other terms on that key rule out.
bool contradictsItself(const Selector &selector)
{
    return std::ranges::any_of(selector.terms, [&](const Selector::Term &term) {
        const auto isRuledOut = [&](const Value &pairs) {
            return std::ranges::any_of(selector.terms, [&](const Selector::Term &other) {
                return other.key == term.key && !other.matches(pairs);
            });
        };
        if (term.test == Selector::Test::Absent)
            return isRuledOut(Map());
        return term.test == Selector::Test::In && std::ranges::all_of(term.values, [&](const QString &value) {
                   return isRuledOut(Map{{term.key, value}});
               });
    });
}

class SelectorChecker {
public:
    explicit SelectorChecker(Report &report) : m_report(report) {}

    void check(const PatchEntry &entry, const Result<Selector> &parsed)
    {
        m_path = entry.cause.path / "selector";
        if (entry.spec["selector"].isCollection()) {
            m_report.error(
                "selector-syntax", m_path,
                Tr::tr("%1 is %2, but a selector is one line of text, such as anyscale.com/market-type in (SPOT).")
                    .arg(m_path.text(), entry.spec["selector"].typeName()));
        } else if (!parsed) {
            syntaxError(entry.selector(), parsed.error());
        } else if (entry.spec["selector"].isString() && !entry.spec["selector"].isSet()
                   && isTagOnly(entry.spec["selector"])) {
            m_report.warning("selector-syntax", m_path,
                             Tr::tr("YAML reads an unquoted ! as a tag, so this selector is empty and matches "
                                    "everything. Put it in quotes."));
        } else if (!m_report.covers(m_path, Severity::Warning)) {
            meaning(entry, *parsed);
        }
    }

private:
    [[nodiscard]] bool isTagOnly(const Value &selector) const
    {
        return selector.origin().isFile() && selector.origin().span.beginByte == selector.origin().span.endByte;
    }

    void syntaxError(const QString &text, const Error &error)
    {
        static const QRegularExpression upperCase(R"(\s(in|notin|not in)\s*(?=[\s(]))",
                                                  QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression bareValue(R"(\b(in|notin)\s+([\w.-]+)\s*$)");
        static const QRegularExpression strays(R"(["']|,\s*$)");
        QString meant = QString(text).remove(strays).replace(u'[', u'(').replace(u']', u')');
        if (const QRegularExpressionMatch word = upperCase.match(meant); word.hasMatch())
            meant.replace(word.capturedStart(1), word.capturedLength(1), word.captured(1).toLower().remove(u' '));
        meant.replace(bareValue, "\\1 (\\2)");
        Report::Entry entry = m_report.error(
            "selector-syntax", m_path, Tr::tr("The selector “%1” cannot be read. %2").arg(text, error.sentence()));
        if (Selector::parse(meant))
            entry.fixTo(meant);
    }

    const std::vector<SelectorKey> &keysOf(const QString &kind)
    {
        if (!m_keys.contains(kind))
            m_keys.insert(kind, selectorKeys(kind, m_report.analysis.instanceTypes()));
        return m_keys[kind];
    }

    void meaning(const PatchEntry &entry, const Selector &selector)
    {
        const std::vector<SelectorKey> keys = keysOf(entry.kind());
        for (size_t index = 0; index < selector.terms.size() && !keys.empty(); ++index) {
            const auto known = std::ranges::find(keys, selector.terms[index].key, &SelectorKey::key);
            if (known == keys.end() ? unknownKey(entry, selector, index) : unknownValue(selector, index, *known))
                return;
        }
        if (selector.terms.size() == 1 && isNegative(selector.terms.front()) && !keys.empty()
            && !canMatch(entry.kind(), selector)) {
            m_report.warning("selector-never-matches", m_path,
                             Tr::tr("“%1” excludes every %2. Exclude less, or remove the patch.")
                                 .arg(entry.selector(), entry.kind()));
        } else if (contradictsItself(selector)
                   || (!keys.empty() && selector.terms.size() > 1 && !canMatch(entry.kind(), selector))) {
            m_report.warning("selector-never-matches", m_path,
                             Tr::tr("No %1 meets all of “%2”. A comma means “and”; for “or”, list the values in one "
                                    "term or write two patches.")
                                 .arg(entry.kind(), entry.selector()));
        }
    }

    static QString outcomeOf(const Selector::Term &term)
    {
        return isNegative(term) ? Tr::tr("So this condition excludes nothing.")
                                : Tr::tr("So this condition never matches.");
    }

    bool unknownKey(const PatchEntry &entry, Selector selector, size_t index)
    {
        Selector::Term &term = selector.terms[index];
        QStringList names;
        for (const SelectorKey &each : keysOf(entry.kind()))
            names << each.key.section(u'/', 1);
        const QString name = term.key.section(u'/', -1);
        const QString near = name == u"node-type" ? "ray-node-type" : nearestSpelling(name, names);
        if (term.key == m_report.values.get("workloads.serviceAccount.iamMappingAnnotation").string())
            return false;
        // A workload's advanced configuration can add annotations of its own, but a patch's come too late.
        const QString pointer = "/metadata/annotations/" + escapePointerSegment(term.key);
        const bool isPatchedIn =
            std::ranges::any_of(m_report.analysis.rendered().patches, [&](const PatchEntry &other) {
                return std::ranges::any_of(other.operations, [&](const PatchOperation &each) {
                    return each.spec["path"].string() == pointer;
                });
            });
        const bool isForeign =
            near.isEmpty() && !term.key.contains("anyscale") && !isPatchedIn && !term.key.contains("kubernetes.io/");
        Report::Entry finding =
            m_report.add(isForeign ? Severity::Info : Severity::Warning, "selector-never-matches", m_path,
                         Tr::tr("Selectors test the annotations that the operator gives a %1 before any patch. %2 is "
                                "not among them.")
                                 .arg(entry.kind(), term.key)
                             + u' ' + outcomeOf(term) + didYouMean(near.isEmpty() ? near : "anyscale.com/" + near));
        const QString typed = std::exchange(term.key, "anyscale.com/" + near);
        if (!near.isEmpty())
            finding.fixTo(selector.text()).asGuess(!isSlipFor(typed, term.key) && !isSlipFor(typed, near));
        return true;
    }

    bool unknownValue(Selector selector, size_t index, const SelectorKey &key)
    {
        Selector::Term &term = selector.terms[index];
        const bool isClosed = !key.values.isEmpty() || key.key == annotations::acceleratorType;
        for (QString &value : term.values) {
            if (!isClosed || key.values.contains(value))
                continue;
            const QString near = nearestSpelling(value, key.values);
            constexpr int mostNamed = 8;
            Report::Entry finding = m_report.warning(
                "selector-never-matches", m_path,
                Tr::tr("%1 is never “%2”.").arg(key.key, value) + u' ' + outcomeOf(term)
                    + (near.isEmpty() ? u' ' + Tr::tr("Use one of: %1.").arg(key.values.mid(0, mostNamed).join(", "))
                                      : didYouMean(near)));
            if (const QString typed = std::exchange(value, near); !near.isEmpty())
                finding.fixTo(selector.text()).asGuess(!sameLetters(typed, near));
            return true;
        }
        return false;
    }

    /// Tries the terms on closed keys against every object; terms on free keys can always be met.
    bool canMatch(const QString &kind, Selector selector)
    {
        const std::vector<SelectorKey> keys = keysOf(kind);
        std::erase_if(selector.terms, [&](const Selector::Term &term) {
            return std::ranges::none_of(
                keys, [&](const SelectorKey &each) { return each.key == term.key && !each.values.isEmpty(); });
        });
        if (m_annotations.isEmpty()) {
            for (const Scenario &scenario : m_report.analysis.everyScenario())
                m_annotations[scenario.kind()].push_back(m_report.analysis.annotationsOf(scenario));
        }
        return std::ranges::any_of(m_annotations.value(kind),
                                   [&](const Value &each) { return selector.firstMismatch(each) == nullptr; });
    }

    Report &m_report;
    Path m_path;
    QHash<QString, std::vector<SelectorKey>> m_keys;
    QHash<QString, List> m_annotations;
};

} // namespace

void checkSelectors(Report &report)
{
    SelectorChecker checker(report);
    int index = 0;
    for (const PatchEntry &entry : report.analysis.rendered().patches) {
        if (entry.isUsers)
            checker.check(entry, report.analysis.engine().selectorOf(index));
        ++index;
    }
}

} // namespace pw
