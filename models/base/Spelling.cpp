#include "base/Spelling.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace pw {
namespace {

QString lettersOf(const QString &word)
{
    return word.toLower().removeIf([](QChar c) { return c == u'-' || c == u'_' || c.isSpace(); });
}

/// Insertions, deletions, substitutions and swaps of neighbours each count one.
int editDistance(const QString &a, const QString &b)
{
    const auto width = static_cast<size_t>(b.size()) + 1;
    std::vector<int> older(width);
    std::vector<int> previous(width);
    std::vector<int> current(width);
    std::iota(previous.begin(), previous.end(), 0);
    for (qsizetype i = 0; i < a.size(); ++i) {
        current[0] = static_cast<int>(i) + 1;
        for (qsizetype j = 0; j < b.size(); ++j) {
            const auto k = static_cast<size_t>(j);
            current[k + 1] = std::min({previous[k + 1] + 1, current[k] + 1, previous[k] + (a[i] == b[j] ? 0 : 1)});
            if (i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j])
                current[k + 1] = std::min(current[k + 1], older[k - 1] + 1);
        }
        older.swap(previous);
        previous.swap(current);
    }
    return previous.back();
}

} // namespace

QString nearestSpelling(const QString &typed, const QStringList &candidates)
{
    const QString letters = lettersOf(typed);
    int best = std::min(static_cast<int>(letters.size()) / 4, 3) + 1;
    QString nearest;
    for (const QString &candidate : candidates) {
        const QString other = lettersOf(candidate);
        if (std::abs(other.size() - letters.size()) >= best)
            continue;
        if (const int distance = editDistance(letters, other); distance < best) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

bool sameLetters(const QString &a, const QString &b)
{
    return lettersOf(a) == lettersOf(b);
}

bool isSlipFor(const QString &typed, const QString &meant)
{
    constexpr int shortestWithTypo = 4;
    const auto figuresOf = [](QString word) { return word.removeIf([](QChar c) { return c.isLetter(); }); };
    const auto isMarked = [](const QString &word) {
        return word.isEmpty() || !word.front().isLetterOrNumber() || !word.back().isLetterOrNumber();
    };
    const QString letters = lettersOf(typed);
    const QString wanted = lettersOf(meant);
    if (letters.isEmpty() || wanted.isEmpty() || (isMarked(typed.trimmed()) && !isMarked(meant)))
        return false;
    if (letters == wanted)
        return true;
    const bool hasPrefix = letters.endsWith(wanted) && letters.front() != wanted.front();
    const bool hasSuffix = letters.startsWith(wanted) && letters.back() != u's' && letters.back() != wanted.back();
    return wanted.size() >= shortestWithTypo && editDistance(letters, wanted) == 1 && !hasPrefix && !hasSuffix
           && figuresOf(letters) == figuresOf(wanted);
}

} // namespace pw
