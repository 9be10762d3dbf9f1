#pragma once

#include "checks/review/Comparison.h"
#include "project/Environment.h"

namespace pw::cli {

/// The findings' guesses at a fix, each with what it would do to pods.
class Suggestions {
public:
    Suggestions() = default;
    Suggestions(const Findings &findings, const Environments &environments);

    [[nodiscard]] Value reply() const;
    [[nodiscard]] QString text() const;

private:
    struct Entry {
        Finding finding;
        QString title;
        Comparison::Section effect;
    };

    std::vector<Entry> m_entries;
};

/// A usage error if one of these names no suggestion.
[[nodiscard]] Result<void> checkOffered(const QStringList &accepted, const Environments &environments);

} // namespace pw::cli
