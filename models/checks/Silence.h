#pragma once

#include "chart/values/Values.h"
#include "checks/Finding.h"

namespace pw {

/// A rule that is not to be reported, anywhere or at and below one path.
struct Silence {
    QString rule;
    Path path;

    bool operator==(const Silence &) const = default;
};

/// Whether the project file silences the finding, or a comment does: `# podwright: ignore RULE` at the end
/// of its line or alone above it, or `# podwright: ignore-file RULE` anywhere in its file.
class Silencer {
public:
    Silencer(const Values &values, const std::vector<Silence> &silences);
    [[nodiscard]] bool silences(const Finding &finding) const;

private:
    struct Comment {
        QString file;
        /// 0 for the whole file.
        int line = 0;
        QStringList rules;
    };

    const std::vector<Silence> &m_silences;
    std::vector<Comment> m_comments;
};

/// The fix that puts a silencing comment above the finding; none if it has no line.
std::optional<Fix> silencingFix(const Finding &finding, const Values &values);

} // namespace pw
