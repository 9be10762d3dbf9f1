#pragma once

#include "yaml/Encoding.h"
#include "yaml/YamlEdit.h"

#include <functional>
#include <optional>

namespace pw {

enum class Severity {
    Info,
    /// Probably not what was meant.
    Warning,
    /// Certainly fails.
    Error,
};

/// "info", "warning" or "error": never translated.
QString severityName(Severity severity);

/// A change to a file that removes a finding.
struct Fix {
    QString title;
    /// The values file that it changes.
    int layer = -1;
    Edits edits;
    /// For a fault that lies in the text and has no path, such as a tab: text in, mended text out.
    std::function<DecodedText(DecodedText)> mendText;
    /// A suggestion: it may not be what was meant, so it is applied only when the user picks it.
    bool isGuess = false;
};

/// One of several ways out, of which the user may choose one.
struct Remedy {
    /// For a button.
    QString title;
    /// Into the description of this pool; into the values if it is empty.
    QString pool;
    Path path;
    Value value;
};

/// One thing that is wanted, beside what there is.
struct Fact {
    QString subject;
    QString wanted;
    QString found;
    std::optional<Remedy> remedy;
};

/// A finding laid out for the window. It says nothing that the message does not.
struct FindingDetails {
    QString headline;
    QString note;
    QString wantedHeading;
    QString foundHeading;
    std::vector<Fact> facts;
};

struct Finding {
    /// Stable: scripts and silencing comments name it.
    QString rule;
    Severity severity = Severity::Error;
    /// Cause and remedy, in whole sentences.
    QString message;
    Origin origin;
    Path path;
    std::optional<Fix> fix;
    /// The environment that has it; empty if all of the project's do.
    QString environment;
    std::optional<FindingDetails> details;

    [[nodiscard]] bool hasCertainFix() const { return fix && !fix->isGuess; }
    [[nodiscard]] bool hasSuggestion() const { return fix && fix->isGuess; }
};
using Findings = std::vector<Finding>;

int countOf(const Findings &findings, Severity severity);
/// Its own details, or else the message's first sentence as the headline and the rest as the note.
FindingDetails detailsOf(const Finding &finding);
/// Errors first, and otherwise as they were.
Findings bySeverity(Findings findings);

} // namespace pw
