#pragma once

#include "chart/values/ChartVersion.h"

namespace pw {

/// The profile of one 1.x release, from resources/charts/releases.yaml.
class ChartRelease {
public:
    /// Behaviour that begins with some release and has no key of its own.
    enum class Trait { CredentialsInEveryContainer, AffinityBesideNodeSelector, PathStyleInPods };

    /// Something that the release does to the operator's own objects.
    struct Change {
        QString title;
        QString text;
        /// It matters only where all of these keys are set.
        QStringList conditions;
    };

    /// Oldest first.
    static const std::vector<ChartRelease> &all();
    /// The last one that is not newer. For a nested chart that is numbered below 1.0.0, the newest.
    static const ChartRelease &nearest(const QVersionNumber &number);

    [[nodiscard]] const QVersionNumber &number() const { return m_number; }
    [[nodiscard]] bool has(Trait trait) const;
    [[nodiscard]] const Value &defaults() const;
    [[nodiscard]] std::vector<Change> changes() const;

private:
    explicit ChartRelease(const Value &entry);
    [[nodiscard]] Value deriveDefaults() const;

    Value m_entry;
    QVersionNumber m_number;
};

} // namespace pw
