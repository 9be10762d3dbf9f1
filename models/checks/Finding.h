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

/// A remedy that is certain enough to apply without asking.
struct Fix {
    QString title;
    /// The values file that it changes.
    int layer = -1;
    Edits edits;
    /// For a fault that lies in the text and has no path, such as a tab: text in, mended text out.
    std::function<DecodedText(DecodedText)> mendText;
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
};
using Findings = std::vector<Finding>;

int countOf(const Findings &findings, Severity severity);

} // namespace pw
