#pragma once

#include "chart/analysis/Analysis.h"
#include "checks/Surroundings.h"

#include <deque>

namespace pw {

class LayerEdit;

/// What a check reads from and reports to.
class Report {
public:
    /// A finding that has just been added, to which a place or a fix can still be given.
    class Entry {
    public:
        Entry(Report &report, Finding &finding) : m_report(report), m_finding(finding) {}

        Entry &at(const Origin &origin);
        /// Points at the key instead of its value.
        Entry &atKey();
        Entry &details(FindingDetails laidOut);
        /// The edits go to the file that the finding lies in. Without one, as for --set, there is no fix.
        Entry &fix(const QString &title, Edits edits);
        /// A fix that gives the finding's own path this value.
        Entry &fixTo(const Value &value);
        /// A fix that edits the last values file, where it takes effect whatever the others say.
        Entry &fixAtTheEnd(const QString &title, const std::function<void(LayerEdit &)> &edit);
        Entry &fixText(const QString &title, int layer, std::function<DecodedText(DecodedText)> mend);
        /// A fix that renames or moves the finding's own key.
        Entry &fixMove(const Path &destination);
        /// A fix that gives the finding's own key another spelling. It is a guess unless the key is a mere slip.
        Entry &fixSpelling(const QString &key);
        /// Makes the fix a suggestion.
        Entry &asGuess(bool isGuess = true);

    private:
        Report &m_report;
        Finding &m_finding;
    };

    Report(const Analysis &subject, const Surroundings &around, std::stop_token stop)
        : analysis(subject), values(subject.values()), surroundings(around), m_stop(std::move(stop))
    {}

    /// The finding lies where the user wrote `path`, or its nearest parent.
    Entry add(Severity severity, const char *rule, const Path &path, const QString &message);
    Entry error(const char *rule, const Path &path, const QString &message)
    {
        return add(Severity::Error, rule, path, message);
    }
    Entry warning(const char *rule, const Path &path, const QString &message)
    {
        return add(Severity::Warning, rule, path, message);
    }
    Entry info(const char *rule, const Path &path, const QString &message)
    {
        return add(Severity::Info, rule, path, message);
    }

    /// Whether something at least this severe is reported at or inside the path already.
    /// Checks run from causes to effects, and use this to name a fault once.
    [[nodiscard]] bool covers(const Path &path, Severity severity = Severity::Error) const;
    /// The scalar as it was typed, where that differs from what Helm makes of it: `yes`, `1.10`. Else empty.
    [[nodiscard]] QString surprisingText(const Value &scalar) const;
    /// The text that a number or boolean was meant to be.
    [[nodiscard]] QString meantText(const Value &scalar) const;
    [[nodiscard]] bool isCancelled() const { return m_stop.stop_requested(); }
    [[nodiscard]] bool hasErrors() const;
    [[nodiscard]] Findings take();

    const Analysis &analysis;
    const Values &values;
    const Surroundings &surroundings;

private:
    std::stop_token m_stop;
    std::deque<Finding> m_findings;
    /// The highest severity at or below each path.
    QHash<Path, Severity> m_covered;
};

} // namespace pw
